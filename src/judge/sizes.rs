//! One ruling from the runs at several sizes.

use super::Report;
use super::evidence::{EndingKind, Evidence};
use super::ruling::{Ruling, Word};

/// How one size went.
pub struct Trial {
    pub n: u8,
    pub word: Word,
    pub message: String,
    /// Its output also has boards of another size.
    pub has_other_size: bool,
    /// Its only flaw is that it repeats solutions.
    pub only_repeats: bool,
}

impl Trial {
    pub fn new(n: u8, (word, message): (Word, String), report: Option<&Report>) -> Self {
        Self {
            n,
            word,
            message,
            has_other_size: report.is_some_and(|it| it.details.has_other_size),
            only_repeats: report
                .is_some_and(|it| it.duplicates > 0 && it.invalid + it.missing == 0),
        }
    }
}

/// The shown size speaks first, unless it gives no ground for complaint and another does.
pub fn over_sizes(mut own: Trial, mut trials: Vec<Trial>, evidence: &Evidence) -> Ruling {
    // A self-test prints the boards of one size at every n, so at that n they come twice.
    if trials
        .iter()
        .chain([&own])
        .any(|it| it.word == Word::Correct && it.has_other_size)
    {
        let is_its_size = |it: &Trial| it.only_repeats && !it.has_other_size;
        trials.retain(|it| !is_its_size(it));
        if is_its_size(&own) {
            own.word = Word::Unreadable;
            own.message = format!(
                "At n = {} it prints solutions twice. At other sizes it prints boards of a second size too, as a self-test does. Take that print out, or choose another n.",
                own.n
            );
        }
    }
    let is_right = |it: &&Trial| matches!(it.word, Word::Correct | Word::Lucky);
    let failure = trials.iter().find(|it| !is_right(it));
    let yields = is_right(&&own) || evidence.shown.ending.kind == EndingKind::Slow;
    let lead = failure
        .filter(|it| yields && (is_right(&&own) || it.word != Word::Stopped))
        .unwrap_or(&own);
    let sizes = |are_right: bool| {
        let all = trials
            .iter()
            .chain([&own])
            .filter(|it| is_right(it) == are_right && it.n != lead.n);
        let mut sizes: Vec<_> = all
            .filter(|it| it.word != Word::Unreadable)
            .map(|it| it.n)
            .collect();
        sizes.sort_unstable();
        sizes.dedup();
        sizes
    };
    let (mut right, wrong) = (sizes(true), sizes(false));
    right.retain(|n| !wrong.contains(n));
    let mut sentences = vec![lead.message.clone()];
    if !lead.message.ends_with(['.', '?']) && right.len() + wrong.len() > 0 {
        sentences[0].push('.');
    }
    if evidence.is_series && lead.n == own.n && lead.word != own.word {
        sentences.push("Alone, that call is right, so something outlives a call, such as a global list. LeetCode makes all its calls in one process.".into());
    } else if lead.word != Word::Unreadable {
        let also = if is_right(&lead) { "also " } else { "" };
        sentences.extend(listed(&right).map(|sizes| format!("It is {also}right at {sizes}.")));
        let wrong = listed(&wrong).filter(|_| evidence.shown.ending.kind != EndingKind::Slow);
        sentences.extend(wrong.map(|sizes| format!("It also fails at {sizes}.")));
    }
    if !evidence.takes_n && lead.word == Word::Correct {
        let why = if evidence.reads_input {
            "its answers come from Input"
        } else {
            "the program chooses its own"
        };
        sentences.push(format!("No other size was tried, because {why}."));
    }
    Ruling {
        smallest: failure
            .map(|it| it.n)
            .filter(|&n| lead.word != Word::Unreadable && n != own.n && n <= lead.n),
        ..Ruling::new(lead.word, Some(lead.n), sentences.join(" "))
    }
}

/// "n = 5", "n = 4, 5 and 7" or "n = 4 to 8".
fn listed(sizes: &[u8]) -> Option<String> {
    let (last, rest) = sizes.split_last()?;
    let rest: Vec<_> = rest.iter().map(u8::to_string).collect();
    Some(match rest.len() {
        0 => format!("n = {last}"),
        more @ 2.. if usize::from(last - sizes[0]) == more => format!("n = {} to {last}", sizes[0]),
        _ => format!("n = {} and {last}", rest.join(", ")),
    })
}
