//! Subtree sizes, remembered within a fixed bound so that seeking can leap over them.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::recent::Recent;
use crate::algorithm::Rules;
use crate::budget::Budget;
use crate::node::{Node, Subtree};

/// The table keeps nodes down to this depth: 11,000 of them at n=16.
const TABLE_DEPTH: u8 = 4;
/// Smaller subtrees are quicker to measure again than to keep.
const WORTH_KEEPING: u64 = 200;

#[derive(Clone, Debug, Default)]
pub(crate) struct Subtrees {
    table: FxHashMap<Node, Subtree>,
    recent: Recent,
    /// The whole tree, if one try on a small budget measures it.
    small_tree: OnceLock<Option<Subtree>>,
    /// Measuring done so far, in units of about one step.
    pub work: u64,
}

impl Subtrees {
    /// Whether the whole tree has been measured, or can be at once.
    pub fn is_complete(&self, rules: &Rules) -> bool {
        let has_totals = rules.size() <= rules.algorithm.max_totals_size();
        has_totals
            && (self.table.contains_key(&Node::default()) || self.small_tree(rules).is_some())
    }

    /// The subtree below `node`, if that takes no noticeable time.
    pub fn quick(&mut self, rules: &Rules, node: Node) -> Option<Subtree> {
        if !rules.strategy().looks_small(&rules.puzzle, node) && !self.is_complete(rules) {
            return None;
        }
        self.recall(rules, node)
            .or_else(|| self.attempt(rules, node, Budget::INSTANT))
    }

    /// The subtree below `node`, however long that takes.
    pub fn measure(&mut self, rules: &Rules, node: Node) -> Subtree {
        let is_small = self.small_tree(rules).is_some();
        if let Some(known) = self.recall(rules, node) {
            return known;
        }
        if node.depth() >= TABLE_DEPTH || is_small {
            return self
                .attempt(rules, node, Budget::UNLIMITED)
                .expect("the budget has no limit");
        }
        let children = rules.call(node).squares();
        let subtree =
            Subtree::above(children.map(|queen| self.measure(rules, node.with_queen(queen))));
        self.table.insert(key(rules, node), subtree);
        subtree
    }

    fn small_tree(&self, rules: &Rules) -> Option<Subtree> {
        *self.small_tree.get_or_init(|| {
            let (strategy, root, mut budget) = (rules.strategy(), Node::default(), Budget::INSTANT);
            strategy
                .looks_small(&rules.puzzle, root)
                .then(|| strategy.measure(&rules.puzzle, root, &mut budget))?
        })
    }

    fn recall(&mut self, rules: &Rules, node: Node) -> Option<Subtree> {
        let key = key(rules, node);
        let whole = self.small_tree.get().filter(|_| node.depth() == 0);
        let kept = self.table.get(&key).or(whole.and_then(Option::as_ref));
        kept.copied().or_else(|| self.recent.get(key))
    }

    fn attempt(&mut self, rules: &Rules, node: Node, mut budget: Budget) -> Option<Subtree> {
        let subtree = rules.strategy().measure(&rules.puzzle, node, &mut budget);
        self.work += budget.steps_spent();
        let (key, subtree) = (key(rules, node), subtree?);
        if node.depth() <= TABLE_DEPTH && rules.size() <= rules.algorithm.max_totals_size() {
            self.table.insert(key, subtree);
        } else if subtree.placements >= WORTH_KEEPING {
            self.recent.insert(key, subtree);
        }
        Some(subtree)
    }
}

impl Subtrees {
    /// The table as plain words, so that a worker can build it for another thread.
    pub fn export(&self) -> Vec<u64> {
        let words = self.table.iter().flat_map(|(node, subtree)| {
            [
                u64::from(node.rows.0) << 32 | u64::from(node.columns.0),
                node.diagonals,
                node.anti_diagonals,
                node.spoiled.into(),
                subtree.placements,
                subtree.solutions,
                subtree.leaves,
            ]
        });
        words.collect()
    }

    /// Takes in what [`Self::export`] gave under the same rules.
    pub fn import(&mut self, words: &[u64]) {
        for &[
            lines,
            diagonals,
            anti_diagonals,
            spoiled,
            placements,
            solutions,
            leaves,
        ] in words.as_chunks().0
        {
            let node = Node {
                rows: crate::board::Bits((lines >> 32) as u32),
                columns: crate::board::Bits(lines as u32),
                diagonals,
                anti_diagonals,
                spoiled: spoiled != 0,
            };
            self.table.insert(
                node,
                Subtree {
                    placements,
                    solutions,
                    leaves,
                },
            );
        }
    }
}

/// Mirror images have equal subtrees, which halves both the work and the table.
fn key(rules: &Rules, node: Node) -> Node {
    if rules.puzzle.is_plain() {
        node.min(node.mirrored(rules.size()))
    } else {
        node
    }
}
