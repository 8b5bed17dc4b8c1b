"""Adds calls of the recorder's hooks to a program's syntax tree. The program's meaning and line numbers stay.

Unlike sys.settrace, this costs little on a line that changes nothing, and it sees a write of the value that was there.
A hook's name begins with @, so that no name in the program can clash with it.
"""

import ast

from .follower import CHANGE, RESET, STORE, SWAP
from .outline import Outline, name_of
from .wire import AT, LINE
from .words import event

MUTATING_METHODS = frozenset(
    "add append appendleft clear difference_update discard extend insert intersection_update pop popitem popleft "
    "remove reverse rotate setdefault sort symmetric_difference_update update".split()
)
MUTATING_FUNCTIONS = frozenset("heapify heappop heappush insort shuffle".split())
INSTANT_FUNCTIONS = frozenset("abs enumerate int len range zip".split())


def hook(name: str, *arguments: ast.expr | int | str | None) -> ast.Call:
    values = [value if isinstance(value, ast.expr) else ast.Constant(value) for value in arguments]
    return ast.Call(ast.Name(f"@{name}"), values)


def do(name: str, *arguments: ast.expr | int | str | None) -> ast.stmt:
    return ast.Expr(hook(name, *arguments))


def guarded(hooks: list[ast.stmt]) -> list[ast.stmt]:
    """For hooks that look at a statement's targets again, which the statement itself may have changed."""
    return [ast.Try(hooks, [ast.ExceptHandler(ast.Name("@Exception"), body=[ast.Pass()])])] if hooks else []


def moment(node: ast.stmt | ast.ExceptHandler) -> ast.stmt:
    return do("log", event(LINE, node.lineno))


def is_hook(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and (name_of(node.func) or "").startswith("@")


def is_instant(node: ast.Call) -> bool:
    return is_hook(node) or name_of(node.func) in INSTANT_FUNCTIONS


def may_call(node: ast.AST) -> bool:
    return any(
        isinstance(part, ast.Pow) or isinstance(part, ast.Call) and not is_instant(part) for part in ast.walk(node)
    )


def leaves(target: ast.expr) -> list[ast.expr]:
    if isinstance(target, (ast.Tuple, ast.List)):
        return [leaf for part in target.elts for leaf in leaves(part)]
    return leaves(target.value) if isinstance(target, ast.Starred) else [target]


def is_literal(node: ast.expr | None) -> bool:
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)


