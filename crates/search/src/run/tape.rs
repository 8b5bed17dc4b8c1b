//! A run's events and the tree that they walk, indexed so that every position costs the same.
//!
//! The board is always the path from the root to one node. Lifting a queen that is not the last
//! therefore hangs those after her under her parent, as new nodes.

use std::ops::Add;

use super::Event;
use crate::node::Subtree;
use crate::tree::Rank;
use crate::{Square, StepKind, Totals};

/// Totals are kept at every so many steps, and counted from there.
const MILESTONE: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// None at the root.
    pub queen: Option<Square>,
    pub parent: usize,
    pub rank: Rank,
    pub children: Vec<u32>,
    /// The steps that put her here and took her away.
    pub entry: usize,
    pub exit: Option<usize>,
    /// Complete once she has been lifted, or the tape has ended.
    pub subtree: Subtree,
}

#[derive(Clone, Debug)]
pub struct Tape {
    events: Vec<Event>,
    /// The node of each position, from 0.
    places: Vec<u32>,
    milestones: Vec<Totals>,
    /// The root is first.
    visits: Vec<Visit>,
    totals: Totals,
    probes: u64,
    /// The steps that accept a board which is no solution.
    invalid: Vec<u32>,
    /// The queens on the board now, and the most that there have been.
    depth: usize,
    deepest: usize,
}

impl Default for Tape {
    fn default() -> Self {
        Self {
            events: Vec::new(),
            places: vec![0],
            milestones: vec![Totals::default()],
            visits: vec![Visit::default()],
            totals: Totals::default(),
            probes: 0,
            invalid: Vec::new(),
            depth: 0,
            deepest: 0,
        }
    }
}

impl Tape {
    pub fn push(&mut self, event: Event) {
        let mut place = self.place_at(self.steps());
        self.events.push(event);
        match event {
            Event::Place { square, probes } => {
                self.probes += u64::from(probes);
                place = self.enter(place, square);
            }
            Event::Reject { probes, .. } => self.probes += u64::from(probes),
            Event::Remove(square) => place = self.lift(place, square),
            Event::Solution => self.visits[place].subtree.solutions += 1,
            _ => {}
        }
        self.places.push(place as u32);
        self.totals = self.totals.join(Totals::of_step(event.kind()), u64::add);
        if self.steps().is_multiple_of(MILESTONE) {
            self.milestones.push(self.totals);
        }
    }

    /// The board that the last step accepted is no solution, and the tree shows none there.
    pub fn mark_invalid(&mut self) {
        let place = self.place_at(self.steps());
        self.visits[place].subtree.solutions -= 1;
        self.invalid.push(self.steps() as u32);
    }

    /// The call that has just begun will give a result.
    pub fn mark_result(&mut self) {
        let place = self.place_at(self.steps());
        self.visits[place].subtree.solutions += 1;
    }

    pub fn invalid_by(&self, index: usize) -> usize {
        self.invalid.partition_point(|&step| step as usize <= index)
    }

    /// Completes the subtrees of the queens that are left on the board.
    pub fn end(&mut self) {
        let open: Vec<_> = self.upward(self.place_at(self.steps())).collect();
        open.into_iter().for_each(|place| self.sum_up(place));
    }

    fn enter(&mut self, parent: usize, queen: Square) -> usize {
        let (place, rank) = (self.visits.len(), self.visits[parent].children.len());
        self.visits[parent].children.push(place as u32);
        self.visits.push(Visit {
            queen: Some(queen),
            parent,
            rank: rank as Rank,
            entry: self.steps(),
            ..Visit::default()
        });
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        place
    }

    /// A square with no queen changes nothing.
    fn lift(&mut self, mut place: usize, square: Square) -> usize {
        let is_hers = |place: usize| self.visits[place].queen == Some(square);
        let Some(later) = self.upward(place).position(is_hers) else {
            return place;
        };
        let mut lifted = Vec::new();
        for _ in 0..=later {
            self.visits[place].exit = Some(self.steps());
            self.sum_up(place);
            lifted.extend(self.visits[place].queen);
            place = self.visits[place].parent;
            self.depth -= 1;
        }
        let staying = lifted.into_iter().rev().skip(1);
        staying.fold(place, |parent, queen| self.enter(parent, queen))
    }

