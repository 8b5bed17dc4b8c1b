//! Reasons that need no search, why a puzzle has no solution.

use serde::Serialize;

use crate::board::Bits;
use crate::{MAX_SIZE, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Obstacle {
    /// It has no open square.
    Row {
        index: u8,
    },
    Column {
        index: u8,
    },
    /// This many rows have all their open squares in fewer columns.
    Crowd {
        rows: u8,
    },
}

impl Puzzle {
    /// Why the rows cannot even get a column each, let alone their diagonals.
    #[doc(hidden)]
    pub fn obstacle(&self) -> Option<Obstacle> {
        let rows = || 0..self.size();
        let empty_row = rows().find(|&row| self.open(row).is_empty());
        let empty_column = || rows().find(|&col| rows().all(|row| !self.open(row).has(col)));
        let crowd = || {
            let mut owners = [None; MAX_SIZE as usize];
            rows().find_map(|row| {
                let mut seen = Bits::default();
                (!self.seat(row, &mut owners, &mut seen)).then(|| seen.len() + 1)
            })
        };
        (empty_row.map(|index| Obstacle::Row { index }))
            .or_else(|| empty_column().map(|index| Obstacle::Column { index }))
            .or_else(|| crowd().map(|rows| Obstacle::Crowd { rows }))
    }

    /// Gives `row` a column, moving other rows on if it must.
    fn seat(&self, row: u8, owners: &mut [Option<u8>], seen: &mut Bits) -> bool {
        while let Some(col) = self.open(row).without(*seen).lowest() {
            *seen = seen.with(col);
            if owners[usize::from(col)].is_none_or(|other| self.seat(other, owners, seen)) {
                owners[usize::from(col)] = Some(row);
                return true;
            }
        }
        false
    }
}
