//! Which part of the tree is on screen.

/// Pixels kept clear on every side.
pub const MARGIN: f64 = 13.0;
/// Pixels between leaves, and between levels, at which every node can carry its number.
pub(super) const READABLE: f64 = 22.0;
/// Pixels between levels at which a call has its label, and under it what it returned.
const LABELLED_LEVEL: f64 = 36.0;
const MAX_LEVEL_HEIGHT: f64 = 110.0;

/// The sizes of the canvas, in pixels, and of the tree.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extent {
    pub width: f64,
    pub height: f64,
    /// The tree's width, in leaves.
    pub units: f64,
    pub levels: f64,
    /// The pixels that a leaf needs for a label that is longer than a number.
    pub label_width: f64,
}

impl Extent {
    fn inner_width(self) -> f64 {
        (self.width - 2.0 * MARGIN).max(1.0)
    }

    fn inner_height(self) -> f64 {
        (self.height - 2.0 * MARGIN).max(1.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    /// The unit at the left margin, and the level at the top one.
    pub left: f64,
    pub top: f64,
    /// Pixels for each unit, and for each level.
    pub scale: f64,
    pub level_height: f64,
}

impl Viewport {
    pub fn fit(extent: Extent) -> Self {
        Self {
            left: 0.0,
            top: 0.0,
            scale: extent.inner_width() / extent.units,
            level_height: (extent.inner_height() / extent.levels).min(MAX_LEVEL_HEIGHT),
        }
    }

    /// A readable view of one node. It moves a page at a time, so that it mostly stands still.
    fn around(extent: Extent, unit: f64, level: f64) -> Self {
        let fit = Self::fit(extent);
        let (scale, level_height) = (
            fit.scale.max(READABLE).max(extent.label_width),
            fit.level_height.max(if extent.label_width > 0.0 {
                LABELLED_LEVEL
            } else {
                READABLE
            }),
        );
        let start_of_page =
            |at: f64, span: f64| (at / (span / 2.0)).floor() * (span / 2.0) - span / 4.0;
        let view = Self {
            left: start_of_page(unit, extent.inner_width() / scale),
            top: start_of_page(level, extent.inner_height() / level_height),
            scale,
            level_height,
        };
        view.clamped(extent)
    }

    pub fn x(self, unit: f64) -> f64 {
        MARGIN + (unit - self.left) * self.scale
    }

    pub fn y(self, level: f64) -> f64 {
        MARGIN + (level - self.top) * self.level_height
    }

    pub fn panned(self, extent: Extent, right: f64, down: f64) -> Self {
        let view = Self {
            left: self.left - right / self.scale,
            top: self.top - down / self.level_height,
            ..self
        };
        view.clamped(extent)
    }

    /// Zooms about the pixel `(x, y)`. Levels grow only until they are readable.
    pub fn zoomed(self, extent: Extent, factor: f64, x: f64, y: f64) -> Self {
        let fit = Self::fit(extent);
        let readable = READABLE.max(1.5 * fit.scale).max(extent.label_width);
        let scale = (self.scale * factor).min(3.0 * readable).max(fit.scale);
        let closeness = ((scale - fit.scale) / (readable - fit.scale)).min(1.0);
        let level_height = fit.level_height + closeness * (READABLE - fit.level_height).max(0.0);
        let view = Self {
            left: self.left + (x - MARGIN) * (1.0 / self.scale - 1.0 / scale),
            top: self.top + (y - MARGIN) * (1.0 / self.level_height - 1.0 / level_height),
            scale,
            level_height,
        };
        view.clamped(extent)
    }

    fn clamped(self, extent: Extent) -> Self {
        Self {
            left: self
                .left
                .min(extent.units - extent.inner_width() / self.scale)
                .max(0.0),
            top: self
                .top
                .min(extent.levels - extent.inner_height() / self.level_height)
                .max(0.0),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Camera {
    #[default]
    Fit,
    /// Keeps the current node readable.
    Follow,
    Free(Viewport),
}

impl Camera {
    /// `current` gives the current node's unit and level.
    pub(super) fn viewport(self, extent: Extent, current: impl FnOnce() -> (f64, f64)) -> Viewport {
        match self {
            Camera::Fit => Viewport::fit(extent),
            Camera::Follow => {
                let (unit, level) = current();
                Viewport::around(extent, unit, level)
            }
            // The canvas may have grown since.
            Camera::Free(view) if view.scale < Viewport::fit(extent).scale => Viewport::fit(extent),
            Camera::Free(view) => view.clamped(extent),
        }
    }
}
