//! The words of a verdict, for an answer and for a run that did not reach its end.

use super::Crash;
use super::evidence::{Ending, EndingKind};
use super::judgement::VerdictWord;
use super::output::JudgedOutput;
use crate::FaultKind;
use crate::Verdict;
use crate::read::{Problem, counted};

pub(super) const BY_LUCK: &str =
    "Its answer is right at the only size that could be tried, but its search shows a fault.";

pub(super) fn to_call(uncalled: &str) -> String {
    match uncalled.split_once('(') {
        Some(_) => format!(
            "Nothing calls your function. Add a last line such as print({uncalled}), with values in place of the names."
        ),
        None => format!("{uncalled} is never called."),
    }
}

/// `uncalled` is a recursive function that never ran.
pub(super) fn on_answer(
    uncalled: Option<&str>,
    judged: &JudgedOutput,
    n: Option<u8>,
    passes_elsewhere: bool,
) -> (VerdictWord, String) {
    let JudgedOutput {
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
            Verdict::Correct if has_fault => return (VerdictWord::Lucky, BY_LUCK.into()),
            Verdict::Correct => VerdictWord::Correct,
            Verdict::Incomplete => VerdictWord::Incomplete,
            Verdict::Wrong => VerdictWord::Wrong,
            Verdict::Unreadable
                if is_search_faulty && !matches!(judged.problem, Some(Problem::Ambiguous(_))) =>
            {
                VerdictWord::Wrong
            }
            Verdict::Unreadable => VerdictWord::Unreadable,
        };
        let never_ran = uncalled.filter(|it| word == VerdictWord::Wrong && !it.contains('('));
        let note = never_ran.map_or(String::new(), |it| format!(" {}", to_call(it)));
        return (word, format!("{}{note}", report.message));
    }
    let silence = "Your program gave no answer";
    match (n, uncalled) {
        (Some(n @ 2..=3), _)
            if passes_elsewhere || traced.as_ref().is_some_and(|it| !it.events.is_empty()) =>
        {
            (
                VerdictWord::Correct,
                format!("It gives no board, and n = {n} has no solution."),
            )
        }
        (_, Some(name))
            if traced
                .as_ref()
                .is_none_or(|it| it.events.is_empty() && it.refusals.is_empty()) =>
        {
            (
                VerdictWord::Unreadable,
                format!(
                    "{silence}{} {}",
                    if name.contains('(') { "." } else { ":" },
                    to_call(name)
                ),
            )
        }
        _ if is_search_faulty => (VerdictWord::Wrong, format!("{silence}.")),
        _ if *reached > 0 => {
            let (found, them) = (
                counted(*reached, "solution"),
                if *reached == 1 { "it" } else { "them" },
            );
            (
                VerdictWord::Unreadable,
                format!(
                    "{silence}. Its search found {found}, and nothing printed or returned {them}."
                ),
            )
        }
        _ => {
            let word = if passes_elsewhere {
                VerdictWord::Wrong
            } else {
                VerdictWord::Unreadable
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
        ..
    }: &Ending,
    crash: Option<&Crash>,
    is_advancing: Option<bool>,
) -> (VerdictWord, String) {
    let line = line
        .map(|line| format!("Line {line}: "))
        .unwrap_or_default();
    let words = match (kind, is_advancing) {
        (EndingKind::Crashed, _) => {
            let words = crash.map_or(message, |it| &it.words);
            return (VerdictWord::Crashed, format!("{line}{words}"));
        }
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
    (VerdictWord::Stopped, words)
}
