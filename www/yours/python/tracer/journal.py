"""Holds the output and the recording, and sends them in pieces, so that they outlive a worker that is ended."""

from array import array
from collections.abc import Callable
from json import dumps

from .values import Values
from .wire import PRINT
from .words import event

# Takes a message as JSON, and the address and count of its words.
type Send = Callable[[str, int, int], None]

LARGEST_PIECE = 1 << 15
# The first pieces are sent at once: the very next line may never end.
PROMPT_PIECES = 30


class Journal:
    def __init__(self, send: Send) -> None:
        self.send = send
        self.words: list[int] = []
        self.values = Values(self.words)
        self.sent = 0
        self.pieces = 0
        self.output: list[str] = []
        self.notes: list[int] = []

    def say(self, **message: object) -> None:
        self.send(dumps(message), 0, 0)

    def flush(self) -> int:
        """Sends what is new. Gives how many words may gather before the next time."""
        words, texts = array("i", self.words), self.values.new_texts
        piece = {"kind": "piece", "texts": texts, "output": "".join(self.output), "notes": self.notes}
        self.send(dumps(piece), *words.buffer_info())
        self.sent += len(words)
        self.pieces += 1
        for pending in self.words, texts, self.output, self.notes:
            pending.clear()
        return 0 if self.pieces < PROMPT_PIECES else min(self.sent // 8, LARGEST_PIECE)

    def print(self, text: str, note: tuple[int, int, int, int]) -> None:
        """`note` is about each line that the text ends: its kind, its site, the queens that stand, and the size."""
        self.output.append(text)
        self.notes += note * text.count("\n")
        self.words.append(event(PRINT, len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2))
        if self.pieces < PROMPT_PIECES or len(self.output) > 500:
            self.flush()
