//! The numbers that pass between the Python tracer, the page and the judge. This file is their one
//! source: tools/wire.js writes them out for Python and TypeScript, so each is a plain `pub const`.

// A recording is 32-bit words. An event has its kind in the low 4 bits, and its argument above them.

/// A moment: this line has run.
pub const LINE: u32 = 0;
/// This line is about to call something.
pub const AT: u32 = 1;
/// This variable takes the value in the next word.
pub const SET: u32 = 2;
/// A moment: the running line calls this function.
pub const CALL: u32 = 3;
pub const ENTER: u32 = 4;
pub const LEAVE: u32 = 5;
/// The running call returns (0), yields (1) or has in its cache (2) the value in the next word.
pub const GIVE: u32 = 6;
/// This container now reads as the text in the next word.
pub const BOX: u32 = 7;
/// So many more UTF-16 units have been printed.
pub const PRINT: u32 = 8;
/// A move's kind, row and column, in 2, 6 and 6 bits. It belongs to the next moment.
pub const MOVE: u32 = 9;
/// A moment: this line raised an exception.
pub const RAISE: u32 = 10;
/// This condition, above a bit for whether it held. Its value follows, and one word for each of its gaps.
pub const TEST: u32 = 11;
/// The search loop tries the row and column in the next two words.
pub const TURN: u32 = 12;
/// A trace event of this kind. Its other three words follow.
pub const TRACE_EVENT: u32 = 13;

// A value has one of these tags in its low 2 bits.

pub const NUMBER: u32 = 0;
pub const TEXT: u32 = 1;
pub const BOXED: u32 = 2;
pub const HIDDEN: u32 = 3;

// A container's text is its shape, its length and its first items. An item may refer to another container.

pub const SEPARATOR: &str = "\x1f";
pub const REFERENCE: &str = "\x1e";

// The judge gets four words for each move or trace event: one of these kinds, two numbers, and a line.

/// With the row and the column.
pub const PLACE: u32 = 0;
pub const REMOVE: u32 = 1;
/// The search is called, with the row that it is passed.
pub const CALLED: u32 = 2;
/// With the loop's row and its depth.
pub const LOOP: u32 = 3;
/// With the square. In the line's place is the last condition from 1, above `EXPLORED` and `PLACED`.
pub const TRIED: u32 = 4;
/// The line, if it is not 0, left the loop early.
pub const LOOP_ENDS: u32 = 5;
pub const RETURNED: u32 = 6;
/// With the square.
pub const TURN_BEGINS: u32 = 7;
/// A line of the search has run.
pub const RAN: u32 = 8;
/// With a container's number, and that of its new text.
pub const WROTE: u32 = 9;

// What came of a turn, as bits.

pub const PLACED: u32 = 1;
pub const EXPLORED: u32 = 2;

/// A row or column that the tracer could not tell.
pub const UNKNOWN: u32 = 999;
pub const MOST_TRACE_EVENTS: u32 = 500_000;
/// After so many moves and trace events, only moves, `LOOP` and `TRIED` are reported. A search of n = 8 fits.
pub const MOST_DETAILED_EVENTS: u32 = 250_000;

// The kinds of printed line.

pub const OUTPUT: u32 = 0;
pub const PROMPT: u32 = 1;
pub const ERROR: u32 = 2;
