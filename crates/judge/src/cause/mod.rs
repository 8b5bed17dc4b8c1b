//! From a trace to the lines that caused its fault. It knows no language: a producer describes the
//! source as a [`Structure`], and reports each turn of the search loop as a event.
//!
//! A `hearing` learns what each condition refuses, `roles` finds the parts of the search, and
//! `feeds` follows their variables. `faults` adds those that only the events show, `blame`
//! names the lines, and `notes` fills the margin.

mod blame;
mod faults;
mod feeds;
mod hearing;
mod inquiry;
mod notes;
mod parts;
mod roles;
mod structure;

pub(crate) use inquiry::Inquiry;
pub(crate) use parts::parts;
pub use structure::{Condition, Statement, StatementKind, Structure};
