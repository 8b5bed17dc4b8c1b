//! The verdict on a program that the page has run, at one size or at several.

use super::Report;
use super::evidence::{Attempt, EndingKind, Evidence};
use super::output::{Judged, Source, judge};
use super::ruling::{Ruling, Word, on_answer, on_ending, to_call};
use super::sizes::{Trial, over_sizes};
use super::topic::{Topic, says_queens};
use super::transcript::Transcript;
use crate::cause::parts;
use crate::check::{Problem, Question, Voice};
use crate::trace::watched::Watched;
use crate::trace::{Log, Traced, printed};
use crate::{MAX_CHECK_SIZE, Verdict};

/// `moves` are the recording's, as in [`Watched`].
pub fn rule(evidence: &Evidence, moves: &[u32]) -> (Ruling, Report, Option<Traced>) {
    let Evidence {
        shown,
        recording,
        takes_n,
        ..
    } = evidence;
    let recording = recording.as_ref();
    let seen_size = recording.and_then(|it| it.n);
    let transcript = match (recording, seen_size) {
        (Some(it), Some(n @ ..=MAX_CHECK_SIZE)) => Transcript::new(&it.notes, n),
        _ => Transcript::default(),
    };
    let others = evidence.others.iter().filter(|_| *takes_n);
    let mut trials: Vec<_> = others
        .filter_map(|it| trial_of(it, evidence, &transcript))
        .collect();
    trials.sort_by_key(|it| it.n);
    let passes_elsewhere = trials
        .iter()
        .any(|it| it.word == Word::Correct && it.n != shown.n && it.n > 3);

    let watched = recording.map(|it| Watched {
        moves,
        counts_from_one: it.base == 1,
        finished: it.is_whole,
        arrives_whole: it.arrives_whole,
    });
    let source = Source {
        structure: recording.map(|it| &it.structure),
        may_be_lucky: !passes_elsewhere && shown.ending.kind == EndingKind::Finished,
        is_flipped: evidence.is_flipped,
    };
    let judge_at = |n: Option<u8>, watched| {
        let question = Question {
            n,
            task: evidence.task,
            choice: evidence.choice,
        };
        judge_attempt(shown, &transcript, Some(watched), question, source)
    };
    let size = if *takes_n {
        Some(shown.n)
    } else {
        seen_size.filter(|&n| n <= MAX_CHECK_SIZE)
    };
    let mut judged = judge_at(size, watched);
    match judged.problem {
        // The printed boards know better than the tracer.
        Some(Problem::OtherSize { .. }) if !takes_n => judged = judge_at(None, None),
        // Nothing shows its size. The chosen one will do if it fits, and proves nothing if not.
        Some(Problem::NeedsSize { .. }) if seen_size.is_none() => {
            judged = Some(judge_at(Some(shown.n), watched))
                .filter(|it| it.report.verdict == Verdict::Correct)
                .unwrap_or(judged);
        }
        _ => {}
    }
    if let Some(traced) = judged
        .traced
        .as_mut()
        .filter(|_| recording.is_some_and(|it| !it.is_same_run))
    {
        (traced.fault, judged.report.fault) = (None, None);
    }

    if evidence
        .topic
        .unwrap_or_else(|| topic_of(evidence, &judged, &trials))
        == Topic::Other
    {
        return (unjudged(evidence), Report::unreadable(String::new()), None);
    }

    let (word, message) = match shown.ending.kind {
        EndingKind::Finished => match seen_size.filter(|&n| n > MAX_CHECK_SIZE && !takes_n) {
            Some(n) => (
                Word::Unreadable,
                format!(
                    "Your program sets its own size, n = {n}. It can be judged up to n = {MAX_CHECK_SIZE}."
                ),
            ),
            None => on_answer(
                shown.uncalled.as_deref(),
                &judged,
                judged.report.n.or(size),
                passes_elsewhere,
            ),
        },
        _ => {
            let is_advancing = match recording.filter(|_| judged.traced.is_some()) {
                Some(it) => Some(it.is_moving && judged.is_advancing),
                None => passes_elsewhere.then_some(true),
            };
            on_ending(&shown.ending, is_advancing)
        }
    };
    let n = judged.report.n.or(size).unwrap_or(shown.n);
    let report = Some(&judged.report).filter(|_| shown.ending.kind == EndingKind::Finished);
    let own = Trial::new(n, (word, message), report);
    let ruling = Ruling {
        is_settled: (word == Word::Correct && passes_elsewhere)
            || shown.ending.kind == EndingKind::Stopped,
        ..over_sizes(own, trials, evidence)
    };
    let at = ruling.at.filter(|_| *takes_n || judged.report.n.is_some());
    (Ruling { at, ..ruling }, judged.report, judged.traced)
}

