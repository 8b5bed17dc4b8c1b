//! Backtracking with three sets, written as a student would, with one mistake in it.

use std::ops::ControlFlow;

use super::Bug;
use crate::board::Bits;
use crate::{Line, Square, StepKind};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Event {
    pub kind: StepKind,
    /// Only the parts that the kind has are meaningful.
    pub square: Square,
    /// On a rejection, the set that hit and the queen that put its key there.
    pub hit: Option<(Line, Square)>,
}

/// Sees each event with the queens on the board, and may stop the run.
pub(crate) type Observer<'a> = dyn FnMut(Event, &[Square]) -> ControlFlow<()> + 'a;

pub(crate) struct Faulty {
    bug: Bug,
    size: u8,
    lines: &'static [Line],
    queens: Vec<Square>,
    /// The queens whose keys are in the sets.
    remembered: Vec<Square>,
}

impl Faulty {
    /// The ways to make this mistake. The first is the one that its listing shows.
    pub fn variants(bug: Bug, size: u8) -> impl Iterator<Item = Self> {
        let choices: &[&[Line]] = match bug {
            Bug::NoDiagonals => &[&[Line::Column]],
            Bug::OneDiagonal => &[
                &[Line::Column, Line::AntiDiagonal],
                &[Line::Column, Line::Diagonal],
            ],
            _ => &[&[Line::Column, Line::AntiDiagonal, Line::Diagonal]],
        };
        choices.iter().map(move |&lines| Self {
            bug,
            size,
            lines,
            queens: Vec::new(),
            remembered: Vec::new(),
        })
    }

    pub fn key(bug: Bug, line: Line, square: Square) -> i16 {
        if bug == Bug::AbsDifference {
            line.key(square).abs()
        } else {
            line.key(square)
        }
    }

    fn check(&self, square: Square) -> Option<(Line, Square)> {
        self.lines.iter().find_map(|&line| {
            let sees_all = self.bug != Bug::PreviousRowOnly || line == Line::Column;
            let seen = &self.remembered[if sees_all {
                0
            } else {
                self.remembered.len().saturating_sub(1)
            }..];
            let key = Self::key(self.bug, line, square);
            seen.iter()
                .find(|&&queen| Self::key(self.bug, line, queen) == key)
                .map(|&queen| (line, queen))
        })
    }

    /// Breaks if the observer stops it, or if the mistake is to stop.
    pub fn run(&mut self, observe: &mut Observer) -> ControlFlow<()> {
        let row = self.queens.len() as u8;
        let event = |kind, col, hit| Event {
            kind,
            square: Square::new(row, col),
            hit,
        };
        if row + u8::from(self.bug == Bug::OneRowShort) == self.size {
            observe(event(StepKind::Solution, 0, None), &self.queens)?;
            return if self.bug == Bug::StopsEarly {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            };
        }
        for col in 0..self.size {
            let square = Square::new(row, col);
            observe(event(StepKind::Try, col, None), &self.queens)?;
            if let hit @ Some(_) = self.check(square) {
                observe(event(StepKind::Reject, col, hit), &self.queens)?;
                continue;
            }
            self.queens.push(square);
            self.remembered.push(square);
            observe(event(StepKind::Place, col, None), &self.queens)?;
            self.run(observe)?;
            self.queens.pop();
            if self.bug != Bug::NoUndo {
                self.remembered.pop();
            }
            observe(event(StepKind::Remove, col, None), &self.queens)?;
        }
        observe(event(StepKind::Exhausted, 0, None), &self.queens)
    }

    /// How many boards it stores, or some larger number than `limit`.
    pub fn count(&mut self, limit: u64) -> u64 {
        if matches!(self.bug, Bug::NoDiagonals | Bug::PreviousRowOnly) {
            return self.count_remembering(0, &mut vec![None; 16 << self.size]);
        }
        if self.bug == Bug::OneDiagonal {
            return count_with_one_diagonal((1 << self.size) - 1, 0);
        }
        let mut stored = 0;
        let _ = self.run(&mut |event, _| {
            stored += u64::from(event.kind == StepKind::Solution);
            if stored > limit {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        stored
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
            if self.check(square).is_none() {
                self.remembered.push(square);
                stored += self.count_remembering(taken | 1 << square.col, known);
                self.remembered.pop();
            }
        }
        known[slot] = Some(stored);
        stored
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
