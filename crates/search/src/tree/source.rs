//! What the layout needs to know of a search.

use crate::node::{Node, Subtree};
use crate::search::cursor::{Frame, Phase};
use crate::{Search, Square};

/// Orders the branches of a node. In the search it is the column.
pub type Rank = u32;

/// One square of a call's row, and what the search finds below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub square: Square,
    pub rank: Rank,
    /// The check turns the square down, so nothing lies below it.
    pub rejected: bool,
    /// Known once the whole tree has been measured.
    pub subtree: Option<Subtree>,
}

/// How far a search has got.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The rank of each queen's branch, from the root. A node is named by such a path.
    pub path: Vec<Rank>,
    /// The running call is done with the ranks below this one.
    pub settled: Rank,
    /// It has taken its last step.
    pub returns: bool,
}

pub trait Source {
    fn size(&self) -> u8;
    /// The depth of the tree.
    fn levels(&self) -> usize {
        self.size().into()
    }
    /// The whole tree, if it has been measured.
    fn whole(&mut self) -> Option<Subtree>;
    /// Whether the search takes steps on the squares that it rejects.
    fn tries(&self) -> bool;
    /// The branches of the node at `path`, left to right.
    fn branches(&mut self, path: &[Rank]) -> Vec<Branch>;
    fn progress(&self) -> Progress;
}

impl Source for Search {
    fn size(&self) -> u8 {
        self.rules.size()
    }

    fn whole(&mut self) -> Option<Subtree> {
        let measured = self.subtrees.is_complete(&self.rules);
        measured.then(|| self.subtrees.measure(&self.rules, Node::default()))
    }

    fn tries(&self) -> bool {
        self.rules.tries()
    }

    fn branches(&mut self, path: &[Rank]) -> Vec<Branch> {
        let rules = &self.rules;
        let node = path.iter().fold(Node::default(), |node, &rank| {
            let queen = rules
                .call(node)
                .squares()
                .find(|queen| Rank::from(queen.col) == rank);
            queen.map_or(node, |queen| node.with_queen(queen))
        });
        let frame = Frame::new(rules, node, Phase::Entered);
        let measured = self.subtrees.is_complete(rules);
        let branch = |col| {
            let square = Square::new(frame.row()?, col);
            let rejected = !frame.children().has(col);
            let subtree = (measured && !rejected)
                .then(|| self.subtrees.measure(rules, node.with_queen(square)));
            Some(Branch {
                square,
                rank: col.into(),
                rejected,
                subtree,
            })
        };
        frame.candidates(rules).iter().filter_map(branch).collect()
    }

    fn progress(&self) -> Progress {
        Progress {
            path: self
                .cursor
                .queens()
                .iter()
                .map(|queen| queen.col.into())
                .collect(),
            settled: self.cursor.top().settled(&self.rules).into(),
            returns: self.cursor.top().phase == Phase::Finished,
        }
    }
}

/// The path on from a node to the first solution below it.
pub fn to_first_solution(source: &mut dyn Source, mut path: Vec<Rank>) -> Vec<Rank> {
    let has_one = |branch: &Branch| branch.subtree.is_some_and(|it| it.solutions > 0);
    while let Some(branch) = source.branches(&path).into_iter().find(has_one) {
        path.push(branch.rank);
    }
    path
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// The node that an arrow key leads to. Past the last sibling it is the nearest ancestor's sibling.
pub fn neighbour(source: &mut dyn Source, direction: Direction) -> Option<Vec<Rank>> {
    let mut path = source.progress().path;
    let mut children = |path: &[Rank]| {
        let placed = source
            .branches(path)
            .into_iter()
            .filter(|branch| !branch.rejected);
        placed.map(|branch| branch.rank)
    };
    let next = match direction {
        Direction::Up => return path.pop().map(|_| path),
        Direction::Down => children(&path).next()?,
        Direction::Left | Direction::Right => loop {
            let from = path.pop()?;
            let sibling = match direction {
                Direction::Left => children(&path).rfind(|&rank| rank < from),
                _ => children(&path).find(|&rank| rank > from),
            };
            if let Some(rank) = sibling {
                break rank;
            }
        },
    };
    path.push(next);
    Some(path)
}
