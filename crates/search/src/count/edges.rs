//! Eight-fold symmetry, by way of the four queens on the board's edges.
//!
//! Turning or mirroring the board maps the solutions with one set of edge queens, one to one, to
//! those with another. So it is enough to complete one set of each orbit, and to weight its count
//! by the orbit's size. The edge columns are then taken, which lets n=18 fit 16-bit lanes.

use crate::node::Node;
use crate::{Puzzle, Square};

/// The columns of the top and bottom queens, and the rows of the left and right ones.
/// A corner queen stands on two edges.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edges {
    top: u8,
    bottom: u8,
    left: u8,
    right: u8,
}

impl Edges {
    fn images(self, last: u8) -> [Edges; 8] {
        let mirror = |e: Edges| Edges {
            top: last - e.top,
            bottom: last - e.bottom,
            left: e.right,
            right: e.left,
        };
        let flip = |e: Edges| Edges {
            top: e.bottom,
            bottom: e.top,
            left: last - e.left,
            right: last - e.right,
        };
        let (a, b) = (
            self,
            Edges {
                top: self.left,
                bottom: self.right,
                left: self.top,
                right: self.bottom,
            },
        );
        [
            a,
            mirror(a),
            flip(a),
            mirror(flip(a)),
            b,
            mirror(b),
            flip(b),
            mirror(flip(b)),
        ]
    }

    /// Ranks the members of an orbit, with the quickest to search first. The weights were fitted to
    /// the kernel's work at n=15, and come within 4% of choosing the best member of every orbit.
    fn rank(self, last: u8) -> (i32, Edges) {
        let from_corner = |at: u8| i32::from(at.min(last - at));
        let ends = 3 * from_corner(self.bottom) - 4 * from_corner(self.top);
        let sides = i32::from(self.left + self.right)
            + 3 * (from_corner(self.left) + from_corner(self.right));
        (ends - sides, self)
    }

    /// The size of its orbit, if this is the member to search.
    fn weight(self, last: u8) -> Option<u64> {
        let (images, rank) = (self.images(last), self.rank(last));
        let fixed_by = || images.iter().filter(|&&image| image == self).count();
        images
            .iter()
            .all(|image| rank <= image.rank(last))
            .then(|| (images.len() / fixed_by()) as u64)
    }
}

/// One set of edge queens from each orbit, with the orbit's size.
pub(super) fn representatives(puzzle: &Puzzle) -> Vec<(Node, u64)> {
    let last = puzzle.size() - 1;
    // Mirror images tie in rank, and the tie goes to the one whose top queen is on the left.
    let tops = (0..=last / 2).map(|col| Square::new(0, col));
    let mut found = Vec::new();
    for top in tops {
        let node = Node::default().with_queen(top);
        for (bottom, node) in fill_edge(puzzle, node, &[top], |col| Square::new(last, col)) {
            for (left, node) in fill_edge(puzzle, node, &[top, bottom], |row| Square::new(row, 0)) {
                for (right, node) in
                    fill_edge(puzzle, node, &[top, bottom], |row| Square::new(row, last))
                {
                    let edges = Edges {
                        top: top.col,
                        bottom: bottom.col,
                        left: left.row,
                        right: right.row,
                    };
                    found.extend(edges.weight(last).map(|weight| (node, weight)));
                }
            }
        }
    }
    found
}

/// Each way to give an edge its queen, who may be one of `placed` standing in a corner.
fn fill_edge(
    puzzle: &Puzzle,
    node: Node,
    placed: &[Square],
    edge: impl Fn(u8) -> Square,
) -> impl Iterator<Item = (Square, Node)> {
    (0..puzzle.size()).map(edge).filter_map(move |square| {
        if placed.contains(&square) {
            return Some((square, node));
        }
        let is_safe = !node.rows.has(square.row) && node.safe(puzzle, square.row).has(square.col);
        is_safe.then(|| (square, node.with_queen(square)))
    })
}
