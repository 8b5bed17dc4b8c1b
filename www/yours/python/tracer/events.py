"""The recording's format: 32-bit words, each an event in 4 bits under its argument. A test holds ../events.ts to it."""

LINE = 0  # A moment: this line has run.
AT = 1  # This line is about to call something.
SET = 2  # This variable takes the value in the next word.
CALL = 3  # A moment: the running line calls this scope.
ENTER = 4
LEAVE = 5
GIVE = 6  # The running call returns (0) or yields (1) the value in the next word.
BOX = 7  # This container now reads as the text in the next word.
PRINT = 8  # So many more UTF-16 units have been printed.
MOVE = 9  # Kind, row and column, in 2, 6 and 6 bits. It belongs to the next moment.
RAISE = 10  # A moment: this line raised an exception.
TEST = 11  # This condition, over a bit for whether it held. Its value follows, and one word for each of its gaps.
TURN = 12  # The search loop tries the row and column in the next two words.
SIGN = 13  # One of this kind. Two numbers and two details follow, as src/trace/watched.rs has them.

UNKNOWN = 999
MOST_SIGNS = 400000

# A value is a payload over one of these 2-bit tags.
NUMBER = 0
TEXT = 1
BOXED = 2
HIDDEN = 3

# A container's text is its shape, its length and its first items. An item may refer to another container.
SEPARATOR = "\x1f"
REFERENCE = "\x1e"

# The kinds of move and sign, and of a line of output, as src/trace/watched.rs and src/judge/transcript.rs have them.
PLACE = 0
REMOVE = 1
SHARED_ROWS = 2
LOOP = 3
TRIED = 4
LEFT = 5
STALE = 6
STRAY = 7
# What came of a turn.
PLACED = 1
EXPLORED = 2

OUTPUT = 0
PROMPT = 1
ERROR = 2


def event(kind: int, argument: int = 0) -> int:
    return argument << 4 | kind
