//! The lists of boards in a text that could be its answer.

use rustc_hash::FxHashMap;

use super::boards::{Reading, evidence, is_sound};
use super::group::{Form, Group, is_ruler};
use crate::read::answer::{Aside, Unchecked};
use crate::read::problem::{Flaw, Problem};
use crate::read::{Answer, Content, MAX_CHECK_SIZE};

const MAX_LABELS: usize = 8;

#[derive(Default)]
pub(super) struct Candidates<'a> {
    pub n: Option<u8>,
    /// How many solutions a trace of the program reached.
    pub solutions_reached: u64,
    pub boards: Vec<(Answer, Group<'a>)>,
    pub counts: Vec<Answer>,
    /// None is judged unless the user or a trace picks it.
    pub is_in_doubt: bool,
    pub unchecked: Vec<Unchecked>,
    /// Why the first thing that was set aside could not be read.
    pub refusal: Option<Problem>,
}

pub(super) fn as_size(stated: Option<i64>) -> Option<u8> {
    let size = u8::try_from(stated?).ok();
    size.filter(|it| (1..=MAX_CHECK_SIZE).contains(it))
}

/// Solutions are never split by their labels if none is printed twice, or if all are.
fn is_whole(answer: &Answer) -> bool {
    let mut times = FxHashMap::<_, u32>::default();
    for (_, board) in answer.boards() {
        *times.entry(*board).or_default() += 1;
    }
    let is_twice = times.len() > 1 && times.values().all(|&it| it > 1);
    let boards = answer.boards().len();
    evidence(answer) == boards && (times.len() == boards || is_twice)
}

/// Whether a board has queens but is far from full, as in a search in progress.
fn is_unfinished(answer: &Answer) -> bool {
    let few = 1..usize::from(answer.size) - 1;
    answer.boards().iter().any(|it| few.contains(&it.1.len()))
}

fn is_blank(answer: &Answer) -> bool {
    answer.boards().iter().all(|it| it.1.len() == 0)
}

impl<'a> Candidates<'a> {
    pub fn set_aside(&mut self, what: Aside, line: usize) {
        self.unchecked.push(Unchecked { line, what });
    }

    /// A size in the text holds, unless the group has solutions of another.
    fn read(&self, group: &Group) -> Reading {
        let own = group.read(self.n);
        match as_size(group.first().size) {
            Some(stated) if self.n.is_none() && !is_sound(&own) => group.read(Some(stated)),
            _ => own,
        }
    }

    fn other_size(&self, group: &Group) -> Option<Problem> {
        let (line, given, width) = (group.first().line, self.n?, group.width());
        let found = group.first().size.map_or(width, |it| it as usize);
        let is_stated = group.first().size.is_some() && found != given.into();
        let is_other = is_stated || (width > 2 && is_sound(&group.read(None)));
        (is_other && width != given.into()).then_some(Problem::OtherSize { line, found, given })
    }

