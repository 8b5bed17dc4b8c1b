"""The hooks that an instrumented program calls. They run on every line, so they are closures, and kept short."""

import inspect
import sys
from collections.abc import Callable, Generator, Iterable
from types import MemberDescriptorType
from typing import Any

from .caches import caches
from .follower import CHANGE, Call
from .halting import Halter
from .journal import Journal
from .outline import Outline
from .program import line_of
from .values import CONTAINERS, DICTS, SMALL, kind_of
from .watch import Watch
from .wire import AT, CALL, ENTER, GIVE, LEAVE, LINE, RAISE, SET
from .words import event

# The hooks need some stack of their own, so the program's recursion ends this far short of Python's limit.
HEADROOM = 100
DEEPEST = 3000


def peek(owner: Any, name: str) -> Any:
    """An attribute as it is stored, or None. No property runs, and nothing is raised."""
    try:
        return object.__getattribute__(owner, "__dict__")[name]
    except AttributeError, KeyError:
        found = inspect.getattr_static(owner, name, None)
    try:
        return found.__get__(owner) if type(found) is MemberDescriptorType else found
    except AttributeError:
        return None


def under(owner: Any, key: str) -> Any:
    return owner.get(key) if kind_of(owner) in DICTS else None


def make_hooks(outline: Outline, journal: Journal, watch: Watch, halter: Halter) -> dict[str, Callable[..., Any]]:
    words, encode = journal.words, journal.values.encode
    log = words.append
    wanted, followers = watch.wanted, watch.followers
    scopes = outline.scopes
    parameters = [[scope.slots[name] for name in scope.parameters] for scope in scopes]
    attributes = [(name[5:], slot) for name, slot in outline.top.slots.items() if name.startswith("self.")]
    scope_at = {scope.first_line: scope for scope in scopes}
    stack = watch.stack
    stack.append(Call(outline.top))
    room = 0
    last_self: Any = None
    last_error: BaseException | None = None

    def flush() -> None:
        nonlocal room
        if watch.has_enough(journal.sent):
            halter.halt("full")
        room = journal.flush()

    def turn(word: int) -> None:
        log(word)
        if len(words) > room:
            flush()

    def bind(slot: int, value: Any) -> Any:
        code = value << 2 if type(value) is int and -SMALL < value < SMALL else encode(value)
        log(slot << 4 | SET)
        log(code)
        if slot in wanted:
            watch.meet(slot, value, stack[-1])
        return value

    def step(word: int, slot: int, value: Any) -> None:
        if type(value) is int and -SMALL < value < SMALL and slot not in wanted:
            log(slot << 4 | SET)
            log(value << 2)
        else:
            bind(slot, value)
        log(word)
        if len(words) > room:
            flush()

    def store(changed: Any, levels: int, how: int, i: Any = None, j: Any = None) -> None:
        if kind_of(changed) in CONTAINERS:
            journal.values.refresh(changed, levels)
            for follower in followers.values():
                follower.change(changed, how, stack[-1], i, j)

    def touch(result: Any, changed: Any, levels: int) -> Any:
        store(changed, levels, CHANGE)
        return result

    def glimpse(value: Any) -> Any:
        for follower in followers.values():
            follower.glimpse(value, stack[-1])
        return value

    def own(instance: Any) -> None:
        nonlocal last_self
        if instance is not last_self:
            last_self = instance
            for name, slot in attributes:
                if (value := peek(instance, name)) is not None:
                    bind(slot, value)

    def enter(index: int, word: int, instance: Any, *values: Any) -> Call:
        if len(words) > room:
            flush()
        if len(stack) > 200 and len(stack) > min(sys.getrecursionlimit() - caches.open_calls - HEADROOM, DEEPEST):
            raise RecursionError("maximum recursion depth exceeded")
        scope, slots = scopes[index], parameters[index]
        call = Call(scope, sys._getframe(1) if scope.is_generator else None)  # pyright: ignore[reportPrivateUsage]
        # A queen that arrives in an argument was placed by the calling line.
        if not wanted.isdisjoint(slots):
            for slot, value in zip(slots, values, strict=True):
                if slot in wanted:
                    watch.meet(slot, value, call)
        if scope.is_recursive:
            watch.enter(call)
        log(index << 4 | CALL)
        log(index << 4 | ENTER)
        stack.append(call)
        for slot, value in zip(slots, values, strict=True):
            code = value << 2 if type(value) is int and -SMALL < value < SMALL else encode(value)
            log(slot << 4 | SET)
            log(code)
        if instance is not None:
            words.extend((event(SET, scope.slots["self"]), encode(instance)))
        log(word)
        return call

    def recall(function: Callable[..., Any], given: tuple[Any, ...], named: dict[str, Any], result: Any) -> None:
        """Records a call that a cache answered."""
        code = function.__code__
        scope = scope_at.get(code.co_firstlineno)
        if scope is None:
            return
        values = dict(zip(code.co_varnames[: code.co_argcount], given, strict=False)) | named
        words.extend((event(CALL, scope.index), event(ENTER, scope.index)))
        for name in filter(scope.slots.__contains__, values):
            words.extend((event(SET, scope.slots[name]), encode(values[name])))
        line = event(LINE, scope.def_line)
        words.extend((line, event(GIVE, 2), encode(result), line))
        turn(LEAVE)

    def give(word: int, value: Any) -> Any:
        words.extend((GIVE, encode(value), word))
        return value

    def leave(call: Call) -> None:
        call.frame = None
        # A generator that is dropped ends while another call is running.
        if stack[-1] is call:
            stack.pop()
            log(LEAVE)
        if call.followers:
            for follower in call.followers:
                follower.leave(call)

    def fail(call: Call | None) -> None:
        nonlocal last_error
        error = sys.exception()
        if error and error is not last_error and (call is None or stack[-1] is call):
            last_error = error
            if line := line_of(error):
                log(event(RAISE, line))

    def pause(call: Call, line: int, value: Any) -> Any:
        if stack[-1] is call:
            words.extend((event(GIVE, 1), encode(value), event(LINE, line), LEAVE))
            stack.pop()
        return value

    def resume(call: Call, line: int, sent: Any) -> Any:
        if stack[-1] is not call and call.frame:
            stack.append(call)
            log(event(ENTER, call.scope.index))
            values = call.frame.f_locals
            for name, slot in call.scope.slots.items():
                if name in values:
                    words.extend((event(SET, slot), encode(values[name])))
            log(event(AT, line))
        return sent

    def relay(call: Call, line: int, source: Iterable[Any]) -> Generator[Any, Any, Any]:
        """Does what `yield from` does, and takes the call off the stack while it waits."""
        inner: Any = iter(source)
        advance: Callable[[Any], Any] = inner.__class__.__next__
        argument: Any = inner
        while True:
            try:
                value = advance(argument)
            except StopIteration as end:
                return end.value
            try:
                sent = yield pause(call, line, value)
                advance, argument = (inner.__class__.__next__, inner) if sent is None else (inner.send, sent)
            except GeneratorExit:
                if hasattr(inner, "close"):
                    inner.close()
                raise
            except BaseException as error:
                if not hasattr(inner, "throw"):
                    raise
                advance, argument = inner.throw, error
            resume(call, line, None)

    caches.on_hit = recall
    hooks = (turn, bind, step, store, touch, glimpse, own, enter, give, leave, fail, pause, resume, relay, peek, under)
    return {"@log": log, "@at": turn, "@refresh": journal.values.refresh, "@Exception": Exception} | {
        f"@{hook.__name__}": hook for hook in hooks
    }
