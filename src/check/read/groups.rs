//! Cuts lines of numbers or chess squares into groups, whatever stands between them.

use super::lines::{Sifted, closes, digit_runs, is_punctuation, opens};
use super::{Gap, Unreadable};

/// The numbers of one line, or of one innermost list.
#[derive(Clone)]
pub(super) struct Group {
    pub line: usize,
    pub gap: Gap,
    pub in_list: bool,
    pub values: Vec<i64>,
    /// Its digits, if it is one number that may be a digit for each row.
    pub digits: Vec<i64>,
}

/// The rank and the file of `a4` or `Qa4`, both from 1.
pub(super) fn chess_square(word: &str) -> Option<[i64; 2]> {
    let word = word.strip_prefix(['Q', 'q', '♛', '♕']).unwrap_or(word);
    let file = word
        .bytes()
        .next()
        .filter(u8::is_ascii_alphabetic)?
        .to_ascii_lowercase()
        - b'a'
        + 1;
    let rank = word[1..]
        .parse::<u8>()
        .ok()
        .filter(|rank| (1..=26).contains(rank) && !word[1..].starts_with(['0', '+']))?;
    Some([rank.into(), file.into()])
}

fn is_separator(char: char) -> bool {
    is_punctuation(char) || char == ':' || char == '|'
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_rule = |word: &str| {
        word.bytes()
            .all(|byte| matches!(byte, b'-' | b'=' | b'*' | b'_'))
    };
    text.split(is_separator).filter(move |word| !is_rule(word))
}

/// Whether the text is numbers or chess squares, and not a grid. A 0/1 matrix is a grid.
pub(super) fn holds_numbers(text: &Sifted) -> bool {
    let [mut numeric, mut others, mut zeros, mut binary, mut total] = [0usize; 5];
    for word in text.lines.iter().flat_map(|line| words(&line.text)) {
        let starts_as_number = word
            .trim_start_matches('-')
            .starts_with(|char: char| char.is_ascii_digit());
        let is_number = starts_as_number && !word.as_bytes().windows(2).any(|pair| pair == b"..");
        *(if is_number || chess_square(word).is_some() {
            &mut numeric
        } else {
            &mut others
        }) += 1;
        zeros += word.bytes().filter(|&byte| byte == b'0').count();
        binary += word
            .bytes()
            .filter(|byte| matches!(byte, b'0' | b'1'))
            .count();
        total += word.len();
    }
    // A matrix may have a total or row numbers beside it, but is mostly zeros, which no list of columns is.
    let is_matrix = numeric > 1 && total >= 4 && zeros * 2 >= total && binary * 10 >= total * 9;
    let is_rules_only = numeric + others == 0
        && text
            .lines
            .iter()
            .any(|line| !line.text.chars().all(is_separator) || line.text.contains('|'));
    others * 4 <= numeric && !is_matrix && !is_rules_only
}

/// The groups, and whether they were chess squares.
pub(super) fn groups_in(text: &Sifted) -> Result<(Vec<Group>, bool), Unreadable> {
    let (mut groups, mut values, mut digits) = (Vec::<Group>::new(), Vec::new(), Vec::new());
    let (mut gap, mut depth, mut is_innermost, mut is_chess) = (Gap::None, 0usize, false, false);
    for line in &text.lines {
        gap = gap.max(line.gap);
        let first_of_line = groups.len();
        // A dictionary from row to column is a list of pairs.
        let is_dictionary = line.text.contains('{') && line.text.contains(':');
        let text = if is_dictionary {
            line.text
                .replace('{', "[(")
                .replace('}', ")]")
                .replace(", ", ")(")
                .replace(',', ")(")
        } else {
            line.text.clone()
        };
        let semicolons_end_boards = text.trim().contains([' ', ',']);
        for chunk in text.split_inclusive(is_separator).chain(["\n"]) {
            let ending = chunk.chars().next_back().unwrap_or(' ');
            let mut is_whole =
                (ending == ';' && semicolons_end_boards) || (ending == '\n' && depth == 0);
            for word in words(chunk.trim_end_matches('\n'))
                .map(|word| word.trim_end_matches(".0").trim_end_matches('.'))
                .filter(|word| !word.is_empty())
            {
                if let Some(square) = chess_square(word) {
                    values.extend(square);
                    (is_whole, is_chess) = (true, true);
                } else {
                    let shown: String = word.chars().take(20).collect();
                    values.push(word.parse().map_err(|_| {
                        format!(
                            "Line {} has “{shown}” where a whole number should be.",
                            line.number
                        )
                    })?);
                    digits = digit_runs(word)
                        .flat_map(str::bytes)
                        .map(|digit| (digit - b'0').into())
                        .collect();
                    is_whole |= digits.len() > 3
                        && values.len() == 1
                        && text
                            .split(is_separator)
                            .take(3)
                            .all(|other| other.is_empty() || other.len() == word.len());
                }
            }
            let (opens, closes) = (opens(ending), closes(ending));
            let is_empty_list = closes && is_innermost && depth > 1 && !is_chess;
            if (!values.is_empty() && (is_whole || opens || closes)) || is_empty_list {
                let digits = if values.len() == 1 {
                    std::mem::take(&mut digits)
                } else {
                    Vec::new()
                };
                groups.push(Group {
                    line: line.number,
                    gap: std::mem::take(&mut gap),
                    in_list: depth > 0,
                    values: std::mem::take(&mut values),
                    digits,
                });
                is_innermost &= !is_whole;
            }
            if opens {
                (depth, is_innermost) = (depth + 1, true);
            } else if closes {
                depth = depth.saturating_sub(1);
                gap = if std::mem::take(&mut is_innermost) {
                    gap
                } else {
                    Gap::Hard
                };
            }
        }
        if depth == 0 && groups.len() > first_of_line + 1 {
            gap = gap.max(Gap::Soft);
        }
    }
    match text.lines.last() {
        Some(line) if depth > 0 => Err(format!(
            "Line {} ends inside a list, so the output looks cut off.",
            line.number
        )),
        _ => Ok((groups, is_chess)),
    }
}
