//! A slice of a seek does a bounded amount of work, on puzzles whose size is easy to misjudge.

use crate::common::seeded;
use proptest::prelude::*;
use queenstep_kernel::{Row, Task, visit_all};
use queenstep_search::{Algorithm, Goal, Meter, Outcome, Puzzle, Search, Square};

const SLICE: u64 = 10_000;
/// A slice's own steps, one measurement, and the first try at the whole tree.
const MOST_PLACEMENTS: u64 = 8 * SLICE + 2 * (1 << 21);
/// These make every placement that they count, so their count is their work.
const VISITING: &[Algorithm] = &[
    Algorithm::Sets,
    Algorithm::Bitmask,
    Algorithm::ForwardChecking,
    Algorithm::FewestFirst,
];

fn puzzle(n: u8, is_open: impl Fn(u8, u8) -> bool) -> Puzzle {
    let squares = (0..n).flat_map(|row| (0..n).map(move |col| Square::new(row, col)));
    let blocked: Vec<_> = squares
        .filter(|square| !is_open(square.row, square.col))
        .collect();
    Puzzle::with(n.into(), &[], &blocked).unwrap()
}

fn striped() -> Puzzle {
    puzzle(32, |row, col| row < 13 && col % 3 == (row >> 1) % 3)
}

fn assert_slices_are_bounded(puzzle: Puzzle, algorithm: Algorithm) {
    let mut search = Search::new(puzzle, algorithm);
    let end = Goal::Reading(Meter::Steps, u64::MAX);
    for _ in 0..40 {
        let before = search.state().counts.placements;
        let outcome = search.seek_within(&end, SLICE);
        let work = search.state().counts.placements - before;
        assert!(work <= MOST_PLACEMENTS, "{work} placements in one slice");
        if outcome != Outcome::Paused {
            break;
        }
    }
    assert!(search.index() > 0);
}

#[test]
fn few_squares_on_many_rows_do_not_pass_for_a_small_tree() {
    for &algorithm in VISITING {
        assert_slices_are_bounded(striped(), algorithm);
    }
}

#[test]
fn the_kernel_gives_up_within_a_batch_and_then_counts_afresh() {
    let plain = |n: u32| {
        let all = (1 << n) - 1;
        Task::new(
            all,
            (0..n).map(|number| Row {
                number,
                allowed: all,
            }),
        )
    };
    for most in [0, 1_000, 100_000] {
        let placements = visit_all(&plain(20), most).placements;
        assert!(
            (most + 1..most + 2_048).contains(&placements),
            "{placements}"
        );
        assert_eq!(visit_all(&plain(8), u64::MAX).solutions, 92);
    }
}

#[test]
fn a_tree_that_outgrows_the_budget_is_still_counted_exactly() {
    let puzzle = puzzle(18, |row, col| row < 14 && col % 2 == (row >> 1) % 2);
    let tree = queenstep_search::count::scalar::tree(&puzzle);
    assert!(tree.placements > 1 << 21);
    let mut search = Search::new(puzzle, Algorithm::Sets);
    assert_ne!(search.effort(), queenstep_search::scene::Effort::Instant);
    search.seek(u64::MAX);
    assert_eq!(search.state().counts.placements, tree.placements);
    assert_eq!(search.totals().unwrap().counts.placements, tree.placements);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn on_structured_puzzles(
        (n, rows, period, shift) in (16u8..=32, 10u8..=32, 2u8..=7, 0u8..3),
        algorithm in prop::sample::select(VISITING),
    ) {
        assert_slices_are_bounded(puzzle(n, |row, col| row < rows && col % period == (row >> shift) % period), algorithm);
    }

    #[test]
    fn on_sparse_puzzles(
        n in 20u8..=32,
        open in prop::collection::vec(prop::collection::vec(any::<u8>(), 3..=6), 32),
        algorithm in prop::sample::select(VISITING),
    ) {
        assert_slices_are_bounded(puzzle(n, |row, col| open[usize::from(row)].iter().any(|pick| pick % n == col)), algorithm);
    }
}
