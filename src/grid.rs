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
    /// use queenstep::{Puzzle, Square};
    ///
    /// let puzzle = Puzzle::from_grid("4\n.Q..\n....\n..*.\n....")?;
    /// assert_eq!(puzzle.given(), [Square::new(0, 1)]);
    /// assert_eq!(puzzle.blocked(), [Square::new(2, 2)]);
    /// # Ok::<(), queenstep::GridError>(())
    /// ```
    pub fn from_grid(text: &str) -> Result<Self, GridError> {
        let (mut given, mut blocked, mut stated) = (Vec::new(), Vec::new(), None);
        let (mut width, mut height) = (0, 0);
        for (line, text) in numbered_lines(text) {
            let text = plain(text);
            if text.chars().all(is_separator) {
                continue;
            }
            if let Some(sizes) =
                sizes_in(&text).filter(|sizes| height == 0 && stated.is_none() && sizes.len() <= 2)
            {
                stated = Some((line, sizes));
                continue;
            }

            let mut squares = 0;
            for symbol in text.chars().filter(|&char| !is_separator(char)) {
                let square = Square::new(height as u8, squares as u8);
                match symbol {
                    '.' => {}
                    '*' | '#' => blocked.push(square),
                    'Q' | 'q' => given.push(square),
                    _ => return Err(GridError::Symbol { line, symbol }),
                }
                squares += 1;
                if squares.max(height + 1) > MAX_SIZE.into() {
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
        match sizes.into_iter().find(|&stated| stated != height) {
            _ if height == 0 => Err(GridError::Empty),
            _ if width != height => Err(GridError::NotSquare { width, height }),
            Some(stated) => Err(GridError::WrongSize {
                line,
                stated,
                size: height,
            }),
            None => Ok(Puzzle::with(height, &given, &blocked)?),
        }
    }
}
