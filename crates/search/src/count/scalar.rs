//! The plain recursion, for small subtrees and as the tests' reference.

use crate::node::{Node, Subtree};
use crate::{Puzzle, Square};

/// The subtree that plain backtracking visits on this puzzle.
pub fn tree(puzzle: &Puzzle) -> Subtree {
    subtree(puzzle, Node::default())
}

pub(super) fn subtree(puzzle: &Puzzle, node: Node) -> Subtree {
    let Some(row) = node.empty_rows(puzzle).lowest() else {
        return Subtree::leaf(true);
    };
    let children = node.safe(puzzle, row).iter();
    Subtree::above(children.map(|col| subtree(puzzle, node.with_queen(Square::new(row, col)))))
}
