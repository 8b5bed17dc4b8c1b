//! Paints a tree's layout. It is here so that thousands of shapes need not cross into JavaScript.

use std::f64::consts::FRAC_PI_2;

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use queenstep_search::tree::{Form, Layout, Shape, Status};

#[wasm_bindgen(typescript_custom_section)]
const PALETTE: &str = r#"
export type TreePalette = Record<"path" | "conflict" | "solution" | "explored" | "ink" | "onColour" | "panel" | "font", string>;
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "TreePalette")]
    pub type Palette;
    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &Palette, name: &str) -> String;

    #[wasm_bindgen(js_namespace = Intl)]
    type NumberFormat;
    #[wasm_bindgen(constructor, js_namespace = Intl)]
    fn new(locale: &str, options: &JsValue) -> NumberFormat;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, value: f64) -> String;
}

thread_local! {
    /// 950, 1.2K, 39K, 2.4M.
    static COMPACT: NumberFormat =
        NumberFormat::new("en-US", &js_sys::JSON::parse(r#"{"notation":"compact"}"#).unwrap_or_default());
}

const AHEAD_OPACITY: f64 = 0.3;
/// A node with this radius has room for its column number.
const NUMBERED: f64 = 7.0;
/// The pixels that a node needs around it to get that radius.
pub(super) const ROOM_FOR_NUMBER: f64 = 18.0;
const DIGIT_WIDTH: f64 = 7.0;
/// The narrowest that a digit can be squeezed and still be read.
const TIGHT_DIGIT: f64 = 4.3;

/// A node carries its queen's column or row, counted from `first`.
#[derive(Clone, Copy, Default)]
pub(super) struct Labels {
    pub first: u8,
    pub by_row: bool,
    /// It carries its place in the order of visits instead, and its edge carries the column.
    pub visits: bool,
    /// The nodes are calls, which the page labels.
    pub calls: bool,
}

pub(super) struct Painter<'a> {
    pub labels: Labels,
    pub context: &'a Context,
    pub palette: &'a Palette,
    pub layout: &'a Layout,
}

impl Painter<'_> {
    /// Each status is a layer, and each colour in it one path.
    pub fn paint(&self) -> Result<(), JsValue> {
        let context = self.context;
        context.save();
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_line_join("round");
        context.set_font(&format!("600 11px {}", self.palette.get("font")));
        let layers = [Status::Ahead, Status::Explored, Status::Path];
        for status in layers {
            self.wedges(status)?;
        }
        for status in layers {
            self.edges(status);
        }
        for status in layers {
            self.nodes(status)?;
            if status != Status::Ahead && !self.labels.calls {
                self.numbers(status)?;
            }
        }
        context.restore();
        Ok(())
    }

    fn shapes(&self, status: Status) -> impl Iterator<Item = &Shape> {
        let is_drawn =
            |shape: &&Shape| !self.labels.calls || shape.level > 0 || shape.form == Form::Wedge;
        let shapes = self.layout.shapes.iter().filter(is_drawn);
        shapes.filter(move |shape| shape.status == status)
    }

    fn begin(&self, status: Status, colour: &str, opacity: f64) {
        let colour = self.palette.get(colour);
        let fade = if status == Status::Ahead {
            AHEAD_OPACITY
        } else {
            1.0
        };
        self.context.set_global_alpha(opacity * fade);
        self.context.set_fill_style_str(&colour);
        self.context.set_stroke_style_str(&colour);
        self.context.begin_path();
    }

    fn polygon(&self, points: &[(f64, f64)]) {
        // Ending on the first point closes it; closePath gets slower with every subpath.
        self.context
            .move_to(points[points.len() - 1].0, points[points.len() - 1].1);
        for &(x, y) in points {
            self.context.line_to(x, y);
        }
    }

    fn diamond(&self, x: f64, y: f64, radius: f64) {
        self.polygon(&[
            (x, y - radius),
            (x + radius, y),
            (x, y + radius),
            (x - radius, y),
        ]);
    }

    fn edges(&self, status: Status) {
        self.begin(
            status,
            line_colour(status),
            if status == Status::Path { 1.0 } else { 0.75 },
        );
        for shape in self.shapes(status) {
            let Some(parent) = shape.parent.map(|index| &self.layout.shapes[index]) else {
                continue;
            };
            if self.labels.calls && parent.level == 0 {
                continue;
            }
            let (x, y) = self.centre(shape);
            self.context.move_to(parent.x, parent.y);
            self.context.line_to(x, y);
        }
        self.context
            .set_line_width(if status == Status::Path { 2.5 } else { 1.0 });
        self.context.stroke();
    }

    /// A twig is cut short of its level.
    fn centre(&self, shape: &Shape) -> (f64, f64) {
        let cut = if shape.form == Form::Twig { 0.2 } else { 0.0 };
        (shape.x, shape.y - cut * self.layout.viewport.level_height)
    }

    fn wedges(&self, status: Status) -> Result<(), JsValue> {
        let bottom = self.layout.bottom();
        let wedges = || {
            self.shapes(status)
                .filter(|shape| shape.form == Form::Wedge)
        };
        self.begin(
            status,
            line_colour(status),
            if status == Status::Ahead { 0.5 } else { 0.28 },
        );
        for wedge in wedges() {
            let gap = ((wedge.right - wedge.left) / 8.0).min(1.0);
            self.polygon(&[
                (wedge.x, wedge.y),
                (wedge.right - gap, bottom),
                (wedge.left + gap, bottom),
            ]);
        }
        self.context.fill();

        self.begin(status, "solution", 1.0);
        for wedge in wedges().filter(|wedge| wedge.solved) {
            self.diamond(
                wedge.x,
                bottom,
                ((wedge.right - wedge.left) / 2.0).clamp(2.5, 6.0),
            );
        }
        self.context.fill();

        self.begin(status, "ink", 1.0);
        for wedge in wedges() {
            let Some(subtree) = wedge.subtree else {
                continue;
            };
            let label = COMPACT.with(|compact| compact.format(subtree.placements as f64));
            let (width, length) = (wedge.right - wedge.left, DIGIT_WIDTH * label.len() as f64);
            if width >= length + 4.0 && bottom - wedge.y > 26.0 {
                if !self.path_covers(wedge.x, bottom - 14.0, length, 10.0) {
                    self.context.fill_text(&label, wedge.x, bottom - 14.0)?;
                }
            } else if width >= 11.0
                && bottom - wedge.y > length + 16.0
                && !self.path_covers(wedge.x, bottom - 9.0 - length / 2.0, 10.0, length)
            {
                self.context.save();
                self.context
                    .translate(wedge.x, bottom - 9.0 - length / 2.0)?;
                self.context.rotate(-FRAC_PI_2)?;
                self.context.fill_text(&label, 0.0, 0.5)?;
                self.context.restore();
            }
        }
        Ok(())
    }

    /// Whether a node of the current path would hide part of a label with this centre and size,
    /// which would then read as another number.
    fn path_covers(&self, x: f64, y: f64, width: f64, height: f64) -> bool {
        self.shapes(Status::Path).any(|shape| {
            let radius = self.radius(shape);
            (shape.x - x).abs() < width / 2.0 + radius
                && (shape.y - y).abs() < height / 2.0 + radius
        })
    }

    fn radius(&self, shape: &Shape) -> f64 {
        let level_height = self.layout.viewport.level_height;
        let has_number = !self.labels.calls && (shape.parent.is_some() || self.labels.visits);
        if shape.status == Status::Path && has_number {
            return (level_height / 2.0 - 0.5).clamp(2.0, 9.0);
        }
        let room = (shape.right - shape.left).min(level_height);
        let digits = self.digits(shape) as f64;
        let least = if self.labels.visits {
            TIGHT_DIGIT * digits.max(2.0) + 2.0
        } else {
            ROOM_FOR_NUMBER
        };
        if shape.right - shape.left >= least
            && level_height >= least.clamp(14.0, ROOM_FOR_NUMBER)
            && has_number
            && shape.status != Status::Ahead
        {
            (level_height / 2.0).min(8.0)
        } else {
            (room * 0.3).clamp(1.5, 4.0)
        }
    }

    fn digits(&self, shape: &Shape) -> u32 {
        let visit = shape.visit.filter(|_| self.labels.visits);
        visit.map_or(1, |it| it.max(1).ilog10() + 1)
    }

    /// A node grows sideways for a long number, and narrows to keep off its neighbours.
    fn half_width(&self, shape: &Shape) -> f64 {
        let radius = self.radius(shape);
        let wanted = radius.max(DIGIT_WIDTH * f64::from(self.digits(shape)) / 2.0 + 3.0);
        match shape.status {
            _ if radius < NUMBERED => radius,
            Status::Path => wanted,
            _ => wanted.min((shape.right - shape.left) / 2.0 - 0.25),
        }
    }

    fn nodes(&self, status: Status) -> Result<(), JsValue> {
        let context = self.context;
        let forms = [
            (&[Form::Node, Form::Wedge][..], line_colour(status)),
            (&[Form::DeadEnd], "conflict"),
            (&[Form::Solution], "solution"),
        ];
        for (forms, colour) in forms {
            let outline = || {
                self.shapes(status)
                    .filter(|shape| forms.contains(&shape.form))
                    .try_for_each(|shape| self.outline(shape))
            };
            if status == Status::Ahead {
                // A faint node needs a solid ground, or its edges would show through.
                self.begin(Status::Explored, "panel", 1.0);
                outline()?;
                context.fill();
            }
            self.begin(status, colour, 1.0);
            outline()?;
            context.fill();
        }

        self.begin(status, "conflict", 1.0);
        for twig in self.shapes(status).filter(|shape| shape.form == Form::Twig) {
            let ((x, y), arm) = (self.centre(twig), self.radius(twig).min(5.0));
            for slant in [-arm, arm] {
                context.move_to(x - arm, y - slant);
                context.line_to(x + arm, y + slant);
            }
        }
        context.set_line_width((self.layout.viewport.scale / 10.0).clamp(1.2, 2.0));
        context.stroke();
        Ok(())
    }

    fn numbers(&self, status: Status) -> Result<(), JsValue> {
        let Labels {
            first,
            by_row,
            visits,
            ..
        } = self.labels;
        let is_numbered =
            |shape: &&Shape| shape.form != Form::Twig && self.radius(shape) >= NUMBERED;
        let choice = |shape: &Shape| {
            let index = shape.square.map(|it| if by_row { it.row } else { it.col });
            index.map_or(String::new(), |it| (first + it).to_string())
        };
        self.begin(status, "conflict", 1.0);
        for twig in self
            .shapes(status)
            .filter(|it| it.form == Form::Twig && it.right - it.left > DIGIT_WIDTH)
        {
            let (x, y) = self.centre(twig);
            self.context.fill_text(&choice(twig), x, y + 11.0)?;
        }
        let mut beside = Vec::new();
        self.begin(status, "onColour", 1.0);
        for shape in self.shapes(status).filter(is_numbered) {
            let visit = shape.visit.filter(|_| visits);
            let parent = shape.parent.map(|index| &self.layout.shapes[index]);
            let has_room =
                |it: &&Shape| shape.y - it.y >= 28.0 && shape.right - shape.left >= ROOM_FOR_NUMBER;
            let edge = parent.filter(|_| visit.is_some()).filter(has_room);
            beside.extend(edge.map(|it| {
                (
                    choice(shape),
                    (shape.x + it.x) / 2.0,
                    (shape.y + it.y) / 2.0,
                )
            }));
            let inside = visit.map_or_else(|| choice(shape), |it| it.to_string());
            let most = 1.7 * self.half_width(shape);
            self.context
                .fill_text_with_max_width(&inside, shape.x, shape.y + 0.5, most)?;
        }
        self.begin(status, "ink", 1.0);
        self.context
            .set_stroke_style_str(&self.palette.get("panel"));
        self.context.set_line_width(3.5);
        for (text, x, y) in beside {
            self.context.stroke_text(&text, x, y + 0.5)?;
            self.context.fill_text(&text, x, y + 0.5)?;
        }
        Ok(())
    }

    fn outline(&self, shape: &Shape) -> Result<(), JsValue> {
        let (Shape { x, y, .. }, radius) = (*shape, self.radius(shape));
        let half = self.half_width(shape);
        match shape.form {
            Form::DeadEnd => self
                .context
                .rect(x - half, y - radius, 2.0 * half, 2.0 * radius),
            Form::Solution => self.diamond(x, y, (half.max(radius) + 3.0).max(5.5)),
            _ => {
                // Two half circles, which move apart for a long number.
                let (end, apart) = (radius.min(half), (half - radius).max(0.0));
                self.context.move_to(x + apart, y - end);
                self.context.arc(x + apart, y, end, -FRAC_PI_2, FRAC_PI_2)?;
                self.context.arc(x - apart, y, end, FRAC_PI_2, -FRAC_PI_2)?;
            }
        }
        Ok(())
    }
}

fn line_colour(status: Status) -> &'static str {
    if status == Status::Path {
        "path"
    } else {
        "explored"
    }
}
