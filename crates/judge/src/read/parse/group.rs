//! Strips, and the groups of them that could be one list of boards.

use std::ops::Range;

use super::tokens::QUEENS;
use super::words::Label;
use crate::read::problem::{Flaw, Problem};

const MAX_GROUPS: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Cell {
    Number(i32),
    Symbol(char),
}
use Cell::*;

impl Cell {
    /// −1 or `None`: a row with no queen.
    pub const NONE: Self = Number(-1);

    pub fn number(value: i64) -> Self {
        Number(value.try_into().unwrap_or(i32::MAX))
    }

    pub fn value(self) -> i64 {
        match self {
            Number(value) => value.into(),
            Symbol(_) => -1,
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Number(value) => char::from_digit(value as u32, 10).unwrap_or('?'),
            Symbol(symbol) => symbol,
        }
    }

    pub fn is_queen(self) -> bool {
        QUEENS.contains(&self.symbol())
    }
}

impl From<char> for Cell {
    fn from(symbol: char) -> Self {
        match symbol.to_digit(10) {
            Some(digit) => Number(digit as i32),
            None if symbol == '∅' => Self::NONE,
            None => Symbol(symbol),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Form {
    #[default]
    Cells,
    /// A digit for each cell, which could be a count instead.
    Packed,
    Chess,
    /// A row printed as spaces and one queen. Its one cell holds the number of spaces.
    Indent,
    Empty,
}

#[derive(Clone, Default)]
pub(super) struct Strip {
    pub line: usize,
    pub cells: Vec<Cell>,
    pub form: Form,
    pub label: Label,
    /// The size that the text stated last.
    pub size: Option<i64>,
    /// It stands within a list.
    pub is_nested: bool,
    /// Changes at a heading and at the end of a list.
    pub block: u32,
    /// Changes at a blank line too, which may be only spacing.
    pub paragraph: u32,
}

/// It has at least one strip.
#[derive(Clone)]
pub(super) struct Group<'a> {
    pub strips: Vec<&'a Strip>,
    /// The strips are the rows of grids.
    pub is_drawn: bool,
    /// The cells of each strip that are left without its numbering.
    pub columns: Range<usize>,
}

pub(super) fn is_uniform(row: &[Cell]) -> bool {
    row.iter().all(|&cell| cell == row[0])
}

/// `0 1 2 3`, or `1 2 3 4`.
pub(super) fn is_ruler(row: &[Cell]) -> bool {
    let counts_from = |base| row.iter().zip(base..).all(|(&cell, at)| cell == Number(at));
    row.len() > 3 && (counts_from(0) || counts_from(1))
}

fn has_symbol(row: &[Cell]) -> bool {
    row.iter().any(|it| matches!(it, Symbol(_)))
}

pub(super) fn groups(strips: &[Strip], n: Option<u8>) -> Result<Vec<Group<'_>>, Problem> {
    // Pairs and empty lists look the same at every size, so they are grouped by the stated size.
    let key = |it: &Strip| {
        (
            it.form,
            it.cells.len(),
            it.size.or(n.map(i64::from)).filter(|_| it.cells.len() < 3),
        )
    };
    let mut alike: Vec<Vec<&Strip>> = Vec::new();
    for strip in strips {
        match alike.iter().position(|it| key(it[0]) == key(strip)) {
            Some(at) => alike[at].push(strip),
            None if alike.len() == MAX_GROUPS => return Err(Flaw::TooMuch.on(strip.line)),
            None => alike.push(vec![strip]),
        }
    }
    let mut groups: Vec<_> = alike.into_iter().flat_map(lists_and_grids).collect();
    let shapes: Vec<_> = groups.iter().map(|it| (it.width(), it.is_drawn)).collect();
    let heads = |ruler| {
        shapes
            .iter()
            .any(|&(width, is_drawn)| width == ruler + 1 || (is_drawn && width >= ruler))
    };
    groups.retain(|it| !(it.rows().all(is_ruler) && heads(it.width())));
    Ok(groups)
}

/// Splits strips of one width into lists of numbers and grid rows, and drops separator lines.
fn lists_and_grids(strips: Vec<&Strip>) -> impl Iterator<Item = Group<'_>> {
    let width = strips[0].cells.len();
    let is_stacked = strips.windows(2).any(|it| it[1].line - it[0].line < 2);
    let all = Group {
        strips,
        is_drawn: false,
        columns: 0..width,
    };
    let pattern = all.rows().find(|row| has_symbol(row) && !is_uniform(row));
    let is_rule = |row: &[Cell]| {
        let is_stroke = has_symbol(row) && is_uniform(row) && !row[0].is_queen();
        is_stroke && pattern.map_or(!is_stacked, |pattern| !pattern.contains(&row[0]))
    };
    // A matrix is mostly zeros, even if its rows or its queens are numbered. Lists of columns are not.
    let is_sparse = |row: &[Cell]| row.iter().filter(|&&cell| cell != Number(0)).count() == 1;
    let is_binary = |row: &[Cell]| {
        width > 2 && (is_sparse(row) || row[1..].iter().all(|it| matches!(it, Number(0 | 1))))
    };
    let is_symbols = |row: &[Cell]| {
        has_symbol(row) || (is_uniform(row) && pattern.is_some_and(|it| it.contains(&row[0])))
    };
    let numbers: Vec<_> = all.rows().filter(|row| !is_symbols(row)).collect();
    let is_blank_lists = is_uniform(&numbers.concat()) && !numbers.len().is_multiple_of(width);
    let binary = numbers.iter().filter(|row| is_binary(row)).count();
    let is_matrix = 2 * binary > numbers.len() && !is_blank_lists;
    let kind = |row: &[Cell]| {
        [
            is_symbols(row),
            !is_symbols(row) && is_matrix && is_binary(row),
        ]
    };
    let part = |wanted: [bool; 2]| {
        let mut group = all.only(&|it| !is_rule(&it.cells) && kind(&it.cells) == wanted)?;
        group.is_drawn = wanted.contains(&true);
        Some(group)
    };
    let kinds = [[false, false], [true, false], [false, true]];
    kinds.map(part).into_iter().flatten()
}

