//! The whole run at a glance, for the timeline.

use serde::Serialize;

use crate::{Error, Goal, Meter, Search, Totals};

/// More solutions than this cannot be told apart on a timeline.
const MAX_MARKS: u64 = 120;

/// The solutions found after the mark before this one, up to and including `step`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SolutionMark {
    pub step: u64,
    pub solutions: u64,
    /// How many of them a faulty program only took for solutions.
    pub invalid: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Overview {
    pub totals: Totals,
    /// One for each solution if they are few, and otherwise one for each equal stretch of the run.
    pub marks: Vec<SolutionMark>,
}

impl Overview {
    /// `look_at` gives the step, and the solutions so far, at a reading of steps or of solutions.
    pub(crate) fn new(totals: Totals, mut look_at: impl FnMut(Meter, u64) -> (u64, u64)) -> Self {
        let mut found = 0;
        let marks = (1..=totals.counts.solutions.min(MAX_MARKS)).map(|mark| {
            let (step, so_far) = if totals.counts.solutions <= MAX_MARKS {
                look_at(Meter::Solutions, mark)
            } else {
                look_at(Meter::Steps, totals.steps * mark / MAX_MARKS)
            };
            SolutionMark {
                step,
                solutions: so_far - std::mem::replace(&mut found, so_far),
                invalid: 0,
            }
        });
        Self {
            totals,
            marks: marks.collect(),
        }
    }
}

/// How long an overview takes to compute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Effort {
    Instant,
    /// The rest of a recording must be taken, a slice at a time.
    Slices,
    /// A worker must measure the tree.
    Seconds,
    TooLong,
}

impl Search {
    #[doc(hidden)]
    pub fn effort(&self) -> Effort {
        if self.subtrees.is_complete(&self.rules) {
            Effort::Instant
        } else if self.rules.size() <= self.rules.algorithm.max_quick_size() {
            Effort::Seconds
        } else {
            Effort::TooLong
        }
    }

    /// The column of each row's queen in the solutions with these numbers, without moving.
    #[doc(hidden)]
    pub fn solutions(&mut self, numbers: &[u32]) -> Vec<u8> {
        self.excursion(|search| {
            let mut columns = Vec::new();
            for &number in numbers {
                if search.seek_solution(number.into()) {
                    columns.extend(search.state().queens.into_iter().flatten());
                }
            }
            columns
        })
    }

    #[doc(hidden)]
    pub fn overview(&mut self) -> Result<Overview, Error> {
        let totals = self.totals()?;
        Ok(self.excursion(|search| {
            Overview::new(totals, |meter, value| {
                search.seek_within(&Goal::Reading(meter, value), u64::MAX);
                (search.index(), search.cursor.so_far().counts.solutions)
            })
        }))
    }
}
