//! Cuts lines into the rows of grids, whatever stands between their cells.

use super::Gap;
use super::lines::{Line, closes, is_punctuation, opens};

const BARS: [char; 4] = ['|', '│', '┃', '║'];

#[derive(Clone)]
pub(super) struct Row {
    pub line: usize,
    pub gap: Gap,
    /// Which of the boards that stand side by side it belongs to.
    pub lane: usize,
    pub cells: Vec<char>,
}

#[derive(Default)]
pub(super) struct Cutter {
    pub rows: Vec<Row>,
    /// A line had several bare words, which may be one board's rows or boards side by side.
    pub has_loose_words: bool,
    words_are_lanes: bool,
    line: usize,
    gap: Gap,
    /// Single symbols that have yet to be closed into a row.
    pending: Vec<char>,
    depth: usize,
    /// The innermost open list holds whole rows, so its end is a board's end.
    holds_rows: bool,
}

impl Cutter {
    pub fn cut(lines: &[Line], words_are_lanes: bool) -> Self {
        let mut cutter = Self {
            words_are_lanes,
            ..Self::default()
        };
        for line in lines {
            (cutter.line, cutter.gap) = (line.number, cutter.gap.max(line.gap));
            // `[ ][Q][ ]` draws cells; it is not a list.
            let text = line.text.trim();
            if text.contains("[ ]") && text.matches('[').nth(1).is_some() {
                cutter.cut_barred(
                    &text
                        .replace("] [", "|")
                        .replace("][", "|")
                        .replace(['[', ']'], "|"),
                );
            } else if text.contains(BARS) {
                cutter.cut_barred(text);
            } else if cutter.depth > 0
                || text.contains(|char| opens(char) || matches!(char, ',' | '"' | '\''))
            {
                cutter.cut_list(text);
            } else {
                cutter.cut_bare(text);
            }
        }
        cutter.close_row();
        cutter
    }

    fn push(&mut self, lane: usize, cells: Vec<char>) {
        if !cells.is_empty() {
            self.rows.push(Row {
                line: self.line,
                gap: std::mem::take(&mut self.gap),
                lane,
                cells,
            });
        }
    }

    fn close_row(&mut self) {
        let cells = std::mem::take(&mut self.pending);
        self.push(0, cells);
    }

    fn cut_barred(&mut self, text: &str) {
        let mut pieces: Vec<_> = text.split(BARS).map(str::trim).collect();
        // Outside the outer bars there is nothing, or a row's number.
        let is_margin = |piece: &&str| piece.chars().all(|char| char.is_ascii_digit());
        let has_outer_bars = pieces.first().is_some_and(is_margin)
            && pieces.last().is_some_and(|piece| {
                piece.is_empty() || (is_margin(piece) && piece == &pieces[0] && text.contains('.'))
            });
        if has_outer_bars {
            pieces.pop();
            pieces.remove(0);
        } else if pieces.len() == 2 && is_margin(&pieces[0]) {
            pieces.remove(0);
        }
        if pieces.iter().all(|piece| piece.chars().nth(1).is_none()) {
            return self.push(
                0,
                pieces
                    .iter()
                    .map(|piece| piece.chars().next().unwrap_or(' '))
                    .collect(),
            );
        }
        for (lane, piece) in pieces.iter().filter(|piece| !piece.is_empty()).enumerate() {
            self.push(lane, symbols(piece));
        }
    }

    fn cut_list(&mut self, text: &str) {
        let mut quoted: Option<Vec<char>> = None;
        for chunk in text.split_inclusive(is_punctuation) {
            let word = chunk.trim_end_matches(is_punctuation);
            let ending = chunk[word.len()..].chars().next();
            let mut cells = quoted.take().map_or_else(
                || (symbols(word), false),
                |before| ([before, symbols(word)].concat(), true),
            );
            match ending {
                // Spaces inside quotes only spread a row out.
                Some(' ') if cells.1 => quoted = Some(std::mem::take(&mut cells.0)),
                Some('"' | '\'') if !cells.1 => quoted = Some(Vec::new()),
                _ => {}
            }
            if cells.0.len() > 1 {
                self.close_row();
                self.push(0, cells.0);
                self.holds_rows = true;
            } else {
                self.pending.extend(cells.0);
            }
            if ending.is_some_and(opens) {
                self.close_row();
                (self.depth, self.holds_rows) = (self.depth + 1, false);
            } else if ending.is_some_and(closes) {
                self.close_row();
                self.depth = self.depth.saturating_sub(1);
                if std::mem::replace(&mut self.holds_rows, self.depth > 0) {
                    self.gap = Gap::Hard;
                }
            }
        }
        // Inside a list, a line with one symbol is a cell of a row that goes on.
        if self.depth == 0
            || symbols(text)
                .iter()
                .filter(|&&char| !is_punctuation(char))
                .nth(1)
                .is_some()
        {
            self.close_row();
        }
    }

    fn cut_bare(&mut self, text: &str) {
        let words: Vec<_> = text
            .split([' ', ';'])
            .filter(|word| !word.is_empty())
            .collect();
        // A row's number may stand at either end, unless digits are among the row's own symbols.
        let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
        let inner = words
            .get(1..words.len().saturating_sub(1))
            .unwrap_or_default();
        let has_labels =
            words.len() > 1 && !inner.iter().any(is_number) && text.contains(['Q', 'q', '♛', '♕']);
        let words: Vec<_> = words
            .into_iter()
            .filter(|word| !(has_labels && is_number(word)))
            .collect();
        if words.iter().all(|word| word.chars().nth(1).is_none()) {
            // A gap wider than those between the cells parts two boards.
            let is_parted = text.contains("   ")
                && text.split("  ").any(|piece| piece.trim().contains(' '))
                && !has_labels_in(text);
            let lanes = if is_parted {
                text.split("   ").map(symbols).collect()
            } else {
                vec![symbols(&words.concat())]
            };
            for (lane, cells) in lanes
                .into_iter()
                .filter(|cells| !cells.is_empty())
                .enumerate()
            {
                self.push(lane, cells);
            }
            return;
        }
        self.has_loose_words |= words.len() > 1;
        for (index, word) in words.iter().enumerate() {
            self.push(if self.words_are_lanes { index } else { 0 }, symbols(word));
        }
        if words.len() > 1 && !self.words_are_lanes {
            self.gap = Gap::Hard;
        }
    }
}

fn has_labels_in(text: &str) -> bool {
    text.contains(|char: char| char.is_ascii_digit())
        && text.contains(|char: char| !char.is_ascii_digit() && char != ' ')
}

/// Case changes nothing.
fn symbols(text: &str) -> Vec<char> {
    text.chars()
        .filter(|&char| char != ' ' && char != ';')
        .map(|char| char.to_ascii_uppercase())
        .collect()
}
