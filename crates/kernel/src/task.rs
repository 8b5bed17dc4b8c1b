//! What is left of a board, in the form that the kernel takes.

/// An empty row.
#[derive(Clone, Copy, Default)]
pub struct Row {
    pub number: u32,
    /// The columns, as bits, that the puzzle and the queens placed beforehand leave safe.
    pub allowed: u32,
}

/// Columns are counted from the leftmost free one, so that more boards fit narrow lanes.
pub struct Task {
    pub(crate) free_columns: u32,
    rows: [Row; u32::BITS as usize],
    row_count: usize,
}

impl Task {
    /// Takes the empty rows from the top down, one for each free column. There must be at least two.
    pub fn new(free_columns: u32, empty_rows: impl Iterator<Item = Row>) -> Self {
        let margin = free_columns.trailing_zeros();
        let mut rows = [Row::default(); u32::BITS as usize];
        for (slot, row) in rows.iter_mut().zip(empty_rows) {
            *slot = Row {
                allowed: row.allowed >> margin,
                ..row
            };
        }
        Self {
            free_columns: free_columns >> margin,
            rows,
            row_count: free_columns.count_ones() as usize,
        }
    }

    pub(crate) fn rows(&self) -> &[Row] {
        &self.rows[..self.row_count]
    }

    /// Whether its columns, and the distance between any two of its rows, fit 16 bits.
    pub(crate) fn is_narrow(&self) -> bool {
        let height = self.rows[self.row_count - 1].number - self.rows[0].number;
        self.free_columns <= u16::MAX.into() && height < u16::BITS
    }
}
