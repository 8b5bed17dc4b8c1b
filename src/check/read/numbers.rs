//! Decides what groups of numbers stand for: a count, a column for each row, or pairs.

use super::groups::{Group, groups_in};
use super::lines::Sifted;
use super::queens::{columns, pairs};
use super::{Content, Reading, Unreadable, count, feasible, needs_size};
use crate::check::board::Board;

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
    feasible(columns_or_numbered(&groups, text.numbered, n))
}

/// Lines that start with 1, 2, 3 and so on may start with their own number. `headed` if a heading says so.
fn columns_or_numbered(
    groups: &[Group],
    headed: bool,
    n: Option<u8>,
) -> Vec<Result<Reading, Unreadable>> {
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
        && (headed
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
    if !(counts_up && headed) {
        attempts.splice(0..0, columns(groups, n, ""));
    }
    attempts
}
