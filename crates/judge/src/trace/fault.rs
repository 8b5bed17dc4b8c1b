//! The earliest fault that a trace shows. Whatever a right program might also do is no fault.

use serde::Serialize;

use super::acceptance::Results;
use super::facts::RunFacts;
use super::live_board::LiveBoard;
use super::missed::first_miss;
use super::wording;
use crate::read::{Board, Task};
use queenstep_search::scene::{Attack, first_attack};
use queenstep_search::{Puzzle, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FaultKind {
    /// The program builds on, or accepts, a queen that an earlier one attacks.
    Attacked,
    /// It passes over a safe square that leads to a solution which it never finds.
    Missed,
    /// It moves on while a queen that it is done with is still on its board.
    LeftBehind,
    /// One assignment changes every row, because the rows are one list.
    SharedRows,
    /// The search is right, but the results are not the boards that it found.
    Stored,
    /// It goes on with a square that is not on the board.
    OffBoard,
    /// A call does not fill the row after its caller's.
    WrongRow,
    /// It tries nothing more on a board that is not full.
    Unfinished,
    /// It stops at its first solution, when all were asked for.
    StopsEarly,
}

/// Where a traced program first goes wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Fault {
    pub kind: FaultKind,
    /// Row and column from 0, though the message counts as the program does.
    pub square: Option<(u8, u8)>,
    pub message: String,
    /// The lines to change, likeliest first and at most five, where the trace shows them.
    pub lines: Vec<u32>,
    /// One sentence on why, which begins with those lines.
    pub cause: Option<String>,
}

/// A fault with what the page needs to show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TracedFault {
    pub kind: FaultKind,
    pub step: usize,
    pub square: Option<Square>,
    pub attack: Option<Attack>,
    /// The solution that a `missed` square leads to.
    pub lost: Option<Vec<Square>>,
    /// The two halves of the message.
    pub lead: String,
    pub rest: String,
    pub lines: Vec<u32>,
    pub cause: Option<String>,
    /// The variables that the cause speaks of.
    pub names: Vec<String>,
    /// Which of the trace's refusals it is, if it is one. That lies after `step`.
    pub refusal: Option<usize>,
    /// The queens that stood when a `missed` square was passed over.
    #[serde(skip)]
    pub(crate) board: Board,
}

impl TracedFault {
    pub(crate) fn new(
        kind: FaultKind,
        step: usize,
        square: Option<Square>,
        (lead, rest): wording::Halves,
    ) -> Self {
        Self {
            kind,
            step,
            square,
            attack: None,
            lost: None,
            lead,
            rest,
            lines: Vec::new(),
            cause: None,
            names: Vec::new(),
            refusal: None,
            board: Board::default(),
        }
    }
}

impl From<&TracedFault> for Fault {
    fn from(fault: &TracedFault) -> Self {
        Self {
            kind: fault.kind,
            square: fault.square.map(|square| (square.row, square.col)),
            message: format!("{} {}", fault.lead, fault.rest),
            lines: fault.lines.clone(),
            cause: fault.cause.clone(),
        }
    }
}

