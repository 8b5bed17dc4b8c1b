//! Checks what a student's N-Queens program printed, and says why it is wrong.

mod board;
mod diagnose;
mod judge;
mod read;

use serde::Serialize;

pub use board::MAX_CHECK_SIZE;

use crate::puzzle::checked_size;
use crate::scene::Attack;
use crate::{Bug, Error, Square};

/// The longest output that is read: 16 MB.
pub const MAX_OUTPUT_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Every solution exactly once, or the right bare count.
    Correct,
    /// Valid and distinct boards, but not all of them.
    Incomplete,
    Wrong,
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Report {
    pub verdict: Verdict,
    pub n: Option<u8>,
    pub boards: usize,
    pub invalid: usize,
    /// Valid boards that were printed before.
    pub duplicates: usize,
    pub missing: usize,
    /// Every known mistake that prints this output. Empty when it is correct.
    pub bugs: Vec<Bug>,
    pub message: String,
    #[doc(hidden)]
    #[serde(skip)]
    pub details: Details,
}

/// What the page shows besides the report.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Details {
    /// The ways to read the text: the one used, or those to choose from.
    pub readings: Vec<String>,
    /// How many lines were taken for headings, prompts or totals, and the first few.
    pub skipped: usize,
    pub examples: Vec<usize>,
    pub invalid: Vec<Finding>,
    pub duplicates: Vec<Finding>,
    pub missing: Vec<Finding>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Finding {
    pub queens: Vec<Square>,
    pub line: Option<usize>,
    /// Its number in search order, if it is a solution.
    pub solution: Option<u32>,
    pub attack: Option<Attack>,
}

impl Report {
    fn unreadable(message: String) -> Self {
        Self {
            verdict: Verdict::Unreadable,
            n: None,
            boards: 0,
            invalid: 0,
            duplicates: 0,
            missing: 0,
            bugs: Vec::new(),
            message,
            details: Details::default(),
        }
    }

    /// The readings disagree, so the user must choose one.
    fn ambiguous(output: &read::Output) -> Self {
        let readings: Vec<_> = output
            .readings
            .iter()
            .map(|reading| format!("{} (n = {})", reading.name, reading.size))
            .collect();
        let line = (1..)
            .find(|line| output.skipped.get(line - 1) != Some(line))
            .unwrap_or(1);
        let message = format!(
            "From line {line}, the output can be read as {}. The verdict depends on which is meant.",
            readings.join(", or as ")
        );
        let mut report = Self::unreadable(message);
        report.details.readings = readings;
        report
    }

    pub(crate) fn too_long() -> Self {
        Self::unreadable("The output is larger than the limit of 16 MB. Check a smaller n.".into())
    }
}

/// Reads a program's output in any of the usual forms, and judges it. Boards show their own size;
/// a bare count or `[]` needs `n`.
///
/// ```
/// use queenstep::{Bug, Verdict, check_output};
///
/// let report = check_output("Solution 1: [2, 4, 1, 3]", None)?;
/// assert_eq!((report.verdict, report.missing), (Verdict::Incomplete, 1));
/// assert_eq!(report.bugs, [Bug::StopsEarly]);
/// # Ok::<(), queenstep::Error>(())
/// ```
pub fn check_output(text: &str, n: Option<usize>) -> Result<Report, Error> {
    check_reading(text, n, None)
}

/// The same, with the reading at `choice` if the text has several that disagree.
pub fn check_reading(text: &str, n: Option<usize>, choice: Option<usize>) -> Result<Report, Error> {
    let n = n.map(|n| checked_size(n, MAX_CHECK_SIZE)).transpose()?;
    if text.len() > MAX_OUTPUT_BYTES {
        return Ok(Report::too_long());
    }
    let output = match read::read(text, n) {
        Ok(output) => output,
        Err(reason) => {
            return Ok(Report {
                n,
                ..Report::unreadable(reason)
            });
        }
    };

    let mut reports: Vec<_> = output.readings.iter().map(judge::judge).collect();
    let choice = choice.filter(|&choice| choice < reports.len());
    if choice.is_none()
        && reports
            .iter()
            .any(|report| report.verdict != reports[0].verdict)
    {
        return Ok(Report {
            n,
            ..Report::ambiguous(&output)
        });
    }

    let (reading, mut report) = (
        &output.readings[choice.unwrap_or(0)],
        reports.swap_remove(choice.unwrap_or(0)),
    );
    if report.verdict != Verdict::Correct {
        report.bugs = diagnose::diagnose(reading.size, &reading.content);
        report.message += &diagnose::describe(&report.bugs);
    }
    if let Some(total) = output
        .total
        .filter(|&total| report.boards > 0 && total != report.boards as u64)
    {
        report.message += &format!(
            " The total that it states, {total}, is not the number of boards that it prints."
        );
    }
    report.details.readings = vec![reading.name.clone()];
    report.details.skipped = output.skipped.len();
    report.details.examples = output.skipped.into_iter().take(5).collect();
    Ok(report)
}
