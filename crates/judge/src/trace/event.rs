//! What a trace tells besides the moves of queens: the turns of the search loop, and how they went.

use queenstep_search::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TraceEvent {
    /// Its line of the text or its index, numbered together with the moves.
    pub source: u32,
    /// A line of the program, or 0.
    pub line: u32,
    /// The row and the column, from 0, of the turn that it is about. They may be off the board.
    pub at: Option<(i32, i32)>,
    pub kind: TraceEventKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TraceEventKind {
    /// The search loop starts on this row or column, after a call on the line. `depth` counts the
    /// calls from 1, and is 0 unless the row was passed to the call.
    Loop {
        index: i32,
        depth: u32,
    },
    Tried(Turn),
    /// The line leaves the loop early.
    Left,
    /// What the line changed was not changed back by the end of the turn.
    Stale,
    /// The line has just placed a queen on another square than the turn's.
    Stray,
    /// The program accepts the board that stands.
    Solution,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turn {
    pub placed: bool,
    pub explored: bool,
    /// The last condition that it evaluated.
    pub decider: Option<Decider>,
    /// One bit for each of the first 31 conditions that the turn evaluated.
    pub ran: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decider {
    Numbered {
        index: usize,
        held: bool,
    },
    /// `part` counts the conditions of the line from 0.
    OnLine {
        line: u32,
        part: u8,
    },
}

impl TraceEvent {
    pub fn square(&self, size: u8) -> Option<Square> {
        let (row, col) = self.at?;
        let on_board = |index| u8::try_from(index).ok().filter(|&it| it < size);
        Some(Square::new(on_board(row)?, on_board(col)?))
    }

    pub fn turn(&self) -> Option<Turn> {
        match self.kind {
            TraceEventKind::Tried(turn) => Some(turn),
            _ => None,
        }
    }
}

impl Turn {
    pub fn held(self) -> Option<bool> {
        match self.decider? {
            Decider::Numbered { held, .. } => Some(held),
            Decider::OnLine { .. } => None,
        }
    }

    pub fn has_run(self, condition: usize) -> Option<bool> {
        Some(self.ran.filter(|_| condition < 31)? >> condition & 1 == 1)
    }
}
