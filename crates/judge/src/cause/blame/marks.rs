//! Gathers the lines to mark, likeliest first.

use super::super::inquiry::Inquiry;
use super::super::structure::Structure;

const MOST_LINES: usize = 5;

pub(in crate::cause) struct Marks<'a> {
    source: &'a Structure,
    pub lines: Vec<u32>,
    pub sentence: String,
    /// The variables that it speaks of.
    pub names: Vec<String>,
}

impl Marks<'_> {
    pub fn lines(mut self, lines: impl IntoIterator<Item = u32>) -> Self {
        for line in lines {
            if line > 0 && self.lines.len() < MOST_LINES && !self.lines.contains(&line) {
                self.lines.push(line);
            }
        }
        self
    }

    pub fn at(self, statements: &[usize]) -> Self {
        let source = self.source;
        self.lines(statements.iter().map(|&at| source[at].line))
    }

    pub fn tests(self, conditions: &[usize]) -> Self {
        let source = self.source;
        self.lines(conditions.iter().map(|&at| source.conditions[at].line))
    }

    pub fn about(self, names: &[String]) -> Self {
        let names = names.to_vec();
        Self { names, ..self }
    }
}

impl Inquiry<'_> {
    pub(super) fn saying(&self, sentence: String) -> Marks<'_> {
        Marks {
            source: &self.source,
            lines: Vec::new(),
            sentence,
            names: Vec::new(),
        }
    }

    /// A condition, in the program's own words if they are known.
    pub(super) fn test(&self, condition: usize) -> String {
        match &self.source.conditions[condition] {
            it if it.text.is_empty() => format!("the test on line {}", it.line),
            it => format!("“{}”", it.text),
        }
    }
}
