//! A board as a student's program printed it, which may have any number of queens anywhere.

use crate::Square;
use crate::board::Bits;

/// The largest board that is checked.
pub const MAX_CHECK_SIZE: u8 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board([u16; MAX_CHECK_SIZE as usize]);

impl Board {
    pub fn queens(self) -> impl Iterator<Item = Square> {
        (0..).zip(self.0).flat_map(|(row, columns)| {
            Bits(columns.into())
                .iter()
                .map(move |col| Square::new(row, col))
        })
    }

    pub fn transposed(self) -> Self {
        self.queens()
            .map(|queen| Square::new(queen.col, queen.row))
            .collect()
    }
}

impl FromIterator<Square> for Board {
    fn from_iter<I: IntoIterator<Item = Square>>(queens: I) -> Self {
        let mut board = Self::default();
        for Square { row, col } in queens {
            board.0[usize::from(row)] |= 1 << col;
        }
        board
    }
}
