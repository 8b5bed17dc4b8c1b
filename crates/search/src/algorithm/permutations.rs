//! Gives each row a column of its own, and checks the diagonals only on full boards.

use super::Strategy;
use super::strategy::unpruned_subtree;
use crate::board::Bits;
use crate::budget::Budget;
use crate::node::{Node, Subtree};
use crate::{Algorithm, Puzzle};

/// With blocked squares, every subset of the free columns is visited.
const INSTANT_BLOCKED_ROWS: u8 = 12;

/// Visiting one subset, in the units of a [`Budget`].
const SUBSET_COST: u64 = 8;

pub(super) struct Permutations;

impl Strategy for Permutations {
    fn children(&self, puzzle: &Puzzle, node: Node, row: u8) -> Bits {
        puzzle.open(row).without(node.columns)
    }

    fn measure(&self, puzzle: &Puzzle, node: Node, budget: &mut Budget) -> Option<Subtree> {
        if !puzzle.is_plain() {
            budget.spend(SUBSET_COST << node.empty_rows(puzzle).len())?;
        }
        let (levels, leaves) = levels_below(puzzle, node);
        unpruned_subtree(puzzle, node, &levels, leaves, budget)
    }

    fn looks_small(&self, puzzle: &Puzzle, node: Node) -> bool {
        let most = if puzzle.is_plain() {
            Algorithm::Permutations.max_totals_size()
        } else {
            INSTANT_BLOCKED_ROWS
        };
        node.empty_rows(puzzle).len() <= most && node.has_few_squares(puzzle)
    }

    fn known_levels(&self, puzzle: &Puzzle) -> Option<Vec<u64>> {
        Some(levels_below(puzzle, Node::default()).0)
    }
}

/// The number of nodes on each level below `node`, and the number of leaves.
fn levels_below(puzzle: &Puzzle, node: Node) -> (Vec<u64>, u64) {
    let rows = node.empty_rows(puzzle);
    if puzzle.is_plain() {
        let mut nodes = 1;
        let level = |choices: u8| {
            nodes *= u64::from(choices);
            nodes
        };
        return ((1..=rows.len()).rev().map(level).collect(), nodes);
    }

    // The free columns are numbered afresh from 0, so that a subset of them is a small index.
    let free = Bits::below(puzzle.size()).without(node.columns);
    let renumbered = |row| {
        (0..)
            .zip(free.iter())
            .filter(move |&(_, col)| puzzle.open(row).has(col))
    };
    let open: Vec<_> = rows
        .iter()
        .map(|row| renumbered(row).fold(Bits(0), |open, (index, _)| open.with(index)))
        .collect();

    // ways[taken] is the number of nodes whose queens take exactly those columns.
    let mut ways = vec![0u64; 1 << open.len()];
    ways[0] = 1;
    let (mut levels, mut leaves) = (vec![0; open.len()], 0);
    for taken in 0..ways.len() {
        let (nodes, depth) = (ways[taken], taken.count_ones() as usize);
        let children = open
            .get(depth)
            .map_or(Bits(0), |open| open.without(Bits(taken as u32)));
        if children.is_empty() {
            leaves += nodes;
        }
        for index in children.iter() {
            ways[taken | 1 << index] += nodes;
            levels[depth] += nodes;
        }
    }
    (levels, leaves)
}
