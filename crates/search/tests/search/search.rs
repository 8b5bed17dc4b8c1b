//! Stepping, seeking and refusing, on seeded random puzzles.

use crate::common::{algorithms, puzzles, search, seeded};
use proptest::prelude::*;
use queenstep_search::{
    Algorithm, Error, Goal, Meter, Outcome, Puzzle, Search, Square, StepKind, solve_n_queens,
    total_n_queens,
};

fn stepped(mut search: Search, steps: u64) -> Search {
    (0..steps).map_while(|_| search.step()).count();
    search
}

fn reach(search: &mut Search, goal: &Goal, budget: u64) {
    while search.seek_within(goal, budget) == Outcome::Paused {}
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn back_undoes_step(puzzle in puzzles(1..=32), algorithm in algorithms()) {
        let mut search = Search::new(puzzle, algorithm);
        let mut trail = Vec::new();
        for _ in 0..1500 {
            let before = search.scene();
            let Some(step) = search.step() else { break };
            trail.push((before, step));
        }
        for (before, step) in trail.into_iter().rev() {
            prop_assert_eq!(search.back(), Some(step));
            prop_assert_eq!(search.scene(), before);
        }
        prop_assert_eq!(search.back(), None);
    }

    #[test]
    fn seeking_equals_stepping(
        puzzle in puzzles(1..=32),
        algorithm in algorithms(),
        targets in prop::collection::vec(0..60_000u64, 4),
        budget in 1..5000u64,
    ) {
        let start = Search::new(puzzle, algorithm);
        let (mut at_once, mut in_slices) = (start.clone(), start.clone());
        for target in targets {
            let expected = stepped(start.clone(), target).scene();
            prop_assert_eq!(at_once.seek(target), expected.state.index);
            prop_assert_eq!(&at_once.scene(), &expected);
            reach(&mut in_slices, &Goal::Reading(Meter::Steps, target), budget);
            prop_assert_eq!(&in_slices.scene(), &expected);
        }
    }

    #[test]
    fn every_solution_is_valid_and_can_be_sought(puzzle in puzzles(1..=7), algorithm in algorithms()) {
        let mut walker = Search::new(puzzle.clone(), algorithm);
        let mut seeker = walker.clone();
        let mut boards = Vec::new();
        while walker.any(|step| step.kind == StepKind::Solution) {
            let state = walker.state();
            let queens: Vec<_> = (0..).zip(&state.queens).map(|(row, col)| (row, i32::from(col.unwrap()))).collect();
            for (at, &(row, col)) in queens.iter().enumerate() {
                prop_assert!(queens[..at].iter().all(|&(r, c)| c != col && (c - col).abs() != row - r));
                prop_assert!(!puzzle.blocked().contains(&Square::new(row as u8, col as u8)));
            }
            prop_assert!(puzzle.given().iter().all(|queen| queens.contains(&(queen.row.into(), queen.col.into()))));
            prop_assert!(seeker.seek_solution(state.counts.solutions));
            prop_assert_eq!(&seeker.state(), &state);
            boards.push(queens.iter().map(|&(_, col)| col as usize).collect::<Vec<_>>());
        }

        let before = seeker.state();
        prop_assert!(!seeker.seek_solution(boards.len() as u64 + 1));
        prop_assert_eq!(seeker.state(), before);

        // So every algorithm finds the same set.
        boards.sort();
        let solved = solve_n_queens(&puzzle).unwrap();
        let columns = |rows: &Vec<String>| rows.iter().map(|row| row.find('Q').unwrap()).collect::<Vec<_>>();
        prop_assert_eq!(boards, solved.iter().map(columns).collect::<Vec<_>>());
        prop_assert_eq!(search_totals(&puzzle, algorithm), (walker.index(), walker.state().counts));
    }

    #[test]
    fn larger_steps_stop_on_their_own_kinds(
        puzzle in puzzles(1..=8),
        algorithm in algorithms(),
        start in 0..3000u64,
        meter in prop::sample::select(&[Meter::Steps, Meter::Decisions, Meter::Moves][..]),
        count in 1..2000u64,
    ) {
        let origin = stepped(Search::new(puzzle, algorithm), start);

        let (mut walker, mut seeker, mut left) = (origin.clone(), origin.clone(), count);
        walker.any(|step| {
            left -= u64::from(meter.counts(step.kind));
            left == 0 || step.kind == StepKind::Solution
        });
        reach(&mut seeker, &origin.state().goal_ahead(meter, count, true), 100);
        prop_assert_eq!(seeker.state(), walker.state());

        let (mut walker, mut seeker) = (origin.clone(), origin.clone());
        while walker.back().is_some() && !walker.state().last.is_some_and(|step| meter.counts(step.kind)) {}
        reach(&mut seeker, &origin.state().goal_back(meter), 100);
        prop_assert_eq!(seeker.state(), walker.state());
    }

    #[test]
    fn a_branch_can_be_skipped_and_entered_again(puzzle in puzzles(4..=7), algorithm in algorithms(), start in 0..3000u64) {
        let mut seeker = stepped(Search::new(puzzle, algorithm), start);
        let path = seeker.scene().path;
        prop_assume!(!path.is_empty());
        let columns: Vec<_> = path.iter().map(|queen| queen.col).collect();

        let mut walker = seeker.clone();
        walker.any(|step| step.kind == StepKind::Remove && step.square() == path.last().copied());
        reach(&mut seeker, &Goal::Exit(columns.clone()), 100);
        prop_assert_eq!(seeker.state(), walker.state());

        reach(&mut seeker, &Goal::Entry(columns), 100);
        prop_assert_eq!(seeker.state().last.unwrap().kind, StepKind::Place);
        prop_assert_eq!(seeker.scene().path, path);
    }
}

