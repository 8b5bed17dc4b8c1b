//! The first fault, among those that the moves show and those that only the events do.

use super::blame::Reason;
use super::hearing::Heard;
use super::inquiry::Inquiry;
use super::structure::StatementKind::{Branch, Loop};
use super::structure::share;
use crate::Task;
use crate::read::{Board, counted};
use crate::trace::acceptance::Results;
use crate::trace::event::TraceEventKind;
use crate::trace::facts::RunFacts;
use crate::trace::{FaultKind, TracedFault, wording};
use queenstep_search::{Line, Puzzle, Square};

impl Inquiry<'_> {
    /// The check refuses squares as the search goes, and the base case takes any board that gets there.
    pub fn relies_on_check(&self) -> bool {
        let it = &self.source;
        let takes_any = |&base: &usize| {
            let is_plain =
                it.conditions_of(base).count() == 1 && it.statements[base].calls.is_empty();
            is_plain
                && it.inside(base).next().is_some_and(|first| {
                    !it.is(first, Branch)
                        && (!it.is(first, Loop) || it.inside(first).all(|at| !it.is(at, Branch)))
                })
        };
        // One test alone may only keep the columns apart, for boards that are sifted later.
        self.roles.check.len() > 1
            && self.hearing.jobs.iter().any(|job| job.attacked > 0)
            && matches!(&self.roles.base[..], [only] if takes_any(only))
    }

    /// With its cause. `is_right` says that the answer is right, which excuses all but the plainest faults.
    pub fn first_fault(
        &self,
        case: &RunFacts,
        puzzle: &Puzzle,
        solutions: &[Board],
        is_right: bool,
    ) -> Option<TracedFault> {
        let (mut fault, reason) = if is_right {
            (case.fault_despite_answer(puzzle)?, Reason::Plain)
        } else if case.is_local_search() {
            return None;
        } else {
            let of_moves = match self.trace.log.moves[..] {
                [] => self.never_places(case, solutions),
                _ => case.first_fault(puzzle, solutions),
            };
            let of_moves = of_moves.map(|fault| self.sharpened(case, fault));
            let is_shared = of_moves
                .as_ref()
                .is_some_and(|it| it.0.kind == FaultKind::SharedRows);
            let of_signs = self
                .hearing
                .heard
                .iter()
                .enumerate()
                .find_map(|(at, it)| self.fault_in(case, at, it));
            let both = of_signs.filter(|_| !is_shared).into_iter().chain(of_moves);
            both.min_by_key(|it| it.0.step)
                .or_else(|| self.lost_by_refusal(case, solutions))
                .or_else(|| self.stops_early(case, solutions))
                .or_else(|| self.gives_nothing(case))?
        };
        if let Some(marks) = self
            .blame(case, &fault, reason)
            .filter(|it| !it.lines.is_empty())
        {
            fault.cause = Some(wording::cause(&marks.lines, &marks.sentence));
            (fault.lines, fault.names) = (marks.lines, marks.names);
        }
        Some(fault)
    }

    fn fault_at(
        &self,
        case: &RunFacts,
        kind: FaultKind,
        heard: &Heard,
        words: wording::Halves,
    ) -> TracedFault {
        TracedFault::new(
            kind,
            case.acceptance.steps_in(heard.time),
            heard.square,
            words,
        )
    }

    fn fault_in(&self, case: &RunFacts, at: usize, heard: &Heard) -> Option<(TracedFault, Reason)> {
        let (trace, event) = (self.trace, heard.event);
        let (size, base) = (i32::from(trace.size), i32::from(trace.log.base));
        let (kind, words, reason) = match (event.kind, event.at) {
            (TraceEventKind::Tried(turn), Some((row, col)))
                if heard.square.is_none() && (turn.explored || turn.placed) =>
            {
                let (line, across) = if trace.axis == Line::Row {
                    (row, col)
                } else {
                    (col, row)
                };
                let lead = format!(
                    "Your program goes on with ({}, {}),",
                    row + base,
                    col + base
                );
                let rest = format!(
                    "but that is off the board, which runs from {base} to {}.",
                    size - 1 + base
                );
                let is_inside = |index| (0..size).contains(&index);
                let reason = if is_inside(line) && !is_inside(across) {
                    Reason::Range(across + base)
                } else {
                    Reason::Plain
                };
                (FaultKind::OffBoard, (lead, rest), reason)
            }
            (
                TraceEventKind::Loop {
                    index,
                    depth: depth @ 1..,
                },
                _,
            ) => {
                let is_caller = |it: &&Heard| matches!(it.event.kind, TraceEventKind::Loop { depth: other, .. } if other + 1 == depth);
                let caller = self.hearing.heard[..at]
                    .iter()
                    .rev()
                    .take(if depth > 1 { 5000 } else { 0 })
                    .find(is_caller);
                let (name, shown) = (wording::line_name(trace.axis), index + base);
                let rest = match caller.map(|it| it.event.kind) {
                    Some(TraceEventKind::Loop { index: before, .. })
                        if before.abs_diff(index) != 1 =>
                    {
                        format!(
                            "but the call before it was filling {name} {}.",
                            before + base
                        )
                    }
                    None if depth == 1
                        && heard.board.len() == 0
                        && index != 0
                        && index != size - 1
                        && at == 0 =>
                    {
                        format!("but the board's first {name} is {base}, and it is empty.")
                    }
                    _ => return None,
                };
                let lead = format!("Your program starts a call on {name} {shown},");
                (
                    FaultKind::WrongRow,
                    (lead, rest),
                    Reason::Call(event.line, shown),
                )
            }
            (TraceEventKind::Stale, _) if heard.is_taken => {
                let queen = heard.square?;
                let placement = trace.log.moves[..heard.time]
                    .iter()
                    .rfind(|it| it.square == queen)?;
                let board = self.source.board.as_slice();
                // The line that makes the last queen's copy may store it as well.
                let is_other = |it: usize| {
                    self.source.function_of(it) == self.roles.function
                        && !share(&self.source[it].changes, board)
                };
                if placement.line != event.line || self.source.on_line(event.line).all(is_other) {
                    return None;
                }
                (
                    FaultKind::LeftBehind,
                    wording::not_lifted(queen, trace.log.base),
                    Reason::Plain,
                )
            }
            _ => return None,
        };
        Some((self.fault_at(case, kind, heard, words), reason))
    }

    /// The moves show that a square was passed over. The events may show how, and the very moment.
    fn sharpened(&self, case: &RunFacts, mut fault: TracedFault) -> (TracedFault, Reason) {
        let (FaultKind::Missed, Some(square)) = (fault.kind, fault.square) else {
            return (fault, Reason::Plain);
        };
        let (board, base) = (fault.board, self.trace.log.base);
        let is_hers = |it: &&Heard| it.square == Some(square) && it.board == board;
        if let Some(at) = self
            .hearing
            .heard
            .iter()
            .position(|it| is_hers(&it) && it.event.turn().is_some())
        {
            let turn = &self.hearing.heard[at];
            if !turn.is_refusal {
                return (fault, Reason::NotPlaced);
            }
            fault.refusal = self.hearing.crosses().position(|it| std::ptr::eq(it, turn));
            (fault.lead, fault.step) = (
                wording::refuses(square, base),
                case.acceptance.steps_in(turn.time),
            );
            return (fault, Reason::Refused(at));
        }
        let is_cut = self.trace.log.are_events_cut;
        let tries_any = self
            .hearing
            .heard
            .iter()
            .any(|it| it.board == board && it.event.kind != TraceEventKind::Solution)
            || case.walk.has_children(board);
        // Only a trace that tells of refusals can show that there was none.
        let is_told = self.hearing.turns().next().is_some() || self.source.search_loop.is_some();
        if is_cut || !is_told {
            return (fault, Reason::Plain);
        }
        if tries_any {
            return (fault, Reason::NoTurn);
        }
        // A queen whose call ends in the base case was not refused.
        let is_checked = |it: &Heard| {
            it.decider
                .is_none_or(|test| self.roles.check.contains(&test))
        };
        let is_last = |it: &Heard| {
            is_checked(it)
                && it
                    .square
                    .is_some_and(|queen| it.board.toggled(queen) == board)
        };
        if let Some(at) = self
            .hearing
            .heard
            .iter()
            .position(|it| is_last(it) && it.is_refusal)
        {
            return (fault, Reason::Refused(at));
        }
        let lead = format!(
            "Your program goes no further with {},",
            counted(board.len(), "queen")
        );
        let rest = format!(
            "but the board needs {}, and {} is safe.",
            self.trace.size,
            wording::numbered(square, base)
        );
        let step = case
            .walk
            .entry_of(board)
            .map_or(0, |time| case.acceptance.step_of(time));
        (
            TracedFault {
                kind: FaultKind::Unfinished,
                step,
                lead,
                rest,
                ..fault
            },
            Reason::Plain,
        )
    }

    fn never_places(&self, case: &RunFacts, solutions: &[Board]) -> Option<TracedFault> {
        let lost = *solutions.first().filter(|_| self.trace.log.finished)?;
        let is_opening = |queen: &Square| self.trace.axis.key(*queen) == 0;
        let square = lost.queens().find(is_opening)?;
        let words = wording::missed(square, wording::Instead::Ends, self.trace.log.base);
        let fault = TracedFault::new(
            FaultKind::Missed,
            case.acceptance.steps_in(0),
            Some(square),
            words,
        );
        Some(TracedFault {
            lost: Some(lost.queens().collect()),
            ..fault
        })
    }

    /// Its moves are those of a search for one solution, but it refused a safe square on the way to another.
    fn lost_by_refusal(
        &self,
        case: &RunFacts,
        solutions: &[Board],
    ) -> Option<(TracedFault, Reason)> {
        let wants_all = case.task != Task::One && matches!(case.results, Results::Boards([_]));
        self.hearing
            .crosses()
            .take(if wants_all { 2000 } else { 0 })
            .find_map(|turn| {
                let (square, size) = (turn.square?, self.trace.size);
                let is_lost = |it: &&Board| {
                    turn.board.toggled(square).is_within(**it) && case.walk.entry_of(**it).is_none()
                };
                let lost = solutions
                    .iter()
                    .filter(|_| turn.board.len() > 0 || 2 * square.row.max(square.col) < size)
                    .find(is_lost)?;
                let words = wording::missed(square, wording::Instead::Ends, self.trace.log.base);
                let (lost, board) = (Some(lost.queens().collect()), turn.board);
                let fault = TracedFault::new(FaultKind::Missed, 0, Some(square), words);
                Some(self.sharpened(
                    case,
                    TracedFault {
                        lost,
                        board,
                        ..fault
                    },
                ))
            })
    }

    /// It reaches solutions and gives nothing that can be read. That is a fault only where the source shows one.
    fn gives_nothing(&self, case: &RunFacts) -> Option<(TracedFault, Reason)> {
        let first = case
            .walk
            .solutions()
            .next()
            .filter(|_| matches!(case.results, Results::Unknown))?;
        let step = case.acceptance.steps_in(first.time + 1);
        let fault = TracedFault::new(FaultKind::Stored, step, None, wording::unlisted(false));
        (case.is_garbled || self.not_taken(case).is_some()).then_some((fault, Reason::Plain))
    }

    /// Only the source can tell this from a program that was asked for one.
    fn stops_early(&self, case: &RunFacts, solutions: &[Board]) -> Option<(TracedFault, Reason)> {
        let first = case
            .walk
            .solutions()
            .next()
            .filter(|_| case.walk.ends_at_first_solution())?;
        let is_short = case.task != Task::One && solutions.len() > 1 && self.trace.log.finished;
        let rest = format!(
            "but it then stops, and every solution was asked for: there are {}.",
            solutions.len()
        );
        let words = ("Your program finds this solution,".into(), rest);
        let fault = TracedFault::new(
            FaultKind::StopsEarly,
            case.acceptance.steps_in(first.time + 1),
            None,
            words,
        );
        (is_short && !self.roles.exits.is_empty()).then_some((fault, Reason::Plain))
    }
}
