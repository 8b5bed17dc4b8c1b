"""What the source says before it runs: its scopes, their variables, and who calls whom."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


@dataclass(eq=False)
class Scope:
    index: int
    name: str
    parent: Scope | None
    # Each variable has a number of its own, its slot.
    slots: dict[str, int] = field(default_factory=dict[str, int])
    parameters: list[str] = field(default_factory=list[str])
    globals: set[str] = field(default_factory=set[str])
    mentions: list[str] = field(default_factory=list[str])
    calls: set[str] = field(default_factory=set[str])
    # That of its first decorator, or else of its def.
    first_line: int = 0
    def_line: int = 0
    is_generator: bool = False
    is_recursive: bool = False


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes of one scope, in the order written."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, SCOPES + COMPREHENSIONS):
            yield from own_nodes(child)


def name_of(node: ast.AST) -> str | None:
    """The name of a variable, such as `board` or `self.board`."""
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(ast.Name("self"), attribute):
            return f"self.{attribute}"
        case _:
            return None


class Outline:
    def __init__(self, tree: ast.Module) -> None:
        self.names: list[str] = []
        self.owners: list[Scope] = []
        self.loops: dict[int, list[int]] = {}
        self.top = Scope(0, "", None)
        self.scopes = [self.top]
        self.scope_of: dict[ast.AST, Scope] = {}
        self._read(tree, self.top)
        for scope in self.scopes:
            scope.is_recursive = scope.name in self._reached_from(scope)

    def slot(self, scope: Scope, name: str) -> int:
        """The slot that a name assigned in this scope stands for."""
        found = self._find(scope, name)
        return self._declare(self.top, name) if found is None else found

    def describe(self) -> dict[str, object]:
        """What the page needs to put the recording into words."""
        scopes: list[object] = []
        shared = set(self.top.slots.values())
        for scope in self.scopes:
            found = (self._find(scope, name) for name in scope.mentions)
            outer = [slot for slot in found if slot is not None and self.owners[slot] is not scope]
            shared.update(outer)
            parameters = [scope.slots[name] for name in scope.parameters]
            visible = list(dict.fromkeys([*scope.slots.values(), *outer]))
            scopes.append({"name": scope.name, "parameters": parameters, "visible": visible})
        loops = [[line, *slots] for line, slots in self.loops.items()]
        return {"names": self.names, "scopes": scopes, "shared": list(shared), "loops": loops}

    def _find(self, scope: Scope | None, name: str) -> int | None:
        while scope and name not in scope.slots:
            scope = self.top if name in scope.globals and scope.parent else scope.parent
        return scope.slots[name] if scope else None

    def _declare(self, scope: Scope, name: str) -> int:
        if name not in scope.slots:
            scope.slots[name] = len(self.names)
            self.names.append(name)
            self.owners.append(scope)
        return scope.slots[name]

    def _read(self, root: ast.AST, scope: Scope) -> None:
        nodes = list(own_nodes(root))
        outer: set[str] = set()
        for node in nodes:
            match node:
                case ast.arg("self"):
                    self._declare(scope, "self")
                case ast.arg(name):
                    scope.parameters.append(name)
                    self._declare(scope, name)
                case ast.Global(names):
                    scope.globals.update(names)
                case ast.Nonlocal(names):
                    outer.update(names)
                case ast.Name(name, ast.Store()) if name not in outer:
                    self._declare(self.top if name in scope.globals else scope, name)
                case ast.Yield() | ast.YieldFrom():
                    scope.is_generator = True
                case _:
                    pass
        for node in ast.walk(root) if scope.parent else ():
            match node:
                case ast.Name(name):
                    scope.mentions.append(name)
                case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
                    scope.calls.add(name)
                case _:
                    pass
        self._read_functions(nodes, scope)

    def _read_functions(self, nodes: list[ast.AST], scope: Scope) -> None:
        for node in nodes:
            if isinstance(node, ast.ClassDef):
                self._read_functions(list(own_nodes(node)), scope)
            elif isinstance(node, ast.FunctionDef):
                inner = self.scope_of[node] = Scope(len(self.scopes), node.name, scope)
                inner.first_line, inner.def_line = [*node.decorator_list, node][0].lineno, node.lineno
                self.scopes.append(inner)
                self._read(node, inner)

    def _reached_from(self, start: Scope) -> set[str]:
        reached: set[str] = set()
        fresh = start.calls
        while fresh:
            reached |= fresh
            fresh = {name for scope in self.scopes if scope.name in fresh for name in scope.calls} - reached
        return reached
