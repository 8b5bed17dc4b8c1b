//! The classic mistakes, each as a search that really runs. None of this touches the correct engine.

mod faulty;
mod recording;
mod replay;

use serde::Serialize;

pub(crate) use faulty::{Event, Faulty};
pub use replay::{MAX_REPLAY_SIZE, Replay};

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
