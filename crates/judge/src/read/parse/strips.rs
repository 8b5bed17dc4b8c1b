//! Gathers strips and numbers. Brackets and quotes decide where a strip ends, and only then lines.

use std::mem::take;

use super::counts::Truth;
use super::group::{Cell, Form, Strip};
use super::lines;
use super::table::{TableRow, table_rows};
use super::tokens::Token::{self, *};
use super::tokens::{QUEENS, squares, tokens_of};
use super::words::{self, Figure, Label, Role};
use crate::read::MAX_CHECK_SIZE;
use crate::read::problem::{Flaw, Problem};

/// These bound the time and the memory that any text can take.
const MAX_STRIPS: usize = 1_000_000;
const MAX_FIGURES: usize = 40;

#[derive(Default)]
pub(super) struct Found {
    pub strips: Vec<Strip>,
    pub figures: Vec<Figure>,
    pub skipped: Vec<usize>,
    /// The text reads like a README or a report, so a number in it may be no program's answer.
    pub is_document: bool,
}

#[derive(Default)]
struct Gatherer<'a> {
    /// The program's own output, and a judge's Expected.
    found: [Found; 2],
    strips: usize,
    line: usize,
    /// The strip that is still open.
    here: Strip,
    heading: Label,
    /// The line before, if it leaves a number to follow.
    opening: Vec<Token<'a>>,
    depth: usize,
    /// The value that would carry on a running count.
    running: Option<i64>,
}

pub(super) fn gather(text: &str, truth: &Truth) -> Result<[Found; 2], Problem> {
    let text = lines::screened(text)?;
    let mut all = Gatherer::default();
    all.found[0].is_document = lines::is_document(&text);
    let mut table = table_rows(&text, truth).into_iter().peekable();
    for (number, whole) in (1..).zip(text.lines()) {
        let line = whole.trim();
        all.line = number;
        if let Some(row) = table
            .next_if(|it| it.line == number)
            .filter(|_| all.depth == 0)
        {
            all.take_table_row(row);
        } else if line.is_empty() {
            all.here.paragraph += 1;
        } else if lines::is_furniture(line) {
            all.skip();
        } else if !lines::is_border(line) {
            all.take_line(line, whole.len() - whole.trim_start().len())
                .map_err(|flaw| flaw.on(number))?;
        }
    }
    match all.depth {
        0 => Ok(all.found),
        _ => Err(Problem::CutOff { line: all.line }),
    }
}

/// Brackets around words, with no list among them, are a remark.
fn is_remark(inside: &[Token]) -> bool {
    let mut inside = inside.iter().take(40).take_while(|&&it| it != Close);
    inside.clone().any(|it| matches!(it, Word(_) | Size(_))) && inside.all(|&it| it != Open)
}

/// The one word in a row of numbers, unless it stands first as their label.
fn stray_word<'a>(line: &[Token<'a>]) -> Option<&'a str> {
    let numbers = line.iter().filter(|it| matches!(it, Number(_))).count();
    let mut others = line.iter().filter(|it| !matches!(it, Number(_) | Comma));
    let (&Word(word), None) = (others.next()?, others.next()) else {
        return None;
    };
    (numbers > 2 && !matches!(line, [Word(_), Number(_), ..])).then_some(word)
}

/// Whether cells that stand in no brackets are a strip. Among words, it takes a few.
fn is_strip(before: &[Token], run: &[Token], has_words: bool) -> bool {
    let mut cells = run.iter().filter(|it| it.is_cell());
    let (count, first) = (cells.clone().count(), cells.next());
    let is_marked = before.last() == Some(&Mark);
    let is_whole = |token: &Token| match token {
        Row(row) => !has_words || is_marked || row.contains(QUEENS),
        Squares(word) => {
            !has_words
                || count > 1
                || word.len() > 3
                || matches!(before, [.., Word("at" | "on") | Mark])
        }
        _ => false,
    };
    match (first, count) {
        (Some(Digits(_)), 1) if has_words => {
            matches!(before, [.., Number(_), Mark]) && words::figures_in(before).0.is_none()
        }
        (Some(Digits(_)), 1) => true,
        _ if run.iter().any(is_whole) => true,
        _ if has_words => {
            if is_marked {
                count > 2
            } else {
                count > 3 && cells.any(|it| Some(it) != first)
            }
        }
        _ => count > 1,
    }
}

impl<'a> Gatherer<'a> {
    fn end_block(&mut self) {
        self.here.block += 1;
        self.here.paragraph += 1;
    }

