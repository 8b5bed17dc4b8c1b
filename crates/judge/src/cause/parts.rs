//! Names the five parts of a backtracking search that is not about queens, from its source alone.

use super::hearing::Job;
use super::roles::Roles;
use super::structure::{StatementKind, Structure};
use crate::trace::Note;

pub(crate) fn parts(structure: &Structure) -> Vec<Note> {
    let mut source = structure.clone();
    let goes_deeper = |it: &Structure, at: usize| {
        let function = it.function_of(at);
        function.is_some_and(|own| it.reached_from(at, function).contains(&own))
    };
    if !source.is_sound() {
        return Vec::new();
    }
    let mut loops = source
        .all()
        .filter(|&at| source.is(at, StatementKind::Loop));
    let search = loops.rfind(|&at| source.inside(at).any(|it| goes_deeper(&source, it)));
    (source.search_loop, source.board) = (search, None);
    let roles = Roles::new(&source, &[], &vec![Job::default(); source.conditions.len()]);
    // A loop that undoes nothing is no backtracking, whatever else it is.
    if roles.choose.is_empty() || roles.undo.is_empty() {
        return Vec::new();
    }
    let is_check = |at: &usize| roles.choose.iter().all(|it| at < it);
    let checks = roles.gates.iter().copied().filter(is_check).collect();
    let parts = [
        (&roles.base, "base case"),
        (&checks, "check"),
        (&roles.choose, "choose"),
        (&roles.explore, "explore"),
        (&roles.undo, "undo"),
    ];
    let notes = parts.into_iter().flat_map(|(statements, name)| {
        let source = &source;
        statements.iter().map(move |&at| Note {
            line: source[at].line,
            text: name.into(),
            is_alarm: false,
        })
    });
    notes.collect()
}
