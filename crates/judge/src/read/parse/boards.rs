//! Reads one group as boards: as grids, as lists of columns, or as pairs.

use rustc_hash::FxHashMap;

use super::group::{Cell, Form, Group, Strip};
use crate::read::problem::{Flaw, Problem};
use crate::read::{Answer, Board, Content, MAX_CHECK_SIZE};
use queenstep_search::Square;

const EMPTY: &str = ".0_-␣ ·□";

type Boards = Result<Vec<(usize, Board)>, Problem>;
pub(super) type Reading = Result<Answer, Problem>;

/// How many of its boards are solutions. Any lone cell would pass for size 1, so that shows nothing.
pub(super) fn evidence(answer: &Answer) -> usize {
    let boards = answer.boards().iter();
    boards
        .filter(|it| answer.size > 1 && it.1.is_solution(answer.size))
        .count()
}

pub(super) fn is_sound(reading: &Reading) -> bool {
    reading.as_ref().is_ok_and(|it| evidence(it) > 0)
}

fn on_board(strip: &Strip, value: i64, base: u8, size: u8) -> Result<u8, Problem> {
    let place = u8::try_from(value - i64::from(base))
        .ok()
        .filter(|&it| it < size);
    place.ok_or(Problem::OffBoard {
        line: strip.line,
        value,
        size,
        base,
    })
}

impl<'a> Group<'a> {
    /// The reading with most solutions, or why the likeliest one fails.
    pub fn read(&self, n: Option<u8>) -> Reading {
        let base = u8::from(!self.cells().any(|it| it.value() == 0));
        let mut readings = Vec::new();
        for it in self.unnumbered().iter().chain([self]) {
            match it.first().form {
                Form::Empty => readings.push(it.empty(n)),
                Form::Indent => readings.push(it.indents(n)),
                Form::Chess => readings.push(it.pairs(1, n)),
                _ if it.is_drawn => {
                    readings.push(it.grids("grids", n));
                    readings.extend(
                        it.side_by_side()
                            .map(|it| it.grids("grids side by side", n)),
                    );
                    readings.extend(it.unruled().map(|it| it.grids("grids", n)));
                }
                _ if it.width() == 2 && n != Some(2) => readings.push(it.pairs(base, n)),
                _ => readings.extend([base, 1 - base].map(|base| it.lists(base, n))),
            }
        }
        let best = readings
            .into_iter()
            .rev()
            .max_by_key(|it| it.as_ref().ok().map(evidence));
        best.unwrap_or(Err(Problem::Empty))
    }

    fn answer(&self, form: String, size: u8, boards: Boards) -> Reading {
        let line = Some(self.first().line);
        Ok(Answer {
            line,
            ..Answer::new(form, size, Content::Boards(boards?))
        })
    }

    /// The size that the strips show, if it is within the limit and is the one that was given.
    fn agreed(&self, found: usize, n: Option<u8>) -> Result<u8, Problem> {
        let line = self.first().line;
        match n {
            _ if found > MAX_CHECK_SIZE.into() => Err(Problem::TooLarge { line, found }),
            Some(given) if found != given.into() => Err(Problem::OtherSize { line, found, given }),
            _ if found == 1 && self.strips.len() > 1 => Err(Flaw::TooMuch.on(line)),
            _ => Ok(found.max(1) as u8),
        }
    }

