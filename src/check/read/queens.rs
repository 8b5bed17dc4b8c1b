//! Turns groups of numbers into queens on boards, counting from 0 and from 1.

use super::groups::Group;
use super::{Content, Reading, Unreadable, agreed_size, into_boards};
use crate::Square;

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
pub(super) fn columns(
    groups: &[Group],
    n: Option<u8>,
    prefix: &str,
) -> Vec<Result<Reading, Unreadable>> {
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
pub(super) fn pairs(
    groups: &[Group],
    n: Option<u8>,
    is_chess: bool,
) -> Vec<Result<Reading, Unreadable>> {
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
