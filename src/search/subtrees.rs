//! Subtree sizes, remembered within a fixed bound so that seeking can leap over them.

use rustc_hash::FxHashMap;

use super::recent::Recent;
use crate::algorithm::Rules;
use crate::node::{Node, Subtree};

/// The table keeps nodes down to this depth: 11,000 of them at n=16.
const TABLE_DEPTH: u8 = 4;
/// Smaller subtrees are quicker to measure again than to keep.
const WORTH_KEEPING: u64 = 200;
/// A measurement takes about a millisecond at most, however many nodes it finds.
const MAX_WORK: u64 = 100_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Subtrees {
    table: FxHashMap<Node, Subtree>,
    recent: Recent,
    /// Measuring done so far, in units of about one step.
    pub work: u64,
}

impl Subtrees {
    /// Whether the whole tree has been measured, or can be at once.
    pub fn is_complete(&self, rules: &Rules) -> bool {
        let has_totals = rules.size() <= rules.algorithm.max_totals_size();
        has_totals
            && (is_instant(rules, Node::default()) || self.table.contains_key(&Node::default()))
    }

    /// The subtree below `node`, if that takes no noticeable time.
    pub fn quick(&mut self, rules: &Rules, node: Node) -> Option<Subtree> {
        (is_instant(rules, node) || self.is_complete(rules)).then(|| self.measure(rules, node))
    }

    /// The subtree below `node`, however long that takes.
    pub fn measure(&mut self, rules: &Rules, node: Node) -> Subtree {
        // Mirror images have equal subtrees, which halves both the work and the table.
        let key = if rules.puzzle.is_plain() {
            node.min(node.mirrored(rules.size()))
        } else {
            node
        };
        let kept = self.table.get(&key).copied();
        if let Some(known) = kept.or_else(|| self.recent.get(key)) {
            return known;
        }

        if node.depth() < TABLE_DEPTH && !is_instant(rules, Node::default()) {
            let children = rules.call(node).squares();
            let subtree =
                Subtree::above(children.map(|queen| self.measure(rules, node.with_queen(queen))));
            self.table.insert(key, subtree);
            return subtree;
        }

        let subtree = rules.strategy().measure(&rules.puzzle, node);
        self.work += (subtree.placements / 8).min(MAX_WORK);
        if node.depth() <= TABLE_DEPTH && rules.size() <= rules.strategy().limits().totals {
            self.table.insert(key, subtree);
        } else if subtree.placements >= WORTH_KEEPING {
            self.recent.insert(key, subtree);
        }
        subtree
    }
}

#[cfg(target_arch = "wasm32")]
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

fn is_instant(rules: &Rules, node: Node) -> bool {
    rules.strategy().is_instant(&rules.puzzle, node)
}
