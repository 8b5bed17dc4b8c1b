//! Finds the answer in what an N-Queens program printed, and sets it against the true solutions.
//! It knows only text: [`crate::verdict`] adds what a trace shows.

mod advice;
mod answer;
mod assess;
mod board;
mod diagnose;
mod formats;
mod parse;
mod problem;

use serde::Serialize;

pub(crate) use answer::{Answer, Content};
pub use assess::Finding;
pub(crate) use assess::{Assessment, assess, solutions_of};
pub(crate) use board::Board;
pub use board::MAX_CHECK_SIZE;
pub(crate) use parse::{choose_answer, is_python};
pub(crate) use problem::Problem;

/// The longest output that is read: 16 MB.
pub const MAX_OUTPUT_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Every solution exactly once, or the right bare count. For [`Task::One`], any valid boards.
    Correct,
    /// Valid and distinct boards, but not all of them.
    Incomplete,
    Wrong,
    Unreadable,
}

/// What the program was asked to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Task {
    /// Every solution, or how many there are.
    #[default]
    All,
    One,
    /// Every solution, as boards.
    Boards,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Question {
    pub n: Option<u8>,
    pub task: Task,
    /// Picks one of the candidates of [`Problem::Ambiguous`].
    pub choice: Option<usize>,
}

/// Whether the user gave us the output, or a program that we ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Pasted,
    Run,
}

impl Origin {
    /// Beside a program, a bare "line 2" would mean its source.
    pub fn line(self, line: usize) -> String {
        match self {
            Self::Pasted => format!("line {line}"),
            Self::Run => format!("line {line} of the output"),
        }
    }
}

pub(crate) fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
