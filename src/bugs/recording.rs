//! A faulty run, recorded whole: its events, and the tree that they walk.

use std::ops::{Add, ControlFlow};

use super::{Bug, Event, Faulty};
use crate::node::Subtree;
use crate::scene::Overview;
use crate::{Conflict, Goal, Meter, Square, Step, StepKind, Totals};

/// A node of the recorded tree, and the steps that place and remove its queen.
#[derive(Default)]
pub(super) struct Recorded {
    pub col: u8,
    pub children: Vec<usize>,
    pub subtree: Subtree,
    entry: usize,
    exit: Option<usize>,
}

pub(super) struct Recording {
    pub events: Vec<Event>,
    /// The root is first, and parents come before their children.
    pub nodes: Vec<Recorded>,
}

impl Recording {
    pub fn of(bug: Bug, size: u8) -> Self {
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
        Self { events, nodes }
    }

    /// The totals at each position, from 0.
    fn running_totals(&self) -> impl Iterator<Item = Totals> {
        let after_each = self.events.iter().scan(Totals::default(), |so_far, event| {
            *so_far = so_far.join(Totals::of_step(event.kind), u64::add);
            Some(*so_far)
        });
        [Totals::default()].into_iter().chain(after_each)
    }

    pub fn node_at(&self, path: &[u8]) -> Option<&Recorded> {
        path.iter().try_fold(&self.nodes[0], |node, &col| {
            node.children
                .iter()
                .map(|&child| &self.nodes[child])
                .find(|child| child.col == col)
        })
    }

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

    pub fn step(&self, index: usize) -> Option<Step> {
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
}
