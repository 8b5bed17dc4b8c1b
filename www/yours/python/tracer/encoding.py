"""The ways in which a value can stand for queens on a board."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal

from .naming import COLUMN, ROW
from .values import CONTAINERS, DICTS, SEQUENCES, kind_of

Square = tuple[int, int]
Shape = Literal["grid", "columns", "pairs"]
# A board may be declared far larger than it is used.
LONGEST = 128


@dataclass
class Encoding:
    shape: Shape
    n: int
    # What the first column is called, and the first row.
    base: int = 0
    first_index: int = 0
    # A grid's queen. None means any number above 0.
    mark: Any = None
    # A grid of another width belongs to a search of another size.
    width: int = 0
    is_transposed: bool = False
    # Entries outlast their queens, so only the order of the writes tells which count.
    is_stale: bool = False
    # Whether `x[i] = 0` lifts a queen, though 0 is a column.
    literal_resets: bool = True

    def squares(self, value: Any) -> list[Square]:
        if self.shape == "grid":
            return self._grid(value)
        entries = pairs_of(value) if self.shape == "pairs" else entries_of(value)
        return [square for index, entry in entries if (square := self.square(index, entry))]

    def square(self, index: Any, entry: Any) -> Square | None:
        if type(index) is not int or type(entry) is not int:
            return None
        row, col = index - self.first_index, entry - self.base
        if not (0 <= row < self.n and 0 <= col < self.n):
            return None
        return (col, row) if self.is_transposed else (row, col)

    def stored(self, index: Any, entry: Any) -> Square | None:
        """The square that one entry of a list stands for."""
        if self.shape != "pairs":
            return self.square(index, entry)
        pair = pair_of(entry)
        return pair and self.square(*pair)

    def _grid(self, value: Any) -> list[Square]:
        found: list[Square] = []
        if kind_of(value) not in (list, tuple):
            return found
        start, end, mark = self.base, self.base + self.n, self.mark
        for row, cells in enumerate(value[start:end]):
            if kind_of(cells) not in (list, tuple, str) or len(cells) != self.width:
                continue
            cells = list(cells[start:end])
            if mark is None:
                found += [(row, col) for col, cell in enumerate(cells) if type(cell) is int and cell > 0]
            elif (count := cells.count(mark)) == 1:
                found.append((row, cells.index(mark)))
            elif count:
                found += [(row, col) for col, cell in enumerate(cells) if cell == mark]
        return found


def entries_of(value: Any) -> list[tuple[Any, Any]]:
    if kind_of(value) in DICTS:
        return list(islice(value.items(), LONGEST))
    entries: Iterable[Any] = value
    return list(enumerate(islice(entries, LONGEST))) if kind_of(value) in SEQUENCES else []


def pairs_of(value: Any) -> list[tuple[Any, Any]]:
    if kind_of(value) not in CONTAINERS:
        return []
    items: Iterable[Any] = islice(value, LONGEST * 2)
    if kind_of(value) in DICTS:
        items = (key for key in items if value[key] not in (0, ".", " ", "-", "_"))
    return [pair for item in items if (pair := pair_of(item))]


def pair_of(item: Any) -> tuple[Any, Any] | None:
    """Two items, or the row and column of an object such as a Queen or a Cell."""
    if kind_of(item) in (list, tuple):
        return (item[0], item[1]) if len(item) == 2 else None
    numbers = {name: value for name, value in getattr(item, "__dict__", {}).items() if type(value) is int}
    rows, cols = ([value for name, value in numbers.items() if kind.search(name)] for kind in (ROW, COLUMN))
    return (rows[0], cols[0]) if len(rows) == len(cols) == 1 else None
