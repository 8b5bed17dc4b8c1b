//! Backtracking that checks a square with three look-ups: `col`, `row + col` and `row - col`.

use super::strategy::Check;
use super::{CheckResult, Strategy};
use crate::{Conflict, Line, Square};

pub(super) struct Sets;

impl Strategy for Sets {
    fn check(&self) -> Option<Check> {
        Some(look_up)
    }
}

fn look_up(queens: &[Square], square: Square, _size: u8) -> CheckResult {
    let mut verdict = CheckResult::default();
    for line in [Line::Column, Line::AntiDiagonal, Line::Diagonal] {
        verdict.probes += 1;
        let key = line.key(square);
        if let Some(&queen) = queens.iter().find(|&&queen| line.key(queen) == key) {
            verdict.conflict = Some(Conflict::Queen(line, queen));
            break;
        }
    }
    verdict
}
