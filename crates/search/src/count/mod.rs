//! Counting without taking steps.
//!
//! A count is split into [`Task`]s, each a board with some queens already placed, and the vector
//! [`kernel`] runs them. [`scalar`] is the plain recursion that all this must agree with.

mod edges;
pub mod scalar;

use queenstep_kernel::{self as kernel, Row, Task, Visited};

use crate::board::Bits;
use crate::budget::Budget;
use crate::node::{Node, Subtree};
use crate::puzzle::checked_size;
use crate::{Error, Puzzle, Square};

/// The largest n that [`total_n_queens`](crate::total_n_queens) counts.
pub const MAX_COUNT_SIZE: u8 = 20;
/// With this few rows left, setting the kernel up would take longer than the recursion.
const SCALAR_ROWS: u8 = 5;
/// A puzzle is split until it has this many tasks, so that workers can share it evenly.
const PUZZLE_TASKS: usize = 200;

/// The subtree that plain backtracking visits below `node`.
pub(crate) fn subtree(puzzle: &Puzzle, node: Node, budget: &mut Budget) -> Option<Subtree> {
    visit(puzzle, node, budget, kernel::visit_all)
}

/// The ways to complete `node`.
pub(crate) fn solutions(puzzle: &Puzzle, node: Node, budget: &mut Budget) -> Option<u64> {
    Some(visit(puzzle, node, budget, kernel::visit_hopeful)?.solutions)
}

fn visit(
    puzzle: &Puzzle,
    node: Node,
    budget: &mut Budget,
    kernel: fn(&Task, u64) -> Visited,
) -> Option<Subtree> {
    let subtree = if node.empty_rows(puzzle).len() <= SCALAR_ROWS {
        scalar::subtree(puzzle, node)
    } else {
        let visited = kernel(&task(puzzle, node), budget.left());
        Subtree {
            placements: visited.placements,
            solutions: visited.solutions,
            leaves: visited.leaves.max(1),
        }
    };
    budget.spend(subtree.placements)?;
    Some(subtree)
}

fn task(puzzle: &Puzzle, node: Node) -> Task {
    let row = |row: u8| Row {
        number: row.into(),
        allowed: node.safe(puzzle, row).0,
    };
    let free = Bits::below(puzzle.size()).without(node.columns);
    Task::new(free.0, node.empty_rows(puzzle).iter().map(row))
}

/// A count of all solutions, in shares that can run apart.
pub struct Tally {
    puzzle: Puzzle,
    /// Each node's completions count `weight` times.
    starts: Vec<(Node, u64)>,
}

impl Tally {
    pub fn new(puzzle: Puzzle) -> Result<Self, Error> {
        checked_size(puzzle.size().into(), MAX_COUNT_SIZE)?;
        let starts = if puzzle.is_plain() {
            edges::representatives(&puzzle)
        } else if puzzle.obstacle().is_some() {
            Vec::new()
        } else {
            openings(&puzzle)
                .into_iter()
                .map(|node| (node, 1))
                .collect()
        };
        Ok(Self { puzzle, starts })
    }

    /// The solutions in one of `shares` equal shares. They interleave, so they take similar times.
    pub fn share(&self, share: usize, shares: usize) -> u64 {
        let starts = self.starts.iter().skip(share).step_by(shares);
        let mut budget = Budget::UNLIMITED;
        starts
            .filter_map(|&(node, weight)| {
                Some(weight * solutions(&self.puzzle, node, &mut budget)?)
            })
            .sum()
    }
}

/// Every way to start a puzzle: its given queens, and then its tightest rows.
fn openings(puzzle: &Puzzle) -> Vec<Node> {
    let given = puzzle
        .given()
        .iter()
        .copied()
        .fold(Node::default(), Node::with_queen);
    let mut rows = given.empty_rows(puzzle);
    let mut nodes = vec![given];
    while let Some(row) = rows.iter().min_by_key(|&row| puzzle.open(row).len()) {
        if nodes.len() >= PUZZLE_TASKS {
            break;
        }
        let children = |node: Node| {
            node.safe(puzzle, row)
                .iter()
                .map(move |col| node.with_queen(Square::new(row, col)))
        };
        nodes = nodes.into_iter().flat_map(children).collect();
        rows = rows.without(Bits(1 << row));
    }
    nodes
}
