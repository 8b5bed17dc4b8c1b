//! The verdict on what a traced copy printed, when the user's own compiler ran it.

use serde::Deserialize;

use super::Report;
use super::output::{Source, judge};
use super::ruling::{Ruling, Word, on_answer};
use crate::cause::Structure;
use crate::read::{Problem, Question, Voice};
use crate::trace::{Traced, printed};
use crate::{MAX_CHECK_SIZE, MAX_OUTPUT_BYTES, Task};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct CopyRun {
    pub output: String,
    /// Both are of the source as it is now.
    pub structure: Structure,
    pub stamp: String,
    /// The size, for an output that does not show its own.
    pub n: Option<u8>,
    pub task: Task,
    pub choice: Option<usize>,
    pub is_flipped: bool,
}

pub fn rule(mut run: CopyRun) -> (Ruling, Report, Option<Traced>) {
    let refuse = |report: Report| {
        (
            Ruling::new(Word::Unreadable, None, report.message.clone()),
            report,
            None,
        )
    };
    if run.output.len() > MAX_OUTPUT_BYTES {
        return refuse(Report::too_long());
    }
    let printed = match printed::split(&run.output, None) {
        Ok(printed) => printed,
        Err(bad) => return refuse(Report::unreadable(bad.words(Voice::Pasted))),
    };
    let Some((log, receipt)) = printed
        .log
        .as_ref()
        .and_then(|it| Some((it, it.receipt.as_ref()?)))
    else {
        let words = "There is no trace in this. Run the traced program, not your own, and paste all that it prints. It prints no trace if it ends before its search begins.";
        return refuse(Report::unreadable(words.into()));
    };
    if receipt.stamp.to_string() != run.stamp {
        let words = "This trace came from another version of the source. Copy the traced program again, and run that.";
        return refuse(Report::unreadable(words.into()));
    }
    for &(at, outcomes) in &receipt.outcomes {
        if let Some(condition) = run.structure.conditions.get_mut(at) {
            condition.outcomes = Some(outcomes);
        }
    }
    let source = Source {
        structure: Some(&run.structure),
        may_be_lucky: true,
        is_flipped: run.is_flipped,
    };
    let question = Question {
        n: run
            .n
            .filter(|n| log.size.is_none() && (1..=MAX_CHECK_SIZE).contains(n)),
        task: run.task,
        choice: run.choice,
    };
    let judged = judge(
        &[&printed.rest],
        Some(log.clone()),
        question,
        Voice::Pasted,
        source,
    );
    let (word, mut message) = match judged.problem {
        Some(Problem::Crash { .. }) => (Word::Crashed, judged.report.message.clone()),
        _ if receipt.breaks_off => (Word::Unreadable, judged.report.message.clone()),
        _ => on_answer(None, &judged, judged.report.n, false),
    };
    if word == Word::Correct {
        message += " No other size was tried.";
    }
    if !log.finished && !receipt.breaks_off && judged.report.fault.is_none() {
        message += " The trace covers only the start of the run.";
    }
    (
        Ruling::new(word, judged.report.n, message),
        judged.report,
        judged.traced,
    )
}
