//! All that is known of a program: its moves, what they show, and its results.

use super::Trace;
use super::acceptance::{Acceptance, Results};
use super::walk::Walk;
use crate::read::Task;

pub(crate) struct RunFacts<'a> {
    pub trace: &'a Trace,
    pub walk: &'a Walk,
    pub acceptance: &'a Acceptance<'a>,
    pub results: Results<'a>,
    pub task: Task,
    /// It gave boards that do not fit its own size.
    pub is_garbled: bool,
    /// Its source shows that it takes any full board, so it must not build on an attack.
    pub relies_on_check: bool,
}
