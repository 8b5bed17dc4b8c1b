//! The queens on a program's board, in the order of placing.

use super::Move;
use crate::read::Board;
use queenstep_search::Square;

#[derive(Default)]
pub(crate) struct LiveBoard {
    pub queens: Vec<Square>,
    pub board: Board,
    /// How many of the first queens are safe from each other.
    peaceful: usize,
}

impl LiveBoard {
    /// False, with no change, if the square is already as the move would leave it.
    pub fn apply(&mut self, Move { places, square, .. }: Move) -> bool {
        if self.board.has(square) == places {
            return false;
        }
        self.board = self.board.toggled(square);
        match self.index_of(square) {
            Some(index) => {
                self.queens.remove(index);
                self.peaceful = self.peaceful.min(index);
            }
            None => self.queens.push(square),
        }
        while let Some(&next) = self.queens.get(self.peaceful)
            && !self.queens[..self.peaceful]
                .iter()
                .any(|&queen| queen.attacks(next))
        {
            self.peaceful += 1;
        }
        true
    }

    pub fn index_of(&self, square: Square) -> Option<usize> {
        self.queens.iter().rposition(|&queen| queen == square)
    }

    /// The index of the first queen that an earlier one attacks.
    pub fn first_attacked(&self) -> Option<usize> {
        (self.peaceful < self.queens.len()).then_some(self.peaceful)
    }

    /// The last queen was put on a board that already had an attack.
    pub fn is_built_on_attack(&self) -> bool {
        self.peaceful + 1 < self.queens.len()
    }
}