    fn skip(&mut self) {
        self.found[0].skipped.push(self.line);
        self.end_block();
    }

    fn add(&mut self, cell: Cell) {
        if self.here.cells.is_empty() {
            self.here.line = self.line;
        }
        self.here.cells.push(cell);
    }

    fn add_strip(&mut self, numbers: &[i64], form: Form) {
        self.close();
        self.here.line = self.line;
        self.here
            .cells
            .extend(numbers.iter().copied().map(Cell::number));
        self.store(form);
    }

    fn add_token(&mut self, token: Token) {
        match token {
            Number(value) => self.add(Cell::number(value)),
            Symbol(symbol) => symbol.chars().for_each(|it| self.add(it.into())),
            Row(row) | Digits(row) => {
                // A number before it is the row's own, and then it cannot be a count.
                let is_packed = token == Digits(row) && self.here.cells.is_empty();
                if self.here.cells.len() == 1 {
                    self.here.cells.clear();
                }
                self.close();
                row.chars().for_each(|it| self.add(it.into()));
                self.store(if is_packed { Form::Packed } else { Form::Cells });
            }
            Squares(word) => squares(word)
                .flatten()
                .for_each(|it| self.add_strip(&it, Form::Chess)),
            _ => {}
        }
    }

    fn close(&mut self) {
        if !self.here.cells.is_empty() {
            self.store(Form::Cells);
        }
    }

    fn store(&mut self, form: Form) {
        let mut strip = self.here.clone();
        (strip.form, strip.is_nested) = (form, self.depth > 0);
        self.here.cells.clear();
        self.strips += 1;
        let strips = &mut self.found[usize::from(strip.label.is_expected)].strips;
        strips.extend((self.strips <= MAX_STRIPS).then_some(strip));
    }

    /// Takes words as the label of the strips that follow on their line.
    fn label_with(&mut self, words: &[Token]) {
        let words = &words[words.len().saturating_sub(32)..];
        self.here.size = words::figures_in(words).0.or(self.here.size);
        self.here.label = Label::of(words, self.heading).unwrap_or(self.here.label);
    }

    fn take_line(&mut self, line: &'a str, indent: usize) -> Result<(), Flaw> {
        let (tokens, before) = (tokens_of(line), self.strips);
        let (mut outside, mut has_list) = (Vec::new(), self.depth > 0);
        if !has_list {
            self.here.label = self.heading;
        }
        for (at, &token) in tokens.iter().enumerate() {
            if self.depth == 0 && (token != Open || is_remark(&tokens[at + 1..])) {
                outside.push(token);
                continue;
            } else if self.depth == 0 {
                self.take_bare(&outside);
                self.label_with(&take(&mut outside));
            }
            self.take_listed(&tokens[..=at]);
            has_list = true;
        }
        if let Some(word) = stray_word(&outside) {
            return Err(Flaw::NotANumber(word.chars().take(20).collect()));
        }
        match outside[..] {
            _ if has_list => self.take_bare(&outside),
            [Symbol(queen)] if queen.starts_with(QUEENS) => {
                self.add_strip(&[indent as i64], Form::Indent)
            }
            // `2: 0` is a square, and `8: 92` a size and its count.
            [Number(row), Mark, Number(col)] if col <= MAX_CHECK_SIZE.into() => {
                self.add_strip(&[row, col], Form::Cells)
            }
            [Number(size), Mark, count]
                if matches!(count, Number(_))
                    || (size > 10 && self.here.size == Some(size - 1)) =>
            {
                self.here.size = Some(size);
                outside = vec![count];
            }
            _ => self.take_bare(&outside),
        }
        let opening = take(&mut self.opening);
        if !has_list && self.strips == before {
            outside.retain(|&it| it != WideGap);
            // An item of a menu.
            let is_item = matches!(outside[..], [Number(_), Word(_), ..])
                && line.split(' ').next().is_some_and(|it| it.ends_with('.'));
            self.take_prose(&outside[usize::from(is_item)..], &opening);
        }
        (self.strips <= MAX_STRIPS)
            .then_some(())
            .ok_or(Flaw::TooMuch)
    }

