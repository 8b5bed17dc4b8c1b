//! A faulty run, recorded whole. Some depend on their history, so a position is found by replaying.

use std::ops::{Add, ControlFlow};

use super::{Bug, Event, Faulty};
use crate::node::{Node, Subtree};
use crate::puzzle::checked_size;
use crate::scene::{Attack, CallView, Keys, Overview, Scene};
use crate::tree::{Branch, Progress, Source};
use crate::{
    Algorithm, Conflict, Error, Goal, Line, Meter, Puzzle, Search, Square, State, Step, StepKind,
    Totals,
};

/// At this size `no-diagonals` takes 1.3 million steps.
pub const MAX_REPLAY_SIZE: u8 = 8;

/// A node of the recorded tree, and the steps that place and remove its queen.
#[derive(Default)]
struct Recorded {
    col: u8,
    children: Vec<usize>,
    subtree: Subtree,
    entry: usize,
    exit: Option<usize>,
}

pub struct Replay {
    bug: Bug,
    puzzle: Puzzle,
    events: Vec<Event>,
    /// The root is first, and parents come before their children.
    nodes: Vec<Recorded>,
    scene: Scene,
}

impl Replay {
    pub fn new(bug: Bug, n: usize) -> Result<Self, Error> {
        let size = checked_size(n, MAX_REPLAY_SIZE)?;
        let (mut events, mut nodes, mut open) = (Vec::new(), vec![Recorded::default()], vec![0]);
        let mut record = |event: Event, _: &[Square]| {
            events.push(event);
            let (current, next) = (open[open.len() - 1], nodes.len());
            match event.kind {
                StepKind::Place => {
                    nodes[current].children.push(next);
                    nodes.push(Recorded {
                        col: event.square.col,
                        entry: events.len(),
                        ..Recorded::default()
                    });
                    open.push(next);
                }
                StepKind::Remove => nodes[current].exit = open.pop().map(|_| events.len()),
                StepKind::Solution => nodes[current].subtree = Subtree::leaf(true),
                _ => {}
            }
            ControlFlow::Continue(())
        };
        Faulty::variants(bug, size)
            .next()
            .map(|mut faulty| faulty.run(&mut record));
        for at in (0..nodes.len()).rev() {
            if nodes[at].subtree.solutions == 0 {
                nodes[at].subtree =
                    Subtree::above(nodes[at].children.iter().map(|&child| nodes[child].subtree));
            }
        }
        let puzzle = Puzzle::new(n)?;
        let scene = Search::new(puzzle.clone(), Algorithm::Sets).scene();
        Ok(Self {
            bug,
            puzzle,
            events,
            nodes,
            scene,
        })
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The totals at each position, from 0.
    fn running_totals(&self) -> impl Iterator<Item = Totals> {
        let after_each = self.events.iter().scan(Totals::default(), |so_far, event| {
            *so_far = so_far.join(Totals::of_step(event.kind), u64::add);
            Some(*so_far)
        });
        [Totals::default()].into_iter().chain(after_each)
    }

    fn node_at(&self, path: &[u8]) -> Option<&Recorded> {
        path.iter().try_fold(&self.nodes[0], |node, &col| {
            node.children
                .iter()
                .map(|&child| &self.nodes[child])
                .find(|child| child.col == col)
        })
    }

    /// The position of a goal, unless the run ends before it.
    pub fn find(&self, goal: &Goal) -> Option<usize> {
        match goal {
            Goal::Reading(meter, value) => self
                .running_totals()
                .position(|so_far| meter.read(so_far) >= *value),
            Goal::Entry(path) => Some(self.node_at(path)?.entry),
            Goal::Exit(path) => self.node_at(path)?.exit,
            Goal::Either(goals) => goals.iter().filter_map(|goal| self.find(goal)).min(),
        }
    }

    pub fn overview(&self) -> Overview {
        let steps = (1..).zip(&self.events);
        let all: Vec<u64> = steps
            .filter(|(_, event)| event.kind == StepKind::Solution)
            .map(|(step, _)| step)
            .collect();
        let totals = self.running_totals().last().unwrap_or_default();
        Overview::new(totals, |meter, value| match meter {
            Meter::Solutions => (all[value as usize - 1], value),
            _ => (value, all.partition_point(|&step| step <= value) as u64),
        })
    }

    fn step(&self, index: usize) -> Option<Step> {
        let Event { kind, square, hit } = *self.events.get(index.checked_sub(1)?)?;
        Some(Step {
            index: index as u64,
            kind,
            row: (kind != StepKind::Solution).then_some(square.row),
            col: (!matches!(kind, StepKind::Solution | StepKind::Exhausted)).then_some(square.col),
            conflict: hit.map(|(line, queen)| Conflict::Queen(line, queen)),
            probes: 0,
        })
    }

    /// The first step at which the search, or what it has stored, differs from the correct run.
    pub fn first_wrong_step(&self) -> Option<u64> {
        let mut has_stored = false;
        for right in Search::new(self.puzzle.clone(), Algorithm::Sets) {
            let Some(taken) = self.step(right.index as usize) else {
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
        let events = &self.events[..index.min(self.events.len())];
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

        let (bug, size, last) = (self.bug, self.puzzle.size(), self.step(events.len()));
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
                done: events.len() == self.events.len(),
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
                .node_at(&columns[..depth])
                .map_or(&[][..], |node| &node.children);
            let was_placed = |col: &u8| children.iter().any(|&child| self.nodes[child].col == *col);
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
        Some(self.nodes[0].subtree)
    }

    /// The recorded tree keeps no rejected squares.
    fn tries(&self) -> bool {
        false
    }

    fn branches(&mut self, path: &[u8]) -> Vec<Branch> {
        let children = self
            .node_at(path)
            .into_iter()
            .flat_map(|node| &node.children);
        let branch = |node: &Recorded| Branch {
            square: Square::new(path.len() as u8, node.col),
            rejected: false,
            subtree: Some(node.subtree),
        };
        children.map(|&child| branch(&self.nodes[child])).collect()
    }

    fn progress(&self) -> Progress {
        Progress {
            path: self.scene.path.iter().map(|queen| queen.col).collect(),
            settled: self.settled(self.scene.state.last),
        }
    }
}