class Instrumenter(ast.NodeTransformer):
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.scope = outline.top
        self.in_class = False
        self.class_name = ""
        self.loop: list[int] = []

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        result: list[ast.stmt] = []
        for statement in statements:
            if self.loop:
                self.outline.loops[statement.lineno] = self.loop
            result += (ast.copy_location(part, statement) for part in self.rewrite(statement))
        return result

    def rewrite(self, node: ast.stmt) -> list[ast.stmt]:
        match node:
            case ast.FunctionDef():
                return [self.function(node)]
            case ast.ClassDef():
                outer = self.in_class, self.class_name
                self.in_class, self.class_name = True, node.name
                node.body = self.block(node.body)
                self.in_class, self.class_name = outer
            case ast.If():
                node.test = self.announced(node.test)
                node.body = [moment(node), *self.block(node.body)]
                node.orelse = [moment(node), *self.block(node.orelse)]
            case ast.While():
                node.test = self.announced(node.test)
                node.body = [do("turn", event(LINE, node.lineno)), *self.block(node.body)]
                node.orelse = [moment(node), *self.block(node.orelse)]
            case ast.For():
                self.for_loop(node)
            case ast.With():
                targets = [item.optional_vars for item in node.items if item.optional_vars]
                node.body = [*guarded(self.assigned(targets)), moment(node), *self.block(node.body)]
            case ast.Try() | ast.TryStar():
                for handler in node.handlers:
                    handler.body = [moment(handler), *self.block(handler.body)]
                node.body, node.orelse, node.finalbody = map(self.block, (node.body, node.orelse, node.finalbody))
            case ast.Match():
                node.subject = self.announced(node.subject)
                for case in node.cases:
                    case.body = [moment(node), *self.block(case.body)]
            case ast.Return():
                value = self.announced(self.glimpsed(node.value)) if node.value else None
                node.value = hook("give", event(LINE, node.lineno), value)
            case ast.Break() | ast.Continue() | ast.Pass():
                return [moment(node), node]
            case ast.Expr(value) if is_hook(value):
                pass
            case ast.Expr(ast.Constant()):
                pass  # A docstring must stay first.
            case ast.Assign() | ast.AugAssign() | ast.AnnAssign() | ast.Delete() | ast.Expr() | ast.Assert():
                before = [do("at", event(AT, node.lineno))] if may_call(node) else []
                after = guarded(self.effects(node))
                self.generic_visit(node)
                return [*before, node, *after, moment(node)]
            case _:
                pass
        return [node]

    def function(self, node: ast.FunctionDef) -> ast.stmt:
        outer = self.scope, self.in_class, self.loop
        scope = self.scope = self.outline.scope_of[node]
        self.in_class, self.loop = False, []
        docstring = node.body[:1] if ast.get_docstring(node, clean=False) is not None else []
        body = self.block(node.body[len(docstring) :]) or [ast.Pass()]
        instance = ast.Name("self") if node.args.args and node.args.args[0].arg == "self" else None
        if instance:
            body.insert(0, do("own", ast.Name("self")))
        enter = hook("enter", scope.index, event(LINE, node.lineno), instance, *map(ast.Name, scope.parameters))
        failure = ast.ExceptHandler(body=[do("fail", ast.Name("@call")), ast.Raise()])
        whole = ast.Try(body, [failure], [], [do("leave", ast.Name("@call"))])
        node.body = [*docstring, ast.Assign([ast.Name("@call", ast.Store())], enter), whole]
        self.scope, self.in_class, self.loop = outer
        return node

    def for_loop(self, node: ast.For) -> None:
        outer, line = self.loop, event(LINE, node.lineno)
        names = [leaf.id for leaf in leaves(node.target) if isinstance(leaf, ast.Name)]
        self.loop = [self.slot(name) for name in names]
        if self.loop:
            self.outline.loops[node.lineno] = self.loop
        if isinstance(node.target, ast.Name):
            start = [do("step", line, self.loop[0], ast.Name(node.target.id))]
        else:
            start = [*guarded(self.assigned([node.target])), do("turn", line)]
        # The loop's own line is the one that wakes a generator.
        again = [do("log", event(AT, node.lineno))] if may_call(node.iter) else []
        node.iter = self.announced(node.iter)
        node.body = [*start, *self.block(node.body), *again]
        self.loop = outer
        node.orelse = [moment(node), *self.block(node.orelse)]

    def slot(self, name: str) -> int:
        return self.outline.slot(self.scope, f"self.{name}" if self.in_class else name)

    def announced(self, node: ast.expr) -> ast.expr:
        if not may_call(node):
            return self.visit(node)
        return ast.BoolOp(ast.Or(), [hook("at", event(AT, node.lineno)), self.visit(node)])

    def variable(self, node: ast.expr) -> ast.expr | None:
        """Looks at a name or an attribute once more, without running any of the program."""
        if isinstance(node, ast.Attribute) and (owner := self.variable(node.value)):
            is_private = self.class_name and node.attr.startswith("__") and not node.attr.endswith("__")
            return hook("peek", owner, f"_{self.class_name.lstrip('_')}{node.attr}" if is_private else node.attr)
        return ast.Name(node.id) if isinstance(node, ast.Name) else None

    def again(self, node: ast.expr) -> ast.expr | None:
        """A copy of an index, if it is harmless to evaluate it once more."""
        match node:
            case ast.Constant(value):
                return ast.Constant(value)
            case ast.UnaryOp(ast.USub() as sign, value) if operand := self.again(value):
                return ast.UnaryOp(sign, operand)
            case ast.BinOp(a, ast.Add() | ast.Sub() as sign, b) if (left := self.again(a)) and (right := self.again(b)):
                return ast.BinOp(left, sign, right)
            case _:
                return self.variable(node)

    def path(self, node: ast.expr) -> tuple[ast.expr | None, list[ast.expr | None]]:
        """Takes `board[row][col]` apart."""
        indices: list[ast.expr | None] = []
        while isinstance(node, ast.Subscript):
            indices.insert(0, self.again(node.slice))
            node = node.value
        return self.variable(node), indices

    def effects(self, node: ast.stmt) -> list[ast.stmt]:
        match node:
            case ast.Assign([ast.Tuple([ast.Subscript() as a, ast.Subscript() as b])]):
                (first, i), (second, j) = self.path(a), self.path(b)
                if first and second and ast.compare(first, second) and len(i) == len(j) == 1:
                    return [do("store", first, 0, SWAP, *i, *j)]
                return self.assigned([a, b])
            case ast.Assign(targets, value):
                return self.assigned(targets, RESET if is_literal(value) else STORE)
            case ast.AnnAssign(target, _, value) if value:
                return self.assigned([target])
            case ast.AugAssign(target):
                changed, indices = self.path(target)
                touched = [do("refresh", changed, len(indices))] if indices else [do("touch", None, changed, 0)]
                return self.assigned([target]) + (touched if changed else [])
            case ast.Delete(targets):
                return self.assigned([target for target in targets if isinstance(target, ast.Subscript)], CHANGE)
            case _:
                return []

    def assigned(self, targets: list[ast.expr], how: int = STORE) -> list[ast.stmt]:
        hooks: list[ast.stmt] = []
        for leaf in (leaf for target in targets for leaf in leaves(target)):
            root, indices = self.path(leaf)
            if root and indices:
                hooks.append(do("store", root, len(indices) - 1, how, *indices[:2]))
                hooks += self.stored_under_key(leaf, how)
            elif root and isinstance(leaf, ast.Attribute):
                hooks.append(do("bind", self.outline.slot(self.scope, f"self.{leaf.attr}"), root))
                hooks.append(do("refresh", self.variable(leaf.value)))
            elif root and isinstance(leaf, ast.Name):
                hooks.append(do("bind", self.slot(leaf.id), root))
        return hooks

    def stored_under_key(self, leaf: ast.expr, how: int) -> list[ast.stmt]:
        """Makes a variable of the `state["queens"]` in `state["queens"][row] = col`."""
        (root, indices), first = self.path(leaf), leaf
        while isinstance(first, ast.Subscript):
            first = first.value
        match indices:
            case [ast.Constant(str() as key), _, *_] if root and (name := name_of(first)):
                part = hook("under", root, key)
                slot = self.outline.slot(self.outline.top, f"{name}[{key!r}]")
                return [do("bind", slot, part), do("store", part, len(indices) - 2, how, *indices[1:3])]
            case _:
                return []

    def glimpsed(self, node: ast.expr) -> ast.expr:
        """Marks a value such as `queens + [col]`, which may be all that there ever is of the last queen."""
        match node:
            case ast.BinOp(_, ast.Add(), ast.List([_]) | ast.Tuple([_])) | ast.List([ast.Starred(), _]):
                return ast.copy_location(hook("glimpse", node), node)
            case _:
                return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), [first, *_]) if name in MUTATING_FUNCTIONS:
                changed, indices = self.path(first)
            case ast.Call(ast.Attribute(owner, name)) if name in MUTATING_METHODS and name_of(owner) != "self":
                changed, indices = self.path(owner)
                node.args = [self.glimpsed(argument) for argument in node.args]
            case _:
                changed, indices = None, []
        self.generic_visit(node)
        return ast.copy_location(hook("touch", node, changed, len(indices)), node) if changed else node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        node.value = hook("bind", self.slot(node.target.id), self.visit(node.value))
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.expr:
        value = self.visit(self.glimpsed(node.value)) if node.value else ast.Constant(None)
        if isinstance(value, (ast.Tuple, ast.List)) and len(value.elts) == 1:
            value = hook("glimpse", value)
        node.value = hook("pause", ast.Name("@call"), node.lineno, value)
        return hook("resume", ast.Name("@call"), node.lineno, node)

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.expr:
        node.value = hook("relay", ast.Name("@call"), node.lineno, self.visit(node.value))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        return node


def instrument(tree: ast.Module, outline: Outline) -> ast.Module:
    tree.body = Instrumenter(outline).block(tree.body)
    return ast.fix_missing_locations(tree)
