//! The few words that are evidence: of the size, the number of solutions, a judge's Expected, and
//! a time. Any other word only tells one label from another.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::tokens::Token::{self, *};

/// Stems, which a word may hold anywhere.
const SOLUTION: &[&str] = &[
    "solu",
    "soln",
    "lösung",
    "решени",
    "解",
    "해",
    "answer",
    "result",
    "output",
];
const UP_TO_SYMMETRY: &[&str] = &["unique", "distinct", "fundament", "symmetr"];
/// Whole words.
const TALLY: &[&str] = &["total", "count", "number", "found"];
const SIZE: &[&str] = &["n", "size"];
const TIME: &[&str] = &[
    "time",
    "s",
    "ms",
    "µs",
    "ns",
    "sec",
    "seconds",
    "milliseconds",
];
/// What a judge's panel calls the parts that are not its Expected.
const OWN: &[&str] = &["input", "output", "stdout", "actual"];

/// No board that a program solves in full is larger, so a larger number is not its size.
const MAX_SIZE: i64 = 32;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Label {
    /// The same for the same words, whatever numbers stand among them.
    pub id: u64,
    pub names_answer: bool,
    pub is_expected: bool,
    /// It stands on the strip's own line.
    pub is_inline: bool,
}

/// What its words make of a number, from the least like a count of solutions to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// It seems to number something, or to answer a prompt.
    #[default]
    Doubtful,
    /// It counts something, in words that are not known.
    Unknown,
    Bare,
    /// Solutions are named, but so is something else: "Solutions tried: 256".
    Mention,
    /// "No solutions", or "There are 3 solutions".
    Sentence,
    /// "Total: 92", or "Solutions: 92".
    Total,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Figure {
    pub line: usize,
    pub value: i64,
    pub role: Role,
    pub is_expected: bool,
    pub is_up_to_symmetry: bool,
    /// The size that the text stated last.
    pub size: Option<i64>,
    pub has_size_on_line: bool,
    /// The words after it name something else than solutions, as in "n = 8: 876 steps".
    pub has_other_noun: bool,
    /// Its label ends in a whole one such as "Total:", after a prompt in words that are not known.
    pub ends_in_tally: bool,
}

impl Figure {
    pub fn new(value: i64, role: Role) -> Self {
        Self {
            value,
            role,
            ..Self::default()
        }
    }
}

/// The token's text without punctuation, if it is a word.
fn text<'a>(token: &Token<'a>) -> Option<&'a str> {
    let (Word(word) | Symbol(word)) = *token else {
        return None;
    };
    Some(word.trim_matches(|it: char| !it.is_alphanumeric()))
        .filter(|it| it.starts_with(char::is_alphabetic))
}

fn words<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().filter_map(text).collect()
}

fn has(words: &[&str], known: &[&str]) -> bool {
    words.iter().any(|word| known.contains(word))
}

fn has_stem(words: &[&str], stems: &[&str]) -> bool {
    words.iter().any(|word| {
        stems
            .iter()
            .any(|stem| word.len() >= stem.len() && word.contains(stem))
    })
}

fn names_solutions(words: &[&str]) -> bool {
    has_stem(words, SOLUTION) || has(words, &["ways", "ans"])
}

fn says_expected(words: &[&str]) -> bool {
    has_stem(words, &["expect"]) || words.starts_with(&["correct", "answer"])
}

/// In most languages, a word this short is a preposition or an article.
fn is_short(word: &str) -> bool {
    word.len() < 4 && !names_solutions(&[word])
}

fn is_question(token: &Token) -> bool {
    matches!(token, Word(word) | Symbol(word) if word.ends_with('?'))
}

fn is_prompt(label: &[Token]) -> bool {
    label.iter().any(is_question) || has(&words(label), &["enter", "input"])
}

/// Whether the line leaves a number to follow it.
pub(super) fn is_open(line: &[Token]) -> bool {
    line.last().is_some_and(|it| *it == Mark || is_question(it)) || is_prompt(line)
}

impl Label {
    /// None if the tokens have no words, or only a prompt's.
    pub fn of(tokens: &[Token], heading: Self) -> Option<Self> {
        let words = words(tokens);
        let label = Self {
            id: FxBuildHasher.hash_one(&words),
            names_answer: names_solutions(&words),
            is_expected: says_expected(&words) || (heading.is_expected && !has(&words, OWN)),
            is_inline: true,
        };
        let is_label =
            label.names_answer || label.is_expected || heading.is_expected || !is_prompt(tokens);
        (is_label && !words.is_empty()).then_some(label)
    }
}

/// The words after a number that say what it counts, as in "92 valid solutions".
fn noun<'a>(after: &[Token<'a>], is_marked: bool) -> Vec<&'a str> {
    let words: Vec<_> = after.iter().take(4).map_while(text).collect();
    // In `solutions=92 nodes=2057` they label the next number instead.
    let is_next_label = is_marked && after.get(words.len()) == Some(&Mark);
    let is_noun = |word: &&str| !is_next_label && (!is_short(word) || TIME.contains(word));
    words.into_iter().take_while(is_noun).collect()
}

