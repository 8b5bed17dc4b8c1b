//! The search tree, laid out lazily.
//!
//! Every leaf gets one unit of width, so a subtree's place follows from the sizes of those to its
//! left. Only what is on screen and wide enough to see is ever visited.

mod camera;
mod layout;
mod source;

pub use crate::node::Subtree;
pub use camera::{Camera, Extent, MARGIN, Viewport};
pub use layout::{Form, Layout, Options, Shape, Status};
pub use source::{Branch, Direction, Progress, Rank, Source, neighbour, to_first_solution};
