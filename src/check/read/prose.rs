//! Lines with words in them: prompts, stated totals, and headings that carry part of a board.

use super::groups::chess_square;
use super::lines::{QUEENS, digit_runs, is_punctuation};

/// Anything but a letter. The ranges cover the common scripts without Unicode's large tables.
fn ends_word(char: char) -> bool {
    !matches!(char, 'a'..='z' | 'A'..='Z' | 'À'..='Ö' | 'Ø'..='\u{1fff}' | '\u{3040}'..='\u{d7a3}')
}

pub(super) fn is_prompt(line: &str) -> bool {
    let first = line.split(' ').next().unwrap_or_default();
    let starts_like_one = ["$", "%", ">", ">>>", "?-", "PS", "In", "❯", "➜"].contains(&first)
        || first.contains(['@', '\\']);
    starts_like_one && (line.len() == 1 || line == ">>>" || line.split(ends_word).any(is_word))
}

/// A run of letters is a row of a grid, not a word, if it is made of two symbols.
fn is_word(run: &str) -> bool {
    let mut letters = run.chars();
    let Some(first) = letters.next() else {
        return false;
    };
    let second = letters.find(|&letter| letter != first);
    second.is_some_and(|second| {
        run.chars().count() < 4 || letters.any(|letter| letter != first && letter != second)
    }) && !is_chess_square(run)
}

/// The letters of `Qa4`.
fn is_chess_square(run: &str) -> bool {
    matches!(run.as_bytes(), [b'Q', b'a'..=b'l'])
}

/// None if the line has no words. Otherwise what stands between them and looks like part of a board.
pub(super) fn data_among_words(line: &str) -> Option<String> {
    let names_size = line.starts_with(['n', 'N']) && line[1..].trim_start().starts_with(['=', ':']);
    let (mut pieces, mut start, mut at) = (Vec::new(), 0, 0);
    for chunk in line.split_inclusive(ends_word) {
        let run = chunk.trim_end_matches(ends_word);
        if is_word(run) || (names_size && at == 0) {
            pieces.push(&line[start..at]);
            start = at + run.len();
        }
        at += chunk.len();
    }
    if pieces.is_empty() {
        return None;
    }
    pieces.push(&line[start..]);

    let is_heading = stated_total(line).is_none();
    let parts = pieces
        .iter()
        .flat_map(|piece| piece.split([':', '=', '>', '<', '→']).enumerate());
    let data = parts.filter(|&(index, part)| looks_like_data(part.trim(), index > 0, is_heading));
    let data: Vec<_> = data
        .map(|(_, part)| part.trim().trim_end_matches(" -"))
        .collect();
    (!data.is_empty() || !is_marred_row(line)).then(|| data.join(" ; "))
}

/// A row with a slip in it must be refused later, not passed over as prose.
fn is_marred_row(line: &str) -> bool {
    let words = || line.split(is_punctuation).filter(|word| !word.is_empty());
    let numbers = words()
        .filter(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
        .count();
    let is_mostly_numbers = numbers >= 3 && numbers + 1 == words().count() && !line.contains(':');
    is_mostly_numbers || (!line.contains(' ') && line.starts_with('.') && line.contains('Q'))
}

fn looks_like_data(part: &str, follows_label: bool, may_be_packed: bool) -> bool {
    let numbers = digit_runs(part).count();
    let only = |allowed: &str| {
        part.chars()
            .all(|char| char.is_ascii_digit() || allowed.contains(char))
    };
    let symbols = part.chars().filter(|&char| char != ' ').count();
    let is_list = part.contains(['[', '(', '{']) && part.contains([']', ')', '}']);
    let is_squares = numbers > 2
        && part
            .split([' ', ','])
            .all(|word| word.is_empty() || chess_square(word).is_some());
    (part.contains(|char| QUEENS.contains(char)) && (symbols > 3 || is_list))
        || (is_list && only("[](){},;.- ") && (numbers > 1 || follows_label))
        || (numbers > 2 && only(",; "))
        || is_squares
        || (follows_label
            && symbols > 3
            && (part.chars().all(|char| ". ".contains(char)) || (may_be_packed && only(""))))
        || (follows_label && part == "[")
}

/// The number in `Total: 92` or `Found 92 solutions`, but not the one in `Solution 3:`.
pub(super) fn stated_total(line: &str) -> Option<u64> {
    let lower = line.to_ascii_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| lower.contains(word));
    if has(&["no solution", "not exist"]) {
        return Some(0);
    }
    let is_total = lower.starts_with("n=")
        || lower.starts_with("n =")
        || has(&[
            "total",
            "count",
            "solutions",
            "ways",
            "answer",
            "result",
            "output",
            "1 solution",
        ]);
    if !is_total || has(&["time", "second", " ms", "exit", "call", "node", "step"]) {
        return None;
    }
    let numbers = |text: &str| {
        digit_runs(text)
            .map(|run| run.parse().ok())
            .collect::<Vec<_>>()
    };
    let ungrouped = lower.replace(',', "");
    let before_noun = ["solution", "ways"]
        .iter()
        .find_map(|noun| ungrouped.split_once(noun))
        .map(|(before, _)| before.trim_end().trim_end_matches("distinct").trim_end());
    match (before_noun, ungrouped.rsplit_once([':', '='])) {
        (Some(before), _) if before.ends_with(|char: char| char.is_ascii_digit()) => {
            numbers(before).pop()?
        }
        (_, Some((label, value))) if !format!(" {}", label.trim_end()).ends_with(" n") => {
            numbers(value).pop()?
        }
        _ => <[_; 1]>::try_from(numbers(&ungrouped))
            .ok()
            .filter(|_| !has(&["=", "queens"]))?[0],
    }
}
