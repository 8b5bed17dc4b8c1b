//! Which statements are the five parts of the search: base case, check, choose, explore and undo.

use super::hearing::Job;
use super::structure::StatementKind::{Branch, Break, Loop, Return};
use super::structure::{Structure, share};
use crate::trace::Move;

/// Each is a list of statements, but for `check`.
#[derive(Default)]
pub(super) struct Roles {
    pub function: Option<usize>,
    /// All that a turn may run, short of going deeper.
    pub turn: Vec<usize>,
    pub base: Vec<usize>,
    /// The conditions that may decide a turn, and the statements of the loop that consult them.
    pub check: Vec<usize>,
    pub gates: Vec<usize>,
    pub choose: Vec<usize>,
    pub explore: Vec<usize>,
    pub undo: Vec<usize>,
    /// The ways out of the search loop.
    pub exits: Vec<usize>,
}

struct Finder<'a> {
    source: &'a Structure,
    jobs: &'a [Job],
    search: usize,
    function: Option<usize>,
    /// The functions that the search leads to.
    helpers: Vec<usize>,
}

impl Finder<'_> {
    /// The statement, and those of the functions that it calls, other than the search.
    fn with_helpers(&self, at: usize) -> impl Iterator<Item = usize> {
        let reached = self.source.reached_from(at, self.function).into_iter();
        let helpers = reached.filter(|&it| Some(it) != self.function);
        std::iter::once(at).chain(helpers.flat_map(|it| self.source.inside(it)))
    }

    fn tests(&self, at: usize) -> impl Iterator<Item = usize> {
        self.with_helpers(at)
            .flat_map(|it| self.source.conditions_of(it))
    }

    fn refuses(&self, at: usize) -> bool {
        self.tests(at).any(|it| self.jobs[it].attacked > 0)
    }

    fn goes_deeper(&self, at: usize) -> bool {
        let reached = self.source.reached_from(at, self.function);
        self.function.is_some_and(|it| reached.contains(&it))
    }

    /// By the search. What prints the results may test them too.
    fn is_tested(&self, name: &String) -> bool {
        let source = self.source;
        let is_searching = |at: usize| {
            let own = source.function_of(at);
            own == self.function || own.is_some_and(|it| self.helpers.contains(&it))
        };
        source
            .conditions
            .iter()
            .any(|it| it.reads.contains(name) && it.statement.is_none_or(is_searching))
    }

    fn gives(&self, at: usize) -> bool {
        self.with_helpers(at).any(|it| self.source[it].gives)
    }

    /// It prints, returns, or writes something that the search does not look at.
    fn is_result(&self, at: usize) -> bool {
        let this = &self.source[at];
        let mut written = this.changes.iter().chain(&this.sets);
        let keeps = written.any(|it| !self.is_tested(it) && !self.source.is_board(it));
        (keeps || this.kind == Return || self.gives(at)) && !self.goes_deeper(at)
    }

    /// A branch before the loop that asks a helper about the caller's queen, and returns, ahead of another branch.
    fn turns_back(&self, at: usize) -> bool {
        let source = self.source;
        let is_early = |it: usize| source.is(it, Branch) && it < self.search;
        let only_returns = source
            .inside(at)
            .next()
            .is_some_and(|it| source.is(it, Return));
        let is_followed = source.beside(at).any(|it| it > at && is_early(it));
        is_early(at)
            && (self.refuses(at) || (!source[at].calls.is_empty() && only_returns && is_followed))
    }

    /// A branch that leads to a result. It stands before the loop, or in it after the check.
    fn is_base(&self, at: usize) -> bool {
        let (source, search) = (self.source, self.search);
        let is_in_place = if source.is_in(at, search) {
            let is_guarded = source[at].parent != Some(search);
            let is_checked = source.inside(search).any(|it| it < at && self.refuses(it));
            let is_late = source
                .inside(search)
                .any(|it| it < at && self.goes_deeper(it));
            (is_guarded || is_checked) && !is_late && source[at].calls.is_empty()
        } else {
            let is_caller = self.function.is_some_and(|it| source.is_in(at, it));
            at < search
                && (is_caller
                    || source
                        .around(at)
                        .any(|it| source.is(it, Loop) && source.is_in(search, it)))
        };
        let mut children = source
            .inside(at)
            .filter(|&it| source[it].parent == Some(at));
        let is_check = || self.goes_deeper(at) || self.refuses(at) || self.turns_back(at);
        source.is(at, Branch) && is_in_place && !is_check() && children.any(|it| self.is_result(it))
    }

    /// A test in a function that only shows the board is no part of the check.
    fn only_shows(&self, at: usize) -> bool {
        let helper = self
            .source
            .function_of(at)
            .filter(|&it| Some(it) != self.function);
        let body: Vec<_> = helper.map_or(vec![at], |it| self.source.inside(it).collect());
        let gives = body.iter().any(|&it| self.source[it].gives);
        gives
            && !body
                .iter()
                .any(|&it| self.refuses(it) || self.goes_deeper(it))
    }

    /// It changes a container or updates a mask, and tests nothing.
    fn is_change(&self, at: usize) -> bool {
        let this = &self.source[at];
        let is_update =
            share(&this.sets, &this.reads) && this.sets.iter().any(|it| self.is_tested(it));
        let changes = self
            .with_helpers(at)
            .any(|it| !self.source[it].changes.is_empty());
        (is_update || changes) && !self.refuses(at) && !self.goes_deeper(at)
    }

    fn leaves(&self, at: usize) -> bool {
        let own_loop = self.source.around(at).find(|&it| self.source.is(it, Loop));
        self.source.is(at, Return) || (self.source.is(at, Break) && own_loop == Some(self.search))
    }
}

