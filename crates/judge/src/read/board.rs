//! A board as a student's program printed it, which may have any number of queens anywhere.

use queenstep_search::Square;
use queenstep_search::board::Bits;

/// The largest board that is checked.
pub const MAX_CHECK_SIZE: u8 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Board([u16; MAX_CHECK_SIZE as usize]);

impl Board {
    pub fn queens(self) -> impl Iterator<Item = Square> {
        (0..).zip(self.0).flat_map(|(row, columns)| {
            Bits(columns.into())
                .iter()
                .map(move |col| Square::new(row, col))
        })
    }

    pub fn has(self, square: Square) -> bool {
        self.0[usize::from(square.row)] >> square.col & 1 == 1
    }

    /// With a queen put on the square, or taken off it.
    pub fn toggled(mut self, square: Square) -> Self {
        self.0[usize::from(square.row)] ^= 1 << square.col;
        self
    }

    /// This board, with the queens of the other board added.
    pub fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] | other.0[row]))
    }

    /// Whether none of its turns and reflections sorts before it.
    pub fn is_first_of_its_class(self, size: u8) -> bool {
        let turns = std::iter::successors(Some(self), |it| Some(it.transposed().mirrored(size)));
        turns
            .take(4)
            .all(|it| self <= it && self <= it.mirrored(size))
    }

    pub fn is_solution(self, size: u8) -> bool {
        self.len() == size.into() && self.clashes() == [false; 4]
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn has_rows_alike(self, size: u8) -> bool {
        self.0[..size.into()].iter().all(|&row| row == self.0[0])
    }

    /// For each of row, column, diagonal and anti-diagonal, whether two queens share one.
    pub fn clashes(self) -> [bool; 4] {
        let (mut columns, mut diagonals, mut anti_diagonals) = (0, 0, 0);
        let mut shared = [0; 4];
        for (row, &queens) in self.0.iter().enumerate() {
            let queens = u32::from(queens);
            let (down, up) = (queens << (self.0.len() - row), queens << row);
            shared[0] |= queens & queens.wrapping_sub(1);
            shared[1] |= columns & queens;
            shared[2] |= diagonals & down;
            shared[3] |= anti_diagonals & up;
            (columns, diagonals, anti_diagonals) =
                (columns | queens, diagonals | down, anti_diagonals | up);
        }
        let [row, column, diagonal, anti_diagonal] = shared;
        [row != 0, column != 0, diagonal != 0, anti_diagonal != 0]
    }

    pub fn is_within(self, other: Self) -> bool {
        self.queens().all(|queen| other.has(queen))
    }

    pub fn mirrored(self, size: u8) -> Self {
        Self(self.0.map(|row| Bits(row.into()).mirrored(size).0 as u16))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_masks_clash_as_queens_attack() {
        let squares = || queenstep_search::puzzle::squares(MAX_CHECK_SIZE);
        for (a, b) in squares().flat_map(|a| squares().map(move |b| (a, b))) {
            let clashes = Board::from_iter([a, b]).clashes();
            assert_eq!(clashes.contains(&true), a.attacks(b), "{a} and {b}");
        }
    }
}
