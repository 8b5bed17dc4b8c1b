//! All that the page shows of one position, so that it needs no rule of the puzzle itself.

mod cost;
mod explain;
mod overview;
mod race;

use serde::Serialize;

pub use cost::Work;
pub(crate) use explain::first_attack;
pub use explain::{Attack, Explanation, explain};
pub use overview::{Effort, Overview, SolutionMark};

use crate::algorithm::{Call, cells_to_read};
use crate::search::cursor::{Frame, Phase};
use crate::{Algorithm, Conflict, Line, Search, Square, State, StepKind};

/// The numbers that name a square's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Keys {
    pub column: i16,
    pub sum: i16,
    pub difference: i16,
}

impl Keys {
    pub fn of(square: Square) -> Self {
        Self {
            column: Line::Column.key(square),
            sum: Line::AntiDiagonal.key(square),
            difference: Line::Diagonal.key(square),
        }
    }
}

/// One frame of the call stack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct CallView {
    pub row: Option<u8>,
    pub col: Option<u8>,
    /// Columns of this row that the check has turned down.
    pub rejected: Vec<u8>,
    /// Columns of this row whose queen has been placed and removed again.
    pub explored: Vec<u8>,
    /// How many of its columns get a queen.
    pub choices: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub state: State,
    /// Whether the algorithm takes `try` steps.
    pub tries: bool,
    /// The queens in the order in which they were placed.
    pub path: Vec<Square>,
    /// From the outermost call. A call joins it with its first step.
    pub stack: Vec<CallView>,
    /// What the three sets hold: the keys of each placed queen.
    pub taken: Vec<Keys>,
    /// The keys of the last step's square.
    pub keys: Option<Keys>,
    /// The cells that `scan` read for the last step.
    pub read: Vec<Square>,
    /// For each row, its safe columns as bits. A row with a queen has none.
    pub safe: Vec<u32>,
    /// The row that the deepest call fills, even if it has yet to take a step.
    pub next_row: Option<u8>,
    /// The row that looking ahead finds with no safe square.
    pub starved_row: Option<u8>,
    /// The bits of `next_row` that are attacked by column, down to the right and down to the left.
    pub masks: Option<[u32; 3]>,
    /// The attack that spoils a full board, or that is behind a rejection of an unblocked square.
    pub attack: Option<Attack>,
    /// At a dead end, an attack on each square of the row.
    pub blockers: Vec<Attack>,
    /// How many full boards a rejection rules out. Past 2^53 it is rounded.
    pub price: Option<f64>,
    /// In a faulty run, the board that was stored last, as it is now.
    pub stored: Option<Vec<Square>>,
}

impl Search {
    #[doc(hidden)]
    pub fn scene(&self) -> Scene {
        let state = self.state();
        let puzzle = &self.rules.puzzle;
        let path = self.cursor.queens();
        let node = self.cursor.top().node;
        let square = state.last.and_then(|step| step.square());

        let read = match (self.rules.algorithm, state.last, square) {
            (Algorithm::Scan, Some(step), Some(square)) => cells_to_read(square, puzzle.size())
                .take(step.probes as usize)
                .map(|(_, cell)| cell)
                .collect(),
            _ => Vec::new(),
        };
        let rejection = state.last.filter(|step| step.kind == StepKind::Reject);
        let top = self.cursor.top();
        let attack = match (top.call, top.phase) {
            (Call::Fail(None), Phase::Finished) => first_attack(puzzle, path),
            _ => rejection.and_then(|_| self.cause(square?)),
        };
        let (next_row, starved_row) = match top.call {
            Call::Branch { row, .. } => (Some(row), None),
            _ => (None, top.row()),
        };
        let is_stuck = top.phase == Phase::Finished && top.children().is_empty();
        let dead_row = top.row().filter(|_| is_stuck).into_iter();
        let dead_squares =
            dead_row.flat_map(|row| (0..puzzle.size()).map(move |col| Square::new(row, col)));
        let started = self
            .cursor
            .frames()
            .filter(|frame| frame.phase != Phase::Entered);
        let safe_in = |row| {
            if node.rows.has(row) {
                0
            } else {
                node.safe(puzzle, row).0
            }
        };

        Scene {
            path: path.to_vec(),
            stack: started.map(|frame| self.view_call(frame)).collect(),
            taken: path.iter().copied().map(Keys::of).collect(),
            keys: square.map(Keys::of),
            read,
            safe: (0..puzzle.size()).map(safe_in).collect(),
            tries: self.rules.tries(),
            stored: None,
            next_row,
            starved_row,
            masks: next_row.map(|row| {
                node.attacks_on(row)
                    .map(|mask| mask.before(puzzle.size()).0)
            }),
            attack,
            blockers: dead_squares
                .filter_map(|square| self.cause(square))
                .collect(),
            price: rejection.map(|_| price(puzzle.size(), path.len())),
            state,
        }
    }

    /// The attack that the algorithm's own check would name, or else the first that there is.
    fn cause(&self, square: Square) -> Option<Attack> {
        let (puzzle, queens) = (&self.rules.puzzle, self.cursor.queens());
        match self.rules.verdict(queens, square).conflict {
            Some(Conflict::Queen(_, queen)) => Attack::between(puzzle, queen, square),
            _ => explain(puzzle, queens, square).first_cause(),
        }
    }

    fn view_call(&self, frame: &Frame) -> CallView {
        let col = match frame.phase {
            Phase::Entered | Phase::Finished => None,
            Phase::Tried(col) | Phase::Placed(col) | Phase::Rejected(col) | Phase::Removed(col) => {
                Some(col)
            }
        };
        let settled = frame.settled(&self.rules);
        let rejected = frame.candidates(&self.rules).without(frame.children());
        CallView {
            row: frame.row(),
            col,
            choices: frame.children().len(),
            rejected: rejected.before(settled).iter().collect(),
            explored: frame.children().before(settled).iter().collect(),
        }
    }
}

/// The full boards that start with `placed` queens and one more square: n to the power of the rows below.
pub(crate) fn price(size: u8, placed: usize) -> f64 {
    (placed + 1..size.into()).map(|_| f64::from(size)).product()
}
