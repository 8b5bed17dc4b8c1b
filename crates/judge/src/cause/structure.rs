//! A program's source, as any producer describes it: statements, and the conditions in them.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum StatementKind {
    Function,
    Loop,
    Branch,
    Return,
    Break,
    Continue,
    Other,
}

/// What it reads, sets and calls is its own, without the statements inside it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Statement {
    pub line: u32,
    pub kind: StatementKind,
    /// The statement that it is inside, which comes before it.
    pub parent: Option<usize>,
    /// A function's name, what a loop runs over, or else its source.
    pub text: String,
    pub reads: Vec<String>,
    /// The variables that it gives a value. For a function, its parameters.
    pub sets: Vec<String>,
    /// The containers that it changes in place.
    pub changes: Vec<String>,
    /// The program's own functions that it calls.
    pub calls: Vec<String>,
    /// It prints or yields.
    pub gives: bool,
}

/// A comparison, or an operand of and, or, not.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Condition {
    pub statement: Option<usize>,
    pub line: u32,
    /// Empty if only its line is known.
    pub text: String,
    pub reads: Vec<String>,
    /// A loop's range, which decides nothing.
    pub is_range: bool,
    /// How often it was false and true, if that was counted.
    pub outcomes: Option<[u32; 2]>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Structure {
    pub statements: Vec<Statement>,
    pub conditions: Vec<Condition>,
    /// The loop around the placement.
    pub search_loop: Option<usize>,
    /// The variable that holds the board.
    pub board: Option<String>,
}

pub(super) fn share(these: &[String], those: &[String]) -> bool {
    these.iter().any(|it| those.contains(it))
}

impl std::ops::Index<usize> for Structure {
    type Output = Statement;

    fn index(&self, at: usize) -> &Statement {
        &self.statements[at]
    }
}

impl Structure {
    pub(super) fn is_board(&self, name: &String) -> bool {
        self.board.as_ref() == Some(name)
    }

    pub(super) fn is_in(&self, at: usize, outer: usize) -> bool {
        self.around(at).any(|it| it == outer)
    }

    /// Whether every index is in range, and no statement is inside itself.
    pub(super) fn is_sound(&self) -> bool {
        let (mut statements, count) = (self.statements.iter().enumerate(), self.statements.len());
        let mut others = self
            .conditions
            .iter()
            .map(|it| it.statement)
            .chain([self.search_loop]);
        statements.all(|(at, it)| it.parent.is_none_or(|parent| parent < at))
            && others.all(|it| it.is_none_or(|at| at < count))
    }

    pub(super) fn all(&self) -> impl DoubleEndedIterator<Item = usize> + use<> {
        0..self.statements.len()
    }

    pub(super) fn is(&self, at: usize, kind: StatementKind) -> bool {
        self.statements[at].kind == kind
    }

    /// From the innermost, up to and including its function.
    pub(super) fn around(&self, at: usize) -> impl Iterator<Item = usize> {
        let outward = |&at: &usize| {
            self.statements[at]
                .parent
                .filter(|_| !self.is(at, StatementKind::Function))
        };
        std::iter::successors(self.statements[at].parent, outward)
    }

    pub(super) fn function_of(&self, at: usize) -> Option<usize> {
        self.around(at)
            .find(|&it| self.is(it, StatementKind::Function))
    }

    pub(super) fn inside(&self, outer: usize) -> impl Iterator<Item = usize> {
        (outer + 1..self.statements.len()).filter(move |&at| self.is_in(at, outer))
    }

    /// The statements of the same function, or of the top level.
    pub(super) fn beside(&self, at: usize) -> impl DoubleEndedIterator<Item = usize> {
        let function = self.function_of(at);
        self.all().filter(move |&it| {
            self.function_of(it) == function && !self.is(it, StatementKind::Function)
        })
    }

    pub(super) fn on_line(&self, line: u32) -> impl Iterator<Item = usize> {
        self.all()
            .filter(move |&at| self.statements[at].line == line)
    }

    /// The functions that this statement leads to, without going on from `end`.
    pub(super) fn reached_from(&self, at: usize, end: Option<usize>) -> Vec<usize> {
        let (mut reached, mut pending) = (Vec::new(), vec![at]);
        while let Some(caller) = pending.pop() {
            for function in self
                .all()
                .filter(|&it| self.is(it, StatementKind::Function))
            {
                if self.statements[caller]
                    .calls
                    .contains(&self.statements[function].text)
                    && !reached.contains(&function)
                {
                    reached.push(function);
                    pending.extend(self.inside(function).filter(|_| Some(function) != end));
                }
            }
        }
        reached
    }

    pub(super) fn conditions_of(&self, at: usize) -> impl Iterator<Item = usize> {
        let all = self.conditions.iter().enumerate();
        all.filter(move |(_, it)| it.statement == Some(at) && !it.is_range)
            .map(|(index, _)| index)
    }
}
