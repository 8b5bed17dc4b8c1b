//! A run that is played back from a tape.

use super::CallStep;
use super::{Aim, Event, EventSource, Run, Tape};
use crate::node::Subtree;
use crate::scene::{CallView, Cue, Effort, Outlook, Overview, Position, Scene, Work, first_attack};
use crate::tree::{Branch, Progress, Rank, Source};
use crate::{Error, Goal, MAX_SIZE, Meter, Outcome, Puzzle, Square, State, StepKind};

/// A short program is recorded at once, and a longer one in slices.
const FIRST_SLICE: u64 = 20_000;
/// No call of a sane program takes more steps of its own, and no scene looks further back.
const LONGEST_CALL: usize = 3 * MAX_SIZE as usize + 1;

pub struct Recording {
    puzzle: Puzzle,
    source: Box<dyn EventSource>,
    tape: Tape,
    is_whole: bool,
    /// Its nodes are the calls of any recursion, and its board stays empty.
    is_calls: bool,
    index: usize,
    aim: Aim,
}

impl Recording {
    /// Every square of the events must be on the puzzle's board.
    pub fn new(puzzle: Puzzle, source: impl EventSource + 'static) -> Self {
        let mut recording = Self {
            puzzle,
            source: Box::new(source),
            tape: Tape::default(),
            is_whole: false,
            is_calls: false,
            index: 0,
            aim: Aim::Entry(Vec::new()),
        };
        recording.prepare(FIRST_SLICE);
        recording
    }

    /// A tree of calls, with no board.
    pub fn of_calls(steps: impl Iterator<Item = CallStep>) -> Result<Self, Error> {
        let (mut recording, square) = (
            Self::new(Puzzle::new(1)?, Vec::new().into_iter()),
            Square::new(0, 0),
        );
        recording.tape = Tape::default();
        for step in steps {
            recording.tape.push(match step {
                CallStep::Return => Event::Remove(square),
                _ => Event::Place { square, probes: 0 },
            });
            if step == CallStep::CallWithResult {
                recording.tape.mark_result();
            }
        }
        recording.tape.end();
        recording.is_calls = true;
        Ok(recording)
    }

    fn queens(&self) -> Vec<Square> {
        self.tape
            .queens_at(if self.is_calls { 0 } else { self.index })
    }

    fn find(&self, goal: &Goal) -> Option<usize> {
        let ranks = |path: &[u8]| self.ranks_of(path);
        match goal {
            Goal::Reading(meter, value) => self.tape.first_with(|at| meter.read(at) >= *value),
            Goal::Entry(path) => Some(self.tape.visit_at(&ranks(path)?)?.entry),
            Goal::Exit(path) => self.tape.visit_at(&ranks(path)?)?.exit,
            Goal::Either(goals) => goals.iter().filter_map(|goal| self.find(goal)).min(),
        }
    }

    /// The first path whose queens have these columns.
    fn ranks_of(&self, columns: &[u8]) -> Option<Vec<Rank>> {
        columns.iter().try_fold(Vec::new(), |mut path, &col| {
            let mut children = self.tape.children(self.tape.visit_at(&path)?);
            let child = children.find(|child| child.queen.is_some_and(|it| it.col == col))?;
            path.push(child.rank);
            Some(path)
        })
    }

    /// None if the run ends before its aim.
    fn target(&self) -> Option<usize> {
        match &self.aim {
            Aim::Goal(goal) => self.find(goal),
            Aim::Entry(path) => Some(self.tape.visit_at(path)?.entry),
            Aim::Exit(path) => self.tape.visit_at(path)?.exit,
            Aim::Return(path) => {
                let visit = self.tape.visit_at(path)?;
                let last = visit.exit.map_or(self.tape.steps(), |exit| exit - 1);
                Some(last.max(visit.entry))
            }
            Aim::Next(cues) => (self.index + 1..=self.tape.steps()).find(|&index| {
                let step = self.tape.event(index).map(|event| event.step(0));
                cues.contains(&Cue::of(step))
            }),
        }
    }

    fn ends_solved(&self) -> bool {
        let queens = self.tape.queens_at(self.tape.steps());
        queens.len() == usize::from(self.puzzle.size())
            && first_attack(&self.puzzle, &queens).is_none()
    }

    fn tries(&self) -> bool {
        self.tape.totals().counts.tests > 0
    }

    fn position(&self) -> Position {
        let (tape, state) = (&self.tape, self.state());
        let (visits, path) = (tape.visits_at(self.index), self.queens());
        let running = state.last.filter(|step| step.kind != StepKind::Place);
        let waiting = path.iter().map(|queen| (Some(queen.row), Some(queen.col)));
        let stack = waiting.chain(running.map(|step| (step.row, step.col)));

        // The last call on the stack, and the position at which it was running.
        let has_placed = state.last.is_some() && running.is_none() && !self.is_calls;
        let (call, index) = (
            visits[path.len() - usize::from(has_placed)],
            self.index - usize::from(has_placed),
        );
        let own_events = tape
            .own_events(index)
            .take(if self.is_calls { 0 } else { LONGEST_CALL });
        let mut rejected: Vec<_> = own_events
            .filter_map(|event| match event {
                Event::Reject {
                    square, conflict, ..
                } => Some((square, conflict)),
                _ => None,
            })
            .collect();
        rejected.reverse();
        let left = tape.left_by(call, index);
        let explored = (left.saturating_sub(LONGEST_CALL)..left)
            .filter_map(|rank| tape.child(call, rank)?.queen);

        Position {
            tries: self.tries(),
            stack: stack.map(|(row, col)| CallView { row, col }).collect(),
            outlook: match tape.event(visits[path.len()].entry + 1) {
                Some(Event::Fail(Some(row))) => Outlook::Starved(row),
                None | Some(Event::Remove(_)) => Outlook::Nothing,
                Some(first) => first.step(0).row.map_or(Outlook::Nothing, Outlook::Fills),
            },
            rejected,
            explored: explored.collect(),
            read: Vec::new(),
            path,
            state,
        }
    }
}

