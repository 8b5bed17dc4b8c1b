"""A program's values as words of the recording. It never runs the program's own code, such as a __repr__."""

import sys
from collections import Counter, OrderedDict, defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from itertools import chain, islice
from operator import is_
from types import MemberDescriptorType
from typing import Any

from .job import running_line
from .wire import BOX, BOXED, HIDDEN, REFERENCE, SEPARATOR, TEXT
from .words import event

SCALARS: frozenset[type] = frozenset((int, bool, float, str, range, type(None)))
DICTS: frozenset[type] = frozenset((dict, defaultdict, OrderedDict, Counter))
SETS: frozenset[type] = frozenset((set, frozenset))
SEQUENCES: frozenset[type] = frozenset((list, tuple, deque))
CONTAINERS = DICTS | SETS | SEQUENCES
SMALL = 1 << 28
MOST_ITEMS = 100
LONGEST_ITEM = 60
DEEPEST = 4


def kind_of(value: object) -> type:
    """Its type, except that a named tuple is a tuple."""
    kind = type(value)
    return tuple if kind.__base__ is tuple else kind


def scalar_text(value: Any) -> str:
    kind = kind_of(value)
    if kind is str and len(value) > LONGEST_ITEM:
        return repr(value[:LONGEST_ITEM]) + "…"
    if kind is int and value.bit_length() > 190:
        return "a very large number"
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{value._name_}"
    return repr(value) if kind in SCALARS else f"<{kind.__name__}>"


def is_own_object(value: object) -> bool:
    """It is of a class that the program defines."""
    kind = type(value)
    return kind.__module__ == "__main__" and not issubclass(kind, (Enum, BaseException, tuple, list, dict, set))


def fields_of(value: object) -> dict[str, Any]:
    """Those that it stores, and then those that its class holds for it. No property runs."""
    try:
        fields = dict[str, Any](object.__getattribute__(value, "__dict__"))
    except AttributeError:
        fields = {}
    for name, shared in vars(type(value)).items():
        if type(shared) is MemberDescriptorType:
            with suppress(AttributeError):
                fields[name] = shared.__get__(value)
        elif name[0] != "_" and (type(shared) in SCALARS or type(shared) in CONTAINERS):
            fields.setdefault(name, shared)
    return fields


def items_of(value: Any) -> list[Any]:
    """The first few, and for a dict or an object, each key before its value. The length comes last."""
    if kind_of(value) not in CONTAINERS:
        value = fields_of(value)
    if kind_of(value) in DICTS:
        return [*chain.from_iterable(islice(value.items(), MOST_ITEMS)), len(value)]
    return [*islice(value, MOST_ITEMS), len(value)]


@dataclass(slots=True)
class Box:
    """A container or an object. What holds it refers to it, so that a change shows wherever it is held."""

    number: int
    value: Any
    items: list[Any]
    # The line on which it was first seen.
    line: int
    text: int = -1
    # How deep inside another it was when its text was made. At DEEPEST, the text leaves out what it holds.
    depth: int = 0
    # The text of each item, by its id, so that a long list that grows is not read afresh.
    item_texts: dict[int, str] = field(default_factory=dict[int, str])


class Values:
    def __init__(self, words: list[int]) -> None:
        self.words = words
        self.texts: dict[str, int] = {}
        self.new_texts: list[str] = []
        self.boxes: dict[int, Box] = {}
        self.box_count = 0
        self.most_boxes = 4096

    def encode(self, value: Any) -> int:
        kind = type(value)  # pyright: ignore[reportUnknownVariableType]
        if kind is int and -SMALL < value < SMALL:
            return value << 2
        if kind in CONTAINERS or kind.__base__ is tuple or kind not in SCALARS and is_own_object(value):
            return self._box(value, 0).number << 2 | BOXED
        return HIDDEN if callable(value) or kind is type(sys) else self._intern(scalar_text(value)) << 2 | TEXT

    def refresh(self, value: Any, levels: int = 0) -> None:
        """Notes that this container may have changed, or one that lies up to so many levels inside it."""
        if id(value) in self.boxes:
            for item in self._box(value, 0).items * (levels > 0):
                self.refresh(item, levels - 1)

    def line_that_made(self, value: object) -> int | None:
        box = self.boxes.get(id(value))
        return box and box.line or None

    def _intern(self, text: str) -> int:
        index = self.texts.get(text)
        if index is None:
            index = self.texts[text] = len(self.texts)
            self.new_texts.append(text)
        return index

    def _box(self, value: Any, depth: int) -> Box:
        box, items = self.boxes.get(id(value)) or self._new_box(value), items_of(value)
        is_cut_short = box.depth == DEEPEST > depth
        if is_cut_short or len(items) != len(box.items) or not all(map(is_, items, box.items, strict=True)):
            known = {} if is_cut_short else box.item_texts
            box.items, box.depth = items, depth
            box.item_texts = {id(it): known.get(id(it)) or self._item_text(it, depth) for it in items[:-1]}
            box.text = self._intern(self._text(value, items[:-1], box.item_texts))
            self.words += (event(BOX, box.number), box.text)
        return box

    def _new_box(self, value: Any) -> Box:
        if len(self.boxes) > self.most_boxes:
            # A box keeps its container alive, so that its id is not reused. Drop those that nothing else holds.
            self.boxes = {key: box for key, box in self.boxes.items() if sys.getrefcount(box.value) > 2}
            self.most_boxes = 4096 + 2 * len(self.boxes)
        box = self.boxes[id(value)] = Box(self.box_count, value, [], running_line())
        self.box_count += 1
        return box

    def _text(self, value: Any, items: list[Any], texts: dict[int, str]) -> str:
        kind = kind_of(value)
        if kind in SETS and {int}.issuperset(map(kind_of, items)):
            items = sorted(items)
        shape = "dict" if kind in DICTS else "set" if kind in SETS else "tuple" if kind is tuple else "list"
        shape, length = (shape, len(value)) if kind in CONTAINERS else (f"{kind.__name__}()", len(items) // 2)
        return SEPARATOR.join((shape, str(length), *map(texts.__getitem__, map(id, items))))

    def _item_text(self, item: Any, depth: int) -> str:
        kind = kind_of(item)
        if kind not in CONTAINERS and (kind in SCALARS or not is_own_object(item)):
            return scalar_text(item)
        if box := self.boxes.get(id(item)) or depth < DEEPEST and self._box(item, depth + 1):
            return f"{REFERENCE}{box.number}"
        return "…"
