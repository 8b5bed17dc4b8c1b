"""Reports each turn of the search loop: its square, its conditions, and what came of it."""

import ast
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from .encoding import Square
from .follower import Call
from .instrument import do, hook, leaves
from .job import program_frames
from .journal import Journal
from .looping import SearchLoop
from .structure import Structure, callee
from .values import CONTAINERS, SCALARS, SMALL, Box
from .wire import (
    EXPLORED,
    HIDDEN,
    LEFT,
    LOOP,
    MOST_TRACE_EVENTS,
    PLACE,
    PLACED,
    REMOVE,
    STALE,
    STRAY,
    TEST,
    TRACE_EVENT,
    TRIED,
    TURN,
    UNKNOWN,
)
from .words import event


class CheckHooks(ast.NodeTransformer):
    """Adds this module's hooks to the syntax tree, before the others."""

    def __init__(self, structure: Structure, search: SearchLoop | None) -> None:
        self.structure, self.search = structure, search
        self.loop = search and structure.loops[search.statement][0]
        # How many loops deep in the search loop, counting itself.
        self.depth = 0

    def visit(self, node: ast.AST) -> Any:
        outer = self.depth
        if isinstance(node, ast.For | ast.While | ast.FunctionDef):
            self.depth = (outer > 0 or node is self.loop) * (not isinstance(node, ast.FunctionDef)) * (outer + 1)
        self.generic_visit(node)
        self.depth = outer
        if isinstance(node, ast.expr) and (index := self.structure.condition_of.get(node)) is not None:
            condition = self.structure.conditions[index]
            is_loop = self.search is not None and condition.statement == self.search.statement
            name = "span" if condition.isRange or is_loop else "test"
            return ast.copy_location(hook(name, index, node, *map(ast.Name, condition.gaps)), node)
        before = self.before(node) if self.search else []
        return [*(ast.copy_location(it, node) for it in before), node] if before else node

    def before(self, node: ast.AST) -> list[ast.stmt]:
        variable, is_board = (self.search.variable, self.search.is_board) if self.search else (None, False)
        match node:
            case ast.For() | ast.comprehension() if node is self.loop:
                names = [getattr(it, "id", "") for it in leaves(node.target)]
                position = names.index(variable) if variable in names and len(names) > 1 else None
                node.iter = ast.copy_location(hook("turns", node.iter, position), node.iter)
            case ast.While() if node is self.loop:
                sets = (
                    at
                    for at, it in enumerate(node.body)
                    if isinstance(it, ast.Assign) and variable in [*map(ast.unparse, it.targets)]
                )
                turn = ast.copy_location(do("try", ast.Name(variable) if variable else None), node)
                node.body.insert(next(sets, -1) + 1, turn)
                node.orelse.insert(0, ast.copy_location(do("spent"), node))
                return [do("begin")]
            case ast.Return() if self.depth:
                return [do("exit", node.lineno)]
            case ast.Break() if self.depth == 1:
                return [do("exit", node.lineno), do("spent")]
            case ast.AugAssign() | ast.Assign([ast.Subscript(), *_]) | ast.Expr() if self.depth == 1 and is_board:
                return [] if callee(node.value) == "print" else [do("choose")]
            case _:
                pass
        return []


@dataclass(slots=True)
class Pass:
    """One pass through the search loop, and its current turn."""

    call: Call
    line: int
    exit: int = 0
    is_open: bool = False
    square: Square = (UNKNOWN, UNKNOWN)
    placed: list[Square] = field(default_factory=list[Square])
    is_reported: bool = False
    has_explored: bool = False
    # Containers from this number on were made during the turn.
    first_box: int = 0
    # Each container that the turn has changed, with the text that it had and the line that first changed it.
    changed: dict[int, tuple[Box, int, int]] = field(default_factory=dict[int, tuple[Box, int, int]])


