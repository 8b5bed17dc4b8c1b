//! Sets each event of a trace against the board that stood, and so learns what each condition refuses.

use super::structure::{Condition, Structure};
use crate::read::Board;
use crate::trace::event::{Decider, TraceEvent, TraceEventKind};
use crate::trace::live_board::LiveBoard;
use crate::trace::{Order, Trace};
use queenstep_search::{Line, Square};

pub(super) const LINES: [Line; 4] = [Line::Row, Line::Column, Line::Diagonal, Line::AntiDiagonal];

pub(super) struct Heard<'a> {
    pub event: &'a TraceEvent,
    /// How many moves came before it.
    pub time: usize,
    /// The queens that stood, without any that an earlier turn of the same loop had left.
    pub board: Board,
    /// The event's square, if that is on the board, and whether a queen stood on it.
    pub square: Option<Square>,
    pub is_taken: bool,
    /// For a turn, the last condition that it evaluated.
    pub decider: Option<usize>,
    /// The turn gave its square up, at once or after placing a queen there.
    pub is_refusal: bool,
}

/// What one condition was seen to refuse.
#[derive(Clone, Default)]
pub(super) struct Job {
    /// Squares that were attacked along one of [`LINES`] alone.
    pub along: [u32; 4],
    pub attacked: u32,
    pub safe: u32,
    /// Its value when it refused an attacked square.
    pub refuses_when: Option<bool>,
}

pub(super) struct Hearing<'a> {
    pub heard: Vec<Heard<'a>>,
    /// One for each condition.
    pub jobs: Vec<Job>,
}

impl<'a> Hearing<'a> {
    /// A condition that is known only by its line is added to `structure`.
    pub fn new(trace: &'a Trace, structure: &mut Structure) -> Self {
        let (moves, mut standing, mut time) = (&trace.log.moves, LiveBoard::default(), 0);
        let mut this = Self {
            heard: Vec::new(),
            jobs: Vec::new(),
        };
        let recurses = trace.log.events.iter().any(|it| {
            matches!(it.kind, TraceEventKind::Loop { depth: 1.., .. })
                || it.turn().is_some_and(|turn| turn.explored)
        });
        for event in &trace.log.events {
            while let Some(&next) = moves.get(time).filter(|it| it.source < event.source) {
                standing.apply(next);
                time += 1;
            }
            let square = event.square(trace.size);
            // In a search that fills one line at a time, a queen on this line is left from an earlier turn.
            let is_rival = |queen: Square, it: Square| {
                (queen == it && event.turn().is_none_or(|turn| turn.placed))
                    || (trace.order != Order::Other && trace.axis.key(queen) == trace.axis.key(it))
            };
            let is_earlier = |queen: &&Square| square.is_none_or(|it| !is_rival(**queen, it));
            let queens = || standing.queens.iter().take_while(is_earlier).copied();
            let attacks = LINES.map(|line| {
                queens().any(|queen| square.and_then(|it| queen.line_to(it)) == Some(line))
            });
            let board: Board = queens().collect();
            let (mut decider, mut is_refusal) = (None, false);
            if let TraceEventKind::Tried(turn) = event.kind {
                decider = turn.decider.and_then(|it| resolve(it, structure));
                // No call need follow the last queen, nor any queen of a search without recursion.
                let is_lifted = square.is_some_and(|it| !standing.board.has(it))
                    || moves
                        .get(time)
                        .is_some_and(|it| !it.places && Some(it.square) == square);
                let is_last = board.len() + 1 == trace.size.into();
                is_refusal = square.is_some()
                    && !turn.explored
                    && (!turn.placed
                        || (is_lifted && !is_last && (recurses || attacks != [false; 4])));
                this.jobs.resize(structure.conditions.len(), Job::default());
                if let Some(job) = decider.filter(|_| is_refusal).map(|it| &mut this.jobs[it]) {
                    job.note(attacks, turn.held());
                }
            }
            let is_taken = square.is_some_and(|it| standing.board.has(it));
            this.heard.push(Heard {
                event,
                time,
                board,
                square,
                is_taken,
                decider,
                is_refusal,
            });
        }
        this.jobs.resize(structure.conditions.len(), Job::default());
        this
    }

    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &Heard<'a>> {
        self.heard
            .iter()
            .filter(|it| matches!(it.event.kind, TraceEventKind::Tried(_)))
    }

    /// The squares that were turned down without a queen ever standing there.
    pub fn crosses(&self) -> impl Iterator<Item = &Heard<'a>> {
        self.heard
            .iter()
            .filter(|it| it.is_refusal && it.event.turn().is_some_and(|turn| !turn.placed))
    }
}

impl Job {
    fn note(&mut self, attacks: [bool; 4], held: Option<bool>) {
        match attacks.iter().filter(|&&it| it).count() {
            0 => self.safe += 1,
            kinds => {
                self.attacked += 1;
                self.refuses_when = self.refuses_when.or(held);
                self.along =
                    std::array::from_fn(|at| self.along[at] + u32::from(kinds == 1 && attacks[at]));
            }
        }
    }
}

fn resolve(decider: Decider, structure: &mut Structure) -> Option<usize> {
    let conditions = &mut structure.conditions;
    match decider {
        Decider::Numbered { index, .. } => (index < conditions.len()).then_some(index),
        Decider::OnLine { line, part } => {
            let on_line = || {
                (0..conditions.len())
                    .filter(|&at| conditions[at].line == line && !conditions[at].is_range)
            };
            on_line().nth(part.into()).or(on_line().next()).or_else(|| {
                let is_described = !structure.statements.is_empty() || conditions.len() > 1000;
                (!is_described).then(|| {
                    conditions.push(Condition {
                        line,
                        ..Condition::default()
                    });
                    conditions.len() - 1
                })
            })
        }
    }
}
