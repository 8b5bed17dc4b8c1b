//! The reversible search.

pub(crate) mod cursor;
mod goal;
mod recent;
mod seek;
pub mod subtrees;

use cursor::Cursor;
pub use goal::{Goal, Meter};
pub use seek::Outcome;
use subtrees::Subtrees;

use crate::algorithm::Rules;
use crate::node::Node;
use crate::{Algorithm, Error, MAX_STEP, Puzzle, State, Step, Totals};

/// Steps beyond which a goal is surely in another subtree of the table.
const FAR: u64 = 1 << 24;

/// A search that goes one step at a time, in either direction. It records no history, so its
/// memory does not depend on its position.
///
/// ```
/// # use queenstep_search as queenstep;
/// use queenstep::{Algorithm, Puzzle, Search, StepKind};
///
/// let mut search = Search::new(Puzzle::new(4)?, Algorithm::Sets);
/// assert!(search.seek_solution(1));
/// // . Q . .
/// // . . . Q
/// // Q . . .
/// // . . Q .
/// assert_eq!(search.state().queens, [Some(1), Some(3), Some(0), Some(2)]);
/// assert_eq!(search.back().map(|step| step.kind), Some(StepKind::Solution));
/// # Ok::<(), queenstep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) rules: Rules,
    pub(crate) cursor: Cursor,
    pub(crate) subtrees: Subtrees,
}

impl Search {
    /// A search at position 0.
    pub fn new(puzzle: Puzzle, algorithm: Algorithm) -> Self {
        let rules = Rules { puzzle, algorithm };
        Self {
            cursor: Cursor::start(&rules),
            subtrees: Subtrees::default(),
            rules,
        }
    }

    /// The puzzle that it searches.
    pub fn puzzle(&self) -> &Puzzle {
        &self.rules.puzzle
    }

    /// The subtrees that it has measured, for a search of the same puzzle in another thread.
    #[doc(hidden)]
    pub fn export_table(&self) -> Vec<u64> {
        self.subtrees.export()
    }

    /// The number of steps taken.
    pub fn index(&self) -> u64 {
        self.cursor.so_far().steps
    }

    /// Takes the next step. None at the end.
    pub fn step(&mut self) -> Option<Step> {
        if self.index() == MAX_STEP || !self.cursor.forward(&self.rules) {
            return None;
        }
        self.cursor.last_step(&self.rules)
    }

    /// Undoes the last step and returns it. None at the start.
    pub fn back(&mut self) -> Option<Step> {
        let undone = self.cursor.last_step(&self.rules);
        self.cursor.backward(&self.rules);
        undone
    }

    /// Goes to the position after step `index`, or to the end, and returns where that is.
    pub fn seek(&mut self, index: u64) -> u64 {
        // In a measured tree, climbing out of here would cost as much again as the way down.
        if index.abs_diff(self.index()) > FAR && self.subtrees.is_complete(&self.rules) {
            self.cursor = Cursor::start(&self.rules);
        }
        self.seek_within(&Goal::Reading(Meter::Steps, index), u64::MAX);
        self.index()
    }

    /// Goes to the step that finds the `k`-th solution, from 1. Stays if there is none.
    pub fn seek_solution(&mut self, k: u64) -> bool {
        let origin = self.cursor.clone();
        let goal = Goal::Reading(Meter::Solutions, k);
        let may_exist = k > 0 && self.rules.puzzle.obstacle().is_none();
        let found = may_exist && self.seek_within(&goal, u64::MAX) == Outcome::Arrived;
        if !found {
            self.cursor = origin;
        }
        found
    }

    pub fn state(&self) -> State {
        let cursor = &self.cursor;
        let last = cursor.last_step(&self.rules);
        State::new(
            self.rules.size(),
            cursor.queens(),
            cursor.so_far(),
            last,
            cursor.is_done(),
        )
    }

    /// The totals of the whole run, without moving. Every later seek is then quick.
    pub fn totals(&mut self) -> Result<Totals, Error> {
        let (algorithm, n) = (self.rules.algorithm, self.rules.size());
        if n > algorithm.max_totals_size() {
            return Err(Error::TotalsTooLarge { algorithm, n });
        }
        let tree = self.subtrees.measure(&self.rules, Node::default());
        Ok(cursor::totals_of(&self.rules, tree))
    }

    /// Lets `look` move the search, and then puts it back.
    pub(crate) fn excursion<Found>(&mut self, look: impl FnOnce(&mut Self) -> Found) -> Found {
        let origin = self.cursor.clone();
        let found = look(self);
        self.cursor = origin;
        found
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.step()
    }
}
