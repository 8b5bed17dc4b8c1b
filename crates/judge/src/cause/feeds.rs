//! Follows variables through the source: what feeds a condition or a loop, and where a result goes.

use super::inquiry::Inquiry;
use super::structure::StatementKind::{Branch, Continue, Function, Loop, Return};
use super::structure::share;

impl Inquiry<'_> {
    pub(super) fn statements(&self, keep: impl Fn(usize) -> bool) -> Vec<usize> {
        self.source.all().filter(|&at| keep(at)).collect()
    }

    /// The loops of the check that a statement is in, from the innermost.
    pub(super) fn own_loops(&self, at: usize) -> Vec<usize> {
        let source = &self.source;
        let outward = source
            .around(at)
            .take_while(|&it| Some(it) != source.search_loop);
        outward.filter(|&it| source.is(it, Loop)).collect()
    }

    /// The statements that give these variables the values which `at` sees: those in its loops, and the last before.
    pub(super) fn setters(&self, at: usize, names: &[String]) -> Vec<usize> {
        let (source, turn) = (&self.source, &self.roles.turn);
        let outermost = self.own_loops(at).last().copied().unwrap_or(at);
        let mut found = Vec::new();
        for name in names.iter().filter(|it| !source.is_board(it)) {
            let sets =
                |&it: &usize| source[it].sets.contains(name) && Some(it) != source.search_loop;
            let within = std::iter::once(outermost).chain(source.inside(outermost));
            let within: Vec<_> = within.filter(sets).collect();
            let is_looped = within.iter().any(|&it| source.is(it, Loop));
            let before = source
                .beside(at)
                .rev()
                .filter(|&it| it < outermost && !is_looped);
            let mut before = before.filter(sets);
            let last = before
                .next()
                .filter(|it| source.function_of(*it).is_some() || turn.contains(it));
            // A flag is set in several places.
            let flags = before.filter(|it| outermost == at && turn.contains(it));
            found.extend(within.into_iter().chain(last).chain(flags));
        }
        found
    }

    /// The statements of a turn that write one of these containers or masks, other than the board.
    pub(super) fn writers(&self, names: &[String]) -> Vec<usize> {
        let (source, roles) = (&self.source, &self.roles);
        self.statements(|at| {
            let is_part = roles.choose.contains(&at) || roles.undo.contains(&at);
            let masks = source[at].sets.iter().filter(|_| is_part);
            let mut written = source[at].changes.iter().chain(masks);
            (is_part || roles.turn.contains(&at))
                && written.any(|it| names.contains(it) && !source.is_board(it))
        })
    }

    /// What a condition depends on, the nearest first.
    pub(super) fn feeds(&self, condition: usize) -> Vec<usize> {
        let (source, this) = (&self.source, &self.source.conditions[condition]);
        let Some(at) = this.statement else {
            return Vec::new();
        };
        let loops = self.own_loops(at);
        let mut names = this.reads.clone();
        names.extend(loops.iter().flat_map(|&it| source[it].reads.clone()));
        let setters = self.setters(at, &names);
        let further = setters
            .iter()
            .flat_map(|&it| self.setters(it, &source[it].reads))
            .collect();
        // With no variable for the board, what the check looks at may be handed down.
        let has_board = source
            .all()
            .any(|it| source[it].reads.iter().any(|name| source.is_board(name)));
        let calls = if has_board {
            Vec::new()
        } else {
            self.roles.explore.clone()
        };
        let guards = source
            .around(at)
            .filter(|it| source.is(*it, Branch) && self.roles.turn.contains(it));
        [
            self.writers(&this.reads),
            loops,
            setters,
            guards.collect(),
            further,
            calls,
        ]
        .concat()
    }

    /// Where the search loop gets its squares. If they are handed down, that takes in the calls.
    pub(super) fn range(&self) -> Vec<usize> {
        let (source, roles) = (&self.source, &self.roles);
        let Some(search) = source.search_loop else {
            return Vec::new();
        };
        let setters = self.setters(search, &source[search].reads);
        let parameters = roles.function.map_or(&[][..], |it| &source[it].sets);
        // A size is handed down as it is, and what is worked out anew for each call is not a size.
        let inputs = std::iter::once(search).chain(setters.iter().copied());
        let is_handed_down = inputs
            .flat_map(|it| &source[it].reads)
            .filter(|it| parameters.contains(it))
            .count()
            > 1;
        let mut found = [vec![search], self.writers(&source[search].reads), setters].concat();
        if is_handed_down {
            found.sort_by_key(|&it| it == search || source.is_in(it, search));
            let arguments = roles
                .explore
                .iter()
                .flat_map(|&it| self.setters(it, &source[it].reads));
            let calls = [
                roles.explore.clone(),
                arguments.collect(),
                roles.gates.clone(),
                self.starts(),
            ];
            found.splice(1..1, calls.concat().into_iter().take(4));
        }
        found
    }

    /// The calls of the search from outside it.
    pub(super) fn starts(&self) -> Vec<usize> {
        let (source, roles) = (&self.source, &self.roles);
        let calls = |at: usize| {
            roles
                .function
                .is_some_and(|it| source[at].calls.contains(&source[it].text))
        };
        self.statements(|at| calls(at) && !roles.explore.contains(&at))
    }

    /// Where the check gives its answer: its returns, and its jumps to the next turn.
    pub(super) fn answers(&self) -> Vec<usize> {
        let (source, roles) = (&self.source, &self.roles);
        let checks = |function: usize| {
            let mut tests = source
                .inside(function)
                .flat_map(|it| source.conditions_of(it));
            Some(function) != roles.function && tests.any(|it| roles.check.contains(&it))
        };
        self.statements(|at| {
            let is_answer = source.is(at, Return) && source.function_of(at).is_some_and(checks);
            roles.turn.contains(&at) && (is_answer || source.is(at, Continue))
        })
    }

    /// The statements that give one of these variables its first value.
    pub(super) fn makers(&self, names: &[String]) -> Vec<usize> {
        let source = &self.source;
        let passes = |at: usize| source.is(at, Loop) || source.is(at, Function);
        self.statements(|at| share(&source[at].sets, names) && !passes(at))
    }

    /// The way of a solution from the base case to the output: what stores, counts, returns or prints it.
    pub(super) fn results(&self) -> Vec<usize> {
        let (source, roles) = (&self.source, &self.roles);
        let is_search = |at: usize| {
            source
                .search_loop
                .is_some_and(|it| at == it || source.is_in(it, at))
        };
        let is_part = |at: usize| {
            [&roles.choose, &roles.undo, &roles.base, &roles.gates]
                .iter()
                .any(|it| it.contains(&at))
        };
        let is_stored = |at: usize| {
            roles.base.iter().any(|&it| source.is_in(at, it)) && !roles.turn.contains(&at)
        };
        let printers = self.statements(|at| source[at].gives && !roles.turn.contains(&at));
        let mut found = self.statements(|at| is_stored(at) && !is_search(at));
        if found.is_empty() {
            found = self.statements(|at| source[at].gives);
        }
        let (stored, mut next) = (found.len(), 0);
        while let Some(&at) = found.get(next) {
            next += 1;
            let this = &source[at];
            let written = this
                .sets
                .iter()
                .chain(&this.changes)
                .filter(|it| !source.is_board(it));
            let written: Vec<_> = written.cloned().collect();
            let function = source.function_of(at).filter(|_| this.kind == Return);
            let called = source.reached_from(at, roles.function);
            let follows = |it: usize| {
                let other = &source[it];
                let uses = share(&other.reads, &written) || share(&other.sets, &written);
                let calls =
                    function.is_some_and(|function| other.calls.contains(&source[function].text));
                let is_called = source
                    .function_of(it)
                    .is_some_and(|own| called.contains(&own) && Some(own) != roles.function);
                let is_last = other.kind == Return
                    && this.kind != Return
                    && source.function_of(it) == source.function_of(at);
                other.kind != Function
                    && (uses || calls || is_called || is_last || other.parent == Some(at))
            };
            found.extend(self.statements(|it| {
                !found.contains(&it) && !is_part(it) && !is_search(it) && follows(it)
            }));
        }
        // What it prints may come from another variable than the board that was followed.
        let read: Vec<_> = found[..stored]
            .iter()
            .flat_map(|&it| source[it].reads.clone())
            .collect();
        found.extend(printers.into_iter().chain(self.writers(&read)));
        // A line with no variable and no number, such as a bare return or an empty list, spoils no board.
        found.retain(|&at| {
            let has_number = source[at].text.contains(|it: char| it.is_ascii_digit());
            let has_value = source.is(at, Return) && source[at].text.len() > "return;".len();
            has_number || has_value || source[at].reads.iter().any(|it| it != "print")
        });
        found[..].sort_by_key(|&at| (!is_stored(at), source.is(at, Loop)));
        found
    }
}