fn search_totals(puzzle: &Puzzle, algorithm: Algorithm) -> (u64, queenstep_search::Counts) {
    let totals = Search::new(puzzle.clone(), algorithm).totals().unwrap();
    (totals.steps, totals.counts)
}

#[test]
fn a_far_seek_stops_when_its_budget_is_spent() {
    let mut search = search(32, Algorithm::Sets);
    let far = Goal::Reading(Meter::Steps, 9_000_000_000_000_000);
    assert_eq!(search.seek_within(&far, 10_000), Outcome::Paused);
    assert!(search.index() > 0);
}

#[test]
fn the_timeline_marks_add_up_to_every_solution() {
    let steps: Vec<_> = search(8, Algorithm::Sets)
        .filter(|step| step.kind == StepKind::Solution)
        .map(|step| step.index)
        .collect();
    let marks = search(8, Algorithm::Sets).overview().unwrap().marks;
    assert_eq!(
        marks.iter().map(|mark| mark.step).collect::<Vec<_>>(),
        steps
    );

    let marks = search(10, Algorithm::Sets).overview().unwrap().marks;
    assert_eq!(marks.iter().map(|mark| mark.solutions).sum::<u64>(), 724);
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let at = Square::new;
    let message = |result: Result<Puzzle, Error>| result.unwrap_err().to_string();
    assert_eq!(
        message(Puzzle::new(264)),
        "n must be a whole number from 1 to 32, not 264"
    );
    assert_eq!(
        message(Puzzle::with(4, &[at(2, 2), at(0, 0)], &[])),
        "the given queens on (0, 0) and (2, 2) attack each other"
    );
    assert_eq!(
        Puzzle::with(4, &[at(1, 1)], &[at(1, 1)]),
        Err(Error::GivenBlocked(at(1, 1)))
    );
    assert!(
        message(Puzzle::with(4, &[], &[at(0, 4)]))
            .contains("blocked square (0, 4) is off the board")
    );
    assert_eq!(
        Puzzle::with(4, &[at(0, 1), at(0, 1)], &[]).unwrap().given(),
        [at(0, 1)]
    );
    assert_eq!(
        solve_n_queens(&Puzzle::new(14).unwrap()),
        Err(Error::Size { n: 14, max: 13 })
    );
    assert_eq!(
        total_n_queens(&Puzzle::new(21).unwrap()),
        Err(Error::Size { n: 21, max: 20 })
    );
    assert!(matches!(
        search(32, Algorithm::Sets).totals(),
        Err(Error::TotalsTooLarge { .. })
    ));
}
