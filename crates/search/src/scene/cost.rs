//! How much work a whole search does.

use serde::Serialize;

use super::Effort;
use crate::algorithm::Rules;
use crate::node::Node;
use crate::{Counts, Search};

/// Probes and levels are found by walking the tree, which takes a second or two at these sizes.
const MAX_PROBED_PLACEMENTS: u64 = 1_000_000;
const MAX_WALKED_PLACEMENTS: u64 = 30_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Work {
    /// Whether the algorithm takes `try` steps. If not, it has no tests or probes to count.
    pub tries: bool,
    /// Each is None where it would not come quickly.
    pub counts: Option<Counts>,
    pub probes: Option<u64>,
}

impl Search {
    fn quick_counts(&mut self) -> Option<Counts> {
        let is_quick = self.effort() != Effort::TooLong;
        is_quick
            .then(|| self.totals().ok())
            .flatten()
            .map(|totals| totals.counts)
    }

    #[doc(hidden)]
    pub fn work(&mut self, with_probes: bool) -> Work {
        let (tries, counts) = (self.rules.tries(), self.quick_counts());
        let is_short = counts.is_some_and(|counts| counts.placements <= MAX_PROBED_PLACEMENTS);
        let steps = Search::new(self.rules.puzzle.clone(), self.rules.algorithm);
        let probes = (with_probes && tries && is_short)
            .then(|| steps.map(|step| u64::from(step.probes)).sum());
        Work {
            tries,
            counts,
            probes,
        }
    }

    /// The number of nodes with no queen, with one, and so on, if that comes quickly.
    #[doc(hidden)]
    pub fn nodes_per_depth(&mut self) -> Option<Vec<u64>> {
        fn walk(rules: &Rules, node: Node, levels: &mut [u64]) {
            for queen in rules.call(node).squares() {
                levels[0] += 1;
                walk(rules, node.with_queen(queen), &mut levels[1..]);
            }
        }
        let placements = self.quick_counts()?.placements;
        let below_root = self
            .rules
            .strategy()
            .known_levels(&self.rules.puzzle)
            .or_else(|| {
                let mut levels = vec![0; self.rules.size().into()];
                (placements <= MAX_WALKED_PLACEMENTS)
                    .then(|| walk(&self.rules, Node::default(), &mut levels))?;
                Some(levels)
            })?;
        Some([1].into_iter().chain(below_root).collect())
    }
}
