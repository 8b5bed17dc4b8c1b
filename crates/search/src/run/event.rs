//! What a recorded program does. Nothing here is trusted to be right: a program may fill the board
//! in any order, and may put a queen anywhere.

use crate::{Conflict, Square, Step, StepKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Try(Square),
    Reject {
        square: Square,
        conflict: Conflict,
        probes: u8,
    },
    Place {
        square: Square,
        probes: u8,
    },
    /// Any queen may be lifted, not only the last.
    Remove(Square),
    /// The program takes the board for a solution.
    Solution,
    /// It gives up a full board, or finds that this row has no square left.
    Fail(Option<u8>),
    Exhausted(u8),
}

impl Event {
    pub fn kind(self) -> StepKind {
        self.step(0).kind
    }

    pub fn step(self, index: u64) -> Step {
        let on = |square: Square| (Some(square.row), Some(square.col));
        let (kind, (row, col), conflict, probes) = match self {
            Event::Try(square) => (StepKind::Try, on(square), None, 0),
            Event::Reject {
                square,
                conflict,
                probes,
            } => (StepKind::Reject, on(square), Some(conflict), probes),
            Event::Place { square, probes } => (StepKind::Place, on(square), None, probes),
            Event::Remove(square) => (StepKind::Remove, on(square), None, 0),
            Event::Solution => (StepKind::Solution, (None, None), None, 0),
            Event::Fail(row) => (StepKind::Fail, (row, None), None, 0),
            Event::Exhausted(row) => (StepKind::Exhausted, (Some(row), None), None, 0),
        };
        Step {
            index,
            kind,
            row,
            col,
            conflict,
            probes: probes.into(),
        }
    }
}

/// A step of a recursion that is not about queens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub enum CallStep {
    Return,
    Call,
    /// The call prints or stores a result.
    CallWithResult,
}
