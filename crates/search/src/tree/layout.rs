//! Turns the visible part of a tree into shapes with pixel positions.

use super::camera::MARGIN;
use super::{Branch, Camera, Extent, Progress, Rank, Source, Viewport};
use crate::Square;
use crate::node::Subtree;

/// At this many pixels for each leaf, every node can be told from its neighbours.
const LEAF_GAP: f64 = 4.0;
/// Otherwise a node opens only if its children average this width.
const CHILD_WIDTH: f64 = 13.0;
/// Larger boards have too many rejected squares to draw.
const MAX_TWIG_SIZE: u8 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub camera: Camera,
    pub hide_ahead: bool,
    /// Show rejected squares as cut twigs.
    pub twigs: bool,
    /// Set for a tree of calls. Its root is the program, which takes no level and is not drawn.
    pub label_width: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ahead,
    Explored,
    Path,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Node,
    DeadEnd,
    Solution,
    /// A rejected square.
    Twig,
    /// A subtree too small to draw.
    Wedge,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub x: f64,
    pub y: f64,
    /// The pixels that the subtree spans.
    pub left: f64,
    pub right: f64,
    pub level: usize,
    /// An index into [`Layout::shapes`]. The root has no parent and no square.
    pub parent: Option<usize>,
    pub square: Option<Square>,
    pub rank: Rank,
    /// Its place in the order of visits, from 1 at the root. None for a twig, and in an unmeasured tree.
    pub visit: Option<u64>,
    pub form: Form,
    pub status: Status,
    /// None until the search has been through all of it.
    pub subtree: Option<Subtree>,
    /// The search has found a solution below it.
    pub solved: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// Parents come before their children.
    pub shapes: Vec<Shape>,
    pub viewport: Viewport,
    pub extent: Extent,
}

impl Layout {
    /// Lays the tree out on a canvas. An unmeasured tree shows the current path and its siblings.
    pub fn new(source: &mut dyn Source, options: Options, width: f64, height: f64) -> Self {
        let whole = source.whole();
        let mut walk = Walk {
            progress: source.progress(),
            twigs: options.twigs && Self::has_twigs(source),
            hide_ahead: options.hide_ahead,
            lift: f64::from(u8::from(options.label_width.is_some())),
            path: Vec::new(),
            layout: Layout::default(),
            source,
        };
        let size = f64::from(walk.source.size());
        let root = Slot {
            branch: None,
            subtree: whole,
            visit: 1,
            start: 0.0,
            units: whole.map_or(size, |tree| walk.units(tree)),
        };
        let extent = Extent {
            width,
            height,
            units: root.units,
            levels: (walk.source.levels() as f64 - walk.lift).max(1.0),
            label_width: options.label_width.unwrap_or_default(),
        };
        walk.layout.extent = extent;
        walk.layout.viewport = options
            .camera
            .viewport(extent, || walk.locate_current(root));
        walk.visit(root, None, Status::Path);
        walk.layout
    }

    /// Whether this search has rejected squares, and few enough to draw.
    pub fn has_twigs(source: &dyn Source) -> bool {
        source.tries() && source.size() <= MAX_TWIG_SIZE
    }

    /// Whether any of the tree is folded into a wedge.
    pub fn is_folded(&self) -> bool {
        self.shapes.iter().any(|shape| shape.form == Form::Wedge)
    }

    /// The height at which wedges end.
    pub fn bottom(&self) -> f64 {
        self.viewport.y(self.extent.levels)
    }

    /// The shape nearest to a pixel within `reach`, or else the wedge that covers it.
    pub fn pick(&self, x: f64, y: f64, reach: f64) -> Option<usize> {
        let distance = |shape: &Shape| (shape.x - x).powi(2) + (shape.y - y).powi(2);
        let covers = |shape: &Shape| {
            shape.form == Form::Wedge
                && (shape.left..shape.right).contains(&x)
                && (shape.y..self.bottom() + reach).contains(&y)
        };
        let near = self
            .shapes
            .iter()
            .enumerate()
            .filter(|(_, shape)| distance(shape) <= reach * reach);
        // Of two in one place, the later is the child.
        let nearest = near
            .rev()
            .min_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b)));
        nearest
            .map(|(index, _)| index)
            .or_else(|| self.shapes.iter().position(covers))
    }

    /// The shapes on the way from the root, which is left out, down to one.
    pub fn way_to(&self, index: usize) -> Vec<&Shape> {
        let upward = std::iter::successors(Some(index), |&index| self.shapes[index].parent);
        let mut way: Vec<_> = upward.map(|index| &self.shapes[index]).collect();
        way.pop();
        way.reverse();
        way
    }
}

/// A node and the units that its subtree spans.
#[derive(Clone, Copy)]
struct Slot {
    branch: Option<Branch>,
    subtree: Option<Subtree>,
    visit: u64,
    start: f64,
    units: f64,
}

struct Walk<'a> {
    source: &'a mut dyn Source,
    progress: Progress,
    twigs: bool,
    hide_ahead: bool,
    /// How many levels higher everything is drawn.
    lift: f64,
    /// The node being visited.
    path: Vec<Rank>,
    layout: Layout,
}

