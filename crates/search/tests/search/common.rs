//! What the tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queenstep_search::{Algorithm, Puzzle, Search, Square};
use serde_json::Value;

pub fn published() -> Value {
    serde_json::from_str(include_str!("../../../../tests/data/published.json")).unwrap()
}

/// The published figure for `n` in one of the lists that start at n=1.
pub fn figure(list: &str, n: usize) -> u64 {
    let value = &published()[list]["values"][n - 1];
    value
        .as_u64()
        .unwrap_or_else(|| value.as_str().unwrap().parse().unwrap())
}

pub fn search(n: usize, algorithm: Algorithm) -> Search {
    Search::new(Puzzle::new(n).unwrap(), algorithm)
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(51),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn algorithms() -> impl Strategy<Value = Algorithm> {
    prop::sample::select(Algorithm::ALL)
}

/// Plain boards, and boards with a few given queens and blocked squares.
pub fn puzzles(sizes: std::ops::RangeInclusive<u8>) -> impl Strategy<Value = Puzzle> {
    let with_size = |n: u8| {
        let squares = |most: usize| {
            prop::collection::vec(
                (0..n, 0..n).prop_map(|(row, col)| Square::new(row, col)),
                0..=most,
            )
        };
        let edited = (squares(2), squares(2 * usize::from(n))).prop_map(move |(given, blocked)| {
            Puzzle::with(n.into(), &given, &blocked)
                .or_else(|_| Puzzle::with(n.into(), &[], &blocked))
        });
        prop_oneof![1 => Just(Puzzle::new(n.into())), 3 => edited].prop_map(Result::unwrap)
    };
    sizes.prop_flat_map(with_size)
}
