//! A cache of subtree sizes that never outgrows half a megabyte.

use std::mem::swap;

use rustc_hash::FxHashMap;

use crate::node::{Node, Subtree};

/// As many as a hash table of 4,096 slots takes, and more than a screenful of the tree needs.
const GENERATION: usize = 3_584;

/// When the young generation is full the old one is forgotten, so whatever is in use survives.
#[derive(Clone, Debug, Default)]
pub(super) struct Recent {
    young: FxHashMap<Node, Subtree>,
    old: FxHashMap<Node, Subtree>,
}

impl Recent {
    pub fn get(&mut self, node: Node) -> Option<Subtree> {
        self.young.get(&node).copied().or_else(|| {
            let subtree = *self.old.get(&node)?;
            self.insert(node, subtree);
            Some(subtree)
        })
    }

    pub fn insert(&mut self, node: Node, subtree: Subtree) {
        if self.young.len() == GENERATION {
            swap(&mut self.young, &mut self.old);
            self.young.clear();
        }
        self.young.insert(node, subtree);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_what_is_in_use_within_a_fixed_capacity() {
        let node = |diagonals| Node {
            diagonals,
            ..Node::default()
        };
        let mut recent = Recent::default();
        recent.insert(node(0), Subtree::leaf(true));
        for number in 1..50_000 {
            recent.insert(node(number), Subtree::leaf(false));
            if number % 1000 == 0 {
                assert_eq!(recent.get(node(0)), Some(Subtree::leaf(true)));
            }
        }
        assert_eq!(recent.get(node(1)), None);
        assert!(recent.young.capacity() + recent.old.capacity() <= 2 * GENERATION);
    }
}
