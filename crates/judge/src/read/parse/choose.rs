//! Picks the answer among the candidates. What evidence does not settle is asked.

use super::candidates::{Candidates, as_size};
use super::counts::Truth;
use super::group::{Form, Group, groups};
use super::strips::{Found, gather};
use super::words::{Figure, Role};
use crate::read::answer::Aside;
use crate::read::assess::compare;
use crate::read::{Answer, Board, Problem, Question, Verdict};

const MAX_CANDIDATES: usize = 16;

/// Picks the answer. `accepted` holds the full boards that a trace reached, if there is one: among
/// rival candidates, they pick the one that lists them, as they are or transposed.
pub(crate) fn choose_answer(
    text: &str,
    question: Question,
    accepted: &[Board],
) -> Result<Answer, Problem> {
    let truth = Truth::default();
    let [own, expected] = gather(text, &truth)?;
    let is_solution = |it: &&Board| it.is_solution(question.n.unwrap_or(it.len() as u8));
    let reached = accepted.iter().filter(is_solution).count() as u64;
    let mut it = candidates_in(&own, question.n, reached, &truth)?;
    let first = expected.strips.first().map(|it| it.line);
    if let Some(line) = first.or(expected.figures.first().map(|it| it.line)) {
        it.set_aside(Aside::Expected, line);
        if it.boards.is_empty() && it.counts.is_empty() && it.refusal.is_none() {
            it = candidates_in(&expected, question.n, reached, &truth)?;
            it.is_in_doubt = true;
        }
    }
    it.is_in_doubt |= own.is_document && it.boards.is_empty() && accepted.is_empty();
    // A trace can choose between lists of boards, but not whether a number is their total.
    let may_pick = !accepted.is_empty() && it.counts.is_empty();
    let boards = it.boards.into_iter().map(|it| it.0);
    let mut all: Vec<_> = boards.chain(it.counts).take(MAX_CANDIDATES).collect();
    let unchecked = it.unchecked;
    match it.refusal {
        _ if !all.is_empty() => {}
        Some(problem) => return Err(problem),
        None if own.skipped.is_empty() && unchecked.is_empty() => return Err(Problem::Empty),
        None => return Err(Problem::NoAnswer { unchecked }),
    }

    // Answers for several sizes count as one answer only if all of them are right.
    let outcome = |it: &Answer| {
        let verdict = compare(it, question.task, truth.solutions(it.size)).verdict;
        (verdict != Verdict::Correct).then_some((verdict, it.size))
    };
    let is_open = it.is_in_doubt || all.len() == MAX_CANDIDATES;
    let agree = !is_open && all[1..].iter().all(|it| outcome(it) == outcome(&all[0]));
    let chosen = question.choice.filter(|&at| at < all.len());
    let picked = || all.iter().position(|it| may_pick && lists(it, accepted));
    // In a table of counts, the row for the largest size is taken as the answer.
    let is_table = all.iter().all(|it| it.boards().is_empty());
    let largest = (0..all.len()).rev().max_by_key(|&at| all[at].size);
    let agreed = largest.filter(|_| is_table).unwrap_or(0);
    let Some(at) = chosen.or(agree.then_some(agreed)).or_else(picked) else {
        return Err(Problem::Ambiguous(all));
    };
    let mut answer = all.swap_remove(at);
    (answer.notes.unchecked, answer.notes.skipped) = (unchecked, own.skipped);
    answer.notes.wrong_counts = truth.wrong_counts(&own.figures, answer.size);
    Ok(answer)
}

fn lists(answer: &Answer, accepted: &[Board]) -> bool {
    let printed = || answer.boards().iter().map(|it| it.1);
    let accepted = || accepted.iter().copied();
    printed().eq(accepted()) || printed().map(Board::transposed).eq(accepted())
}

fn candidates_in<'a>(
    found: &'a Found,
    n: Option<u8>,
    solutions_reached: u64,
    truth: &Truth,
) -> Result<Candidates<'a>, Problem> {
    let (mut groups, mut figures) = (groups(&found.strips, n)?, found.figures.clone());
    // A long number on its own is a count. With a digit for each row, it may be a board too.
    for figure in groups.iter().filter_map(lone_number) {
        figures.insert(figures.partition_point(|it| it.line < figure.line), figure);
    }
    let size = |it: &Group| n.or(as_size(it.first().size)).map(usize::from);
    groups.retain(|it| lone_number(it).is_none() || size(it) == Some(it.width()));

    let has_count = figures.iter().any(|it| it.role >= Role::Bare);
    let mut it = Candidates {
        n,
        solutions_reached,
        ..Candidates::default()
    };
    it.take_groups(&groups, has_count)?;
    let shown = it.boards.first().map(|it| it.0.size);
    it.drop_empty_boards(has_count);
    let mut rivals = figures.clone();
    rivals.retain(|figure| it.take_total(figure, &figures, truth));
    it.take_counts(rivals, shown, truth)?;
    Ok(it)
}

fn lone_number(group: &Group) -> Option<Figure> {
    let strip = group.first();
    (strip.form == Form::Packed && group.strips.len() == 1).then(|| {
        let digits: String = group.cells().map(|it| it.symbol()).collect();
        let mut figure = Figure::new(digits.parse().unwrap_or(i64::MAX), Role::Bare);
        (figure.line, figure.size) = (strip.line, strip.size);
        figure
    })
}
