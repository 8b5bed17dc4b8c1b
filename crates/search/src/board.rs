//! Squares, the lines that join them, and sets of rows or columns.

use std::fmt;

use serde::Serialize;

/// The largest board: a row of it fits one `u32`.
pub const MAX_SIZE: u8 = 32;

/// A square, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Square {
    pub row: u8,
    pub col: u8,
}

impl Square {
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// The line along which a queen here attacks `other`.
    ///
    /// ```
    /// # use queenstep_search as queenstep;
    /// use queenstep::{Line, Square};
    ///
    /// // . Q . .
    /// // a . b .
    /// // . . c .
    /// let queen = Square::new(0, 1);
    /// assert_eq!(queen.line_to(Square::new(1, 0)), Some(Line::AntiDiagonal)); // a
    /// assert_eq!(queen.line_to(Square::new(1, 2)), Some(Line::Diagonal)); // b
    /// assert_eq!(queen.line_to(Square::new(2, 2)), None); // c
    /// ```
    #[inline]
    pub fn line_to(self, other: Square) -> Option<Line> {
        let down = i16::from(other.row) - i16::from(self.row);
        let right = i16::from(other.col) - i16::from(self.col);
        match (down, right) {
            (0, 0) => None,
            (0, _) => Some(Line::Row),
            (_, 0) => Some(Line::Column),
            _ if down == right => Some(Line::Diagonal),
            _ if down == -right => Some(Line::AntiDiagonal),
            _ => None,
        }
    }

    /// Whether a queen here attacks `other`. She does not attack her own square.
    #[inline]
    #[doc(hidden)]
    pub fn attacks(self, other: Square) -> bool {
        self.line_to(other).is_some()
    }
}

/// The queens of a board that is given as the column of each row.
pub(crate) fn queens_in(columns: &[u8]) -> impl Iterator<Item = Square> {
    (0..).zip(columns).map(|(row, &col)| Square::new(row, col))
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// A line along which queens attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Line {
    Row,
    Column,
    /// Equal `row - col`.
    Diagonal,
    /// Equal `row + col`.
    AntiDiagonal,
}

impl Line {
    /// The number that all squares on this line through `square` share.
    pub fn key(self, square: Square) -> i16 {
        let (row, col) = (i16::from(square.row), i16::from(square.col));
        match self {
            Line::Row => row,
            Line::Column => col,
            Line::Diagonal => row - col,
            Line::AntiDiagonal => row + col,
        }
    }
}

/// A set of row or column numbers, which iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits(pub u32);

impl Bits {
    /// `0..end`.
    pub fn below(end: u8) -> Self {
        Self(((1u64 << end) - 1) as u32)
    }

    pub fn has(self, member: u8) -> bool {
        self.0 >> member & 1 == 1
    }

    pub fn with(self, member: u8) -> Self {
        Self(self.0 | 1 << member)
    }

    pub fn without(self, others: Bits) -> Self {
        Self(self.0 & !others.0)
    }

    /// The members less than `end`.
    pub fn before(self, end: u8) -> Self {
        Self(self.0 & Self::below(end).0)
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn lowest(self) -> Option<u8> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as u8)
    }

    pub fn highest(self) -> Option<u8> {
        self.0.checked_ilog2().map(|member| member as u8)
    }

    /// The same columns, seen in a mirror, on a board of `size`.
    pub fn mirrored(self, size: u8) -> Self {
        Self(self.0.reverse_bits() >> (MAX_SIZE - size))
    }

    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let member = self.lowest()?;
            self.0 &= self.0 - 1;
            Some(member)
        })
    }
}
