//! A verdict as the page gives it, and its words for an answer and for an ending.

use serde::Serialize;

use super::evidence::{Ending, EndingKind};
use super::output::Judged;
use super::topic::Topic;
use crate::Verdict;
use crate::read::{Problem, counted};
use crate::trace::{FaultKind, Note};

pub(super) const BY_LUCK: &str =
    "Its answer is right at the only size that could be tried, but its search shows a fault.";

/// The first word of a verdict in the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Word {
    Correct,
    Lucky,
    Incomplete,
    Wrong,
    Unreadable,
    Crashed,
    Stopped,
    /// It ran to its end, and is not about queens.
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Ruling {
    pub word: Word,
    /// The size that the word is about.
    pub at: Option<u8>,
    pub message: String,
    /// The smallest size that fails, if that is not the one shown.
    pub smallest: Option<u8>,
    /// No recording would change it.
    pub is_settled: bool,
    /// A size could not be checked, and the message names it.
    pub has_gap: bool,
    pub topic: Topic,
    /// It might be N-Queens after all, so the user is asked.
    pub is_topic_open: bool,
    /// For the margin of a program that is not about queens.
    pub notes: Vec<Note>,
}

impl Ruling {
    /// A settled one, on N-Queens, that knows of no other size.
    pub(super) fn new(word: Word, at: Option<u8>, message: String) -> Self {
        Self {
            word,
            at,
            message,
            smallest: None,
            is_settled: true,
            has_gap: false,
            topic: Topic::Queens,
            is_topic_open: false,
            notes: Vec::new(),
        }
    }
}

pub(super) fn to_call(uncalled: &str) -> String {
    match uncalled.split_once('(') {
        Some(_) => format!(
            "Nothing calls it. Add a last line such as print({uncalled}), with values in place of the names."
        ),
        None => format!("{uncalled} is never called."),
    }
}

/// `uncalled` is a recursive function that never ran.
pub(super) fn on_answer(
    uncalled: Option<&str>,
    judged: &Judged,
    n: Option<u8>,
    passes_elsewhere: bool,
) -> (Word, String) {
    let Judged {
        report,
        traced,
        reached,
        ..
    } = judged;
    let has_fault = traced.as_ref().is_some_and(|it| it.fault.is_some());
    let is_search_faulty = traced
        .iter()
        .flat_map(|it| &it.fault)
        .any(|it| it.kind != FaultKind::Stored);
    if !judged.is_silent() {
        let word = match report.verdict {
            Verdict::Correct if has_fault => return (Word::Lucky, BY_LUCK.into()),
            Verdict::Correct => Word::Correct,
            Verdict::Incomplete => Word::Incomplete,
            Verdict::Wrong => Word::Wrong,
            Verdict::Unreadable
                if is_search_faulty && !matches!(judged.problem, Some(Problem::Ambiguous(_))) =>
            {
                Word::Wrong
            }
            Verdict::Unreadable => Word::Unreadable,
        };
        return (word, report.message.clone());
    }
    let silence = "Your program gave no answer";
    match (n, uncalled) {
        (Some(n @ 2..=3), _)
            if passes_elsewhere || traced.as_ref().is_some_and(|it| !it.events.is_empty()) =>
        {
            (
                Word::Correct,
                format!("It gives no board, and n = {n} has no solution."),
            )
        }
        (_, Some(name)) if traced.is_none() => (
            Word::Unreadable,
            format!(
                "{silence}{} {}",
                if name.contains('(') { "." } else { ":" },
                to_call(name)
            ),
        ),
        _ if has_fault => (
            Word::Wrong,
            format!("{silence}, and its search shows where it goes wrong."),
        ),
        _ if *reached > 0 => {
            let (found, them) = (
                counted(*reached, "solution"),
                if *reached == 1 { "it" } else { "them" },
            );
            (
                Word::Unreadable,
                format!(
                    "{silence}. Its search found {found}, and nothing printed or returned {them}."
                ),
            )
        }
        _ => {
            let word = if passes_elsewhere {
                Word::Wrong
            } else {
                Word::Unreadable
            };
            (
                word,
                format!("{silence}: it printed and returned no board or count."),
            )
        }
    }
}

/// `is_advancing` is None where nothing shows whether its search was getting anywhere.
pub(super) fn on_ending(
    Ending {
        kind,
        line,
        message,
    }: &Ending,
    is_advancing: Option<bool>,
) -> (Word, String) {
    let line = line
        .map(|line| format!("Line {line}: "))
        .unwrap_or_default();
    let words = match (kind, is_advancing) {
        (EndingKind::Crashed, _) => return (Word::Crashed, format!("{line}{message}")),
        (EndingKind::Lacks, _) => format!(
            "{line}This page's Python has no {message}. That is a limit of the page, which has the standard library without threads or windows. Run the program yourself, and use Paste output."
        ),
        (EndingKind::Asks, _) => "Your program asks for more input. Type all its answers under Input, one on each line, and press Run.".into(),
        (EndingKind::Slow, Some(true)) => format!(
            "It is too slow at this size: after {message} its search was still making progress. Choose a smaller board."
        ),
        (EndingKind::Slow, Some(false)) => format!(
            "{line}It was still running after {message}, and had stopped reaching new boards, as in an endless loop."
        ),
        (EndingKind::Slow, None) => format!("{line}It was still running after {message}."),
        (EndingKind::Overdue, _) => format!("{line}It could not be finished on this device: it was still running after {message}."),
        _ => message.clone(),
    };
    (Word::Stopped, words)
}
