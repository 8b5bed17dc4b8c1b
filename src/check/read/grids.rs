//! Boards drawn with one symbol for a queen and another for an empty square.

use super::lines::{QUEENS, Sifted};
use super::rows::{Cutter, Row};
use super::{
    Content, Gap, MAX_CHECK_SIZE, Reading, Unreadable, agreed_size, feasible, into_boards,
};
use crate::Square;

const EMPTY: &str = ".0_- ·□";

pub(super) fn read(text: &mut Sifted, n: Option<u8>) -> Result<Vec<Reading>, Unreadable> {
    let mut attempts = Vec::new();
    for words_are_lanes in [false, true] {
        let cutter = Cutter::cut(&text.lines, words_are_lanes);
        let rows = without_rules(cutter.rows, text, !words_are_lanes);
        if rows.is_empty() {
            let line = text.lines.first().map_or(1, |line| line.number);
            return Err(format!("Line {line} has no board that can be read."));
        }
        for queen in queen_symbols(&rows)? {
            attempts.push(assemble(&rows, queen, n, words_are_lanes));
        }
        if !cutter.has_loose_words {
            break;
        }
    }
    feasible(attempts)
}

/// Each symbol with its number of cells and its first line, in order of appearance. It stops at a handful.
fn tally<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<(char, usize, usize)> {
    let mut symbols: Vec<(char, usize, usize)> = Vec::new();
    for row in rows {
        for &cell in &row.cells {
            let known = symbols.len();
            match symbols.iter_mut().find(|(symbol, ..)| *symbol == cell) {
                Some((_, cells, _)) => *cells += 1,
                None if known < 8 => symbols.push((cell, 1, row.line)),
                None => {}
            }
        }
    }
    symbols
}

/// Drops the rules between boards, such as `=====`, and lines of numbers beside a grid that has none.
fn without_rules(rows: Vec<Row>, text: &mut Sifted, note_skips: bool) -> Vec<Row> {
    let is_uniform = |row: &Row| row.cells.iter().all(|&cell| cell == row.cells[0]);
    let is_numeric = |row: &Row| row.cells.iter().all(char::is_ascii_digit);
    let is_digital = rows.iter().all(|row| is_numeric(row) || is_uniform(row))
        && rows
            .iter()
            .any(|row| row.cells.len() > 2 && row.cells.contains(&'0'));
    let is_binary = |row: &Row| row.cells.iter().all(|cell| "01".contains(*cell));
    let fits = |row: &Row| {
        if is_digital {
            is_binary(row)
        } else {
            !is_numeric(row)
        }
    };
    let model = rows
        .iter()
        .find(|row| fits(row) && !is_uniform(row))
        .or_else(|| {
            let blank = rows
                .iter()
                .find(|row| fits(row) && ".0".contains(row.cells[0]) && row.cells.len() > 1);
            blank.or_else(|| rows.iter().find(|row| fits(row)))
        });
    let Some(model) = model.cloned() else {
        return Vec::new();
    };

    let (mut kept, mut gap) = (Vec::new(), Gap::None);
    for mut row in rows {
        let is_like_model = row.cells.len() == model.cells.len()
            && row.cells.iter().all(|cell| model.cells.contains(cell));
        let is_rule = is_uniform(&row) && "-=*_~#".contains(row.cells[0]);
        let is_number =
            is_numeric(&row) && (!is_digital || row.cells.len() + 1 < model.cells.len());
        if is_like_model || !(is_rule || is_number) {
            row.gap = row.gap.max(std::mem::take(&mut gap));
            kept.push(row);
        } else {
            gap = Gap::Soft;
            text.skipped.extend(note_skips.then_some(row.line));
        }
    }
    kept
}

/// The symbols that may stand for a queen.
fn queen_symbols(rows: &[Row]) -> Result<Vec<char>, Unreadable> {
    let is_queen = |symbol: char| QUEENS.contains(symbol) || symbol == '1';
    Ok(match tally(rows.iter())[..] {
        [_, _, (symbol, _, line), ..] => {
            return Err(format!(
                "Line {line} has a third symbol, “{symbol}”. A grid has one for queens and one for empty squares, as from line {}.",
                rows[0].line
            ));
        }
        [(a, ..), (b, ..)] if is_queen(a) || (EMPTY.contains(b) && !EMPTY.contains(a)) => vec![a],
        [(a, ..), (b, ..)] if is_queen(b) || (EMPTY.contains(a) && !EMPTY.contains(b)) => vec![b],
        [(a, a_cells, _), (b, b_cells, _)] if a_cells == b_cells => vec![a, b],
        [(a, a_cells, _), (b, b_cells, _)] => vec![if a_cells < b_cells { a } else { b }],
        [(only, ..)] if is_queen(only) || (rows[0].cells.len() == 1 && !EMPTY.contains(only)) => {
            vec![only]
        }
        _ => vec!['Q'],
    })
}

fn assemble(
    rows: &[Row],
    queen: char,
    n: Option<u8>,
    words_are_lanes: bool,
) -> Result<Reading, Unreadable> {
    let width = rows[0].cells.len();
    if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
        return Err(format!(
            "Line {} has a row of {} squares, but the rows before it have {width}.",
            row.line,
            row.cells.len()
        ));
    }
    let side = width.isqrt();
    let has_one_queen = |row: &Row| row.cells.iter().filter(|&&cell| cell == queen).count() == 1;
    let is_flat = side > 1
        && side * side == width
        && (n == Some(side as u8) || width > MAX_CHECK_SIZE.into())
        && !rows.iter().all(has_one_queen);
    let size = agreed_size(if is_flat { side } else { width }, rows[0].line, n)?;

    let board = |rows: &[&Row]| {
        let cells = (0..).zip(rows.iter().flat_map(|row| &row.cells));
        let queens = cells
            .filter(|&(_, &cell)| cell == queen)
            .map(|(at, _): (u8, _)| Square::new(at / size, at % size));
        (rows[0].line, queens.collect())
    };
    let lanes = rows.iter().map(|row| row.lane + 1).max().unwrap_or(1);
    let mut by_lane = vec![Vec::new(); lanes];
    rows.iter().for_each(|row| by_lane[row.lane].push(row));
    let mut boards = Vec::new();
    for lane in &by_lane {
        if is_flat {
            boards.extend(lane.chunks(1).map(board));
        } else {
            boards.extend(
                into_boards(lane, size, "rows", |row| (row.line, row.gap))?
                    .into_iter()
                    .map(board),
            );
        }
    }
    let is_one_board_high = |block: &[&Row]| block.len() == usize::from(size);
    if words_are_lanes
        && !by_lane[0]
            .chunk_by(|_, next| next.gap == Gap::None)
            .all(is_one_board_high)
    {
        return Err(format!(
            "The boards from line {} do not line up side by side.",
            rows[0].line
        ));
    }
    let layout = if lanes > 1 {
        "grids side by side"
    } else if is_flat {
        "grids flattened onto one line"
    } else {
        "grids"
    };
    Ok(Reading {
        name: format!("{layout}, with “{queen}” for a queen"),
        size,
        content: Content::Boards(boards),
    })
}
