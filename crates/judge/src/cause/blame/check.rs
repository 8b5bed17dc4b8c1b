//! Faults of the check: it lets an attacked square through, or refuses a safe one.

use super::super::hearing::{Heard, LINES};
use super::super::inquiry::Inquiry;
use super::super::structure::StatementKind::{Branch, Loop};
use super::super::structure::share;
use super::marks::Marks;
use crate::trace::TracedFault;
use crate::trace::event::TraceEventKind;
use queenstep_search::Line;

impl Inquiry<'_> {
    fn loops_of(&self, test: usize) -> Vec<usize> {
        let at = self.source.conditions[test].statement;
        at.map_or(Vec::new(), |at| self.own_loops(at))
    }

    /// The returns and jumps that act on a condition, or could end its loop before it has run.
    fn answers_near(&self, test: usize) -> Vec<usize> {
        let outer = self.loops_of(test).last().copied();
        let outer = outer.or(self.source.conditions[test].statement);
        let mut answers = self.answers();
        answers.retain(|&it| outer.is_some_and(|outer| self.source.is_in(it, outer)));
        answers
    }

    pub(super) fn let_through(&self, fault: &TracedFault) -> Option<Marks<'_>> {
        let (source, roles, jobs) = (&self.source, &self.roles, &self.hearing.jobs);
        let attack = fault.attack?;
        let kind = LINES.iter().position(|&it| it == attack.line)?;
        let square = self.shown(attack.target);
        let such = match attack.line {
            Line::Row => "in a queen's row",
            Line::Column => "in a queen's column",
            Line::Diagonal => "on a queen's ↘ diagonal",
            Line::AntiDiagonal => "on a queen's ↙ diagonal",
        };
        let mut idle = roles.check.clone();
        // In a run that was cut short, a test may not have had its chance.
        let had_chance = |test: usize| {
            self.trace.log.finished
                || source.conditions[test]
                    .outcomes
                    .is_none_or(|[no, yes]| no + yes > 30)
        };
        idle.retain(|&it| (jobs[it].along == [0; 4] && had_chance(it)) || jobs[it].safe > 0);
        // One that is both true and false at times, and refuses nothing, may only guard another.
        let varies = |test: usize| {
            source.conditions[test]
                .outcomes
                .is_none_or(|it| !it.contains(&0))
        };
        idle.sort_by_key(|&it| (jobs[it].safe == 0, varies(it)));

        let usual = roles.check.iter().filter(|&&it| jobs[it].along[kind] > 0);
        if let Some(&test) = usual.max_by_key(|&&it| jobs[it].along[kind]) {
            let is_hers = |it: &&Heard| {
                it.square == Some(attack.target) && it.board.has(attack.queen) && !it.is_refusal
            };
            let turn = self
                .hearing
                .turns()
                .find(is_hers)
                .and_then(|it| it.event.turn());
            let (loops, what) = match turn.and_then(|it| it.has_run(test)) {
                Some(false) => (self.loops_of(test), format!("for {square} it never ran")),
                _ => (Vec::new(), format!("not {square}")),
            };
            let sentence = format!(
                "{} refuses other squares {such}, but {what}.",
                self.test(test)
            );
            // Where other tests are amiss too, the check may have been handed the wrong square.
            let gates = if idle.is_empty() {
                &[][..]
            } else {
                &roles.gates
            };
            idle.retain(|&it| jobs[it].safe > 0);
            let others: Vec<_> = self.answers_near(test).into_iter().skip(1).collect();
            let marks = self
                .saying(sentence)
                .at(&loops)
                .tests(&[test])
                .at(&self.feeds(test));
            return Some(
                marks
                    .tests(&idle)
                    .at(&others)
                    .at(gates)
                    .about(&source.conditions[test].reads),
            );
        }

        let nothing = format!("nothing refuses {square} for being {such}");
        let base_tests: Vec<_> = roles
            .base
            .iter()
            .flat_map(|&it| source.conditions_of(it))
            .collect();
        let is_sifted =
            base_tests.len() > 1 || roles.base.iter().any(|&it| !source[it].calls.is_empty());
        if is_sifted && kind > 1 && jobs.iter().all(|it| it.along[2..] == [0; 2]) {
            let marks = self.saying(format!(
                "{nothing}, and the test of the full board lets it pass."
            ));
            let called = roles
                .base
                .iter()
                .flat_map(|&it| source.reached_from(it, roles.function));
            let called = called
                .flat_map(|it| source.inside(it))
                .flat_map(|it| source.conditions_of(it));
            let tests: Vec<_> = called.chain(base_tests).chain(idle).collect();
            let feeds: Vec<_> = tests.iter().flat_map(|&it| self.feeds(it)).collect();
            return Some(marks.tests(&tests).at(&feeds));
        }
        let is_read = |name: &String| {
            source.is_board(name) || source.conditions.iter().any(|it| it.reads.contains(name))
        };
        let kept = roles.undo.iter().flat_map(|&it| &source[it].changes);
        let is_local = |&it: &usize| {
            source.conditions[it]
                .statement
                .is_some_and(|at| source.function_of(at) == roles.function)
        };
        if let Some(unread) = kept
            .filter(|_| idle.is_empty() && roles.check.iter().all(is_local))
            .find(|it| !is_read(it))
        {
            let marks = self.saying(format!("{nothing}, and no test reads “{unread}”."));
            return Some(
                marks
                    .tests(&roles.check)
                    .about(std::slice::from_ref(unread)),
            );
        }
        let range = Some(self.range())
            .filter(|it| it.len() > 1)
            .unwrap_or_default();
        if let Some(&test) = idle.first() {
            let outcomes = source.conditions[test].outcomes;
            let what = match outcomes {
                _ if jobs[test].safe > 0 => "refuses safe squares",
                Some([0, 0]) => "never runs",
                Some([_, 0]) => "is never true",
                Some([0, _]) => "is always true",
                _ if jobs[test].attacked > 0 => {
                    "refuses only squares that are attacked another way too"
                }
                _ => "never refuses a square",
            };
            let loops = if outcomes == Some([0, 0]) {
                self.loops_of(test)
            } else {
                Vec::new()
            };
            let marks = self.saying(format!("{nothing}, and {} {what}.", self.test(test)));
            let marks = marks.at(&loops).tests(&[test]).at(&self.feeds(test));
            let is_blind = jobs.iter().all(|it| it.attacked == 0);
            let marks = if is_blind {
                marks.at(&roles.gates).at(&roles.choose)
            } else {
                marks
            };
            let more: Vec<_> = idle.iter().flat_map(|&it| self.feeds(it)).collect();
            let marks = marks
                .at(&self.answers_near(test))
                .tests(&idle)
                .at(&more)
                .at(&range);
            return Some(marks.at(&roles.gates).about(&source.conditions[test].reads));
        }
        let mut feeds: Vec<_> = roles.check.iter().flat_map(|&it| self.feeds(it)).collect();
        feeds.retain(|&it| source.is(it, Loop));
        let marks = self.saying(format!("{nothing}: the check has no test for that."));
        Some(marks.tests(&roles.check).at(&feeds).at(&range))
    }

    pub(super) fn refused(&self, heard: &Heard) -> Option<Marks<'_>> {
        let (source, roles) = (&self.source, &self.roles);
        let (square, held) = (self.shown(heard.square?), heard.event.turn()?.held());
        let is_unusual = |&it: &usize| {
            self.hearing.jobs[it]
                .refuses_when
                .zip(held)
                .is_some_and(|(usual, now)| usual != now)
        };
        let Some(test) = heard.decider.filter(|it| !is_unusual(it)) else {
            // What no condition decided lies with the check's own answer, most likely its last.
            let mut answers = self.answers();
            answers.retain(|&it| source[it].parent.is_some_and(|it| !source.is(it, Branch)));
            answers.reverse();
            let loops: Vec<_> = answers.iter().flat_map(|&it| self.own_loops(it)).collect();
            let why = match heard.decider {
                Some(_) => "though none of its tests has found a clash",
                None => "before any of its tests has run",
            };
            let marks = self.saying(format!("the check turns {square} down {why}."));
            return Some(
                marks
                    .at(&answers)
                    .at(&loops)
                    .at(&roles.gates)
                    .tests(heard.decider.as_slice()),
            );
        };
        let (name, reads) = (self.test(test), &source.conditions[test].reads);
        if let Some((line, container, queen)) = self.unrestored(heard, reads) {
            let sentence = format!(
                "“{container}” still holds what line {line} put there for {queen}, who is gone, so {name} refuses {square}."
            );
            let names = [container];
            let undos = self.changers(&names, line);
            let others = if undos.is_empty() {
                &roles.undo[..]
            } else {
                &[]
            };
            return Some(
                self.saying(sentence)
                    .at(&undos)
                    .lines([line])
                    .at(others)
                    .about(&names),
            );
        }
        let sentence = match held {
            Some(held) => format!(
                "{name} is {held} for {square}, which refuses it, though no queen attacks it."
            ),
            None => format!("{name} refuses {square}, though no queen attacks it."),
        };
        let others: Vec<_> = self.answers_near(test).into_iter().skip(1).collect();
        let marks = self.saying(sentence).tests(&[test]).at(&self.feeds(test));
        Some(marks.at(&others).at(&roles.gates).about(reads))
    }

    /// An earlier write to one of these containers that was not undone: its line, the container and its queen.
    fn unrestored(&self, heard: &Heard, reads: &[String]) -> Option<(u32, String, String)> {
        let (source, roles) = (&self.source, &self.roles);
        let read_in = |at: usize| {
            source[at]
                .changes
                .iter()
                .find(|it| reads.contains(it))
                .cloned()
        };
        let earlier = self
            .hearing
            .heard
            .iter()
            .take_while(|it| it.event.source < heard.event.source);
        let seen = earlier
            .filter(|it| it.event.kind == TraceEventKind::Stale)
            .find_map(|it| {
                let queen = it
                    .square
                    .map_or("a queen".into(), |queen| self.shown(queen).to_string());
                Some((
                    it.event.line,
                    source.on_line(it.event.line).find_map(read_in)?,
                    queen,
                ))
            });
        // A printed trace shows no containers, but the source shows one that is written and never put back.
        let is_undone = |at: usize| {
            roles
                .undo
                .iter()
                .any(|&it| share(&source[it].changes, &source[at].changes))
        };
        let mut writers = self
            .writers(reads)
            .into_iter()
            .filter(|_| self.trace.log.printed);
        let written = writers.find(|&it| roles.choose.contains(&it) && !is_undone(it));
        seen.or_else(|| {
            Some((
                source[written?].line,
                read_in(written?)?,
                "an earlier queen".into(),
            ))
        })
    }
}