impl Run for Recording {
    fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn state(&self) -> State {
        let index = self.index as u64;
        State::new(
            self.puzzle.size(),
            &self.queens(),
            self.tape.totals_at(self.index),
            self.tape.event(self.index).map(|event| event.step(index)),
            self.is_whole && self.index == self.tape.steps(),
        )
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(&self.puzzle, self.position());
        scene.invalid = self.tape.invalid_by(self.index);
        scene.is_invalid = scene.invalid > self.tape.invalid_by(self.index.saturating_sub(1));
        self.source.amend(&mut scene, &self.tape);
        scene
    }

    fn tree(&mut self) -> &mut dyn Source {
        self
    }

    fn aim(&mut self, aim: Aim) {
        self.aim = aim;
    }

    fn pursue(&mut self, budget: u64) -> Outcome {
        self.prepare(budget);
        match self.target() {
            // A scene looks one event ahead.
            Some(index) if self.is_whole || index < self.tape.steps() => Outcome::Arrived,
            _ if self.is_whole => Outcome::Ended,
            _ => Outcome::Paused,
        }
    }

    fn reached(&self) -> u64 {
        self.target().unwrap_or(self.tape.steps()) as u64
    }

    fn arrive(&mut self) {
        self.index = self.reached() as usize;
    }

    fn effort(&self) -> Effort {
        if self.is_whole {
            Effort::Instant
        } else {
            Effort::Slices
        }
    }

    fn prepare(&mut self, budget: u64) {
        for _ in 0..if self.is_whole { 0 } else { budget } {
            let Some(event) = self.source.next() else {
                self.is_whole = true;
                return self.tape.end();
            };
            self.tape.push(event);
            if event.kind() == StepKind::Solution && !self.ends_solved() {
                self.tape.mark_invalid();
            }
        }
    }

    fn overview(&mut self) -> Result<Overview, Error> {
        self.prepare(u64::MAX);
        let mut overview = Overview::new(self.tape.totals(), |meter, value| {
            let index = self.find(&Goal::Reading(meter, value)).unwrap_or_default();
            (index as u64, self.tape.totals_at(index).counts.solutions)
        });
        let mut before = 0;
        for mark in &mut overview.marks {
            let so_far = self.tape.invalid_by(mark.step as usize) as u64;
            mark.invalid = so_far - std::mem::replace(&mut before, so_far);
        }
        Ok(overview)
    }

    fn work(&mut self, with_probes: bool) -> Work {
        self.prepare(u64::MAX);
        Work {
            tries: self.tries(),
            counts: Some(self.tape.totals().counts),
            probes: (with_probes && self.tries()).then(|| self.tape.probes()),
        }
    }

    fn finish_line(&mut self, to_first: bool) -> Option<u64> {
        let finish = self.find(&Goal::at_clock(u64::MAX, to_first));
        let index = finish.or(self.is_whole.then(|| self.tape.steps()))?;
        Some(self.tape.totals_at(index).counts.placements)
    }

    fn boards(&mut self, numbers: &[u32]) -> Vec<Vec<Square>> {
        let by_reference = self.source.stores_by_reference();
        let solutions = numbers.iter().filter(|&&number| number > 0);
        solutions
            .filter_map(|&number| self.find(&Goal::Reading(Meter::Solutions, number.into())))
            .map(|found| if by_reference { self.index } else { found })
            .map(|index| self.tape.queens_at(index))
            .collect()
    }
}

impl Source for Recording {
    fn size(&self) -> u8 {
        self.puzzle.size()
    }

    fn levels(&self) -> usize {
        self.tape.deepest().max(self.size().into())
    }

    fn whole(&mut self) -> Option<Subtree> {
        Some(self.tape.visit_at(&[]).filter(|_| self.is_whole)?.subtree)
    }

    /// The recorded tree keeps no rejected squares.
    fn tries(&self) -> bool {
        false
    }

    fn branches(&mut self, path: &[Rank]) -> Vec<Branch> {
        let children = self.tape.visit_at(path).map(|it| self.tape.children(it));
        let branches = children.into_iter().flatten().filter_map(|child| {
            Some(Branch {
                square: child.queen?,
                rank: child.rank,
                rejected: false,
                subtree: self.is_whole.then_some(child.subtree),
            })
        });
        branches.collect()
    }

    fn progress(&self) -> Progress {
        let visits = self.tape.visits_at(self.index);
        let last = self.tape.event(self.index).map(Event::kind);
        Progress {
            path: visits[1..].iter().map(|visit| visit.rank).collect(),
            settled: self.tape.left_by(visits[visits.len() - 1], self.index) as Rank,
            returns: last.is_some_and(StepKind::ends_call),
        }
    }
}