impl RunFacts<'_> {
    pub fn first_fault(&self, puzzle: &Puzzle, solutions: &[Board]) -> Option<TracedFault> {
        if let Some(fault) = self.shared_rows() {
            return Some(fault);
        }
        let (walk, stops_at_first) = (self.walk, self.walk.ends_at_first_solution());
        let is_answered = match self.results {
            // The last queen may go straight into the answer, and never onto the board.
            Results::Boards([(_, only)]) if solutions.contains(only) => {
                let is_at_answer = walk.last_board.is_within(*only)
                    || walk.last_board.is_within(only.transposed());
                stops_at_first || (is_at_answer && walk.solutions().next().is_none())
            }
            Results::Boards(_) | Results::Count(0) => false,
            _ => stops_at_first,
        };
        if is_answered {
            return None;
        }
        let has_enough = stops_at_first
            || (self.task == Task::One
                && (walk.solutions().next().is_some() || !self.acceptance.boards.is_empty()));
        let missed = self.missed(if has_enough { &[] } else { solutions });
        let faults = [self.left_behind(), self.attacked(puzzle), missed];
        let earliest = faults.into_iter().flatten().min_by_key(|fault| fault.step);
        earliest.or_else(|| self.stored(solutions))
    }

    /// A fault to report although the answer is right. The answer must agree with the trace.
    pub fn fault_despite_answer(&self, puzzle: &Puzzle) -> Option<TracedFault> {
        let boards = &self.acceptance.boards;
        let is_borne_out = match self.results {
            Results::Count(count) => count == self.walk.solutions().count() as u64,
            _ => boards.iter().all(|it| self.acceptance.lists(it.board)),
        };
        if boards.is_empty() || !is_borne_out || self.is_local_search() {
            return self
                .shared_rows()
                .filter(|_| boards.iter().all(|it| !it.is_valid));
        }
        let faults = [self.left_behind(), self.attacked(puzzle)];
        faults.into_iter().flatten().min_by_key(|fault| fault.step)
    }

    /// It moves from one full board to another, in no order, and gives one at most. It never means
    /// to try them all, so no rule of backtracking applies.
    pub fn is_local_search(&self) -> bool {
        let (full, log) = (&self.walk.full, &self.trace.log);
        let columns = || full.iter().map(|it| it.board.queens().collect::<Vec<_>>());
        let turned = || {
            full.iter()
                .map(|it| it.board.transposed().queens().collect::<Vec<_>>())
        };
        let is_in_order =
            columns().is_sorted() || columns().rev().is_sorted() || turned().is_sorted();
        let gives_several = matches!(
            self.results,
            Results::Boards([_, _, ..]) | Results::Count(2..)
        );
        let stays_put = log.arrives_whole && full.len() < self.trace.size.into();
        !gives_several && (stays_put || (!is_in_order && (log.arrives_whole || !self.walk.prunes)))
    }

    fn fault(
        &self,
        kind: FaultKind,
        time: usize,
        square: Option<Square>,
        words: wording::Halves,
    ) -> TracedFault {
        TracedFault::new(kind, self.acceptance.step_of(time), square, words)
    }

    /// It shows at the first assignment, so it comes before any other.
    fn shared_rows(&self) -> Option<TracedFault> {
        let log = &self.trace.log;
        let (source, meant) = log.shared_rows?;
        let start = log.moves.partition_point(|it| it.source < source);
        let shown = log.moves[start..]
            .iter()
            .take_while(|it| it.places && it.square.col == meant.col);
        let time = (start + shown.count()).checked_sub(1)?;
        Some(self.fault(
            FaultKind::SharedRows,
            time,
            None,
            wording::shared_rows(meant, log.base),
        ))
    }

    fn left_behind(&self) -> Option<TracedFault> {
        let ((time, queen), log) = (self.walk.left_behind?, &self.trace.log);
        let words = wording::left_behind(log.moves[time].square, queen, log.base);
        Some(self.fault(FaultKind::LeftBehind, time, Some(queen), words))
    }

    fn attacked(&self, puzzle: &Puzzle) -> Option<TracedFault> {
        let Self {
            walk, acceptance, ..
        } = *self;
        let log = &self.trace.log;
        let invalid = acceptance.boards.iter().find(|it| !it.is_valid);
        let accepted = invalid
            .filter(|_| acceptance.is_confirmed || log.finished)
            .map(|it| it.time);
        // A program that checks only full boards may place queens on attacked squares.
        let mut spoilt = walk
            .full
            .iter()
            .filter(|it| it.is_new && it.is_built_on_attack);
        let turns_down = spoilt.any(|it| !acceptance.takes(it.time));
        let tests_last_queen = walk
            .full
            .iter()
            .any(|it| !it.is_valid && !it.is_built_on_attack && !acceptance.takes(it.time));
        let tests_boards = turns_down && !(walk.prunes && tests_last_queen && accepted.is_some());
        let is_meant_to_prune =
            self.relies_on_check || (!tests_boards && (walk.prunes || accepted.is_some()));
        let built = walk.built_on_attack.filter(|_| is_meant_to_prune);
        let time = built.into_iter().chain(accepted).min()?;

        let (mut standing, moves) = (LiveBoard::default(), &log.moves[..=time]);
        for &earlier in moves {
            standing.apply(earlier);
        }
        let attack = first_attack(puzzle, &standing.queens)?;
        let is_kept = built == Some(time);
        let placed = moves.iter().rposition(|it| it.square == attack.target)?;
        let words = wording::attacked(attack, is_kept, log.base);
        let mut fault = self.fault(
            FaultKind::Attacked,
            if is_kept { placed } else { time },
            Some(attack.target),
            words,
        );
        fault.step += usize::from(!is_kept);
        fault.attack = Some(attack);
        Some(fault)
    }

    fn missed(&self, solutions: &[Board]) -> Option<TracedFault> {
        let miss = first_miss(self, solutions)?;
        let words = wording::missed(miss.square, miss.instead, self.trace.log.base);
        let mut fault = self.fault(FaultKind::Missed, miss.time, Some(miss.square), words);
        (fault.lost, fault.board) = (Some(miss.lost.queens().collect()), miss.board);
        Some(fault)
    }

    fn stored(&self, solutions: &[Board]) -> Option<TracedFault> {
        let Self {
            walk, acceptance, ..
        } = *self;
        let (log, found) = (&self.trace.log, walk.solutions().count());
        let last = walk.solutions().last()?;
        let (time, words) = match self.results {
            Results::Boards(boards) => {
                let unlisted = walk.solutions().find(|it| !acceptance.lists(it.board));
                // A run that is cut short may not have written its last board, or all of it.
                let is_garbled = || boards.len() > 1 && !solutions.contains(&boards[0].1);
                if !log.finished && !is_garbled() {
                    return None;
                }
                let has_extra = boards.len() > acceptance.boards.len() && found == solutions.len();
                match unlisted {
                    Some(full) => (
                        full.time,
                        wording::unlisted(acceptance.is_one_board_repeated()),
                    ),
                    None if has_extra => {
                        (last.time, wording::miscounted(found, boards.len() as u64))
                    }
                    None => return None,
                }
            }
            // Too high a count may come of a faulty test of full boards.
            Results::Count(count) if acceptance.is_in_doubt && count > found as u64 => return None,
            Results::Count(count) if log.finished && !acceptance.is_confirmed => {
                (last.time, wording::miscounted(found, count))
            }
            _ => return None,
        };
        let mut fault = self.fault(FaultKind::Stored, time, None, words);
        fault.step += usize::from(acceptance.takes(time));
        Some(fault)
    }
}
