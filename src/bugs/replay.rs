//! A position in a faulty run. Some runs depend on their history, so a position is found by replaying.

use std::ops::Add;

use super::recording::{Recorded, Recording};
use super::{Bug, Event, Faulty};
use crate::node::{Node, Subtree};
use crate::puzzle::checked_size;
use crate::scene::{Attack, CallView, Keys, Overview, Scene};
use crate::tree::{Branch, Progress, Source};
use crate::{Algorithm, Error, Goal, Line, Puzzle, Search, Square, State, Step, StepKind, Totals};

/// At this size `no-diagonals` takes 1.3 million steps.
pub const MAX_REPLAY_SIZE: u8 = 8;

pub struct Replay {
    bug: Bug,
    puzzle: Puzzle,
    recording: Recording,
    scene: Scene,
}

impl Replay {
    pub fn new(bug: Bug, n: usize) -> Result<Self, Error> {
        let size = checked_size(n, MAX_REPLAY_SIZE)?;
        let puzzle = Puzzle::new(n)?;
        let scene = Search::new(puzzle.clone(), Algorithm::Sets).scene();
        Ok(Self {
            bug,
            puzzle,
            recording: Recording::of(bug, size),
            scene,
        })
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The position of a goal, unless the run ends before it.
    pub fn find(&self, goal: &Goal) -> Option<usize> {
        self.recording.find(goal)
    }

    pub fn overview(&self) -> Overview {
        self.recording.overview()
    }

    /// The first step at which the search, or what it has stored, differs from the correct run.
    pub fn first_wrong_step(&self) -> Option<u64> {
        let mut has_stored = false;
        for right in Search::new(self.puzzle.clone(), Algorithm::Sets) {
            let Some(taken) = self.recording.step(right.index as usize) else {
                return Some(right.index - 1);
            };
            let changes_stored = has_stored && self.bug == Bug::NoCopy;
            if changes_stored
                || (taken.kind, taken.row, taken.col) != (right.kind, right.row, right.col)
            {
                return Some(right.index);
            }
            has_stored = taken.kind == StepKind::Solution;
        }
        None
    }

    /// Goes to the position after step `index`, or to the end.
    pub fn go_to(&mut self, index: usize) {
        let events = &self.recording.events[..index.min(self.recording.events.len())];
        let (mut path, mut remembered, mut stored, mut so_far) =
            (Vec::new(), Vec::new(), None, Totals::default());
        for event in events {
            so_far = so_far.join(Totals::of_step(event.kind), u64::add);
            match event.kind {
                StepKind::Place => [&mut path, &mut remembered]
                    .into_iter()
                    .for_each(|queens| queens.push(event.square)),
                StepKind::Remove if self.bug == Bug::NoUndo => drop(path.pop()),
                StepKind::Remove => drop((path.pop(), remembered.pop())),
                StepKind::Solution => stored = Some(path.clone()),
                _ => {}
            }
        }

        let (bug, size, last) = (
            self.bug,
            self.puzzle.size(),
            self.recording.step(events.len()),
        );
        let keys_of = |square| Keys {
            difference: Faulty::key(bug, Line::Diagonal, square),
            ..Keys::of(square)
        };
        let node = path.iter().copied().fold(Node::default(), Node::with_queen);
        let attack = events.last().and_then(
            |&Event {
                 square: target,
                 hit,
                 ..
             }| {
                hit.map(|(line, queen)| Attack {
                    queen,
                    target,
                    line,
                    key: Faulty::key(bug, line, target),
                    given: false,
                })
            },
        );
        self.scene = Scene {
            state: State {
                index: so_far.steps,
                done: events.len() == self.recording.events.len(),
                last,
                queens: (0..size.into())
                    .map(|row| path.get(row).map(|queen| queen.col))
                    .collect(),
                counts: so_far.counts,
            },
            stack: self.stack(&path, last),
            taken: remembered.into_iter().map(keys_of).collect(),
            keys: last.and_then(|step| step.square()).map(keys_of),
            safe: (0..size)
                .map(|row| node.safe(&self.puzzle, row).0)
                .collect(),
            attack,
            stored: stored.map(|copy| {
                if bug == Bug::NoCopy {
                    path.clone()
                } else {
                    copy
                }
            }),
            path,
            ..self.scene.clone()
        };
    }

    fn stack(&self, path: &[Square], last: Option<Step>) -> Vec<CallView> {
        let columns: Vec<_> = path.iter().map(|queen| queen.col).collect();
        let view = |depth: usize, row, col, settled: u8| {
            let children = self
                .recording
                .node_at(&columns[..depth])
                .map_or(&[][..], |node| &node.children);
            let was_placed = |col: &u8| {
                children
                    .iter()
                    .any(|&child| self.recording.nodes[child].col == *col)
            };
            let (explored, rejected) = (0..settled).partition(was_placed);
            CallView {
                row,
                col,
                choices: children.len() as u8,
                rejected,
                explored,
            }
        };
        let callers = path
            .iter()
            .enumerate()
            .map(|(depth, queen)| view(depth, Some(queen.row), Some(queen.col), queen.col));
        let running = last.filter(|step| step.kind != StepKind::Place);
        callers
            .chain(running.map(|step| view(path.len(), step.row, step.col, self.settled(last))))
            .collect()
    }

    fn settled(&self, last: Option<Step>) -> u8 {
        last.map_or(0, |step| match (step.kind, step.col) {
            (StepKind::Place, _) => 0,
            (kind, Some(col)) => col + u8::from(kind != StepKind::Try),
            (_, None) => self.puzzle.size(),
        })
    }
}

impl Source for Replay {
    fn size(&self) -> u8 {
        self.puzzle.size()
    }

    fn whole(&mut self) -> Option<Subtree> {
        Some(self.recording.nodes[0].subtree)
    }

    /// The recorded tree keeps no rejected squares.
    fn tries(&self) -> bool {
        false
    }

    fn branches(&mut self, path: &[u8]) -> Vec<Branch> {
        let children = self
            .recording
            .node_at(path)
            .into_iter()
            .flat_map(|node| &node.children);
        let branch = |node: &Recorded| Branch {
            square: Square::new(path.len() as u8, node.col),
            rejected: false,
            subtree: Some(node.subtree),
        };
        children
            .map(|&child| branch(&self.recording.nodes[child]))
            .collect()
    }

    fn progress(&self) -> Progress {
        Progress {
            path: self.scene.path.iter().map(|queen| queen.col).collect(),
            settled: self.settled(self.scene.state.last),
        }
    }
}
