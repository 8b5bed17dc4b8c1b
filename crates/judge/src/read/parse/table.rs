//! Finds tables of sizes and their counts. Line by line, they look like the squares of a board.

use super::counts::Truth;
use super::tokens::{Token::*, tokens_of};
use super::words::Role;

/// No square of a board that can be checked has a larger number.
const LARGEST_COORDINATE: i64 = crate::MAX_CHECK_SIZE as i64;

#[derive(Clone, Copy)]
pub(super) struct TableRow {
    pub line: usize,
    pub size: i64,
    pub count: i64,
    pub role: Role,
}

/// The rows of every such table, in the order of their lines.
pub(super) fn table_rows(text: &str, truth: &Truth) -> Vec<TableRow> {
    let rows: Vec<_> = (1..).zip(text.lines()).filter_map(row_of).collect();
    // A ruled table has a border between its rows.
    let runs = rows.chunk_by(|a, b| b.line - a.line <= 2 && b.size == a.size + 1);
    let tables = runs.filter(|rows| is_table(rows, truth));
    let with_role = |rows: &[TableRow]| {
        // A table of steps or times counts something else.
        let true_rows = rows
            .iter()
            .filter(|it| truth.count(it.size) == Some(it.count));
        let role = if 2 * true_rows.count() >= rows.len() {
            Role::Total
        } else {
            Role::Unknown
        };
        rows.iter()
            .map(|&it| TableRow { role, ..it })
            .collect::<Vec<_>>()
    };
    tables.flat_map(with_role).collect()
}

/// Two whole numbers, and after them at most the time that it took.
fn row_of((line, text): (usize, &str)) -> Option<TableRow> {
    let text = text.trim().trim_start_matches('(');
    if text.len() > 60 || !text.starts_with(|it: char| it.is_ascii_digit()) {
        return None;
    }
    let mut tokens = tokens_of(text);
    tokens.retain(|it| !matches!(it, Mark | Comma | WideGap | Open | Close));
    let is_time = |it: &str| it.starts_with(|it: char| it.is_ascii_digit()) && it.contains('.');
    let (size, count) = match tokens[..] {
        [Number(size @ 0..=32), count] => (size, count.value()?),
        [Number(size @ 0..=32), count, Word(time) | Row(time), ..] if is_time(time) => {
            (size, count.value()?)
        }
        _ => return None,
    };
    Some(TableRow {
        line,
        size,
        count,
        role: Role::Unknown,
    })
}

/// Its counts are all true, or too large to be columns.
fn is_table(rows: &[TableRow], truth: &Truth) -> bool {
    let [_, _, .., last] = rows else {
        return false;
    };
    let is_true = |it: &TableRow| it.size == 0 || truth.count(it.size) == Some(it.count);
    let largest = rows.iter().map(|it| it.count).max().unwrap_or(0);
    largest > LARGEST_COORDINATE
        || rows.iter().all(is_true)
        || (largest > last.size + 1 && rows.iter().any(|it| it.size > 3 && is_true(it)))
}