    /// Makes boards of `size` strips, or of one less, which is what stopping a row short prints.
    /// `queens` gets each strip, with its row.
    fn stacked(
        &self,
        size: u8,
        queens: &dyn Fn(&'a Strip, u8) -> Result<Board, Problem>,
    ) -> Boards {
        let rows = usize::from(size);
        // A list of pairs is a board, however many it holds.
        let is_listed = !self.is_drawn && self.first().is_nested;
        let parted_by = |key: fn(&Strip) -> u32| -> Boards {
            let mut boards = Vec::new();
            for block in self.strips.chunk_by(|a, b| key(a) == key(b)) {
                let found = block.len();
                let length = match found % rows {
                    0 => rows,
                    _ if is_listed && found <= rows * rows => found,
                    _ if rows > 3 && found % (rows - 1) == 0 => rows - 1,
                    _ => return Err(Flaw::Rows { found, size }.on(block[0].line)),
                };
                for strips in block.chunks(length) {
                    let add = |board: Board, (row, &strip)| Ok(board.with(queens(strip, row)?));
                    boards.push((
                        strips[0].line,
                        (0..).zip(strips).try_fold(Board::default(), add)?,
                    ));
                }
            }
            Ok(boards)
        };
        let boards = parted_by(|it| it.paragraph)
            .or_else(|error| parted_by(|it| it.block).or(Err(error)))?;
        // If only the last board is short, the output was cut off.
        let lacks_a_row = !is_listed && self.strips.len() + 1 == boards.len() * rows;
        match boards[..] {
            [_, .., (line, last)] if lacks_a_row && last.len() < rows => {
                Err(Problem::CutOff { line })
            }
            _ => Ok(boards),
        }
    }

    fn each(&self, board: &dyn Fn(&'a Strip) -> Result<Board, Problem>) -> Boards {
        self.strips
            .iter()
            .map(|it| Ok((it.line, board(it)?)))
            .collect()
    }

    fn empty(&self, n: Option<u8>) -> Reading {
        let Strip {
            line, is_nested, ..
        } = *self.first();
        let size = n.ok_or(Problem::NeedsSize {
            line,
            is_count: false,
        })?;
        match is_nested || (self.strips.len() > 1 && size > 3) {
            true => self.answer(
                "empty boards".into(),
                size,
                self.each(&|_| Ok(Board::default())),
            ),
            false => self.answer("an empty list".into(), size, Ok(Vec::new())),
        }
    }

    fn lists(&self, base: u8, n: Option<u8>) -> Reading {
        let (width, given) = (self.width(), n.map(usize::from));
        // A list that is counted from 1 may keep an unused place 0.
        let unused = usize::from(
            base == 1 && given == Some(width - 1) && self.rows().all(|row| row[0].value() <= 0),
        );
        // A program that stops a row short prints one number too few, and uses one column more.
        let uses = |col: usize| {
            self.cells()
                .any(|it| it.value() == i64::from(base) + col as i64)
        };
        let is_wider = || self.strips.len() > 1 && uses(0) && uses(width);
        let is_short = width > 2 && given.map_or_else(is_wider, |n| n == width + 1);
        let size = self.agreed(width - unused + usize::from(is_short), n)?;
        let boards = self.each(&|strip| {
            let rows = (0..)
                .zip(&self.row(strip)[unused..])
                .filter(|it| *it.1 != Cell::NONE);
            rows.map(|(row, cell)| Ok(Square::new(row, on_board(strip, cell.value(), base, size)?)))
                .collect()
        });
        self.answer(
            format!("lists of columns, counted from {base}"),
            size,
            boards,
        )
        .map(|it| Answer {
            is_listed: true,
            ..it
        })
    }

    fn pairs(&self, base: u8, n: Option<u8>) -> Reading {
        let span = self.cells().map(Cell::value).max().unwrap_or(0) + 1 - i64::from(base);
        let size = self.agreed(n.map_or(span.max(1) as usize, usize::from), n)?;
        let is_chess = self.first().form == Form::Chess;
        let boards = self.stacked(size, &|strip, _| {
            let [row, col] =
                [0, 1].map(|half| on_board(strip, strip.cells[half].value(), base, size));
            // Ranks count from the bottom.
            let row = if is_chess { size - 1 - row? } else { row? };
            Ok(Board::from_iter([Square::new(row, col?)]))
        });
        match is_chess {
            true => self.answer("chess squares".into(), size, boards),
            false => self.answer(
                format!("(row, col) pairs, counted from {base}"),
                size,
                boards,
            ),
        }
    }

    /// Rows with spaces for the empty squares. A square is as wide as the step between the indents.
    fn indents(&self, n: Option<u8>) -> Reading {
        let indents = || self.cells().map(Cell::value);
        let least = indents().min().unwrap_or(0);
        let step = (1..=4)
            .rfind(|step| indents().all(|it| (it - least) % step == 0))
            .unwrap_or(1);
        let col = |indent| (indent - least) / step;
        let span = indents().map(col).max().unwrap_or(0) + 1;
        let size = self.agreed(n.map_or(span as usize, usize::from), n)?;
        let boards = self.stacked(size, &|strip, row| {
            let col = on_board(strip, col(strip.cells[0].value()), 0, size)?;
            Ok(Board::from_iter([Square::new(row, col)]))
        });
        self.answer("grids, with spaces for empty squares".into(), size, boards)
    }

    /// The cells that stand for queens.
    fn queens(&self) -> Result<Vec<Cell>, Problem> {
        let mut times = FxHashMap::<Cell, usize>::default();
        self.cells()
            .for_each(|it| *times.entry(it).or_default() += 1);
        let likelihood = |it: &Cell| {
            (
                it.is_queen(),
                !EMPTY.contains(it.symbol()),
                usize::MAX - times[it],
            )
        };
        let cells = || times.keys().copied();
        let blank = cells().min_by_key(likelihood).unwrap_or(Cell::NONE);
        let queen = cells().max_by_key(likelihood).unwrap_or(Cell::NONE);
        let others = || cells().filter(|&it| it != blank);
        if times.len() == 1 && queen.symbol() == '\u{fffd}' {
            return Err(Flaw::LostSymbols.on(self.first().line));
        } else if times.len() == 1 {
            return Ok(cells()
                .filter(|it| it.is_queen() || it.value() == 1)
                .collect());
        } else if others().all(|it| (1..=13).contains(&it.value())) {
            return Ok(others().collect());
        }
        // A chequered board has two symbols for empty squares. A mistyped symbol occurs seldom.
        let least = if queen.is_queen() {
            self.strips.len()
        } else {
            usize::MAX
        };
        let is_slip = |it: &&Cell| ![blank, queen].contains(it) && times[it] < least;
        match self
            .strips
            .iter()
            .find_map(|strip| Some((strip.line, self.row(strip).iter().find(is_slip)?)))
        {
            Some((line, third)) => Err(Flaw::ThirdSymbol(third.symbol()).on(line)),
            None => Ok(vec![queen]),
        }
    }

    fn grids(&self, layout: &str, n: Option<u8>) -> Reading {
        let (queens, width, side) = (self.queens()?, self.width(), self.width().isqrt());
        let places = |strip| {
            (0..=u8::MAX)
                .zip(self.row(strip))
                .filter(|it| queens.contains(it.1))
                .map(|it| it.0)
        };
        let is_too_wide = width > n.unwrap_or(MAX_CHECK_SIZE).into();
        let is_flat = side * side == width && is_too_wide && places(self.first()).count() != 1;
        let size = self.agreed(if is_flat { side } else { width }, n)?;
        let flat = |strip| {
            Ok(places(strip)
                .map(|it| Square::new(it / size, it % size))
                .collect())
        };
        let row = |strip, row| Ok(places(strip).map(|col| Square::new(row, col)).collect());
        let (layout, boards) = match is_flat {
            true => ("grids flattened onto one line", self.each(&flat)),
            false => (layout, self.stacked(size, &row)),
        };
        let form = match queens[..] {
            [] => format!("empty {layout}"),
            [queen] => format!(
                "{layout}, with “{}” for a queen",
                queen.symbol().to_ascii_uppercase()
            ),
            _ => format!("{layout}, with numbered queens"),
        };
        self.answer(form, size, boards)
    }
}
