//! The classic mistakes, each as a search that really runs. None of this touches the correct engine.

mod faulty;

use serde::Serialize;

pub use faulty::Faulty;

use crate::puzzle::checked_size;
use crate::run::Recording;
use crate::{Algorithm, Error, Puzzle, Search, StepKind};

/// At this size `no-diagonals` takes 1.3 million steps.
pub const MAX_BUG_SIZE: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Bug {
    NoCopy,
    NoUndo,
    NoDiagonals,
    OneDiagonal,
    PreviousRowOnly,
    AbsDifference,
    StopsEarly,
    OneRowShort,
}

impl Bug {
    pub const ALL: &[Bug] = &[
        Bug::NoCopy,
        Bug::NoUndo,
        Bug::NoDiagonals,
        Bug::OneDiagonal,
        Bug::PreviousRowOnly,
        Bug::AbsDifference,
        Bug::StopsEarly,
        Bug::OneRowShort,
    ];

    #[doc(hidden)]
    pub fn record(self, n: usize, mirrored: bool) -> Result<Recording, Error> {
        let size = checked_size(n, MAX_BUG_SIZE)?;
        Ok(Recording::new(
            Puzzle::new(n)?,
            Faulty::new(self, size).mirrored(mirrored),
        ))
    }

    /// The first step at which the search, or what it has stored, differs from the correct run.
    #[doc(hidden)]
    pub fn first_wrong_step(self, n: usize, mirrored: bool) -> Result<Option<u64>, Error> {
        let mut faulty = Faulty::new(self, checked_size(n, MAX_BUG_SIZE)?).mirrored(mirrored);
        let mut has_stored = false;
        for right in Search::new(Puzzle::new(n)?, Algorithm::Sets) {
            let Some(taken) = faulty.next().map(|event| event.step(right.index)) else {
                return Ok(Some(right.index - 1));
            };
            let changes_stored = has_stored && self == Bug::NoCopy;
            if changes_stored
                || (taken.kind, taken.row, taken.col) != (right.kind, right.row, right.col)
            {
                return Ok(Some(right.index));
            }
            has_stored = taken.kind == StepKind::Solution;
        }
        Ok(None)
    }

    /// Completes "a program that …".
    pub fn mistake(self) -> &'static str {
        match self {
            Bug::NoCopy => "stores the board itself instead of a copy",
            Bug::NoUndo => "never clears the sets after the recursive call",
            Bug::NoDiagonals => "checks columns only",
            Bug::OneDiagonal => "checks only one of the two diagonal directions",
            Bug::PreviousRowOnly => "checks diagonals against the row above only",
            Bug::AbsDifference => "uses abs(row − col) for the diagonal",
            Bug::StopsEarly => "returns after the first solution",
            Bug::OneRowShort => "stops at row n − 1",
        }
    }
}