impl<'a> Group<'a> {
    pub fn first(&self) -> &'a Strip {
        self.strips[0]
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn row(&self, strip: &'a Strip) -> &'a [Cell] {
        &strip.cells[self.columns.clone()]
    }

    pub fn rows(&self) -> impl Iterator<Item = &'a [Cell]> {
        self.strips.iter().map(|it| self.row(it))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows().flatten().copied()
    }

    /// Lists under words of their own that name no answer, as debug prints are.
    pub fn is_aside(&self) -> bool {
        !self.is_drawn
            && self
                .strips
                .iter()
                .all(|it| it.label.is_inline && !it.label.names_answer)
    }

    fn of(&self, strips: Vec<&'a Strip>) -> Option<Self> {
        let columns = self.columns.clone();
        (!strips.is_empty()).then_some(Self {
            strips,
            columns,
            ..*self
        })
    }

    pub fn only(&self, keep: &dyn Fn(&Strip) -> bool) -> Option<Self> {
        self.of(self.strips.iter().copied().filter(|it| keep(it)).collect())
    }

    /// The strips under each label, or nothing if there are more labels than `most`.
    pub fn by_label(&self, most: usize) -> Vec<Self> {
        let mut labels = Vec::new();
        for Strip { label, .. } in &self.strips {
            labels.extend((labels.len() <= most && !labels.contains(&label)).then_some(label));
        }
        let part = |label: &&Label| self.only(&|it| labels.len() <= most && it.label == **label);
        labels.iter().filter_map(part).collect()
    }

    /// The first strip of every line, then the second, and so on.
    pub fn side_by_side(&self) -> Option<Self> {
        let lines = self.strips.chunk_by(|a, b| a.line == b.line);
        let lanes = lines
            .clone()
            .map(<[_]>::len)
            .max()
            .filter(|&it| (2..=16).contains(&it) && it < self.strips.len())?;
        let lane = |lane| lines.clone().filter_map(move |line| line.get(lane));
        self.of((0..lanes).flat_map(lane).copied().collect())
    }

    /// Without the rows of empty squares, if whole boards stand between them.
    pub fn unruled(&self) -> Option<Self> {
        let mut between = self.strips.split(|it| is_uniform(&it.cells));
        let is_ruled = between.all(|rows| rows.len().is_multiple_of(self.width()));
        self.only(&|it| is_ruled && !is_uniform(&it.cells))
    }

    /// Without the first cells, if they count the boards, or count each board's rows up or down.
    pub fn unnumbered(&self) -> Option<Self> {
        let width = self.width();
        let is_on_both_sides = width > 5 && self.rows().all(|row| row[0] == row[width - 1]);
        let size = width
            .checked_sub(1 + usize::from(is_on_both_sides))
            .filter(|&it| it > 3)?;
        let counts = |number: &dyn Fn(usize) -> usize| {
            self.rows()
                .enumerate()
                .all(|(at, row)| row[0].value() == number(at) as i64)
        };
        let is_numbered = if self.is_drawn {
            counts(&|at| at % size) || counts(&|at| at % size + 1) || counts(&|at| size - at % size)
        } else {
            // A list with no number twice is a board as it stands.
            let has_repeat = self.rows().any(|row| row[1..].contains(&row[0]));
            has_repeat && (counts(&|at| at + 1) || (self.strips.len() > 1 && counts(&|at| at)))
        };
        is_numbered.then(|| Self {
            columns: 1..1 + size,
            ..self.clone()
        })
    }
}
