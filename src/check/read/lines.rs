//! Sifts the lines that hold boards from headings, prompts, totals and borders.

use super::Gap;
use super::prose::{data_among_words, is_prompt, stated_total};
use crate::text::{numbered_lines, plain};

pub(super) const QUEENS: &str = "Qq♛♕👑";

pub(super) fn opens(char: char) -> bool {
    matches!(char, '[' | '(' | '{')
}

pub(super) fn closes(char: char) -> bool {
    matches!(char, ']' | ')' | '}')
}

/// What stands between the items of a list.
pub(super) fn is_punctuation(char: char) -> bool {
    opens(char) || closes(char) || matches!(char, ' ' | ',' | ';' | '"' | '\'')
}

pub(super) struct Line {
    pub number: usize,
    pub gap: Gap,
    pub text: String,
}

#[derive(Default)]
pub(super) struct Sifted {
    pub lines: Vec<Line>,
    pub total: Option<u64>,
    pub skipped: Vec<usize>,
    /// A heading such as `#  1 2 3 4` says that each line starts with its own number.
    pub numbered: bool,
}

pub(super) fn sift(text: &str) -> Sifted {
    let mut sifted = Sifted::default();
    let mut gap = Gap::None;
    for (number, raw) in numbered_lines(text) {
        let line = with_digits_for_booleans(plain(raw));
        let trimmed = line.trim();
        if trimmed.is_empty() {
            gap = gap.max(Gap::Soft);
            continue;
        }
        if is_border(trimmed) {
            continue;
        }
        let is_ruler = is_column_ruler(trimmed);
        sifted.numbered |= is_ruler && trimmed.starts_with('#');
        let text = if is_ruler || is_prompt(trimmed) || trimmed.starts_with("```") {
            String::new()
        } else if let Some(data) = data_among_words(trimmed) {
            sifted.total = stated_total(trimmed)
                .filter(|_| data.is_empty())
                .or(sifted.total);
            data
        } else {
            without_label(&line).into()
        };
        if text.trim().is_empty() {
            sifted.skipped.push(number);
            gap = Gap::Hard;
        } else {
            sifted.lines.push(Line {
                number,
                gap: std::mem::take(&mut gap),
                text,
            });
        }
    }
    sifted
}

pub(super) fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|char: char| !char.is_ascii_digit())
        .filter(|run| !run.is_empty())
}

/// A row of booleans is a row of ones and zeros. A lone `false` is how Prolog ends.
fn with_digits_for_booleans(line: String) -> String {
    if !line.bytes().any(|byte| byte.eq_ignore_ascii_case(&b'e')) {
        return line;
    }
    let lower = line.to_ascii_lowercase();
    let is_row = lower
        .matches("true")
        .chain(lower.matches("false"))
        .nth(1)
        .is_some();
    if is_row {
        lower.replace("true", "1").replace("false", "0")
    } else {
        line
    }
}

fn is_border(line: &str) -> bool {
    let is_drawing = |char| ('\u{2500}'..='\u{257f}').contains(&char);
    let is_drawn =
        line.chars().all(|char| is_drawing(char) || char == ' ') && line.contains(['─', '━', '═']);
    is_drawn
        || (line.contains("--")
            && line.contains(['+', '|'])
            && line.chars().all(|char| "+-| ".contains(char)))
}

/// `a b c d`, or `# 1 2 3 4`.
fn is_column_ruler(line: &str) -> bool {
    let letters = line
        .chars()
        .filter(|&char| char != ' ')
        .map(|char| char.to_ascii_lowercase());
    let numbers = line
        .strip_prefix('#')
        .map(|rest| rest.split(' ').filter(|word| !word.is_empty()));
    let counts_up = |from: u64| {
        numbers.clone().is_some_and(|words| {
            line.len() > 1 && words.zip(from..).all(|(word, at)| word.parse() == Ok(at))
        })
    };
    (line.len() > 2
        && letters
            .zip(u32::from('a')..)
            .all(|(char, at)| u32::from(char) == at))
        || (digit_runs(line).count() > 1 && (counts_up(0) || counts_up(1)))
}

/// Drops a leading `3:`, `3)`, `3. ` or `#3`.
fn without_label(line: &str) -> &str {
    let trimmed = line.trim_start();
    let unmarked = trimmed.strip_prefix('#').unwrap_or(trimmed);
    let rest = unmarked.trim_start_matches(|char: char| char.is_ascii_digit());
    let after_mark = [":", ")", ". "]
        .iter()
        .find_map(|mark| rest.strip_prefix(mark));
    match after_mark {
        _ if rest.len() == unmarked.len() => line,
        Some(data) => data,
        None if unmarked.len() < trimmed.len() && !rest.contains('#') => rest,
        None => line,
    }
}
