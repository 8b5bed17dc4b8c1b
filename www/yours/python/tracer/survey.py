"""A short first run, which keeps the history of every variable that could be a board."""

from itertools import islice
from typing import Any, NamedTuple

from .encoding import LONGEST, pair_of
from .follower import GLIMPSE, RETURN, Call, Follower
from .job import Job, program_frames
from .naming import SIZE
from .outline import Outline
from .values import CONTAINERS, DICTS, SCALARS, SETS, kind_of
from .watch import SizeVariable, Watch

ENOUGH_SIGHTINGS = 100
# A variable that is always busy, such as a helper's scratch list, must not end the survey before the board has moved.
FEWEST_WORDS = 6_000
# With no variable named for it, the size shows only in how far the queens go.
FEWEST_WORDS_UNSIZED = 30_000
MOST_WORDS = 150_000


class Place(NamedTuple):
    """Where one of the running calls is, and the whole numbers that it holds."""

    name: str
    line: int
    numbers: dict[str, int]


def places() -> list[Place]:
    frames = islice(program_frames(), 3)
    return [
        Place(
            it.f_code.co_name, it.f_lineno, {name: value for name, value in it.f_locals.items() if type(value) is int}
        )
        for it in frames
    ]


class Sighting(NamedTuple):
    value: Any
    how: int
    call: Call
    i: Any
    j: Any
    places: list[Place]


def is_flat(value: Any) -> bool:
    return SCALARS.issuperset(map(kind_of, value))


def frozen(value: Any) -> Any:
    """A copy, two levels deep, in which shared rows are still shared. None if it is no kind of board."""
    kind = kind_of(value)
    if kind not in CONTAINERS or len(value) > LONGEST * 2:
        return None
    if kind in DICTS:
        return {**value} if is_flat(value.values()) else None
    if is_flat(value):
        return None if kind in SETS else list(value)
    rows: dict[int, Any] = {}
    for row in value:
        if kind_of(row) in (list, tuple):
            rows[id(row)] = row[:] if len(row) <= LONGEST and is_flat(row) else None
        else:
            rows[id(row)] = row if kind_of(row) in SCALARS else pair_of(row)
        if rows[id(row)] is None and row is not None:
            return None
    return [rows[id(row)] for row in value]


class Survey(Watch):
    def __init__(self, job: Job, outline: Outline) -> None:
        super().__init__(job, job.only)
        self.outline = outline
        self.wanted = set(range(len(outline.names)))
        self.histories: dict[int, list[Sighting]] = {}
        # The values of variables named like the board's size, in the order met.
        self.sizes: dict[int, None] = {}
        self.size_slots = {slot for slot, name in enumerate(outline.names) if SIZE.fullmatch(name)}
        self.loop_slots = {slot for slots in outline.loops.values() for slot in slots}
        # The first few whole numbers that each variable has held.
        self.numbers: dict[int, dict[int, None]] = {}
        self.words_aside = 0
        self.has_searched = False

    def enter(self, call: Call) -> None:
        self.has_searched |= call.scope.is_recursive

    def meet(self, slot: int, value: Any, call: Call) -> None:
        if type(value) is int and not self.is_aside() and len(seen := self.numbers.setdefault(slot, {})) < 40:
            seen[value] = None
        if kind_of(value) in CONTAINERS:
            if slot not in self.followers:
                self._follow(slot)
            self.followers[slot].bind(value, call)
        elif slot in self.size_slots and type(value) is int and 0 <= value < 100 and not self.awaits_entry:
            if self.size is None and (self.outline.names[slot] in call.scope.parameters or slot in self.loop_slots):
                self.size = SizeVariable(slot)
            if self.size and self.size.slot == slot:
                self.size.bind(value, call)
                value = self.size_now()
            # In `num = solve(0)`, it is the result.
            is_result = self.has_searched and not call.scope.parent and not self.sizes and slot not in self.loop_slots
            if value and not is_result:
                self.sizes[value] = None

    def size_slot(self, n: int | None) -> int | None:
        """The slot that would tell if the program went on to a board of another size."""
        return self.size.slot if n and self.size and self.size.takes_turns_with(n) else None

    def has_enough(self, words: int) -> bool:
        if self.is_aside():
            self.words_aside = words
        is_full = any(len(history) >= ENOUGH_SIGHTINGS for history in self.histories.values())
        fewest = FEWEST_WORDS if self.sizes else FEWEST_WORDS_UNSIZED
        return words - self.words_aside > (fewest if is_full else MOST_WORDS)

    def _follow(self, slot: int) -> None:
        history = self.histories.setdefault(slot, [])

        def observe(value: Any, how: int, call: Call, i: Any, j: Any) -> None:
            if len(history) >= ENOUGH_SIGHTINGS or how == GLIMPSE or self.is_aside():
                return
            copy = history[-1].value if how == RETURN and history else frozen(value)
            if copy is None:
                return
            # Filling a grid with blanks, cell by cell, is no news.
            is_grid = bool(copy) and kind_of(copy) is list and kind_of(copy[0]) is list
            is_pairs = is_grid and len(copy[0]) == 2 != len(copy)
            if is_pairs or not (is_grid and history and copy == history[-1].value):
                history.append(Sighting(copy, how, call, i, j, places()))

        self.followers[slot] = Follower(self.outline.owners[slot], observe)
