//! A board size, with any given queens and blocked squares.

use crate::board::Bits;
use crate::{Error, MAX_SIZE, Square};

/// What to solve. A given queen closes the rest of its row and every square that it attacks, so
/// the search needs to know only which squares are open.
///
/// ```
/// # use queenstep_search as queenstep;
/// use queenstep::{Puzzle, Square, total_n_queens};
///
/// let nauck = Puzzle::with(8, &[Square::new(4, 1), Square::new(3, 3)], &[])?;
/// assert_eq!(total_n_queens(&nauck)?, 2);
/// # Ok::<(), queenstep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    size: u8,
    given: Vec<Square>,
    blocked: Vec<Square>,
    open: [Bits; MAX_SIZE as usize],
}

impl Puzzle {
    /// The empty `n` by `n` board.
    pub fn new(n: usize) -> Result<Self, Error> {
        Self::with(n, &[], &[])
    }

    /// A board with given queens and blocked squares. A square listed twice counts once.
    pub fn with(n: usize, given: &[Square], blocked: &[Square]) -> Result<Self, Error> {
        let size = checked_size(n, MAX_SIZE)?;
        let given = on_board("given", given, size)?;
        let blocked = on_board("blocked", blocked, size)?;
        for (at, &queen) in given.iter().enumerate() {
            if blocked.contains(&queen) {
                return Err(Error::GivenBlocked(queen));
            }
            if let Some(&other) = given[..at].iter().find(|q| q.attacks(queen)) {
                return Err(Error::GivenAttack(other, queen));
            }
        }

        let mut open = [Bits::default(); MAX_SIZE as usize];
        for square in squares(size) {
            let attacked = given.iter().any(|queen| queen.attacks(square));
            if !attacked && blocked.binary_search(&square).is_err() {
                let row = &mut open[usize::from(square.row)];
                *row = row.with(square.col);
            }
        }
        Ok(Self {
            size,
            given,
            blocked,
            open,
        })
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    /// The given queens, in reading order.
    pub fn given(&self) -> &[Square] {
        &self.given
    }

    /// The blocked squares, in reading order.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// Whether this is the classic puzzle, with nothing given or blocked.
    pub fn is_plain(&self) -> bool {
        self.given.is_empty() && self.blocked.is_empty()
    }

    /// The board as rows of `.`, with `*` where it is blocked or closed by a given queen.
    pub fn closed_squares(&self) -> Vec<String> {
        let draw =
            |row| (0..self.size).map(move |col| if self.open(row).has(col) { '.' } else { '*' });
        (0..self.size).map(|row| draw(row).collect()).collect()
    }

    /// The columns of `row` that are neither blocked nor closed by a given queen.
    pub(crate) fn open(&self, row: u8) -> Bits {
        self.open[usize::from(row)]
    }
}

pub fn checked_size(n: usize, max: u8) -> Result<u8, Error> {
    u8::try_from(n)
        .ok()
        .filter(|size| (1..=max).contains(size))
        .ok_or(Error::Size { n, max })
}

/// Every square of a board, in reading order.
pub fn squares(size: u8) -> impl Iterator<Item = Square> {
    (0..size).flat_map(move |row| (0..size).map(move |col| Square::new(row, col)))
}

/// `listed` in reading order and without repeats.
fn on_board(list: &'static str, listed: &[Square], size: u8) -> Result<Vec<Square>, Error> {
    let mut rows = [Bits::default(); MAX_SIZE as usize];
    for &square in listed {
        if square.row >= size || square.col >= size {
            let last = size - 1;
            return Err(Error::OffBoard { list, square, last });
        }
        let row = &mut rows[usize::from(square.row)];
        *row = row.with(square.col);
    }
    Ok(squares(size)
        .filter(|square| rows[usize::from(square.row)].has(square.col))
        .collect())
}
