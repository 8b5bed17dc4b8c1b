//! Every step against an independent implementation.

use crate::common::search;
use queenstep_search::{Algorithm, Puzzle, Search, Square, Step};
use serde_json::{Value, json};

fn traces() -> Value {
    serde_json::from_str(include_str!("../../../../tests/data/traces.json")).unwrap()
}

fn written(step: Step) -> String {
    let fields = json!(step);
    let mut words = vec![fields["kind"].as_str().unwrap().to_owned()];
    words.extend(
        [step.row, step.col]
            .into_iter()
            .flatten()
            .map(|number| number.to_string()),
    );
    if let Some(line) = fields["conflict"]["line"].as_str() {
        words.push(format!(
            "{line}@{},{}",
            fields["conflict"]["row"], fields["conflict"]["col"]
        ));
    }
    if step.probes > 0 {
        words.push(format!("probes={}", step.probes));
    }
    words.join(" ")
}

fn trace(search: Search) -> Value {
    search.map(written).collect()
}

#[test]
fn every_step_of_n4() {
    for &algorithm in Algorithm::ALL {
        assert_eq!(
            trace(search(4, algorithm)),
            traces()["n4"][algorithm.name()],
            "{algorithm}"
        );
    }
}

#[test]
fn every_step_with_a_given_queen() {
    let puzzle = Puzzle::with(4, &[Square::new(0, 1)], &[]).unwrap();
    assert_eq!(
        trace(Search::new(puzzle, Algorithm::Sets)),
        traces()["n4Given01Sets"]
    );
}

#[test]
fn totals_both_walked_and_measured() {
    for &algorithm in Algorithm::ALL {
        for (n, expected) in traces()["totals"][algorithm.name()].as_object().unwrap() {
            let mut search = search(n.parse().unwrap(), algorithm);
            let totals = search.totals().unwrap();
            let probes: u32 = search.by_ref().map(|step| step.probes).sum();
            let (steps, counts) = (search.index(), search.state().counts);
            assert_eq!(
                (steps, counts),
                (totals.steps, totals.counts),
                "{algorithm} n={n}"
            );
            let walked = json!([
                steps,
                counts.tests,
                counts.placements,
                counts.backtracks,
                counts.solutions,
                probes
            ]);
            assert_eq!(&walked, expected, "{algorithm} n={n}");
        }
    }
}
