//! All that a trace and its source show together.

use super::hearing::{Heard, Hearing, LINES};
use super::roles::Roles;
use super::structure::Structure;
use crate::trace::{Trace, wording};
use queenstep_search::{Line, Square};

pub(crate) struct Inquiry<'a> {
    pub(super) trace: &'a Trace,
    pub(super) source: Structure,
    pub(super) hearing: Hearing<'a>,
    pub(super) roles: Roles,
}

impl<'a> Inquiry<'a> {
    pub fn new(trace: &'a Trace, structure: Option<&Structure>) -> Self {
        let sound = structure.filter(|it| it.is_sound());
        let mut source = sound.cloned().unwrap_or_default();
        let hearing = Hearing::new(trace, &mut source);
        let roles = Roles::new(&source, &trace.log.moves, &hearing.jobs);
        Self {
            trace,
            source,
            hearing,
            roles,
        }
    }

    /// Five words for each refused square, as `Traced::refusals` has them. `steps` turns moves into steps.
    pub fn refusals(&self, steps: impl Fn(usize) -> usize) -> Vec<u32> {
        let words = self.hearing.crosses().filter_map(|it| {
            let Square { row, col } = it.square?;
            let line = it.decider.map_or(0, |at| self.source.conditions[at].line);
            let step = steps(it.time) as u32;
            Some([step, row.into(), col.into(), it.event.source, line])
        });
        words.flatten().collect()
    }

    /// Its check turns down the squares along a diagonal, and hardly any that are safe. Other searches
    /// refuse a few such squares by chance, but they also take some.
    pub fn refuses_diagonals(&self) -> bool {
        let jobs = &self.hearing.jobs;
        let taken_along = |line: Line| {
            let taken = self.hearing.turns().filter(|it| !it.is_refusal);
            let is_attacked = |it: &&Heard| {
                let mut queens = it.board.queens();
                queens.any(|queen| it.square.and_then(|square| queen.line_to(square)) == Some(line))
            };
            taken.filter(is_attacked).count() as u32
        };
        [2, 3].into_iter().any(|diagonal| {
            let sound = jobs
                .iter()
                .filter(|it| it.along[2] + it.along[3] > 4 * it.safe);
            let refused: u32 = sound.map(|it| it.along[diagonal]).sum();
            refused >= 3 && refused > 10 * taken_along(LINES[diagonal])
        })
    }

    /// In the program's own numbering.
    pub(super) fn shown(&self, square: Square) -> Square {
        wording::numbered(square, self.trace.log.base)
    }
}
