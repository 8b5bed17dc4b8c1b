//! One lane of a race, whose clock ticks once for each placed queen.

use crate::{Goal, Meter, Search};

impl Goal {
    /// Where a lane stands at `clock`. In a race `to_first` it stops at its first solution.
    #[doc(hidden)]
    pub fn at_clock(clock: u64, to_first: bool) -> Goal {
        let tick = Goal::Reading(Meter::Placements, clock);
        if to_first {
            Goal::Either(Box::new([tick, Goal::Reading(Meter::Solutions, 1)]))
        } else {
            tick
        }
    }
}

impl Search {
    /// The clock at which this lane finishes, once its tree has been measured. It does not move.
    #[doc(hidden)]
    pub fn finish_line(&mut self, to_first: bool) -> Option<u64> {
        self.subtrees.is_complete(&self.rules).then(|| {
            self.excursion(|search| {
                search.seek_within(&Goal::at_clock(u64::MAX, to_first), u64::MAX);
                search.cursor.so_far().counts.placements
            })
        })
    }
}
