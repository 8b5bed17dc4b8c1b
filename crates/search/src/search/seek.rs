//! Seeking: stepping in either direction, and leaping over each subtree that the goal is not in.

use serde::Serialize;

use super::cursor::{Cursor, Phase};
use super::{Goal, Search};
use crate::MAX_STEP;

/// How a budgeted seek stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Arrived,
    /// The run ends before the goal, or reaches [`MAX_STEP`]. The search stands there.
    Ended,
    /// The budget ran out. The search stands on the way, and the same call goes on from there.
    Paused,
}

impl Search {
    /// Moves toward `goal` for about `budget` units of work, a unit being the cost of one step.
    ///
    /// ```
    /// # use queenstep_search as queenstep;
    /// use queenstep::{Algorithm, Goal, Meter, Outcome, Puzzle, Search};
    ///
    /// let mut search = Search::new(Puzzle::new(20)?, Algorithm::Sets);
    /// let first_solution = Goal::Reading(Meter::Solutions, 1);
    /// while search.seek_within(&first_solution, 10_000) == Outcome::Paused {
    ///     // Show progress here, or give up.
    /// }
    /// assert_eq!(search.state().counts.solutions, 1);
    /// # Ok::<(), queenstep::Error>(())
    /// ```
    pub fn seek_within(&mut self, goal: &Goal, budget: u64) -> Outcome {
        if goal.is_nearer_start(&self.cursor) {
            self.cursor = Cursor::start(&self.rules);
        }
        let limit = self.subtrees.work.saturating_add(budget);
        loop {
            let retreating = goal.is_reached(&self.cursor);
            if !self.leap_toward(goal, retreating) {
                if retreating {
                    if !self.cursor.backward(&self.rules) {
                        return Outcome::Arrived;
                    }
                } else if self.index() == MAX_STEP || !self.cursor.forward(&self.rules) {
                    return Outcome::Ended;
                } else if goal.is_reached(&self.cursor) {
                    return Outcome::Arrived;
                }
            }
            self.subtrees.work += 1;
            if self.subtrees.work >= limit {
                return Outcome::Paused;
            }
        }
    }

    /// Crosses the running call's subtree in one go, unless the goal lies inside it.
    fn leap_toward(&mut self, goal: &Goal, retreating: bool) -> bool {
        let top = *self.cursor.top();
        let edge = if retreating {
            Phase::Finished
        } else {
            Phase::Entered
        };
        if top.phase != edge || goal.is_near(&self.cursor) {
            return false;
        }
        let Some(subtree) = self.subtrees.quick(&self.rules, top.node) else {
            return false;
        };
        self.cursor.leap(&self.rules, subtree);
        let overshot = goal.is_reached(&self.cursor) != retreating || self.index() > MAX_STEP;
        if overshot {
            self.cursor.leap(&self.rules, subtree);
        }
        !overshot
    }
}
