//! Fills every row in every way, and checks only full boards.

use super::Strategy;
use super::strategy::unpruned_subtree;
use crate::board::Bits;
use crate::budget::Budget;
use crate::node::{Node, Subtree};
use crate::{MAX_STEP, Puzzle};

pub(super) struct BruteForce;

impl Strategy for BruteForce {
    fn children(&self, puzzle: &Puzzle, _node: Node, row: u8) -> Bits {
        puzzle.open(row)
    }

    fn measure(&self, puzzle: &Puzzle, node: Node, budget: &mut Budget) -> Option<Subtree> {
        let levels = levels_below(puzzle, node);
        let leaves = levels
            .iter()
            .rfind(|&&nodes| nodes > 0)
            .copied()
            .unwrap_or(1);
        unpruned_subtree(puzzle, node, &levels, leaves, budget)
    }

    fn looks_small(&self, puzzle: &Puzzle, node: Node) -> bool {
        node.has_few_squares(puzzle)
            && levels_below(puzzle, node)
                .iter()
                .all(|&nodes| nodes < MAX_STEP)
    }

    fn known_levels(&self, puzzle: &Puzzle) -> Option<Vec<u64>> {
        Some(levels_below(puzzle, Node::default()))
    }
}

/// The number of nodes on each level below `node`.
fn levels_below(puzzle: &Puzzle, node: Node) -> Vec<u64> {
    let mut nodes = 1u64;
    let level = |row| {
        nodes = nodes.saturating_mul(puzzle.open(row).len().into());
        nodes
    };
    node.empty_rows(puzzle).iter().map(level).collect()
}