    /// Compares each group with the main one: the largest of those that are sound, or else of all.
    pub fn take_groups(&mut self, groups: &[Group<'a>], has_count: bool) -> Result<(), Problem> {
        let read: Vec<_> = groups.iter().map(|it| (it, self.read(it))).collect();
        let weight = |it: &&(&Group, Reading)| (is_sound(&it.1), it.0.cells().count());
        let main = read.iter().rev().max_by_key(weight);
        let Some((main, has_sound)) = main.map(|it| (it.0, is_sound(&it.1))) else {
            return Ok(());
        };
        for (group, own) in read {
            let (first, width, others) = (group.first(), group.width(), main.width());
            let (is_grid, is_aside, is_sound) = (group.is_drawn, group.is_aside(), is_sound(&own));
            let is_alike = is_grid == main.is_drawn && first.size == main.first().size;
            let is_ragged = is_alike && width > 2 && (1..=2).contains(&width.abs_diff(others));
            let is_rival = width == others || width == 0;
            let is_lone = group.strips.len() == 1;
            let is_scrap = is_aside
                && own.as_ref().is_ok_and(is_unfinished)
                && (has_count || groups.len() > 1);
            if !is_sound && let Some(problem) = self.other_size(group) {
                self.set_aside(Aside::OtherSize, first.line);
                self.refusal.get_or_insert(problem);
            } else if !is_sound && is_ragged && !is_aside {
                return Err(Flaw::Ragged {
                    width,
                    others,
                    is_grid,
                }
                .on(first.line));
            } else if !is_sound && (is_scrap || (has_sound && !is_rival && (is_lone || is_aside))) {
                self.set_aside(Aside::Lists, first.line);
            } else if let Err(problem) = self.take_group(group, own) {
                if is_rival && !is_aside && !(is_lone && first.form == Form::Packed) {
                    return Err(problem);
                }
                self.set_aside(Aside::Lists, first.line);
                self.refusal.get_or_insert(problem);
            }
        }
        Ok(())
    }

    /// If a group has a flaw and several labels, the strips under any one may be the answer.
    fn take_group(&mut self, group: &Group<'a>, own: Reading) -> Result<(), Problem> {
        let own = own.map(|it| self.without_empty_boards(it));
        let parts = group.by_label(MAX_LABELS);
        if parts.len() < 2 || own.as_ref().is_ok_and(is_whole) {
            return own.map(|it| self.offer(it, group));
        }
        let size = own.as_ref().map_or(self.n, |it| Some(it.size));
        let parts: Vec<_> = parts.iter().map(|it| (it.read(size), it)).collect();
        // Boards that are called solutions outrank a series of others, and a few queens.
        let has_named = parts.iter().any(|it| it.1.first().label.names_answer);
        let is_debug = |(own, part): &&(Reading, &Group)| match own {
            _ if part.first().label.names_answer => false,
            Ok(it) if is_unfinished(it) => part.is_aside() || has_named,
            Ok(it) => part.is_aside() && has_named && it.boards().len() > 1,
            Err(_) => part.is_aside(),
        };
        let debug: Vec<_> = parts
            .iter()
            .filter(is_debug)
            .map(|it| it.1.first())
            .collect();
        let rest = group.only(&|strip| debug.iter().all(|it| it.label != strip.label));
        if let (Some(rest), [first, ..]) = (rest, &debug[..]) {
            self.set_aside(Aside::Lists, first.line);
            return self.take_group(&rest, self.read(&rest));
        }
        self.offer(own?, group);
        for (own, part) in parts {
            if let Some(answer) = own.ok().filter(|it| !is_blank(it)) {
                self.offer(answer, part);
            }
        }
        Ok(())
    }

    /// Many programs show the board before they start. One on a full board's line is in its list.
    fn without_empty_boards(&mut self, mut answer: Answer) -> Answer {
        let full = answer.boards().iter().filter(|it| it.1.len() > 0);
        let lines: FxHashMap<_, _> = full.copied().collect();
        if let (Content::Boards(boards), false) = (&mut answer.content, lines.is_empty()) {
            for (line, _) in boards.extract_if(.., |it| !lines.contains_key(&it.0)) {
                self.set_aside(Aside::EmptyBoard, line);
            }
            answer.line = Some(boards[0].0);
        }
        answer
    }

    /// Empty boards are a rival only as storing no copy prints them: last, or as the answer.
    pub fn drop_empty_boards(&mut self, has_count: bool) {
        let full = self.boards.iter().filter(|it| !is_blank(&it.0));
        let last = full.filter_map(|it| it.0.line).max();
        for (answer, group) in std::mem::take(&mut self.boards) {
            let is_lone = answer.boards().len() == 1 && (has_count || last.is_some());
            let is_unnamed = is_blank(&answer) && !group.first().label.names_answer;
            // `[[], [1, 3, 0, 2]]` has it among its results.
            let is_result = group.first().is_nested && answer.line == last;
            match is_unnamed && !is_result && (answer.line < last || is_lone) {
                true => self.set_aside(Aside::EmptyBoard, group.first().line),
                false => self.boards.push((answer, group)),
            }
        }
    }

    fn offer(&mut self, answer: Answer, group: &Group<'a>) {
        let (solutions, boards) = (evidence(&answer), answer.boards());
        let is_debug = solutions > 0 || (group.is_aside() && group.width() == 2);
        self.is_in_doubt |= is_debug && is_unfinished(&answer);
        // `0 1 2 3` above nothing but solutions may be a table's header.
        if solutions > 0 && solutions + 1 == boards.len() && is_ruler(&group.first().cells) {
            let mut rest = answer.clone();
            (rest.line, rest.content) = (Some(boards[1].0), Content::Boards(boards[1..].into()));
            self.boards.push((rest, group.clone()));
        }
        self.boards.push((answer, group.clone()));
    }
}