class Turns:
    def __init__(
        self, search: SearchLoop | None, n: int, journal: Journal, move: Callable[[int, Square], None]
    ) -> None:
        self.search, self.n, self.journal, self.move = search or SearchLoop(0), n, journal, move
        self.stack: list[Call] = []
        self.passes: dict[Call, Pass] = {}
        self.queens: list[Square] = []
        self.is_aside: Callable[[], bool] = bool
        # A board whose entries are meant to outlast their queens.
        self.is_exempt: Callable[[object], bool] = lambda value: False
        # The latest condition with its value, from 1, and a bit for each that has run in this turn.
        self.last = self.ran = self.events = 0
        self.stale_lines: set[int] = set()
        journal.values.on_change = self.note_change

    def hooks(self) -> dict[str, Callable[..., Any]]:
        log, encode = self.journal.words.append, self.journal.values.encode

        def span(index: int, value: Any, *gaps: Any) -> Any:
            # An object's own __bool__ must not run twice.
            kind = type(value)  # pyright: ignore[reportUnknownVariableType]
            holds = value if kind is bool else kind not in SCALARS and kind not in CONTAINERS or bool(value)
            log((index << 1 | holds) << 4 | TEST)
            log(HIDDEN if kind is bool else encode(value))
            for gap in gaps:
                log(gap << 2 if type(gap) is int and -SMALL < gap < SMALL else HIDDEN)
            return value

        words = self.journal.words

        def test(index: int, value: Any, *gaps: Any) -> Any:
            span(index, value, *gaps)
            self.last = (words[-2 - len(gaps)] >> 4) + 2
            self.ran |= 1 << index
            return value

        own = {"turns": self.turns, "begin": self.begin, "try": self.turn, "spent": self.spent}
        own |= {"exit": self.exit, "choose": self.choose, "test": test, "span": span}
        return {f"@{name}": function for name, function in own.items()}

    def current(self) -> Pass | None:
        return next((self.passes[call] for call in self.stack[:-5:-1] if call in self.passes), None)

    def report_event(self, kind: int, square: Square = (UNKNOWN, UNKNOWN), detail: int = 0, more: int = 0) -> None:
        self.events += 1
        if self.events <= MOST_TRACE_EVENTS and not self.is_aside():
            self.journal.words += (event(TRACE_EVENT, kind), *square, detail, more)

    def begin(self) -> None:
        self.spent()
        # Until the deeper call gets to its loop, it may still turn the caller's square down.
        if (outer := self.current()) and outer.has_explored:
            self.report(outer, EXPLORED)
        call, search, frames = self.stack[-1], self.search, program_frames()
        frame = next(frames)
        named = frame.f_locals.get(search.line_variable or "", frame.f_globals.get(search.line_variable or ""))
        is_named = type(named) is int and abs(named) < 99
        line = int(named) - search.first_index if is_named else len(self.queens)  # pyright: ignore[reportArgumentType]
        self.passes[call] = Pass(call, line)
        call.followers = [*(call.followers or ()), self]
        # Only a row that is passed in has to follow the depth.
        is_passed = is_named and search.line_variable in call.scope.parameters
        depth = sum(it.scope is call.scope for it in self.stack[-40:]) if is_passed else 0
        caller = next(frames, None)
        self.report_event(LOOP, (line, depth), caller.f_lineno if caller else 0)

    def turns(self, values: Iterable[Any], position: int | None) -> Iterator[Any]:
        remaining, call = iter(values), self.stack[-1]
        self.begin()

        def each() -> Iterator[Any]:
            for value in remaining:
                is_several = position is not None and type(value) in (list, tuple) and len(value) > position
                self.turn(value[position] if is_several else value, call)
                yield value
            self.leave(call)

        return each()

    def turn(self, value: Any, call: Call | None = None) -> None:
        if this := self.passes.get(call or self.stack[-1]):
            self.end_turn(this)
            this.is_open, this.is_reported, this.square = True, False, (UNKNOWN, UNKNOWN)
            if self.search.variable and type(value) is int and (self.search.is_bit or abs(value) < 99):
                across = value.bit_length() - 1 if self.search.is_bit else value - self.search.base
                this.square = (across, this.line) if self.search.is_by_column else (this.line, across)
            self.last = self.ran = 0
            this.has_explored, this.first_box = False, self.journal.values.box_count
            self.journal.words += (TURN, *this.square)

    def end_turn(self, this: Pass) -> None:
        if not this.is_open:
            return
        self.report(this, EXPLORED * (this.has_explored and not this.placed))
        for box, text, line in this.changed.values():
            if (
                (this.has_explored or this.placed and this.call.scope.is_recursive)
                and not this.exit
                and box.text != text
                and line not in self.stale_lines
            ):
                self.stale_lines.add(line)
                self.report_event(STALE, this.placed[0] if this.placed else this.square, line)
        if self.search.is_board and this.placed and this.placed[0] in self.queens:
            self.queens.remove(this.placed[0])
            self.move(REMOVE, this.placed[0])
        this.is_open, this.placed, this.changed = False, [], {}

    def report(self, this: Pass, outcome: int) -> None:
        if not this.is_reported:
            this.is_reported = True
            square = this.placed[0] if len(this.placed) == 1 and this.square[0] == UNKNOWN else this.square
            outcome |= PLACED * bool(this.placed)
            self.report_event(TRIED, square, self.last << 2 | outcome, self.ran & 0x7FFFFFFF)

    def note_placement(self, square: Square) -> None:
        if (this := self.current()) and this.is_open:
            this.placed.append(square)
            if this.square not in (square, (UNKNOWN, UNKNOWN)):
                self.report_event(STRAY, this.square, next(program_frames()).f_lineno)

    def note_change(self, box: Box, text: int) -> None:
        this = self.current()
        if this and this.is_open and box.number < this.first_box and not self.is_exempt(box.value):
            this.changed.setdefault(box.number, (box, text, next(program_frames()).f_lineno))

    def choose(self, is_sure: bool = False) -> None:
        """A turn goes ahead, once its check has run."""
        this = self.current()
        if not this or not this.is_open or this.placed or not (self.ran or is_sure) or self.is_aside():
            return
        if min(this.square) >= 0 and max(this.square) < self.n and this.square not in self.queens:
            self.queens.append(this.square)
            self.move(PLACE, this.square)

    def enter(self, call: Call) -> None:
        if (this := self.current()) and this.is_open and this.call.scope is call.scope:
            if self.search.is_board:
                self.choose(True)
            this.has_explored = True

    def exit(self, line: int) -> None:
        if this := self.passes.get(self.stack[-1]):
            this.exit = line

    def spent(self) -> None:
        self.leave(self.stack[-1])

    def leave(self, call: Call) -> None:
        if this := self.passes.get(call):
            # An exception cuts a turn short, which says nothing of its square unless that is off the board.
            if sys.exception():
                if self.n <= max(this.square) < UNKNOWN:
                    self.report(this, EXPLORED)
            else:
                if this.exit:
                    self.report_event(LEFT, this.square, this.exit)
                self.end_turn(this)
            del self.passes[call]
