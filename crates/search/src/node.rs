//! A node of the search tree, and the size of the subtree below it.

use std::ops::AddAssign;

use crate::board::Bits;
use crate::{MAX_SIZE, Puzzle, Square};

/// Added to `col - row` so that every diagonal has a bit.
const DIAGONAL_OFFSET: u8 = MAX_SIZE - 1;

/// The lines that the placed queens hold: all that the search below them depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Node {
    pub rows: Bits,
    pub columns: Bits,
    pub diagonals: u64,
    pub anti_diagonals: u64,
    /// Two of the queens attack each other.
    pub spoiled: bool,
}

impl Node {
    pub fn with_queen(self, Square { row, col }: Square) -> Self {
        Self {
            rows: self.rows.with(row),
            columns: self.columns.with(col),
            diagonals: self.diagonals | 1 << (col + DIAGONAL_OFFSET - row),
            anti_diagonals: self.anti_diagonals | 1 << (row + col),
            spoiled: self.spoiled || self.attacked(row).has(col),
        }
    }

    pub fn depth(self) -> u8 {
        self.rows.len()
    }

    pub fn empty_rows(self, puzzle: &Puzzle) -> Bits {
        Bits::below(puzzle.size()).without(self.rows)
    }

    /// The columns of `row` that are attacked by column, by diagonal and by anti-diagonal.
    pub fn attacks_on(self, row: u8) -> [Bits; 3] {
        [
            self.columns,
            Bits((self.diagonals >> (DIAGONAL_OFFSET - row)) as u32),
            Bits((self.anti_diagonals >> row) as u32),
        ]
    }

    fn attacked(self, row: u8) -> Bits {
        let [column, diagonal, anti_diagonal] = self.attacks_on(row);
        Bits(column.0 | diagonal.0 | anti_diagonal.0)
    }

    pub fn safe(self, puzzle: &Puzzle, row: u8) -> Bits {
        puzzle.open(row).without(self.attacked(row))
    }

    /// The safe squares of all empty rows: a guide to the subtree's size on a board of any size.
    pub fn safe_squares(self, puzzle: &Puzzle) -> u32 {
        self.empty_rows(puzzle)
            .iter()
            .map(|row| u32::from(self.safe(puzzle, row).len()))
            .sum()
    }

    /// No more safe squares than n=12 has. Spread over many rows, they can still make a vast tree.
    pub fn has_few_squares(self, puzzle: &Puzzle) -> bool {
        self.spoiled || self.safe_squares(puzzle) <= 12 * 12
    }

    /// The same queens seen in a mirror, which swaps the two kinds of diagonal.
    pub fn mirrored(self, size: u8) -> Self {
        let flip = |lines: u64| lines.reverse_bits() >> (64 - DIAGONAL_OFFSET - size);
        Self {
            columns: self.columns.mirrored(size),
            diagonals: flip(self.anti_diagonals),
            anti_diagonals: flip(self.diagonals),
            ..self
        }
    }
}

/// How much lies below a node. Every step count follows from these three numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Subtree {
    /// Nodes below the top one.
    pub placements: u64,
    pub solutions: u64,
    /// Nodes without children: solutions and dead ends.
    pub leaves: u64,
}

impl Subtree {
    pub fn leaf(solved: bool) -> Self {
        Self {
            placements: 0,
            solutions: solved.into(),
            leaves: 1,
        }
    }

    /// The subtree of a node whose children have these subtrees.
    pub fn above(children: impl Iterator<Item = Subtree>) -> Self {
        let mut sum = Self::default();
        for child in children {
            sum += child;
            sum.placements += 1;
        }
        sum.leaves = sum.leaves.max(1);
        sum
    }
}

impl AddAssign for Subtree {
    fn add_assign(&mut self, other: Self) {
        self.placements += other.placements;
        self.solutions += other.solutions;
        self.leaves += other.leaves;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::squares;

    #[test]
    fn the_masks_and_the_keys_follow_the_attack_rule() {
        for queen in squares(MAX_SIZE) {
            let node = Node::default().with_queen(queen);
            for square in squares(MAX_SIZE).filter(|square| square.row != queen.row) {
                let line = queen.line_to(square);
                assert_eq!(node.attacked(square.row).has(square.col), line.is_some());
                assert!(line.is_none_or(|line| line.key(queen) == line.key(square)));
            }
        }
    }
}
