//! Boards written as numbers: a column for each row, pairs, or chess squares. Also a bare count.

use super::lines::{Sifted, closes, digit_runs, is_punctuation, opens};
use super::{
    Content, Gap, Reading, Unreadable, agreed_size, count, feasible, into_boards, needs_size,
};
use crate::Square;
use crate::check::board::Board;

/// The numbers of one line, or of one innermost list.
#[derive(Clone)]
struct Group {
    line: usize,
    gap: Gap,
    in_list: bool,
    values: Vec<i64>,
    /// Its digits, if it is one number that may be a digit for each row.
    digits: Vec<i64>,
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

fn groups_in(text: &Sifted) -> Result<(Vec<Group>, bool), Unreadable> {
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

pub(super) fn read(text: &mut Sifted, n: Option<u8>) -> Result<Vec<Reading>, Unreadable> {
    let (mut groups, is_chess) = groups_in(text)?;
    let first_line = text.lines[0].number;
    let is_bare = |group: &Group| !group.in_list && group.values.len() == 1;
    let unpacked = |group: &Group| Group {
        values: group.digits.clone(),
        ..group.clone()
    };

    if groups.iter().all(|group| group.values.is_empty()) {
        let size = n.ok_or_else(|| needs_size(first_line, "an empty list"))?;
        let boards = groups
            .iter()
            .map(|group| (group.line, Board::default()))
            .collect();
        return Ok(vec![Reading {
            name: "an empty list".into(),
            size,
            content: Content::Boards(boards),
        }]);
    }
    if let [only] = &groups[..]
        && is_bare(only)
    {
        let value = u64::try_from(only.values[0])
            .map_err(|_| format!("Line {} has a negative count.", only.line))?;
        let mut readings = vec![count(value, only.line, n)?];
        if n == Some(only.digits.len() as u8) {
            readings.extend(columns(&[unpacked(only)], n, "").into_iter().flatten());
        }
        return Ok(readings);
    }

    let is_packed = groups.iter().all(|group| group.values.len() == 1);
    let longest = groups
        .iter()
        .map(|group| group.digits.len())
        .max()
        .unwrap_or(0);
    if is_packed && longest <= 3 && groups.iter().all(is_bare) {
        return Err(format!(
            "Line {} has a second bare number. Give one count, or put each board on a line of its own.",
            groups[groups.len() - 1].line
        ));
    }
    // A short number on a line of its own, first or last, is a total.
    let is_total = |group: &Group| is_bare(group) && (!is_packed || group.digits.len() < longest);
    for at in [groups.len() - 1, 0] {
        if groups.len() > 1 && is_total(&groups[at]) {
            let group = groups.remove(at);
            text.total = text.total.or(u64::try_from(group.values[0])
                .ok()
                .filter(|&total| at > 0 || Some(total) != n.map(u64::from)));
            text.skipped.push(group.line);
        }
    }
    if is_packed && longest > 3 {
        groups = groups.iter().map(unpacked).collect();
    }

    if is_chess || (groups.iter().all(|group| group.values.len() == 2) && n != Some(2)) {
        return feasible(pairs(&groups, n, is_chess));
    }
    let is_permutation = |group: &Group| {
        group
            .values
            .iter()
            .take(13)
            .enumerate()
            .all(|(at, value)| !group.values[..at].contains(value))
    };
    let counts_up = groups.iter().zip(1..).all(|(group, number)| {
        !group.in_list && group.values.len() > 4 && group.values[0] == number
    });
    let mut attempts = Vec::new();
    if counts_up
        && (text.numbered
            || !groups.iter().all(is_permutation)
            || n.is_some_and(|n| groups[0].values.len() > n.into()))
    {
        let rest: Vec<_> = groups
            .iter()
            .map(|group| Group {
                values: group.values[1..].to_vec(),
                ..group.clone()
            })
            .collect();
        attempts = columns(
            &rest,
            n.or(Some(rest[0].values.len().min(99) as u8)),
            "numbered ",
        );
    }
    if !(counts_up && text.numbered) {
        attempts.splice(0..0, columns(&groups, n, ""));
    }
    feasible(attempts)
}

fn range_of(groups: &[Group]) -> (i64, i64) {
    let values = || groups.iter().flat_map(|group| group.values.iter().copied());
    (values().min().unwrap_or(0), values().max().unwrap_or(0))
}

fn off_board(group: &Group, value: i64, size: u8, base: i64) -> Unreadable {
    format!(
        "Line {} has {value}, which is off a board of size {size} that is counted from {base}.",
        group.line
    )
}

/// Each group as the column of every row, counted from 0 and from 1.
fn columns(groups: &[Group], n: Option<u8>, prefix: &str) -> Vec<Result<Reading, Unreadable>> {
    let (length, (least, most)) = (groups[0].values.len(), range_of(groups));
    let from = |base: i64| {
        if let Some(group) = groups.iter().find(|group| group.values.len() != length) {
            return Err(format!(
                "Line {} has {} numbers, but the boards before it have {length}.",
                group.line,
                group.values.len()
            ));
        }
        // A program that stops a row short prints one number too few, and uses one column more.
        let is_short = length > 2
            && n.map_or(
                groups.len() > 1 && least == base && most == length as i64 + base,
                |n| length + 1 == n.into(),
            );
        let size = agreed_size(length + usize::from(is_short), groups[0].line, n)?;
        let board = |group: &Group| {
            let placed = (0..).zip(&group.values).filter(|&(_, &value)| value != -1);
            let queens =
                placed.map(
                    |(row, &value)| match u8::try_from(value.saturating_sub(base)) {
                        Ok(col) if col < size => Ok(Square::new(row, col)),
                        _ => Err(off_board(group, value, size, base)),
                    },
                );
            Ok((group.line, queens.collect::<Result<_, _>>()?))
        };
        let boards = groups
            .iter()
            .map(board)
            .collect::<Result<_, Unreadable>>()?;
        Ok(Reading {
            name: format!("{prefix}lists of columns, counted from {base}"),
            size,
            content: Content::Boards(boards),
        })
    };
    if least == 1 {
        vec![from(1), from(0)]
    } else {
        vec![from(0), from(1)]
    }
}

/// Each group as one queen's row and column.
fn pairs(groups: &[Group], n: Option<u8>, is_chess: bool) -> Vec<Result<Reading, Unreadable>> {
    let (least, most) = range_of(groups);
    let from = |base: i64| {
        let needed = usize::try_from(most.saturating_add(1 - base))
            .unwrap_or(usize::MAX)
            .max(1);
        let size = agreed_size(n.map_or(needed, usize::from), groups[0].line, n)?;
        let queen = |group: &Group| {
            let on_board = |value: i64| {
                u8::try_from(value.saturating_sub(base))
                    .ok()
                    .filter(|&at| at < size)
                    .ok_or_else(|| off_board(group, value, size, base))
            };
            let &[row, col] = &group.values[..] else {
                return Err(format!(
                    "Line {} mixes chess squares with numbers.",
                    group.line
                ));
            };
            // Ranks count from the bottom.
            Ok(Square::new(
                if is_chess {
                    size - 1 - on_board(row)?
                } else {
                    on_board(row)?
                },
                on_board(col)?,
            ))
        };
        let board = |queens: &[Group]| {
            Ok((
                queens[0].line,
                queens.iter().map(queen).collect::<Result<_, _>>()?,
            ))
        };
        let parted = into_boards(groups, size, "queens", |group| (group.line, group.gap))?;
        let name = if is_chess {
            "chess squares".into()
        } else {
            format!("(row, col) pairs, counted from {base}")
        };
        Ok(Reading {
            name,
            size,
            content: Content::Boards(
                parted
                    .into_iter()
                    .map(board)
                    .collect::<Result<_, Unreadable>>()?,
            ),
        })
    };
    match (least, n) {
        (..=0, _) => vec![from(0)],
        (_, Some(_)) if !is_chess => vec![from(1), from(0)],
        _ => vec![from(1)],
    }
}
