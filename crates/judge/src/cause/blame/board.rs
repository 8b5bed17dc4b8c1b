//! Faults in keeping the board, and in getting it out: making, placing, lifting, storing and printing.

use super::super::inquiry::Inquiry;
use super::super::structure::StatementKind::{Branch, Loop, Other};
use super::super::structure::share;
use super::marks::Marks;
use crate::read::{Board, counted};
use crate::trace::TracedFault;
use crate::trace::acceptance::Results;
use crate::trace::event::TraceEventKind;
use crate::trace::facts::RunFacts;

impl Inquiry<'_> {
    fn board(&self) -> &[String] {
        self.source.board.as_slice()
    }

    /// The statements of the search that change these containers, but for those on one line.
    pub(super) fn changers(&self, names: &[String], but: u32) -> Vec<usize> {
        let (source, roles) = (&self.source, &self.roles);
        self.statements(|at| {
            let is_near =
                roles.turn.contains(&at) || roles.function.is_some_and(|it| source.is_in(at, it));
            is_near && share(&source[at].changes, names) && source[at].line != but
        })
    }

    /// Before the fault, a turn put its queen on another square than the one that it tried.
    pub(super) fn misplaced(&self, case: &RunFacts, fault: &TracedFault) -> Option<Marks<'_>> {
        let stray = self
            .hearing
            .heard
            .iter()
            .find(|it| it.event.kind == TraceEventKind::Stray)?;
        let placed = self.shown(self.trace.log.moves.get(stray.time.checked_sub(1)?)?.square);
        let sentence = format!(
            "in the turn of {}, a queen appears on {placed}.",
            self.shown(stray.square?)
        );
        let marks = self
            .saying(sentence)
            .lines([stray.event.line])
            .at(&self.changers(self.board(), 0));
        let is_earlier = case.acceptance.steps_in(stray.time) <= fault.step + 1;
        is_earlier.then(|| {
            marks
                .at(&self.roles.choose)
                .at(&self.roles.explore)
                .at(&self.starts())
                .about(self.board())
        })
    }

    pub(super) fn not_placed(&self, fault: &TracedFault) -> Option<Marks<'_>> {
        let square = self.shown(fault.square?);
        let marks = self.saying(format!(
            "the turn of {square} goes ahead, but no queen appears there."
        ));
        Some(
            marks
                .at(&self.roles.choose)
                .at(&self.roles.explore)
                .about(self.board()),
        )
    }

    /// After the deeper call, a statement names the board and does nothing, as `==` for `=` does.
    fn idle_undos(&self) -> Vec<usize> {
        let call = self.roles.explore.first();
        self.statements(|at| {
            let this = &self.source[at];
            let acts = this.gives || this.sets.len() + this.changes.len() + this.calls.len() > 0;
            let is_late = self.roles.turn.contains(&at) && call.is_some_and(|&call| at > call);
            is_late && this.kind == Other && !acts && share(&this.reads, self.board())
        })
    }

    pub(super) fn not_undone(&self, fault: &TracedFault) -> Option<Marks<'_>> {
        let (queen, mut moves) = (fault.square?, self.trace.log.moves.iter());
        let line = moves.find(|it| it.square == queen)?.line;
        let held = self
            .board()
            .first()
            .map_or("the board".into(), |it| format!("“{it}”"));
        let undos = [self.idle_undos(), self.changers(self.board(), line)].concat();
        let undo = undos.first().map_or("nothing has".into(), |&it| {
            format!("line {} has not", self.source[it].line)
        });
        let queen = self.shown(queen);
        let marks = self.saying(format!(
            "line {line} puts {queen} in {held}, and {undo} taken her out by the next turn."
        ));
        let call = if undos.is_empty() {
            &self.roles.explore[..]
        } else {
            &[]
        };
        Some(marks.at(&undos).lines([line]).at(call).about(self.board()))
    }

    /// It may be made in the call that starts the search, or under another name.
    fn board_makers(&self) -> Vec<usize> {
        let (source, starts) = (&self.source, self.starts());
        let fills =
            |at: usize| share(&source[at].changes, self.board()) && !self.roles.turn.contains(&at);
        let makers = [self.makers(self.board()), self.statements(fills)].concat();
        let passed = starts
            .iter()
            .flat_map(|&it| &source[it].reads)
            .filter(|it| it.len() > 1);
        let renamed = self.makers(&passed.cloned().collect::<Vec<_>>());
        if makers.is_empty() {
            [renamed, starts].concat()
        } else {
            makers
        }
    }

    pub(super) fn shared_rows(&self) -> Option<Marks<'_>> {
        let name = self.board().first()?;
        let marks = self.saying(format!(
            "every row of “{name}” is the same list, so a write to one shows in all."
        ));
        Some(marks.at(&self.board_makers()).about(self.board()))
    }

    /// The search is right, and what comes out of it is not.
    pub(super) fn spoilt(&self, case: &RunFacts) -> Marks<'_> {
        // The check is in the clear, though it may read a variable of the same name as the results do.
        let mut results = self.results();
        results.retain(|&at| {
            self.source
                .conditions_of(at)
                .all(|it| !self.roles.check.contains(&it))
        });
        let first = results.first().map(|&it| &self.source[it]);
        let names = first.map_or(Vec::new(), |it| it.reads.clone());
        let said = self
            .hearing
            .heard
            .iter()
            .find(|it| it.event.kind == TraceEventKind::Solution);
        let found = counted(case.walk.solutions().count(), "solution");
        match (case.results, first) {
            (Results::Boards(_), Some(store))
                if case.acceptance.is_one_board_repeated()
                    && !store.changes.is_empty()
                    && share(&store.reads, self.board()) =>
            {
                let sentence = format!(
                    "“{}” runs for {found}, but they end up as one board over and over.",
                    store.text
                );
                self.saying(sentence).at(&results[..1]).about(&names)
            }
            (Results::Count(count), _) => {
                let marks = self.saying(format!(
                    "the search reaches {found}, but by way of these lines it reports {count}."
                ));
                marks
                    .at(&results)
                    .lines(said.map(|it| it.event.line))
                    .about(&names)
            }
            (Results::Boards(boards), _) if are_some_of(boards, case) => {
                let sentence = format!(
                    "the search reaches {found}, but by way of these lines it gives only {}.",
                    boards.len()
                );
                let filters = results
                    .iter()
                    .copied()
                    .filter(|&it| self.source.is(it, Loop) || self.source.is(it, Branch));
                self.saying(sentence)
                    .at(&filters.take(2).collect::<Vec<_>>())
                    .at(&results)
                    .about(&names)
            }
            _ => {
                let sentence =
                    "the search finds the right boards, but they are spoilt by way of these lines.";
                let is_looped =
                    |at: usize| self.source.around(at).any(|it| self.source.is(it, Loop));
                let printer = results
                    .iter()
                    .filter(|&&it| self.source[it].gives && is_looped(it));
                // A blank that is not what the printing takes for one spoils every board.
                let marks = self
                    .saying(sentence.into())
                    .at(&results[..results.len().min(1)])
                    .lines(printer.map(|&it| self.source[it].line).take(1))
                    .at(&results[..results.len().min(3)]);
                let marks = marks
                    .at(&self.board_makers())
                    .at(&self.changers(self.board(), 0)[..]
                        .iter()
                        .copied()
                        .skip(1)
                        .collect::<Vec<_>>());
                marks
                    .at(&results)
                    .lines(said.map(|it| it.event.line))
                    .about(&names)
            }
        }
    }
}

/// Boards were dropped on their way out, and none was spoilt.
fn are_some_of(boards: &[(usize, Board)], case: &RunFacts) -> bool {
    let is_solution = |it: &(usize, Board)| it.1.is_solution(case.trace.size);
    (1..case.walk.solutions().count()).contains(&boards.len()) && boards.iter().all(is_solution)
}