impl Walk<'_> {
    fn units(&self, subtree: Subtree) -> f64 {
        if !self.twigs {
            return subtree.leaves as f64;
        }
        let tests = (subtree.placements + 1 - subtree.solutions) * u64::from(self.source.size());
        (subtree.solutions + tests - subtree.placements) as f64
    }

    fn children(&mut self, parent: Slot) -> Vec<Slot> {
        let branches = self.source.branches(&self.path).into_iter();
        let (mut next, mut next_visit) = (parent.start, parent.visit + 1);
        let slot = |branch: Branch| {
            let units = branch.subtree.map_or(1.0, |subtree| self.units(subtree));
            // With no sizes to go by, a node stands above its column.
            let start = parent.subtree.map_or(branch.square.col.into(), |_| next);
            next += units;
            let visit = next_visit;
            next_visit += branch.subtree.map_or(0, |subtree| subtree.placements + 1);
            Slot {
                visit,
                branch: Some(branch),
                subtree: branch.subtree,
                start,
                units,
            }
        };
        branches
            .filter(|branch| self.twigs || !branch.rejected)
            .map(slot)
            .collect()
    }

    fn locate_current(&mut self, root: Slot) -> (f64, f64) {
        let mut slot = root;
        for rank in self.progress.path.clone() {
            let is_next = |child: &Slot| child.branch.is_some_and(|branch| branch.rank == rank);
            slot = self
                .children(slot)
                .into_iter()
                .find(is_next)
                .unwrap_or(slot);
            self.path.push(rank);
        }
        let level = std::mem::take(&mut self.path).len();
        (slot.start + slot.units / 2.0, level as f64 - self.lift)
    }

    fn status_of(&self, parent: Status, rank: Rank) -> Status {
        match self.progress.path.get(self.path.len()) {
            _ if parent != Status::Path => parent,
            Some(&current) if rank == current => Status::Path,
            current if rank < *current.unwrap_or(&self.progress.settled) => Status::Explored,
            _ => Status::Ahead,
        }
    }

    fn visit(&mut self, slot: Slot, parent: Option<usize>, status: Status) {
        let shape = self.shape(slot, parent, status);
        let index = self.layout.shapes.len();
        self.layout.shapes.push(shape);

        let on_screen = shape.right > 0.0 && shape.left < self.layout.extent.width;
        let worth_opening = match slot.subtree {
            Some(subtree) => subtree.placements > 0 || (self.twigs && subtree.solutions == 0),
            None => status == Status::Path,
        };
        if !worth_opening || (!on_screen && slot.subtree.is_some()) {
            return;
        }

        let is_fine = slot.subtree.is_none() || self.layout.viewport.scale >= LEAF_GAP;
        let width = shape.right - shape.left;
        let in_wedge = parent.is_some_and(|parent| self.is_folded(parent));
        let might_open = is_fine || width >= CHILD_WIDTH;
        let children = if might_open || status == Status::Path {
            self.children(slot)
        } else {
            Vec::new()
        };
        let has_solution = |child: &Slot| child.subtree.is_some_and(|tree| tree.solutions > 0);
        let is_explored = |child: &&Slot| {
            child
                .branch
                .is_some_and(|it| self.status_of(status, it.rank) == Status::Explored)
        };
        self.layout.shapes[index].solved |= children.iter().filter(is_explored).any(has_solution);
        let opens =
            !in_wedge && might_open && (is_fine || width >= CHILD_WIDTH * children.len() as f64);
        if !opens && !in_wedge {
            self.layout.shapes[index].form = Form::Wedge;
        }

        for child in children {
            let Some(Branch { rank, rejected, .. }) = child.branch else {
                continue;
            };
            let status = self.status_of(status, rank);
            // A rejection is an outcome too.
            let is_hidden = status == Status::Ahead && (self.hide_ahead || rejected);
            // The current path runs on through a wedge.
            if status == Status::Path || (opens && !is_hidden) {
                let first = self.layout.shapes.len();
                self.path.push(rank);
                self.visit(child, Some(index), status);
                self.layout.shapes[index].solved |= self.layout.shapes[first].solved;
                self.path.pop();
            }
        }
    }

    fn is_folded(&self, index: usize) -> bool {
        let shape = &self.layout.shapes[index];
        shape.form == Form::Wedge || shape.parent.is_some_and(|parent| self.is_folded(parent))
    }

    fn shape(&self, slot: Slot, parent: Option<usize>, status: Status) -> Shape {
        let Layout {
            viewport, extent, ..
        } = self.layout;
        let (left, right) = (viewport.x(slot.start), viewport.x(slot.start + slot.units));
        // A wide subtree keeps its node on screen, so that any leaf's ancestors can be read.
        let half_leaf = viewport.scale / 2.0;
        let x = ((left + right) / 2.0)
            .min(extent.width - MARGIN)
            .max(MARGIN);
        let level = self.path.len();
        let is_known = match status {
            Status::Ahead => false,
            Status::Explored => true,
            Status::Path => self.progress.returns && level == self.progress.path.len(),
        };
        let subtree = slot.subtree.filter(|_| is_known);
        let form = match subtree {
            _ if slot.branch.is_some_and(|branch| branch.rejected) => Form::Twig,
            // A call that gives nothing has not failed.
            Some(Subtree { solutions: 0, .. }) if self.lift > 0.0 => Form::Node,
            Some(Subtree {
                placements: 0,
                solutions: 0,
                ..
            }) => Form::DeadEnd,
            Some(Subtree { placements: 0, .. }) => Form::Solution,
            _ => Form::Node,
        };
        Shape {
            x: x.min(right - half_leaf).max(left + half_leaf),
            y: viewport.y((level as f64 - self.lift).max(0.0)),
            left,
            right,
            level,
            parent,
            square: slot.branch.map(|branch| branch.square),
            rank: slot.branch.map_or(0, |branch| branch.rank),
            visit: slot.subtree.map(|_| slot.visit),
            form,
            solved: subtree.is_some_and(|tree| tree.solutions > 0),
            status,
            subtree,
        }
    }
}
