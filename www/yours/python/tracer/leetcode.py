"""LeetCode's class: which of its methods gives the answer, what it may use without an import, and what it returned."""

import ast
import builtins
import importlib
import re
from collections import deque
from collections.abc import Iterator
from typing import Any

from .parameters import names_within, required

BOARDS, COUNT = METHODS = ("solveNQueens", "totalNQueens")
# LeetCode imports each of these, and all the names in each. Of two that clash, the first wins here.
MODULES = (
    "collections typing itertools functools math heapq bisect copy operator string random statistics datetime "
    "json sys io re"
).split()
DEEPEST_SHAPE = 4


def solution_class(tree: ast.Module) -> ast.ClassDef | None:
    return next((it for it in tree.body if isinstance(it, ast.ClassDef) and it.name == "Solution"), None)


def answering_method(tree: ast.Module, wants_boards: bool) -> str | None:
    """Of the two, one may be only a helper of the other."""
    owner = solution_class(tree)
    functions = (it for it in owner.body if isinstance(it, ast.FunctionDef)) if owner else ()
    methods = {it.name: it for it in functions if it.name in METHODS and len(required(it)) == 1}
    if len(methods) == 2:
        return COUNT if BOARDS in names_within(methods[COUNT]) and not wants_boards else BOARDS
    return next(iter(methods), None)


def offer_usual_names(source: str) -> None:
    """Makes built-ins of the names that LeetCode imports, so that the program's own come first."""
    missing = set(re.findall(r"\b[A-Za-z]\w*", source)) - set(vars(builtins))
    for module_name in reversed(MODULES):
        names = vars(importlib.import_module(module_name))
        builtins.__dict__.update({name: names[name] for name in missing & names.keys()})
    builtins.__dict__.update({name: importlib.import_module(name) for name in missing.intersection(MODULES)})


def describe_result(method: str, result: object) -> dict[str, str]:
    """As LeetCodeResult in crates/judge/src/verdict/evidence.rs has it."""
    symbols: set[str] = set()

    def shape_of(value: Any, depth: int) -> str:
        if isinstance(value, str):
            symbols.update(value)
        if depth == DEEPEST_SHAPE or not isinstance(value, list | tuple | set | deque):
            return "iterator" if isinstance(value, Iterator) else value.__class__.__name__
        items: Any = value  # pyright: ignore[reportUnknownVariableType]
        inner = {shape_of(it, depth + 1) for it in items}
        # An empty list could be a list of anything.
        return f"list[{'|'.join(sorted(inner - {'list[]'} or inner))}]"

    return {"method": method, "shape": shape_of(result, 0)[:200], "symbols": "".join(sorted(symbols))[:20]}