    /// Takes the last of these tokens, which stands in brackets.
    fn take_listed(&mut self, tokens: &[Token]) {
        match *tokens {
            [.., Open] => {
                self.close();
                self.depth += 1;
            }
            [.., Close] => {
                self.depth -= 1;
                match tokens {
                    [.., Open, Close] => self.add_strip(&[], Form::Empty),
                    _ if self.here.cells.is_empty() => self.end_block(),
                    _ => self.close(),
                }
            }
            // A total in a record, as in `{"count": 2, "boards": []}`.
            [.., key @ Word(_), Mark, value] if self.take_total(&[key, Mark, value]) => {}
            [.., Number(_), Mark, Number(col)] => {
                self.add(Cell::number(col));
                self.close();
            }
            // A key, as in `{r: 0, c: 1}`.
            [.., Symbol(_), Mark] => _ = self.here.cells.pop(),
            [.., End] => self.close(),
            [.., token] => self.add_token(token),
            [] => {}
        }
    }

    /// Takes the strips among tokens that stand in no brackets.
    fn take_bare(&mut self, tokens: &[Token]) {
        let has_words = tokens
            .iter()
            .any(|it| matches!(it, Word(_) | Size(_) | Mark));
        let is_inside = |it: &Token| it.is_cell() || matches!(it, Comma | WideGap);
        let (mut from, mut at) = (0, 0);
        for mut run in tokens.chunk_by(|a, b| is_inside(a) && is_inside(b)) {
            let before = &tokens[from.max(at.max(16) - 16)..at];
            at += run.len();
            // A dash before a list is a bullet.
            if let [Number(_), Symbol("-"), rest @ ..] | [Symbol("-"), rest @ ..] = run
                && matches!(rest, [Number(_), Number(_) | Comma, ..])
            {
                run = rest;
            }
            if !is_strip(before, run, has_words) {
                continue;
            }
            self.label_with(before);
            from = at;
            // A gap wider than those between the cells parts two boards.
            let has_lanes = 3 * run.iter().filter(|&&it| it == WideGap).count() < run.len();
            for &token in run {
                if token == WideGap && has_lanes && self.here.cells.len() > 1 {
                    self.close();
                }
                self.add_token(token);
            }
            self.close();
        }
    }

    fn take_prose(&mut self, line: &[Token<'a>], opening: &[Token<'a>]) {
        let squares = words::squares_in(line);
        if !squares.is_empty() {
            self.label_with(line);
            return squares
                .iter()
                .for_each(|it| self.add_strip(it, Form::Cells));
        }
        let is_number = matches!(line, [Number(_)]);
        let (size, figures) =
            words::figures_in(&[if is_number { opening } else { &[] }, line].concat());
        if let Some(label) = Label::of(line, self.heading) {
            // "Expected: 92" says nothing of the lines below it.
            let is_expected = label.is_expected && (self.heading.is_expected || figures.is_empty());
            self.heading = label;
            (self.heading.is_inline, self.heading.is_expected) = (false, is_expected);
        }
        if words::is_open(line)
            && size.is_none()
            && line.last().is_some_and(|it| it.value().is_none())
        {
            self.opening = [line, &[Mark]].concat();
        }
        for figure in figures {
            let is_size = size == Some(figure.value) && figure.role == Role::Doubtful;
            self.note(figure, size.filter(|_| !is_size));
        }
        self.here.size = size.or(self.here.size);
        self.skip();
    }

    fn take_table_row(
        &mut self,
        TableRow {
            size, count, role, ..
        }: TableRow,
    ) {
        if size > 0 {
            self.note(Figure::new(count, role), Some(size));
        }
        self.skip();
    }

    fn take_total(&mut self, tokens: &[Token]) -> bool {
        let total = words::figures_in(tokens).1.pop();
        let total = total.filter(|it| it.role == Role::Total);
        total.map(|it| self.note(it, None)).is_some()
    }

    fn note(&mut self, mut figure: Figure, size: Option<i64>) {
        figure.has_size_on_line = size.is_some();
        let (Figure { value, role, .. }, size) = (figure, size.or(self.here.size));
        (figure.line, figure.size) = (self.line, size);
        let is_expected = figure.is_expected || self.heading.is_expected;
        let figures = &mut self.found[usize::from(is_expected)].figures;
        if role > Role::Bare {
            // Of a running count, only the last says how many there are.
            let goes_on = self.running == Some(value);
            figures
                .retain(|it| !goes_on || (it.role, it.value, it.size) != (role, value - 1, size));
            self.running = (goes_on || value == 1).then(|| value + 1);
        }
        let mut alike = figures.iter().filter(|it| it.role == role);
        if alike.clone().count() < MAX_FIGURES
            && alike.all(|it| (it.value, it.size) != (value, size))
        {
            figures.push(figure);
        }
    }
}
