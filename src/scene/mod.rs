//! All that the page shows of one position, so that it needs no rule of the puzzle itself.

mod explain;
mod overview;

use serde::Serialize;

pub use explain::{Attack, Explanation, explain};
pub use overview::{Effort, Overview, SolutionMark};

use crate::algorithm::cells_to_read;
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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Scene {
    pub state: State,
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
    /// The attack behind a rejection, unless the square is simply blocked.
    pub attack: Option<Attack>,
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
        let attack = rejection.and_then(|step| match step.conflict? {
            Conflict::Queen(_, queen) => Attack::between(puzzle, queen, square?),
            Conflict::Blocked(square) => explain(puzzle, &[], square).first_cause(),
        });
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
            attack,
            state,
        }
    }

    fn view_call(&self, frame: &Frame) -> CallView {
        let (col, settled) = match frame.phase {
            Phase::Entered => (None, 0),
            Phase::Tried(col) | Phase::Placed(col) => (Some(col), col),
            Phase::Rejected(col) | Phase::Removed(col) => (Some(col), col + 1),
            Phase::Finished => (None, self.rules.size()),
        };
        let rejected = frame.candidates(&self.rules).without(frame.children());
        CallView {
            row: frame.row(),
            col,
            rejected: rejected.before(settled).iter().collect(),
            explored: frame.children().before(settled).iter().collect(),
        }
    }
}
