//! One view of a run's tree: its camera, its painting, and what lies under the pointer.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::run::Run;
use super::tree_painter::{Labels, Painter, Palette, ROOM_FOR_NUMBER};
use super::{Result, to_js};
use queenstep_search::Square;
use queenstep_search::scene::price;
use queenstep_search::tree::{
    Camera, Direction, Form, Layout, MARGIN, Options, Status, neighbour, to_first_solution,
};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    /// From the root down. The last is a rejected square if there is a `price`.
    squares: Vec<Square>,
    path: Vec<u32>,
    /// How many full boards its rejection rules out.
    price: Option<f64>,
    /// Its place in the order of visits, once it has been visited.
    visit: Option<u64>,
    /// What lies below it, where that is known.
    placements: Option<u64>,
    solutions: Option<u64>,
    /// It is a wedge, and was picked by the diamond at its foot.
    is_by_diamond: bool,
    x: f64,
    y: f64,
}

#[wasm_bindgen]
pub enum Arrow {
    Up = "ArrowUp",
    Down = "ArrowDown",
    Left = "ArrowLeft",
    Right = "ArrowRight",
}

#[wasm_bindgen]
#[derive(Default)]
pub struct TreeView {
    options: Options,
    labels: Labels,
    /// What was painted last.
    layout: Layout,
}

#[wasm_bindgen]
impl TreeView {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn show(&mut self, ahead: bool, twigs: bool) {
        (self.options.hide_ahead, self.options.twigs) = (!ahead, twigs);
    }

    /// `width` is given for a tree of calls, and is what the page needs for each label.
    pub fn label(&mut self, first: u8, by_row: bool, visits: bool, width: Option<f64>) {
        self.options.label_width = width;
        self.labels = Labels {
            first,
            by_row,
            visits,
            calls: width.is_some(),
        };
    }

    /// Five numbers for each call on screen that has begun, and is on the path or has `least` pixels:
    /// which call it is from 0, its x and y, those pixels, and the height of a level.
    #[wasm_bindgen(js_name = callsToLabel)]
    pub fn calls_to_label(&self, least: f64) -> Vec<f64> {
        let Layout {
            shapes,
            viewport,
            extent,
        } = &self.layout;
        let labelled = shapes.iter().filter_map(|shape| {
            let room = shape.right - shape.left;
            let is_shown = match shape.status {
                Status::Ahead => false,
                Status::Explored => room >= least,
                Status::Path => true,
            };
            let is_on_screen = shape.right > 0.0
                && shape.left < extent.width
                && (0.0..=extent.height).contains(&shape.y);
            let call = shape
                .visit
                .filter(|_| is_shown && is_on_screen)?
                .checked_sub(2)?;
            Some([call as f64, shape.x, shape.y, room, viewport.level_height])
        });
        labelled.flatten().collect()
    }

    pub fn fit(&mut self) {
        self.options.camera = Camera::Fit;
    }

    pub fn follow(&mut self) {
        self.options.camera = Camera::Follow;
    }

    pub fn pan(&mut self, right: f64, down: f64) {
        self.layout.viewport = self.layout.viewport.panned(self.layout.extent, right, down);
        self.options.camera = Camera::Free(self.layout.viewport);
    }

    pub fn zoom(&mut self, factor: f64, x: f64, y: f64) {
        self.layout.viewport = self
            .layout
            .viewport
            .zoomed(self.layout.extent, factor, x, y);
        self.options.camera = Camera::Free(self.layout.viewport);
    }

    pub fn paint(
        &mut self,
        run: &mut Run,
        context: &CanvasRenderingContext2d,
        width: f64,
        height: f64,
        palette: &Palette,
    ) -> Result<()> {
        self.layout = Layout::new(run.0.tree(), self.options, width, height);
        Painter {
            context,
            palette,
            labels: self.labels,
            layout: &self.layout,
        }
        .paint()
    }

    /// The width to paint a tree at, so that it is `share` of one that fills `width`.
    #[wasm_bindgen(js_name = widthFor)]
    pub fn width_for(width: f64, share: f64) -> f64 {
        2.0 * MARGIN + ((width - 2.0 * MARGIN) * share).max(1.0)
    }

    /// The least width at which every node of a tree with these leaves has its number.
    #[wasm_bindgen(js_name = widthToLabel)]
    pub fn width_to_label(leaves: f64) -> f64 {
        2.0 * MARGIN + leaves * (ROOM_FOR_NUMBER + 0.01)
    }

    /// How many leaves, or twigs, lie side by side in the tree that was painted last.
    pub fn breadth(&self) -> f64 {
        self.layout.extent.units
    }

    #[wasm_bindgen(js_name = isFolded)]
    pub fn is_folded(&self) -> bool {
        self.layout.is_folded()
    }

    pub fn pick(&self, x: f64, y: f64, reach: f64) -> Result<Option<Ts<TreeNode>>> {
        self.layout
            .pick(x, y, reach)
            .map(|index| self.describe(index, y >= self.layout.bottom() - reach))
            .transpose()
    }

    /// Zooms about the current node if it is on screen, and otherwise about the middle.
    #[wasm_bindgen(js_name = zoomOnCurrent)]
    pub fn zoom_on_current(&mut self, factor: f64) {
        let Layout { shapes, extent, .. } = &self.layout;
        let current = shapes.iter().rfind(|shape| shape.status == Status::Path);
        let (x, y) = current.map_or((-1.0, 0.0), |shape| (shape.x, shape.y));
        let x = if (0.0..=extent.width).contains(&x) {
            x
        } else {
            extent.width / 2.0
        };
        self.zoom(factor, x, y.min(extent.height).max(0.0));
    }

    fn describe(&self, index: usize, is_at_foot: bool) -> Result<Ts<TreeNode>> {
        let (shape, size) = (self.layout.shapes[index], self.layout.extent.levels as u8);
        let way = self.layout.way_to(index);
        to_js(&TreeNode {
            squares: way.iter().filter_map(|shape| shape.square).collect(),
            path: way.iter().map(|shape| shape.rank).collect(),
            price: (shape.form == Form::Twig).then(|| price(size, shape.level - 1)),
            visit: shape.visit.filter(|_| shape.status != Status::Ahead),
            placements: shape.subtree.map(|subtree| subtree.placements),
            solutions: shape.subtree.map(|subtree| subtree.solutions),
            is_by_diamond: is_at_foot && shape.form == Form::Wedge && shape.solved,
            x: shape.x,
            y: shape.y,
        })
    }
}

#[wasm_bindgen]
impl Run {
    /// The path of the node that an arrow key leads to.
    pub fn neighbour(&mut self, arrow: Arrow) -> Option<Vec<u32>> {
        let direction = match arrow {
            Arrow::Up => Direction::Up,
            Arrow::Down => Direction::Down,
            Arrow::Left => Direction::Left,
            _ => Direction::Right,
        };
        neighbour(self.0.tree(), direction)
    }

    #[wasm_bindgen(js_name = toFirstSolution)]
    pub fn to_first_solution(&mut self, path: Vec<u32>) -> Vec<u32> {
        to_first_solution(self.0.tree(), path)
    }

    /// The tree's width, once it has been measured.
    pub fn leaves(&mut self) -> Option<f64> {
        self.0.tree().whole().map(|tree| tree.leaves as f64)
    }

    #[wasm_bindgen(js_name = hasTwigs)]
    pub fn has_twigs(&mut self) -> bool {
        Layout::has_twigs(self.0.tree())
    }
}
