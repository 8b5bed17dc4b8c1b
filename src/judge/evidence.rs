//! What the page saw when it ran a program.

use serde::Deserialize;

use super::topic::Topic;
use crate::Task;
use crate::cause::Structure;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum EndingKind {
    Finished,
    /// The message is the language's own.
    Crashed,
    /// The message names what the page does not have.
    Lacks,
    /// It wants more input than it was given.
    Asks,
    /// The message is how long it had.
    Slow,
    /// The message is a sentence that names the limit.
    Stopped,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Ending {
    pub kind: EndingKind,
    pub line: Option<u32>,
    pub message: String,
}

/// One run without hooks.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Attempt {
    /// The size that it was offered.
    pub n: u8,
    pub output: String,
    /// Four numbers for each line of the output.
    pub notes: Vec<u32>,
    /// What its entry gave back, if that was called for it.
    pub returned: Option<String>,
    /// A function that never ran: its name, or a call of it to complete.
    pub uncalled: Option<String>,
    pub ending: Ending,
}

/// The shown attempt once more, with hooks.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Recorded {
    /// The size that it was seen to run at.
    pub n: Option<u8>,
    pub base: u8,
    pub notes: Vec<u32>,
    pub structure: Structure,
    pub is_whole: bool,
    pub arrives_whole: bool,
    /// Queens were still moving at its end.
    pub is_moving: bool,
    pub is_same_run: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Evidence {
    pub source: String,
    /// What the user says that it is about, if they do.
    pub topic: Option<Topic>,
    pub task: Task,
    pub choice: Option<usize>,
    /// The board is to be drawn the other way than the evidence suggests.
    pub is_flipped: bool,
    pub shown: Attempt,
    pub recording: Option<Recorded>,
    pub takes_n: bool,
    /// It read answers that the user typed, so its size is theirs.
    pub reads_input: bool,
    pub others: Vec<Attempt>,
    /// The others were calls in one process, as LeetCode makes them.
    pub is_series: bool,
}
