//! Reads a puzzle from a grid, as online judges print them.

use crate::text::{numbered_lines, plain};
use crate::{Error, MAX_SIZE, Puzzle, Square};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    #[error("there is no grid: it needs rows of . for free, * or # for blocked, and Q for a queen")]
    Empty,
    #[error("line {line} has “{symbol}”, but a square must be . or * or # or Q")]
    Symbol { line: usize, symbol: char },
    #[error("line {line} makes the grid larger than {MAX_SIZE} by {MAX_SIZE}")]
    TooLarge { line: usize },
    #[error("line {line} has {squares} squares, but the first row has {width}")]
    Ragged {
        line: usize,
        squares: usize,
        width: usize,
    },
    #[error("the grid must be square, but it is {width} wide and {height} high")]
    NotSquare { width: usize, height: usize },
    #[error("line {line} gives the size as {stated}, but the grid is {size} by {size}")]
    WrongSize {
        line: usize,
        stated: usize,
        size: usize,
    },
    #[error(transparent)]
    Puzzle(#[from] Error),
}

/// What may stand between squares: a grid may have been through a spreadsheet or a list.
fn is_separator(char: char) -> bool {
    " ,;|\"'[]".contains(char)
}

/// The numbers of a line such as `8` or `8 8`.
fn sizes_in(line: &str) -> Option<Vec<usize>> {
    let words = line.split(is_separator).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

impl Puzzle {
    /// Reads rows of `.` (free), `*` or `#` (blocked) and `Q` (a given queen), after an optional
    /// line with the size.
    ///
    /// ```
    /// # use queenstep_search as queenstep;
    /// use queenstep::{Puzzle, Square};
    ///
    /// let puzzle = Puzzle::from_grid("4\n.Q..\n....\n..*.\n....")?;
    /// assert_eq!(puzzle.given(), [Square::new(0, 1)]);
    /// assert_eq!(puzzle.blocked(), [Square::new(2, 2)]);
    /// # Ok::<(), queenstep::GridError>(())
    /// ```
    pub fn from_grid(text: &str) -> Result<Self, GridError> {
        Self::from_grids(text).map(|(first, _)| first)
    }

    /// The same, with the number of grids: a list of solutions gives its first.
    #[doc(hidden)]
    pub fn from_grids(text: &str) -> Result<(Self, usize), GridError> {
        let lines: Vec<_> = numbered_lines(text)
            .map(|(line, text)| (line, plain(text)))
            .collect();
        let by_line = read(lines.iter().map(|(line, text)| (*line, text.as_str())));
        let listed: Vec<_> = lines
            .iter()
            .flat_map(|(line, text)| rows_in(text).map(move |row| (*line, row)))
            .collect();
        let is_list = lines.iter().any(|(_, text)| rows_in(text).nth(1).is_some());
        match by_line {
            Err(_) if is_list => read(listed.into_iter()),
            _ => by_line,
        }
    }
}

/// The rows of a line that holds a list of them, as `[".Q", ".."]` and `[[".", "Q"], [".", "."]]` do.
fn rows_in(line: &str) -> impl Iterator<Item = &str> {
    let pieces = line.split(']').flat_map(|piece| {
        let words = piece.split(is_separator).filter(|word| !word.is_empty());
        if words.clone().all(|word| word.len() > 1) && sizes_in(piece).is_none() {
            words.collect()
        } else {
            vec![piece]
        }
    });
    pieces.filter(|row| !row.chars().all(is_separator))
}

fn read<'a>(rows: impl Iterator<Item = (usize, &'a str)>) -> Result<(Puzzle, usize), GridError> {
    let (mut given, mut blocked, mut stated) = (Vec::new(), Vec::new(), None);
    let (mut width, mut height, mut are_solutions) = (0, 0, true);
    for (line, text) in rows.filter(|(_, text)| !text.chars().all(is_separator)) {
        if let Some(sizes) =
            sizes_in(text).filter(|sizes| height == 0 && stated.is_none() && sizes.len() <= 2)
        {
            stated = Some((line, sizes));
            continue;
        }

        are_solutions &= text.matches(['Q', 'q']).count() == 1;
        let is_later = are_solutions && height > 0 && height >= width;
        let mut squares = 0;
        for symbol in text.chars().filter(|&char| !is_separator(char)) {
            let square = Square::new(height as u8, squares as u8);
            match symbol {
                '.' => {}
                '*' | '#' | 'Q' | 'q' if is_later => {}
                '*' | '#' => blocked.push(square),
                'Q' | 'q' => given.push(square),
                _ => return Err(GridError::Symbol { line, symbol }),
            }
            squares += 1;
            if squares > MAX_SIZE.into() || (height >= MAX_SIZE.into() && !is_later) {
                return Err(GridError::TooLarge { line });
            }
        }
        if height > 0 && squares != width {
            return Err(GridError::Ragged {
                line,
                squares,
                width,
            });
        }
        (width, height) = (squares, height + 1);
    }

    let (line, sizes) = stated.unwrap_or_default();
    let is_list = are_solutions && width > 1 && height.is_multiple_of(width);
    match sizes.into_iter().find(|&stated| stated != width) {
        _ if height == 0 => Err(GridError::Empty),
        _ if width != height && !is_list => Err(GridError::NotSquare { width, height }),
        Some(stated) => Err(GridError::WrongSize {
            line,
            stated,
            size: width,
        }),
        None => Ok((Puzzle::with(width, &given, &blocked)?, height / width)),
    }
}
