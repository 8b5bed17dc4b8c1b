//! The vector kernel against the plain recursion.

use crate::common::{figure, puzzles, search, seeded};
use proptest::prelude::*;
use queenstep_search::count::{Tally, scalar};
use queenstep_search::tree::Source;
use queenstep_search::{Algorithm, Puzzle, Search, Square, total_n_queens};

fn check(puzzle: &Puzzle) {
    let expected = scalar::tree(puzzle);
    assert_eq!(total_n_queens(puzzle), Ok(expected.solutions), "{puzzle:?}");
    let mut search = Search::new(puzzle.clone(), Algorithm::Sets);
    match search.totals() {
        Ok(_) => assert_eq!(search.whole(), Some(expected), "{puzzle:?}"),
        Err(_) => {
            search.seek(u64::MAX);
            assert_eq!(search.state().counts.placements, expected.placements);
        }
    }
}

#[test]
fn every_plain_board_up_to_12() {
    (1..=12).for_each(|n| check(&Puzzle::new(n).unwrap()));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn random_puzzles(puzzle in puzzles(1..=11)) {
        check(&puzzle);
    }

    /// Boards too wide for 16-bit lanes, kept small by blocking most squares.
    #[test]
    fn wide_puzzles(n in 15..=20u8, odds in prop::collection::vec(0..100u8, 400)) {
        let squares = (0..n).flat_map(|row| (0..n).map(move |col| Square::new(row, col)));
        let blocked: Vec<_> = squares.zip(odds).filter(|&(_, odds)| odds < 32 + 2 * n).map(|(square, _)| square).collect();
        check(&Puzzle::with(n.into(), &[], &blocked).unwrap());
    }

    #[test]
    fn shares_add_up(puzzle in puzzles(1..=10), shares in 1..40usize) {
        let tally = Tally::new(puzzle.clone()).unwrap();
        prop_assert_eq!((0..shares).map(|share| tally.share(share, shares)).sum::<u64>(), scalar::tree(&puzzle).solutions);
    }
}

#[test]
fn a_wide_puzzle_keeps_the_solution_that_it_was_made_from() {
    let mut first = search(20, Algorithm::Sets);
    first.seek_solution(1);
    let given: Vec<_> = first.scene().path.into_iter().step_by(4).collect();
    let puzzle = Puzzle::with(20, &given, &[]).unwrap();
    assert!(scalar::tree(&puzzle).solutions > 0);
    check(&puzzle);
}

#[test]
fn seeks_at_n16_agree_with_stepping_from_nearby() {
    let mut seeker = search(16, Algorithm::Sets);
    let totals = seeker.totals().unwrap();
    for part in 0..=40 {
        let start = (totals.steps - 20_000) / 40 * part;
        assert_eq!(seeker.seek(start), start);
        let mut walker = seeker.clone();
        walker.nth(19_999);
        seeker.seek(0);
        seeker.seek(start + 20_000);
        assert_eq!(seeker.state(), walker.state());
    }
    assert!(seeker.seek_solution(figure("solutions", 16)));
    let mut first = search(16, Algorithm::Sets);
    first.seek_solution(1);
    let mirrored: Vec<_> = first
        .state()
        .queens
        .iter()
        .map(|col| col.map(|col| 15 - col))
        .collect();
    assert_eq!(seeker.state().queens, mirrored);
}
