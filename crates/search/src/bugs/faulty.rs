//! Backtracking with three sets, written as a student would, with one mistake in it.

use super::Bug;
use crate::board::Bits;
use crate::run::{Event, EventSource, Tape};
use crate::scene::{Keys, Scene};
use crate::{Conflict, Line, Square};

pub struct Faulty {
    bug: Bug,
    size: u8,
    /// The sets that it keeps, in the order of its check.
    lines: &'static [Line],
    queens: Vec<Square>,
    /// The queens whose keys are in the sets.
    remembered: Vec<Square>,
    last: Option<Event>,
}

impl Faulty {
    /// The mistake as its listing shows it.
    pub fn new(bug: Bug, size: u8) -> Self {
        Self {
            bug,
            size,
            lines: match bug {
                Bug::NoDiagonals => &[Line::Column],
                Bug::OneDiagonal => &[Line::Column, Line::AntiDiagonal],
                _ => &[Line::Column, Line::AntiDiagonal, Line::Diagonal],
            },
            queens: Vec::new(),
            remembered: Vec::new(),
            last: None,
        }
    }

    /// Every way to make this mistake.
    pub fn variants(bug: Bug, size: u8) -> impl Iterator<Item = Self> {
        let mirrored = (bug == Bug::OneDiagonal).then(|| Self::new(bug, size).mirrored(true));
        [Self::new(bug, size)].into_iter().chain(mirrored)
    }

    /// If so, a program that checks one diagonal checks the other one.
    pub fn mirrored(mut self, is_mirrored: bool) -> Self {
        if is_mirrored && self.bug == Bug::OneDiagonal {
            self.lines = &[Line::Column, Line::Diagonal];
        }
        self
    }

    fn key(&self, line: Line, square: Square) -> i16 {
        match self.bug {
            Bug::AbsDifference => line.key(square).abs(),
            _ => line.key(square),
        }
    }

    /// The rejection of a square, or its placement.
    fn check(&self, square: Square) -> Event {
        for (probes, &line) in (1..).zip(self.lines) {
            let sees_all = self.bug != Bug::PreviousRowOnly || line == Line::Column;
            let unseen = if sees_all {
                0
            } else {
                self.remembered.len().saturating_sub(1)
            };
            let mut seen = self.remembered[unseen..].iter();
            if let Some(&queen) =
                seen.find(|&&queen| self.key(line, queen) == self.key(line, square))
            {
                let conflict = Conflict::Queen(line, queen);
                return Event::Reject {
                    square,
                    conflict,
                    probes,
                };
            }
        }
        let probes = self.lines.len() as u8;
        Event::Place { square, probes }
    }

    /// Runs on to the next board that it stores, and gives that board as it is at the end.
    pub fn next_board(&mut self) -> Option<&[Square]> {
        self.find(|&event| event == Event::Solution)?;
        Some(if self.stores_by_reference() {
            &[]
        } else {
            &self.queens
        })
    }

    /// How many boards it stores, or some larger number than `limit`.
    pub fn count_boards(&mut self, limit: u64) -> u64 {
        match self.bug {
            Bug::NoDiagonals | Bug::PreviousRowOnly => {
                self.count_remembering(0, &mut vec![None; 16 << self.size])
            }
            Bug::OneDiagonal => count_with_one_diagonal((1 << self.size) - 1, 0),
            _ => (0..=limit)
                .take_while(|_| self.next_board().is_some())
                .count() as u64,
        }
    }

    /// These two store up to n! boards, but see only the taken columns and the last queen.
    fn count_remembering(&mut self, taken: usize, known: &mut [Option<u64>]) -> u64 {
        let row = self.remembered.len() as u8;
        let slot = 16 * taken + self.remembered.last().map_or(0, |queen| queen.col.into());
        if let Some(stored) = known[slot] {
            return stored;
        }
        let mut stored = u64::from(row == self.size);
        for square in (0..self.size).map(|col| Square::new(row, col)) {
            if matches!(self.check(square), Event::Place { .. }) {
                self.remembered.push(square);
                stored += self.count_remembering(taken | 1 << square.col, known);
                self.remembered.pop();
            }
        }
        known[slot] = Some(stored);
        stored
    }
}

impl Iterator for Faulty {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let row = self.queens.len() as u8;
        let from_column = |col| {
            if col < self.size {
                Event::Try(Square::new(row, col))
            } else {
                Event::Exhausted(row)
            }
        };
        let is_full = row + u8::from(self.bug == Bug::OneRowShort) == self.size;
        let event = match self.last {
            None | Some(Event::Place { .. }) if is_full => Event::Solution,
            None | Some(Event::Place { .. }) => from_column(0),
            Some(Event::Try(square)) => self.check(square),
            Some(Event::Reject { square, .. } | Event::Remove(square)) => {
                from_column(square.col + 1)
            }
            Some(Event::Solution) if self.bug == Bug::StopsEarly => return None,
            Some(_) => Event::Remove(self.queens.pop()?),
        };
        match event {
            Event::Place { square, .. } => {
                self.queens.push(square);
                self.remembered.push(square);
            }
            Event::Remove(_) if self.bug != Bug::NoUndo => drop(self.remembered.pop()),
            _ => {}
        }
        self.last = Some(event);
        self.last
    }
}

impl EventSource for Faulty {
    fn amend(&self, scene: &mut Scene, tape: &Tape) {
        let keys_of = |square| Keys {
            difference: self.key(Line::Diagonal, square),
            ..Keys::of(square)
        };
        scene.taken = match self.bug {
            Bug::NoUndo => tape
                .placed_by(scene.state.index as usize)
                .map(keys_of)
                .collect(),
            _ => scene.path.iter().copied().map(keys_of).collect(),
        };
        scene.keys = scene.state.last.and_then(|step| step.square()).map(keys_of);
        for attack in scene.attack.iter_mut().chain(&mut scene.blockers) {
            attack.key = self.key(attack.line, attack.target);
        }
    }

    fn stores_by_reference(&self) -> bool {
        self.bug == Bug::NoCopy
    }
}

/// This stores millions of boards, so it runs on bits. Its two directions are mirror images.
fn count_with_one_diagonal(free: u32, attacked: u32) -> u64 {
    let below =
        |col: u8| count_with_one_diagonal(free ^ 1u32 << col, (attacked | 1u32 << col) >> 1);
    if free == 0 {
        1
    } else {
        Bits(free & !attacked).iter().map(below).sum()
    }
}
