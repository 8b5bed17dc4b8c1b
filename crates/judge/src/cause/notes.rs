//! What the margin says of each line: the part that it was seen to play.

use super::inquiry::Inquiry;
use crate::trace::{FaultKind, Note};

impl Inquiry<'_> {
    /// A fault makes an alarm of what would otherwise only be odd.
    pub fn notes(&self, fault: Option<FaultKind>) -> Vec<Note> {
        let has_fault = fault.is_some();
        // A queen that is left behind makes a sound check refuse safe squares.
        let is_misled = fault == Some(FaultKind::LeftBehind);
        let (it, roles, log) = (&self.source, &self.roles, &self.trace.log);
        let mut notes: Vec<Note> = Vec::new();
        let mut add =
            |line: u32, text: &str, is_odd: bool| match notes.iter_mut().find(|it| it.line == line)
            {
                Some(note) if !note.text.contains(text) => {
                    note.text += &format!(" · {text}");
                    note.is_alarm |= is_odd && has_fault;
                }
                Some(_) => {}
                None => notes.push(Note {
                    line,
                    text: text.into(),
                    is_alarm: is_odd && has_fault,
                }),
            };
        let mut lines: Vec<_> = roles
            .check
            .iter()
            .map(|&at| it.conditions[at].line)
            .collect();
        lines.dedup();
        for line in lines {
            let tests: Vec<_> = roles
                .check
                .iter()
                .copied()
                .filter(|&at| it.conditions[at].line == line)
                .collect();
            let along = std::array::from_fn(|kind| {
                tests
                    .iter()
                    .any(|&at| self.hearing.jobs[at].along[kind] > 0)
            });
            if let Some(job) = job(along) {
                add(line, &job, false);
            }
            if let Some(oddity) = self.oddity(&tests).filter(|_| !is_misled) {
                add(line, &oddity, true);
            }
        }
        let has_moved = !log.moves.is_empty();
        for &at in &roles.base {
            add(it.statements[at].line, "base case", false);
            if let Some(oddity) = self.oddity(&it.conditions_of(at).collect::<Vec<_>>()) {
                add(it.statements[at].line, &oddity, true);
            }
        }
        let has_returned = log.moves.iter().any(|it| !it.places) || has_fault;
        let parts = [
            (&roles.choose, "choose", true),
            (&roles.explore, "explore", true),
            (&roles.undo, "undo", has_returned),
        ];
        for (statements, name, is_seen) in parts {
            for &at in statements.iter().filter(|_| has_moved && is_seen) {
                add(it.statements[at].line, name, false);
            }
        }
        notes
    }

    /// What is amiss with these conditions of one line.
    fn oddity(&self, tests: &[usize]) -> Option<String> {
        let outcomes = || tests.iter().map(|&at| self.source.conditions[at].outcomes);
        // A run that was cut short may not have come to a condition yet.
        let is_whole = self.trace.log.finished;
        let all_or_one = |is_so: fn([u32; 2]) -> bool, of_all: &str, of_one: &str| match outcomes()
            .flatten()
            .filter(|&it| is_whole && is_so(it))
            .count()
        {
            0 => None,
            count if count == tests.len() => Some(of_all.to_string()),
            _ => Some(format!("one test {of_one}")),
        };
        let refuses_safe = tests
            .iter()
            .any(|at| self.hearing.jobs[*at].safe > 0 && self.roles.check.contains(at));
        refuses_safe
            .then(|| "refuses safe squares".into())
            .or_else(|| all_or_one(|it| it == [0, 0], "never runs", "never runs"))
            .or_else(|| all_or_one(|[_, yes]| yes == 0, "never true", "is never true"))
            .or_else(|| all_or_one(|[no, _]| no == 0, "always true", "is always true"))
    }
}

fn job([rows, columns, falling, rising]: [bool; 4]) -> Option<String> {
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
