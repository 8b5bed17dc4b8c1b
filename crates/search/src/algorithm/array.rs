//! Backtracking as textbooks print it: a square is compared with the array of the queens above it.

use super::strategy::Check;
use super::{CheckResult, Strategy};
use crate::{Conflict, Square};

pub(super) struct Array;

impl Strategy for Array {
    fn check(&self) -> Option<Check> {
        Some(compare)
    }

    fn cells(&self, queens: &[Square], square: Square, _size: u8) -> Vec<Square> {
        queens.iter().take(square.row.into()).copied().collect()
    }
}

fn compare(queens: &[Square], square: Square, _size: u8) -> CheckResult {
    let mut verdict = CheckResult::default();
    for &queen in &queens[..square.row.into()] {
        verdict.probes += 1;
        if let Some(line) = queen.line_to(square) {
            verdict.conflict = Some(Conflict::Queen(line, queen));
            break;
        }
    }
    verdict
}
