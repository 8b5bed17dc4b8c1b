//! What the margin says of each line: the part that it plays, and what its conditions were seen to refuse.

use super::roles::Roles;
use super::structure::{StatementKind, Structure};
use super::tested::Refused;
use super::{Analysis, Part, PartReport};

/// What the margin says of a line.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Note {
    pub line: u32,
    pub text: String,
    pub is_alarm: bool,
}

fn add(notes: &mut Vec<Note>, line: u32, text: &str, is_alarm: bool) {
    match notes.iter_mut().find(|it| it.line == line) {
        Some(note) if note.text.contains(text) => {}
        Some(note) => {
            note.text += &format!(" · {text}");
            note.is_alarm |= is_alarm;
        }
        None => notes.push(Note {
            line,
            text: text.into(),
            is_alarm,
        }),
    }
}

fn name_parts(notes: &mut Vec<Note>, source: &Structure, roles: &Roles) {
    let is_noted = |it: &usize| notes.iter().any(|note| note.line == source[*it].line);
    let gates: Vec<_> = roles
        .gates
        .iter()
        .copied()
        .filter(|it| !is_noted(it))
        .collect();
    let parts = [
        (roles.base.as_slice(), "base case"),
        (&gates, "check"),
        (&roles.choose, "choose"),
        (&roles.explore, "explore"),
        (&roles.undo, "undo"),
    ];
    for (statements, name) in parts {
        for &at in statements {
            add(notes, source[at].line, name, false);
        }
    }
}

/// Names the five parts of a backtracking search that is not about queens, from its source alone.
pub(crate) fn notes_from_source(structure: &Structure) -> Vec<Note> {
    let (mut source, mut notes) = (structure.clone(), Vec::new());
    if !source.is_sound() {
        return notes;
    }
    let goes_deeper = |at: usize| {
        let function = source.function_of(at);
        function.is_some_and(|own| source.reached_from(at, function).contains(&own))
    };
    let mut loops = source
        .all()
        .filter(|&at| source.is(at, StatementKind::Loop));
    let search = loops.rfind(|&at| source.inside(at).any(goes_deeper));
    (source.search_loop, source.board) = (search, None);
    let mut roles = Roles::new(
        &source,
        &[],
        &vec![Refused::default(); source.conditions.len()],
    );
    // With no trace, only a branch that can end the call is sure to be a base case.
    let returns = |&at: &usize| source.is(at, StatementKind::Return);
    let has_result = |&at: &usize| source[at].gives || !source[at].changes.is_empty();
    roles.base = roles
        .base
        .filter(|_| roles.in_base.iter().any(|it| returns(it) || has_result(it)));
    // A loop that undoes nothing is no backtracking, whatever else it is.
    if !roles.choose.is_empty() && !roles.undo.is_empty() {
        name_parts(&mut notes, &source, &roles);
    }
    notes
}

impl Analysis<'_> {
    pub fn notes(&self, parts: &[PartReport]) -> Vec<Note> {
        let (source, mut notes) = (&self.source, Vec::new());
        let check_fails = parts
            .iter()
            .any(|it| it.part == Part::Check && it.fault.is_some());
        let line_of = |&test: &usize| source.conditions[test].line;
        for tests in self
            .roles
            .conditions
            .chunk_by(|a, b| line_of(a) == line_of(b))
        {
            let refused = || tests.iter().map(|&at| &self.tested.by_condition[at]);
            if let Some(text) = refuses(std::array::from_fn(|kind| {
                refused().any(|it| it.along[kind] > 0)
            })) {
                add(&mut notes, line_of(&tests[0]), &text, false);
            }
            if let Some(text) = self.oddity(tests).filter(|_| check_fails) {
                add(&mut notes, line_of(&tests[0]), &text, true);
            }
        }
        if !self.trace.log.moves.is_empty() {
            name_parts(&mut notes, source, &self.roles);
        }
        notes
    }

    /// What was seen of these conditions of one line that a sound check would not show.
    fn oddity(&self, tests: &[usize]) -> Option<String> {
        // A run that was cut short may not have come to a condition yet.
        let outcomes = || {
            tests
                .iter()
                .filter_map(|&at| self.source.conditions[at].outcomes)
                .filter(|_| self.trace.log.finished)
        };
        let say = |is_so: fn([u32; 2]) -> bool, words: &str| match outcomes()
            .filter(|&it| is_so(it))
            .count()
        {
            0 => None,
            count if count == tests.len() => Some(words.trim_start_matches("is ").to_string()),
            _ => Some(format!("one test {words}")),
        };
        let refuses_safe = tests
            .iter()
            .any(|&at| self.tested.by_condition[at].safe > 0);
        refuses_safe
            .then(|| "refuses safe squares".into())
            .or_else(|| say(|it| it == [0, 0], "never runs"))
            .or_else(|| say(|[_, yes]| yes == 0, "is never true"))
            .or_else(|| say(|[no, _]| no == 0, "is always true"))
    }
}

fn refuses([rows, columns, falling, rising]: [bool; 4]) -> Option<String> {
    let diagonals = match (falling, rising) {
        (true, true) => Some("diagonals"),
        (true, false) => Some("↘ diagonals"),
        (false, true) => Some("↙ diagonals"),
        _ => None,
    };
    let kinds: Vec<_> = [
        rows.then_some("rows"),
        columns.then_some("columns"),
        diagonals,
    ]
    .into_iter()
    .flatten()
    .collect();
    (!kinds.is_empty()).then(|| format!("refuses {}", kinds.join(", ")))
}
