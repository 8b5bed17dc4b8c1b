//! The queen moves of a user's own program, and the first fault that they show.
//!
//! Moves are read from `printed` lines or taken from a [`watched`] run, and `order` makes
//! every removal explicit. A `walk` gathers what they show, `acceptance` sets that against the
//! program's results, and `fault` says what went wrong first. [`playback`] is for the page.

pub(crate) mod acceptance;
pub(crate) mod bad;
mod copy;
pub(crate) mod event;
pub(crate) mod facts;
mod fault;
mod line;
pub(crate) mod live_board;
mod missed;
mod order;
pub mod playback;
pub(crate) mod printed;
pub(crate) mod walk;
pub mod watched;
pub(crate) mod wording;

pub use fault::{Fault, FaultKind, TracedFault};
pub use order::Order;

use event::TraceEvent;

use queenstep_search::{Line, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub places: bool,
    pub square: Square,
    /// Its line of the text from 1, or its index among the watched moves.
    pub source: u32,
    /// The line of the program that made it, or 0.
    pub line: u32,
}

/// Moves as they were printed or watched, counted from 0.
#[derive(Clone, Default)]
pub(crate) struct Log {
    pub moves: Vec<Move>,
    pub events: Vec<TraceEvent>,
    /// The moves go on after the events have ended.
    pub are_events_cut: bool,
    pub base: u8,
    pub printed: bool,
    /// The program is known to have run to its end.
    pub finished: bool,
    /// The source and the square of the first assignment that changed every row.
    pub shared_rows: Option<(u32, Square)>,
    /// The board's size, if the trace states it.
    pub size: Option<u8>,
    /// One line of the program put a whole board of queens down.
    pub arrives_whole: bool,
    /// Only a traced copy's log has one.
    pub copy_info: Option<copy::CopyInfo>,
}

impl Log {
    /// Its lines were added by hand, so they may tell only part of what the program does.
    pub fn is_by_hand(&self) -> bool {
        self.printed && self.copy_info.is_none()
    }

    pub fn infers_removals(&self) -> bool {
        self.is_by_hand() && self.moves.iter().all(|it| it.places)
    }

    /// The smallest board that holds every move.
    pub fn extent(&self) -> u8 {
        let ends = self.moves.iter().map(|it| it.square.row.max(it.square.col));
        ends.max().unwrap_or(0) + 1
    }

    /// With rows for columns.
    pub fn transposed(mut self) -> Self {
        let turned = |it: Square| Square::new(it.col, it.row);
        self.moves
            .iter_mut()
            .for_each(|it| it.square = turned(it.square));
        self.events
            .iter_mut()
            .for_each(|it| it.at = it.at.map(|(row, col)| (col, row)));
        self.shared_rows = self
            .shared_rows
            .map(|(source, square)| (source, turned(square)));
        self
    }

    /// The line along which one turn follows another, if the turns show that.
    fn axis(&self) -> Option<Line> {
        // A traced copy reports every turn, so turns on consecutive lines belong to one loop.
        let follows =
            |it: &&[&TraceEvent]| self.copy_info.is_none() || it[0].source + 1 == it[1].source;
        let turns = self
            .events
            .iter()
            .filter(|it| it.turn().is_some_and(|turn| !turn.explored))
            .filter(|it| it.at.is_some());
        let turns: Vec<_> = turns.take(100).collect();
        let count = |is_along: fn(&[(i32, i32)]) -> bool| {
            let pairs = turns.windows(2).filter(follows);
            pairs
                .filter(|it| is_along(&[0, 1].map(|at| it[at].at.unwrap_or_default())))
                .count()
        };
        let (rows, columns) = (
            count(|it| it[0].0 == it[1].0 && it[0] != it[1]),
            count(|it| it[0].1 == it[1].1 && it[0] != it[1]),
        );
        (rows != columns).then_some(if rows > columns {
            Line::Row
        } else {
            Line::Column
        })
    }
}

/// A log on a board of known size, in which every move changes the board by one queen.
pub(crate) struct Trace {
    pub log: Log,
    pub size: u8,
    pub order: Order,
    /// Whether one call tries the squares of a row or of a column.
    pub axis: Line,
}

/// What the page plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Traced {
    pub n: u8,
    pub base: u8,
    pub order: Order,
    pub printed: bool,
    /// One word for each step, for [`playback`].
    pub events: Vec<u32>,
    /// For each step, its line of the text if `printed`, or else the index of its watched move.
    pub sources: Vec<u32>,
    /// For each step, the line of the program that took it, or 0.
    pub lines: Vec<u32>,
    /// For each step, the depth of the call that took it, or 0.
    pub depths: Vec<u32>,
    /// Five words for each refused square: the step before it, row, column, source, and the deciding line or 0.
    pub refusals: Vec<u32>,
    pub notes: Vec<Note>,
    pub fault: Option<TracedFault>,
}

/// What the margin says of a line.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Note {
    pub line: u32,
    pub text: String,
    pub is_alarm: bool,
}
