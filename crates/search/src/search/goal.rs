//! Places to seek. Each is the first position at which something becomes true and then stays so.

use super::cursor::{Cursor, Phase};
use crate::{State, StepKind, Totals};

/// A count that only grows as the search goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meter {
    Steps,
    /// Every step but `Try`.
    Decisions,
    /// `Place`, `Remove` and `Solution`.
    Moves,
    Placements,
    Solutions,
}

impl Meter {
    pub(crate) fn read(self, Totals { steps, counts }: Totals) -> u64 {
        match self {
            Meter::Steps => steps,
            Meter::Decisions => steps - counts.tests,
            Meter::Moves => counts.placements + counts.backtracks + counts.solutions,
            Meter::Placements => counts.placements,
            Meter::Solutions => counts.solutions,
        }
    }

    /// Whether a step of this kind advances the meter.
    pub fn counts(self, kind: StepKind) -> bool {
        self.read(Totals::of_step(kind)) > 0
    }
}

/// Where [`Search::seek_within`](crate::Search::seek_within) should go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The step that brings a meter to this reading.
    Reading(Meter, u64),
    /// The step that places the last of these queens, given by column in the order of placing.
    Entry(Vec<u8>),
    /// The step that removes, or rejects, the last of these queens.
    Exit(Vec<u8>),
    /// Whichever of the two comes first.
    Either(Box<[Goal; 2]>),
}

impl Goal {
    /// Whether `cursor` is at or past the goal.
    pub(crate) fn is_reached(&self, cursor: &Cursor) -> bool {
        match self {
            Goal::Reading(meter, value) => meter.read(cursor.so_far()) >= *value,
            Goal::Entry(path) => has_left(cursor, path).unwrap_or(true),
            Goal::Exit(path) => has_left(cursor, path).unwrap_or(false),
            Goal::Either(goals) => goals.iter().any(|goal| goal.is_reached(cursor)),
        }
    }

    /// Whether walking there is surely quicker than measuring subtrees to leap over.
    pub(crate) fn is_near(&self, cursor: &Cursor) -> bool {
        match self {
            Goal::Reading(Meter::Solutions, _) | Goal::Entry(_) | Goal::Exit(_) => false,
            Goal::Reading(meter, value) => meter.read(cursor.so_far()).abs_diff(*value) < 256,
            Goal::Either(goals) => goals.iter().any(|goal| goal.is_near(cursor)),
        }
    }

    /// Whether the start is closer to the goal than `cursor` is.
    pub(crate) fn is_nearer_start(&self, cursor: &Cursor) -> bool {
        matches!(self, Goal::Reading(meter, value) if *value < meter.read(cursor.so_far()) / 2)
    }
}

impl State {
    fn reading(&self, meter: Meter) -> u64 {
        meter.read(Totals {
            steps: self.index,
            counts: self.counts,
        })
    }

    /// The goal `count` ticks of `meter` ahead, or the next solution if that comes first.
    pub fn goal_ahead(&self, meter: Meter, count: u64, stop_at_solution: bool) -> Goal {
        let ahead = |meter, count| Goal::Reading(meter, self.reading(meter).saturating_add(count));
        if stop_at_solution {
            Goal::Either(Box::new([ahead(meter, count), ahead(Meter::Solutions, 1)]))
        } else {
            ahead(meter, count)
        }
    }

    /// The last tick of `meter` before this position, or the start.
    pub fn goal_back(&self, meter: Meter) -> Goal {
        let on_tick = self.last.is_some_and(|step| meter.counts(step.kind));
        Goal::Reading(meter, self.reading(meter) - u64::from(on_tick))
    }
}

/// Whether `cursor` is after the subtree at `path` or before it. None while it is inside.
fn has_left(cursor: &Cursor, path: &[u8]) -> Option<bool> {
    let mut levels = cursor.frames().zip(path);
    levels.find_map(|(frame, &wanted)| match frame.phase {
        Phase::Placed(col) if col == wanted => None,
        Phase::Entered => Some(false),
        Phase::Placed(col) | Phase::Tried(col) => Some(col > wanted),
        Phase::Rejected(col) | Phase::Removed(col) => Some(col >= wanted),
        Phase::Finished => Some(true),
    })
}
