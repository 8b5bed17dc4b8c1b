//! What the layout needs to know of a search.

use crate::node::{Node, Subtree};
use crate::search::cursor::{Frame, Phase};
use crate::{Search, Square};

/// One square of a call's row, and what the search finds below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub square: Square,
    /// The check turns the square down, so nothing lies below it.
    pub rejected: bool,
    /// Known once the whole tree has been measured.
    pub subtree: Option<Subtree>,
}

/// How far a search has got.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The column of each queen, in the order of placing. A node is named by such a path.
    pub path: Vec<u8>,
    /// The running call is done with the columns left of this one.
    pub settled: u8,
}

pub trait Source {
    fn size(&self) -> u8;
    /// The whole tree, if it has been measured.
    fn whole(&mut self) -> Option<Subtree>;
    /// Whether the search takes steps on the squares that it rejects.
    fn tries(&self) -> bool;
    /// The branches of the node at `path`, left to right.
    fn branches(&mut self, path: &[u8]) -> Vec<Branch>;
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

    fn branches(&mut self, path: &[u8]) -> Vec<Branch> {
        let rules = &self.rules;
        let node = path.iter().fold(Node::default(), |node, &col| {
            let queen = rules.call(node).squares().find(|queen| queen.col == col);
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
                rejected,
                subtree,
            })
        };
        frame.candidates(rules).iter().filter_map(branch).collect()
    }

    fn progress(&self) -> Progress {
        Progress {
            path: self.cursor.queens().iter().map(|queen| queen.col).collect(),
            settled: self.cursor.top().settled(&self.rules),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// The node that an arrow key leads to. Past the last sibling it is the nearest ancestor's sibling.
pub fn neighbour(source: &mut dyn Source, direction: Direction) -> Option<Vec<u8>> {
    let mut path = source.progress().path;
    let mut children = |path: &[u8]| {
        let placed = source
            .branches(path)
            .into_iter()
            .filter(|branch| !branch.rejected);
        placed.map(|branch| branch.square.col)
    };
    let next = match direction {
        Direction::Up => return path.pop().map(|_| path),
        Direction::Down => children(&path).next()?,
        Direction::Left | Direction::Right => loop {
            let from = path.pop()?;
            let sibling = match direction {
                Direction::Left => children(&path).rfind(|&col| col < from),
                _ => children(&path).find(|&col| col > from),
            };
            if let Some(col) = sibling {
                break col;
            }
        },
    };
    path.push(next);
    Some(path)
}
