//! The two algorithms that look at every empty row, and give up as soon as one has no safe square.

use super::Strategy;
use super::strategy::{Call, Limits};
use crate::Puzzle;
use crate::node::{Node, Subtree};

/// Which of the empty rows to fill next.
pub(super) enum LookAhead {
    /// Forward checking.
    LowestFirst,
    FewestFirst,
}

impl Strategy for LookAhead {
    fn choose_row(&self, puzzle: &Puzzle, node: Node) -> Result<u8, u8> {
        let mut best = (u8::MAX, 0);
        for row in node.empty_rows(puzzle).iter() {
            let left = node.safe(puzzle, row).len();
            best = match self {
                _ if left == 0 => return Err(row),
                LookAhead::LowestFirst => best.min((0, row)),
                LookAhead::FewestFirst => best.min((left, row)),
            };
        }
        Ok(best.1)
    }

    fn measure(&self, puzzle: &Puzzle, node: Node) -> Subtree {
        match self.call(puzzle, node) {
            Call::Solution => Subtree::leaf(true),
            call => Subtree::above(
                call.squares()
                    .map(|queen| self.measure(puzzle, node.with_queen(queen))),
            ),
        }
    }

    fn is_instant(&self, puzzle: &Puzzle, node: Node) -> bool {
        node.safe_squares(puzzle) <= 10 * 10
    }

    fn limits(&self) -> Limits {
        Limits {
            quick_totals: 14,
            totals: 16,
        }
    }
}