fn those(all: &[usize], keep: impl Fn(usize) -> bool) -> Vec<usize> {
    all.iter().copied().filter(|&it| keep(it)).collect()
}

impl Roles {
    pub fn new(source: &Structure, made: &[Move], jobs: &[Job]) -> Self {
        let Some(search) = source.search_loop else {
            let check = (0..jobs.len()).filter(|&at| jobs[at].attacked + jobs[at].safe > 0);
            return Self {
                check: check.collect(),
                ..Self::default()
            };
        };
        let function = source.function_of(search);
        let finder = Finder {
            source,
            jobs,
            search,
            function,
            helpers: source
                .beside(search)
                .flat_map(|it| source.reached_from(it, function))
                .collect(),
        };
        let (body, beside): (Vec<_>, Vec<_>) = (
            source.inside(search).collect(),
            source.beside(search).collect(),
        );
        let explore = those(&body, |at| finder.goes_deeper(at));
        let base = those(&beside, |at| finder.is_base(at));
        // The other arm of a base case holds the loop, or the deeper call.
        let is_in_base = |at: usize| {
            let holds =
                |&it: &usize| it == at || (source.is_in(at, it) && !source.is_in(search, it));
            base.iter().any(holds) && !explore.contains(&at)
        };
        let own = those(&beside, |at| {
            (body.contains(&at) && !is_in_base(at)) || (function.is_some() && finder.turns_back(at))
        });
        let mut turn: Vec<_> = own.iter().flat_map(|&at| finder.with_helpers(at)).collect();
        turn.sort_unstable();
        turn.dedup();
        let testing = those(&turn, |at| !finder.only_shows(at)).into_iter();
        let check: Vec<_> = testing.flat_map(|at| source.conditions_of(at)).collect();

        // What a turn changes before it goes deeper is its choice, and what it changes afterwards is the undo.
        let moves = |at: usize, places: bool| {
            let mut early = made.iter().take(2000);
            early.any(|it| it.places == places && it.line == source[at].line)
        };
        let changes = those(&beside, |at| !is_in_base(at) && finder.is_change(at));
        let call = explore.first().copied();
        Self {
            choose: those(&changes, |at| {
                own.contains(&at) && call.map_or(moves(at, true), |call| at < call)
            }),
            undo: those(&changes, |at| match call {
                Some(call) => at > call && (own.contains(&at) || moves(at, false)),
                None => moves(at, false) && !moves(at, true),
            }),
            exits: those(&body, |at| finder.leaves(at)),
            gates: those(&own, |at| finder.tests(at).any(|it| check.contains(&it))),
            function,
            turn,
            base,
            check,
            explore,
        }
    }
}
