"""Follows one variable through assignments, calls and returns, and tells when what it holds has changed."""

from collections.abc import Callable
from dataclasses import dataclass
from types import FrameType
from typing import Any, Protocol

from .outline import Scope
from .values import kind_of

# How a value came to be seen.
BIND = 0  # The variable names another object.
CHANGE = 1  # A method or a `del` changed it.
STORE = 2  # x[i] = value
RESET = 3  # x[i] = a literal
SWAP = 4  # x[i], x[j] = x[j], x[i]
RETURN = 5  # A recursive call that stored in it has returned.
GLIMPSE = 6  # A longer copy was made, and given no name.


class Leaver(Protocol):
    def leave(self, call: Call) -> None: ...


@dataclass(slots=True, eq=False)
class Call:
    scope: Scope
    frame: FrameType | None = None
    # The followers to tell when it returns.
    followers: list[Leaver] | None = None


# Takes the value, how it came to be seen, the running call, and up to two indices.
Observer = Callable[[Any, int, Call, Any, Any], None]


class Follower:
    def __init__(self, owner: Scope, observe: Observer) -> None:
        self.owner = owner
        self.observe = observe
        self.value: Any = None
        # What the variable holds in each unfinished call of its function, from the outermost.
        self.held: dict[Call, Any] = {}
        self.writers: set[Call] = set()

    def bind(self, value: Any, call: Call) -> None:
        if call.scope is self.owner and call.scope.is_recursive:
            self.held[call] = value
            self._await(call)
        if value is not self.value:
            self.value = value
            self.observe(value, BIND, call, None, None)

    def change(self, changed: Any, how: int, call: Call, i: Any, j: Any) -> None:
        value = self.value
        if changed is value:
            if how >= STORE and call.scope.is_recursive:
                self.writers.add(call)
                self._await(call)
            self.observe(value, how, call, i, j)
        elif kind_of(value) is list and value and kind_of(value[0]) is list and id(changed) in map(id, value[:40]):
            self.observe(value, CHANGE, call, list(map(id, value[:40])).index(id(changed)), i)

    def glimpse(self, value: Any, call: Call) -> None:
        if call in self.held:
            self.observe(value, GLIMPSE, call, None, None)

    def leave(self, call: Call) -> None:
        if call in self.writers:
            self.writers.remove(call)
            self.observe(self.value, RETURN, call, None, None)
        if call in self.held:
            del self.held[call]
            outer = next(reversed(self.held.values()), self.value)
            if outer is not self.value:
                self.value = outer
                self.observe(outer, BIND, call, None, None)

    def _await(self, call: Call) -> None:
        if call.followers is None:
            call.followers = [self]
        elif self not in call.followers:
            call.followers.append(self)
