"""What the hooks tell of variables, and the part of a run that counts: one size, from the call of its entry on."""

from typing import Any

from .follower import Call, Follower
from .job import Job


class SizeVariable:
    """Tells which board is being solved, in a program that solves several."""

    def __init__(self, slot: int) -> None:
        self.slot = slot
        # Its value in each outermost call. Deeper ones may count it down.
        self.values: list[int] = []
        self.call: Call | None = None

    def bind(self, value: object, call: Call) -> None:
        if self.call is None and type(value) is int:
            if call.scope.parent:
                self.call = call
                call.followers = [*(call.followers or ()), self]
            if self.values[-1:] != [value]:
                self.values.append(value)

    def leave(self, call: Call) -> None:
        self.call = None

    def takes_turns_with(self, n: int) -> bool:
        return n in self.values and 0 not in self.values and len(set(self.values)) == len(self.values)


class Watch:
    def __init__(self, job: Job, n: int | None) -> None:
        """`n` is the one size to follow, if that is known."""
        self.n = n
        self.followers: dict[int, Follower] = {}
        # These slots go to `meet` when they are assigned.
        self.wanted: set[int] = set()
        self.size: SizeVariable | None = None
        # The running calls, from the top level.
        self.stack: list[Call] = []
        self.awaits_entry = bool(job.called)

    def size_now(self) -> int:
        return self.size.values[-1] if self.size and self.size.values else self.n or 0

    def is_aside(self) -> bool:
        return self.awaits_entry or self.n not in (None, self.size_now())

    def meet(self, slot: int, value: Any, call: Call) -> None:
        raise NotImplementedError

    def enter(self, call: Call) -> None:
        """The call has its arguments, and is not yet on the stack."""

    def has_enough(self, words: int) -> bool:
        raise NotImplementedError
