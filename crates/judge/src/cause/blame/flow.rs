//! Faults of the search's course: its loop, its calls, its returns and its base case.

use super::super::hearing::Heard;
use super::super::inquiry::Inquiry;
use super::super::structure::StatementKind::{Branch, Return};
use super::marks::Marks;
use crate::read::counted;
use crate::trace::acceptance::Results;
use crate::trace::event::TraceEventKind;
use crate::trace::facts::RunFacts;
use crate::trace::{TracedFault, wording};

impl Inquiry<'_> {
    fn exits(&self) -> impl Iterator<Item = &Heard<'_>> {
        self.hearing
            .heard
            .iter()
            .filter(|it| it.event.kind == TraceEventKind::Left)
    }

    fn base_test(&self) -> Option<usize> {
        self.roles
            .base
            .iter()
            .flat_map(|&it| self.source.conditions_of(it))
            .next()
    }

    fn at_base_case(&self, sentence: String) -> Marks<'_> {
        let (roles, test) = (&self.roles, self.base_test());
        let mut feeds = test.map_or(Vec::new(), |it| self.feeds(it));
        feeds.retain(|it| !roles.choose.contains(it) && !roles.undo.contains(it));
        let names = test.map_or(&[][..], |it| &self.source.conditions[it].reads);
        self.saying(sentence)
            .at(&roles.base)
            .at(&feeds)
            .about(names)
    }

    pub(super) fn no_turn(&self, case: &RunFacts, fault: &TracedFault) -> Option<Marks<'_>> {
        let (source, roles) = (&self.source, &self.roles);
        let (square, search) = (self.shown(fault.square?), source.search_loop?);
        if let Some(exit) = self.exits().find(|it| it.board == fault.board) {
            let line = exit.event.line;
            let at = exit
                .square
                .map_or(String::new(), |it| format!(" at {}", self.shown(it)));
            let guards = source.on_line(line).filter_map(|it| source[it].parent);
            let guards: Vec<_> = guards.filter(|&it| source.is(it, Branch)).collect();
            // The exit may hang on what a deeper call returned.
            let has_value =
                |it: usize| source.is(it, Return) && source[it].text.len() > "return;".len();
            let hangs = guards.iter().any(|it| roles.explore.contains(it));
            let returns: Vec<_> = source
                .beside(search)
                .filter(|&it| hangs && has_value(it))
                .collect();
            let marks = self.saying(format!(
                "line {line} leaves the loop{at}, so {square} never gets its turn."
            ));
            return Some(marks.lines([line]).at(&guards).at(&returns).at(if hangs {
                &roles.base
            } else {
                &[]
            }));
        }
        let is_hidden = |it: &Heard| it.board == fault.board && it.event.at.is_none();
        if self.hearing.turns().any(is_hidden)
            || (roles.explore.is_empty() && self.hearing.crosses().next().is_none())
        {
            // Which square a turn tries does not show, so she may as well have been refused.
            let marks = self.saying(format!(
                "no turn of the loop over “{}” goes on from {square}.",
                source[search].text
            ));
            let tests = roles.base.iter().flat_map(|&it| source.conditions_of(it));
            let tests: Vec<_> = roles.check.iter().copied().chain(tests).collect();
            return Some(marks.at(&[search]).tests(&tests).at(&self.range()));
        }
        let lost = fault
            .lost
            .iter()
            .flatten()
            .copied()
            .collect::<crate::read::Board>();
        let is_mirrored = case
            .walk
            .solutions()
            .any(|it| it.board == lost.mirrored(self.trace.size));
        let sentence = format!(
            "the loop over “{}” never gives {square} a turn.",
            source[search].text
        );
        let marks = self
            .saying(sentence)
            .at(&self.range())
            .about(&source[search].reads);
        // A printed trace does not tell of an exit. A search of half the board owes the other half to its results.
        let marks = marks.at(if self.trace.log.printed {
            &roles.exits
        } else {
            &[]
        });
        let is_halved = is_mirrored && fault.board.len() == 0 && self.results().len() > 3;
        Some(if is_halved {
            marks.at(&roles.base).at(&self.results())
        } else {
            marks
        })
    }

    pub(super) fn out_of_range(&self, value: i32) -> Option<Marks<'_>> {
        let search = &self.source[self.source.search_loop?];
        let sentence = format!(
            "the loop over “{}” reaches {value}, and the check lets it through.",
            search.text
        );
        Some(self.saying(sentence).at(&self.range()).about(&search.sets))
    }

    pub(super) fn wrong_call(&self, line: u32, row: i32) -> Marks<'_> {
        let call = self.source.on_line(line).last();
        let call = call.map_or("this call".into(), |it| {
            format!("“{}”", self.source[it].text)
        });
        let name = wording::line_name(self.trace.axis);
        self.saying(format!("{call} leads to {name} {row}."))
            .lines([line])
    }

    pub(super) fn returns_early(&self) -> Option<Marks<'_>> {
        let seen = self.exits().next().map(|it| it.event.line);
        let line = seen.or(self.roles.exits.first().map(|&it| self.source[it].line))?;
        let sentence = format!(
            "after the first solution, line {line} leaves the loop with squares still to try."
        );
        let guards = self
            .source
            .on_line(line)
            .filter_map(|it| self.source[it].parent);
        let guards: Vec<_> = guards
            .filter(|it| self.roles.explore.contains(it))
            .collect();
        Some(self.saying(sentence).lines([line]).at(&guards))
    }

    pub(super) fn stops_short(&self, fault: &TracedFault) -> Marks<'_> {
        let subject = self
            .base_test()
            .map_or("the program".into(), |it| self.test(it));
        let (queens, size) = (counted(fault.board.len(), "queen"), self.trace.size);
        let accepts =
            |it: &&Heard| it.event.kind == TraceEventKind::Solution && it.board == fault.board;
        let said = self
            .hearing
            .heard
            .iter()
            .find(accepts)
            .map(|it| it.event.line);
        let marks = self.at_base_case(format!(
            "{subject} ends the search with {queens} of {size} on the board."
        ));
        // Short by one, it is the test. Shorter, the test may have been handed a wrong depth.
        let calls = [self.roles.explore.clone(), self.starts()].concat();
        marks
            .lines(said)
            .at(if fault.board.len() + 1 == size.into() {
                &[]
            } else {
                &calls
            })
    }

    pub(super) fn goes_on(&self) -> Marks<'_> {
        let subject = self.base_test().map_or("nothing ends".into(), |it| {
            format!("{} does not end", self.test(it))
        });
        let sentence = format!(
            "{subject} the search when all {} queens stand.",
            self.trace.size
        );
        self.at_base_case(sentence).at(&self.roles.explore)
    }

    /// The base case did not hold once for each solution that the search reached.
    pub(in crate::cause) fn not_taken(&self, case: &RunFacts) -> Option<Marks<'_>> {
        let (test, size) = (self.base_test()?, self.trace.size);
        let found = [case.walk.full.len(), case.walk.solutions().count()].map(|it| it as u32);
        // Where the search is in one arm of the branch, the result may be in either.
        let at = self.source.conditions[test].statement?;
        let is_fork = self
            .roles
            .explore
            .iter()
            .any(|&it| self.source.is_in(it, at));
        let is_due = |[no, yes]: [u32; 2]| found.contains(&yes) || (is_fork && found.contains(&no));
        let is_full = |it: &&Heard| it.board.len() == size.into();
        let is_amiss = match self.source.conditions[test].outcomes {
            Some(outcomes) => !is_due(outcomes) && self.trace.log.finished,
            None => self.hearing.turns().any(|it| is_full(&it)),
        };
        let sentence = format!(
            "{} does not hold just when all {size} queens stand.",
            self.test(test)
        );
        // Of several branches that return early, nothing says which is meant to take a solution.
        let is_only = self.roles.base.len() == 1 && !self.roles.explore.is_empty();
        (is_amiss && (is_only || matches!(case.results, Results::Unknown)))
            .then(|| self.at_base_case(sentence))
    }
}
