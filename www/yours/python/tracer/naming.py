"""What a program's names and spelling tell about its board."""

import ast
import re
from collections import Counter

from .outline import name_of, own_nodes

ROW = re.compile(r"(^|_)(r|row|fila|linha|ligne|zeile)(_|\d*$)|Row|^row[A-Z]")
COLUMN = re.compile(r"(^|_)(c|col|column|columna|coluna|colonne|spalte)(_|\d*$)|Col|^col(umn)?[A-Z]")
SIZE = re.compile(
    r"(self\.)?_*(n|size|dim|dimension|num|(board|grid)_?(size|length)|(n|num|no|number)_?(of)?_?queens?|queens)", re.I
)


def lean(node: ast.expr) -> int:
    """1 for a column's name, -1 for a row's."""
    name = name_of(node.left if isinstance(node, ast.BinOp) else node) or ""
    return bool(COLUMN.search(name)) - bool(ROW.search(name))


def entry_lean(entry: ast.expr) -> int:
    """Above 0 if a list of such entries has the column where the row is usual."""
    if isinstance(entry, (ast.Tuple, ast.List)) and len(entry.elts) == 2:
        return lean(entry.elts[0]) - lean(entry.elts[1])
    return -lean(entry)


def carried_in(loop: ast.While | ast.For) -> set[str]:
    """The variables that one turn leaves changed, and the next reads before it gives them a new value."""
    first: dict[str, bool] = {}
    changed: set[str | None] = set()
    for part in [loop.test if isinstance(loop, ast.While) else loop.target, *loop.body]:
        for node in (node for statement in in_order(part) for node in ast.walk(statement)):
            if (name := name_of(node)) and isinstance(node, ast.Name | ast.Attribute):
                first.setdefault(name, isinstance(node.ctx, ast.Load))
            if isinstance(node, ast.Name | ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store):
                while isinstance(node, ast.Subscript):
                    node = node.value
                changed.add(name_of(node))
    return {name for name, is_read in first.items() if is_read and name in changed}


def in_order(node: ast.AST) -> list[ast.AST]:
    """Its simple parts, in the order in which they run."""
    if isinstance(node, ast.Assign):
        return [node.value, *node.targets]
    return (
        [part for child in ast.iter_child_nodes(node) for part in in_order(child)]
        if isinstance(node, ast.stmt)
        else [node]
    )


class Naming:
    def __init__(self, tree: ast.Module) -> None:
        self.votes: Counter[str | None] = Counter()
        # Lists whose entries count up, as in `x[k] += 1`.
        self.counters: set[str | None] = set()
        # Each with the name of its function.
        self.carried = {
            (getattr(scope, "name", ""), name)
            for scope in ast.walk(tree)
            if isinstance(scope, ast.Module | ast.FunctionDef)
            for loop in own_nodes(scope)
            if isinstance(loop, ast.While | ast.For)
            for name in carried_in(loop)
        }
        for node in ast.walk(tree):
            match node:
                case ast.Assign([ast.Subscript(owner, index)], entry):
                    self.votes[name_of(owner)] += lean(index) + entry_lean(entry)
                case ast.AugAssign(ast.Subscript(owner, index)):
                    self.votes[name_of(owner)] += lean(index)
                    self.counters.add(name_of(owner))
                case (
                    ast.Call(ast.Attribute(owner, "append" | "add"), [entry])
                    | ast.BinOp(owner, ast.Add(), ast.List([entry]) | ast.Tuple([entry]))
                    | ast.BinOp(owner, ast.BitOr(), ast.Set([entry]))
                    | ast.List([ast.Starred(owner), entry])
                ):
                    self.votes[name_of(owner)] += entry_lean(entry)
                case _:
                    pass

    def is_by_column(self, name: str) -> bool:
        return self.votes[name] > 0
