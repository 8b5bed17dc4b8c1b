//! All the tests of the judge, in one binary, which builds sooner than one for each.
#![cfg(not(target_arch = "wasm32"))]

mod cases;
mod check;
mod forms;
mod noise;
mod trace;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(51),
        failure_persistence: None,
        ..Config::default()
    }
}