    fn sum_up(&mut self, place: usize) {
        let visit = &self.visits[place];
        let mut subtree = Subtree::above(self.children(visit).map(|child| child.subtree));
        subtree.solutions += visit.subtree.solutions;
        self.visits[place].subtree = subtree;
    }

    pub fn steps(&self) -> usize {
        self.events.len()
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    pub fn probes(&self) -> u64 {
        self.probes
    }

    pub fn deepest(&self) -> usize {
        self.deepest
    }

    /// The event of step `index`, from 1.
    pub fn event(&self, index: usize) -> Option<Event> {
        self.events.get(index.checked_sub(1)?).copied()
    }

    pub fn totals_at(&self, index: usize) -> Totals {
        let since = &self.events[index - index % MILESTONE..index];
        let kinds = since.iter().map(|event| Totals::of_step(event.kind()));
        kinds.fold(self.milestones[index / MILESTONE], |sum, step| {
            sum.join(step, u64::add)
        })
    }

    /// The first position whose totals pass `test`, which must hold from there on.
    pub fn first_with(&self, test: impl Fn(Totals) -> bool) -> Option<usize> {
        let passed = self.milestones.partition_point(|&totals| !test(totals));
        let from = passed.saturating_sub(1) * MILESTONE;
        let mut totals = self.milestones[from / MILESTONE];
        (from..=self.steps()).find(|&index| {
            let is_there = test(totals);
            if let Some(event) = self.events.get(index) {
                totals = totals.join(Totals::of_step(event.kind()), u64::add);
            }
            is_there
        })
    }

    fn place_at(&self, index: usize) -> usize {
        self.places[index] as usize
    }

    fn upward(&self, place: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(place), |&place| {
            (place > 0).then(|| self.visits[place].parent)
        })
    }

    /// The nodes from the root down to that of position `index`.
    pub fn visits_at(&self, index: usize) -> Vec<&Visit> {
        let places = self.upward(self.place_at(index));
        let mut visits: Vec<_> = places.map(|place| &self.visits[place]).collect();
        visits.reverse();
        visits
    }

    /// The queens of position `index`, in the order of placing.
    pub fn queens_at(&self, index: usize) -> Vec<Square> {
        let visits = self.visits_at(index).into_iter();
        visits.filter_map(|visit| visit.queen).collect()
    }

    /// Every queen placed up to position `index`, lifted since or not.
    pub fn placed_by(&self, index: usize) -> impl Iterator<Item = Square> {
        let so_far = self.visits.iter().take_while(move |it| it.entry <= index);
        so_far.filter_map(|visit| visit.queen)
    }

    pub fn children(&self, visit: &Visit) -> impl DoubleEndedIterator<Item = &Visit> {
        let places = visit.children.iter();
        places.map(|&place| &self.visits[place as usize])
    }

    /// How many children of a node have been left again by position `index`.
    pub fn left_by(&self, visit: &Visit, index: usize) -> usize {
        let exit = |place: u32| self.visits[place as usize].exit;
        let children = &visit.children;
        children.partition_point(|&place| exit(place).is_some_and(|exit| exit <= index))
    }

    pub fn child(&self, visit: &Visit, rank: usize) -> Option<&Visit> {
        Some(&self.visits[*visit.children.get(rank)? as usize])
    }

    pub fn visit_at(&self, path: &[Rank]) -> Option<&Visit> {
        let mut ranks = path.iter();
        ranks.try_fold(&self.visits[0], |visit, &rank| {
            self.child(visit, rank as usize)
        })
    }

    /// The events of the call that runs at position `index`, latest first, without those of the
    /// calls that it made.
    pub fn own_events(&self, mut index: usize) -> impl Iterator<Item = Event> {
        let place = self.place_at(index);
        std::iter::from_fn(move || {
            let event = self.event(index)?;
            if index <= self.visits[place].entry {
                return None;
            }
            let before = self.upward(self.place_at(index - 1));
            index = match before.take_while(|&other| other != place).last() {
                Some(child) if event.kind() == StepKind::Remove => self.visits[child].entry - 1,
                _ => index - 1,
            };
            Some(event)
        })
    }
}