fn topic_of(evidence: &Evidence, judged: &Judged, trials: &[Trial]) -> Topic {
    let Judged { report, traced, .. } = judged;
    let is_large = report.n.is_some_and(|n| n > 3);
    let gives_solutions = is_large && report.boards > report.invalid && report.invalid == 0;
    // One right count may be chance, unless the search reached as many solutions.
    let right = trials
        .iter()
        .filter(|it| it.word == Word::Correct && it.n > 3);
    let is_right = report.verdict == Verdict::Correct && is_large;
    let counts_solutions =
        right.count() + usize::from(is_right) > 1 || (is_right && judged.reached > 0);
    let says_so = says_queens(&evidence.source) || traced.as_ref().is_some_and(|it| it.printed);
    if says_so || gives_solutions || counts_solutions || judged.refuses_diagonals {
        Topic::Queens
    } else {
        Topic::Other
    }
}

/// All that can be said of a program that is not about queens.
fn unjudged(
    Evidence {
        shown,
        recording,
        topic,
        ..
    }: &Evidence,
) -> Ruling {
    let (word, message) = match (shown.ending.kind, &shown.uncalled) {
        (EndingKind::Finished, Some(call)) if shown.output.is_empty() => (Word::Finished, to_call(call)),
        (EndingKind::Finished, _) if topic.is_some() => (Word::Finished, "It ran to its end.".into()),
        (EndingKind::Finished, _) => (
            Word::Finished,
            "It ran to its end. Its answer is not checked, because nothing shows that it is N-Queens.".into(),
        ),
        _ => on_ending(&shown.ending, None),
    };
    Ruling {
        is_settled: shown.ending.kind == EndingKind::Stopped,
        topic: Topic::Other,
        notes: recording
            .as_ref()
            .map_or(Vec::new(), |it| parts(&it.structure)),
        ..Ruling::new(word, None, message)
    }
}

/// `watched` is None for a run that was not the one recorded.
fn judge_attempt(
    attempt: &Attempt,
    transcript: &Transcript,
    watched: Option<Option<Watched>>,
    question: Question,
    source: Source,
) -> Judged {
    let Attempt {
        output,
        notes,
        returned,
        ending,
        ..
    } = attempt;
    let is_finished = ending.kind == EndingKind::Finished;
    let printed = match printed::split(output, Some(is_finished)) {
        Ok(printed) => printed,
        Err(bad) => return Judged::untraced(Report::unreadable(bad.words(Voice::Run)), None),
    };
    let lines = transcript.texts(&printed.rest, output, notes, watched.is_some());
    let texts: Vec<_> = returned.iter().chain(&lines).map(String::as_str).collect();
    if printed.log.is_some() {
        // The hooks saw other moves than those that were printed.
        return judge(
            &texts,
            printed.log,
            question,
            Voice::Run,
            Source {
                structure: None,
                ..source
            },
        );
    }
    // A search that gets to no queen is worth playing too, unless its queens were only not seen.
    let has_loop =
        source.structure.is_some_and(|it| it.search_loop.is_some()) && attempt.uncalled.is_none();
    let goes_deeper = |log: &Log| {
        log.signs
            .iter()
            .any(|it| it.turn().is_some_and(|turn| turn.explored))
    };
    let log = watched.flatten().zip(question.n).map(|(it, n)| it.log(n));
    let log = log.filter(|it| !it.moves.is_empty() || (has_loop && !goes_deeper(it)));
    judge(&texts, log, question, Voice::Run, source)
}

/// None if it shows nothing either way.
fn trial_of(attempt: &Attempt, evidence: &Evidence, transcript: &Transcript) -> Option<Trial> {
    let n = attempt.n;
    match attempt.ending.kind {
        EndingKind::Finished => {}
        EndingKind::Crashed | EndingKind::Slow => {
            return Some(Trial::new(n, on_ending(&attempt.ending, None), None));
        }
        _ => return None,
    }
    let question = Question {
        n: Some(n),
        task: evidence.task,
        choice: evidence.choice,
    };
    let judged = judge_attempt(attempt, transcript, None, question, Source::default());
    let verdict = match judged.problem {
        Some(Problem::OtherSize { found, .. }) if evidence.is_series => {
            (Word::Wrong, format!("It returns a board of size {found}."))
        }
        Some(Problem::OffBoard { .. }) => (Word::Wrong, judged.report.message.clone()),
        _ => on_answer(attempt.uncalled.as_deref(), &judged, Some(n), true),
    };
    (verdict.0 != Word::Unreadable).then(|| Trial::new(n, verdict, Some(&judged.report)))
}
