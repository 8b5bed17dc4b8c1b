//! The lines behind a fault, and one sentence of evidence. It says what the run showed, never what to write.

mod board;
mod check;
mod flow;
mod marks;

use super::inquiry::Inquiry;
use crate::trace::facts::RunFacts;
use crate::trace::{FaultKind, TracedFault};
pub(super) use marks::Marks;

/// How a fault came about, where the events show that.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// Its kind says it all.
    Plain,
    /// The turn at this place in the hearing refused a safe square.
    Refused(usize),
    NoTurn,
    /// The turn of a square put no queen there.
    NotPlaced,
    /// The search loop reaches this value.
    Range(i32),
    /// The call on this line leads to this row.
    Call(u32, i32),
}

impl Inquiry<'_> {
    pub(super) fn blame(
        &self,
        case: &RunFacts,
        fault: &TracedFault,
        reason: Reason,
    ) -> Option<Marks<'_>> {
        match (reason, fault.kind) {
            (Reason::Refused(at), _) => self
                .misplaced(case, fault)
                .or_else(|| self.refused(&self.hearing.heard[at])),
            (Reason::NoTurn, _) => self.no_turn(case, fault),
            (Reason::NotPlaced, _) => self.not_placed(fault),
            (Reason::Range(value), _) => self.out_of_range(value),
            (Reason::Call(line, row), _) => Some(self.wrong_call(line, row)),
            (_, FaultKind::Attacked) => self
                .misplaced(case, fault)
                .or_else(|| self.let_through(fault)),
            (_, FaultKind::LeftBehind) => self.not_undone(fault),
            (_, FaultKind::SharedRows) => self.shared_rows(),
            (_, FaultKind::Stored) => {
                Some(self.not_taken(case).unwrap_or_else(|| self.spoilt(case)))
            }
            (_, FaultKind::Unfinished) => Some(self.stops_short(fault)),
            (_, FaultKind::OffBoard) => Some(self.goes_on()),
            (_, FaultKind::StopsEarly) => self.returns_early(),
            _ => None,
        }
    }
}