fn role_of(all: &[&str], is_marked: bool, noun: &[&str], follows_size: bool) -> Role {
    let last = all.iter().rfind(|it| !is_short(it) && !TALLY.contains(it));
    let (is_tally, is_named) = (has(all, TALLY), names_solutions(all));
    let is_beside = last.map_or(is_tally || has(noun, TALLY), |it| names_solutions(&[it]));
    let is_size = last.is_none_or(|it| it.starts_with("queen") || SIZE.contains(it));
    // "Solution 3" numbers a thing, and "Solutions 3" counts them.
    let is_ordinal = has(all, &["solution"]) && !has(all, &["total", "count"]);
    match () {
        _ if names_solutions(noun) && is_tally => Role::Total,
        _ if names_solutions(noun) => Role::Sentence,
        _ if !is_marked && !noun.iter().all(|it| TALLY.contains(it)) => Role::Unknown,
        _ if is_ordinal && !is_marked => Role::Doubtful,
        _ if is_ordinal => Role::Unknown,
        _ if is_beside || (follows_size && (is_named || (is_marked && is_size))) => Role::Total,
        _ if is_marked && is_named => Role::Mention,
        _ if is_marked || follows_size => Role::Unknown,
        _ => Role::Doubtful,
    }
}

/// The size that a line states, and its other numbers. Their lines and sizes are left to fill in.
pub(super) fn figures_in(line: &[Token]) -> (Option<i64>, Vec<Figure>) {
    let (mut size, mut figures, mut from) = (None, Vec::new(), 0);
    let (mut follows_size, mut is_in_prompt, is_open) = (false, false, is_open(line));
    for (at, token) in line.iter().enumerate() {
        let label = &line[from.min(at).max(at.saturating_sub(16))..at];
        let (after, next) = (&line[at + 1..], line.get(at + 1).unwrap_or(&End));
        let denies = |it| names_solutions(&[it]) || has_stem(&[it], &["exist", "possible"]);
        is_in_prompt |= is_prompt(&[*token]);
        match (*token, text(next)) {
            (Word("no" | "not"), Some(word)) if !is_open && denies(word) => {
                figures.push(Figure::new(0, Role::Sentence))
            }
            (Size(stated), _) => (size, follows_size) = (Some(stated), true),
            // What is printed after a prompt, on its line, has its own label.
            (_, Some(_)) if is_in_prompt && (*token == Mark || is_question(token)) => {
                (from, is_in_prompt) = (at + 1, false)
            }
            (Comma | End, _) => from = at,
            _ => {}
        }
        let Some(value) = token.value() else { continue };
        let (before, is_marked) = (words(label), label.last() == Some(&Mark));
        let (noun, last) = (noun(after, is_marked), before.last().unwrap_or(&""));
        let first = &noun[..noun.len().min(1)];
        let is_named = SIZE.contains(last)
            || has_stem(first, &["queen", "皇后"])
            || (label.last() == Some(&Word("for")) && *next == Mark);
        let asks = has(&before, SIZE)
            || (has(&before, &["queens"]) && (is_in_prompt || *last == "queens"));
        let is_asked =
            asks && !names_solutions(&before) && (is_marked || (is_in_prompt && after.is_empty()));
        let is_size = (is_asked || (is_named && !follows_size)) && size.is_none();
        if is_size && (1..=MAX_SIZE).contains(&value) {
            // With its input piped in, a program prints its count right after the prompt.
            figures.extend(is_in_prompt.then(|| Figure::new(value, Role::Doubtful)));
            (size, follows_size) = (Some(value), true);
            continue;
        }
        // `14 200` may be one number or two.
        let is_unclear = next
            .value()
            .or(line[..at].last().and_then(|it| it.value()))
            .is_some();
        let role = match () {
            _ if line.len() == 1 || (is_size && is_asked) => Role::Bare,
            _ if is_unclear || (is_in_prompt && !names_solutions(&noun)) => Role::Doubtful,
            _ => role_of(&before, is_marked, &noun, follows_size),
        };
        let (mut figure, all) = (Figure::new(value, role), [&before[..], &noun].concat());
        figure.is_expected = says_expected(&before) || has(&all, &["expected", "should"]);
        figure.has_other_noun = !noun.is_empty() && !names_solutions(&noun);
        figure.ends_in_tally =
            matches!(label, [.., Mark, Word(word), Mark] if TALLY.contains(word));
        figure.is_up_to_symmetry = has_stem(&all, UP_TO_SYMMETRY);
        figures.extend((!has(&before, &["time"]) && !has(first, TIME)).then_some(figure));
        (from, follows_size) = (at + 1 + noun.len(), false);
    }
    (size, figures)
}

/// The squares in "Row 2 gets its queen in column 0", or in several such phrases.
pub(super) fn squares_in(line: &[Token]) -> Vec<[i64; 2]> {
    let (mut squares, mut row, mut col, mut last) = (Vec::new(), None, None, "");
    for token in line {
        match (*token, last) {
            (Word(_), _) => last = text(token).unwrap_or_default(),
            (Number(value), "col" | "column") => col = Some(value),
            (Number(value), "row" | "queen") => row = Some(value),
            _ => {}
        }
        if let Some(square) = row.zip(col) {
            squares.push(square.into());
            (row, col, last) = (None, None, "");
        }
    }
    squares
}
