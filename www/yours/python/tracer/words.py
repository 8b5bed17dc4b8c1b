"""Makes the words of a recording. wire.py has their kinds."""


def event(kind: int, argument: int = 0) -> int:
    return argument << 4 | kind
