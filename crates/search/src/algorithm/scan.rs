//! Backtracking that checks a square by reading the board above it.

use super::strategy::Check;
use super::{CheckResult, Strategy};
use crate::{Conflict, Line, Square};

pub(super) struct Scan;

impl Strategy for Scan {
    fn check(&self) -> Option<Check> {
        Some(read_board)
    }

    fn cells(&self, _queens: &[Square], square: Square, size: u8) -> Vec<Square> {
        cells_to_read(square, size).map(|(_, cell)| cell).collect()
    }
}

/// The column from row 0 down, then the upper-left and the upper-right diagonal outward.
fn cells_to_read(square: Square, size: u8) -> impl Iterator<Item = (Line, Square)> {
    let Square { row, col } = square;
    let column = (0..row).map(move |above| (Line::Column, Square::new(above, col)));
    let left = (1..=row.min(col)).map(move |by| (Line::Diagonal, Square::new(row - by, col - by)));
    let right = (1..=row.min(size - 1 - col))
        .map(move |by| (Line::AntiDiagonal, Square::new(row - by, col + by)));
    column.chain(left).chain(right)
}

fn read_board(queens: &[Square], square: Square, size: u8) -> CheckResult {
    let mut verdict = CheckResult::default();
    for (line, cell) in cells_to_read(square, size) {
        verdict.probes += 1;
        if queens[usize::from(cell.row)] == cell {
            verdict.conflict = Some(Conflict::Queen(line, cell));
            break;
        }
    }
    verdict
}
