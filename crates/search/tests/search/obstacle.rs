//! Puzzles that are known at once to have no solution.

use crate::common::{puzzles, seeded};
use proptest::prelude::*;
use queenstep_search::obstacle::Obstacle;
use queenstep_search::practice::{Hint, hint};
use queenstep_search::{Algorithm, Puzzle, Search, Square, StepKind, total_n_queens};

fn blocking(n: u8, is_blocked: impl Fn(u8, u8) -> bool) -> Puzzle {
    let squares = (0..n).flat_map(|row| (0..n).map(move |col| Square::new(row, col)));
    let blocked: Vec<_> = squares.filter(|it| is_blocked(it.row, it.col)).collect();
    Puzzle::with(n.into(), &[], &blocked).unwrap()
}

#[test]
fn a_closed_line_or_a_crowd_ends_every_search_for_a_solution() {
    for (puzzle, obstacle) in [
        (
            blocking(20, |row, _| row == 19),
            Obstacle::Row { index: 19 },
        ),
        (
            blocking(20, |_, col| col == 7),
            Obstacle::Column { index: 7 },
        ),
        (
            blocking(20, |row, col| row % 6 == 1 && col % 7 != 0),
            Obstacle::Crowd { rows: 4 },
        ),
    ] {
        assert_eq!(puzzle.obstacle(), Some(obstacle));
        assert_eq!(hint(&puzzle, &[]), Hint::Unsolvable);
        assert_eq!(total_n_queens(&puzzle), Ok(0));
        let mut search = Search::new(puzzle, Algorithm::Sets);
        assert!(!search.seek_solution(1));
        assert!(search.step().is_some());
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn there_is_an_obstacle_just_when_no_board_can_be_filled(puzzle in puzzles(1..=6)) {
        let mut steps = Search::new(puzzle.clone(), Algorithm::Permutations);
        let fills = steps.any(|step| matches!(step.kind, StepKind::Solution | StepKind::Fail));
        prop_assert_eq!(puzzle.obstacle().is_none(), fills);
    }
}
