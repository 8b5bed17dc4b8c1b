//! Why a square is not safe.

use serde::Serialize;

use super::Keys;
use crate::{Line, Puzzle, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Attack {
    pub queen: Square,
    pub target: Square,
    pub line: Line,
    /// The row, column, sum or difference that the two share.
    pub key: i16,
    /// The queen is one of the puzzle's given queens.
    pub given: bool,
}

impl Attack {
    pub fn between(puzzle: &Puzzle, queen: Square, target: Square) -> Option<Self> {
        Some(Self::along(puzzle, queen.line_to(target)?, queen, target))
    }

    /// As a check names it, which in a faulty program may be along no line that joins them.
    pub(crate) fn along(puzzle: &Puzzle, line: Line, queen: Square, target: Square) -> Self {
        Self {
            queen,
            target,
            line,
            key: line.key(target),
            given: puzzle.given().contains(&queen),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Explanation {
    pub square: Square,
    pub keys: Keys,
    pub blocked: bool,
    /// Given queens first, then the others in the order in which they were placed.
    pub attacks: Vec<Attack>,
}

impl Explanation {
    /// The attack to name when only one is. A blocked square needs none.
    pub fn first_cause(&self) -> Option<Attack> {
        self.attacks.first().copied().filter(|_| !self.blocked)
    }
}

/// Every reason why `square` is not safe, with `queens` and the given queens on the board.
pub fn explain(puzzle: &Puzzle, queens: &[Square], square: Square) -> Explanation {
    let placed = queens
        .iter()
        .filter(|queen| !puzzle.given().contains(queen));
    let all = puzzle.given().iter().chain(placed);
    Explanation {
        square,
        keys: Keys::of(square),
        blocked: puzzle.blocked().contains(&square),
        attacks: all
            .filter_map(|&queen| Attack::between(puzzle, queen, square))
            .collect(),
    }
}

/// The attack on the first of `queens` that an earlier one attacks.
pub fn first_attack(puzzle: &Puzzle, queens: &[Square]) -> Option<Attack> {
    let mut targets = queens.iter().enumerate();
    targets.find_map(|(index, &target)| {
        queens[..index]
            .iter()
            .find_map(|&queen| Attack::between(puzzle, queen, target))
    })
}
