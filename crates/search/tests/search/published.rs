//! The engine against published figures.

use crate::common::{figure, published, search};
use queenstep_search::{Algorithm, Puzzle, Square, solve_n_queens, total_n_queens};
use serde_json::{Value, json};

fn puzzle_of(entry: &Value) -> Puzzle {
    let squares = |list: &str| -> Vec<Square> {
        let pairs: Option<Vec<(u8, u8)>> = serde_json::from_value(entry[list].clone()).unwrap();
        pairs
            .into_iter()
            .flatten()
            .map(|(row, col)| Square::new(row, col))
            .collect()
    };
    Puzzle::with(
        entry["n"].as_u64().unwrap() as usize,
        &squares("given"),
        &squares("blocked"),
    )
    .unwrap()
}

#[test]
fn leetcode_examples() {
    let solve = |n| json!(solve_n_queens(&Puzzle::new(n).unwrap()).unwrap());
    assert_eq!(solve(1), json!([["Q"]]));
    assert_eq!(solve(2), json!([]));
    assert_eq!(solve(3), json!([]));
    assert_eq!(
        solve(4),
        json!([
            [".Q..", "...Q", "Q...", "..Q."],
            ["..Q.", "Q...", "...Q", ".Q.."]
        ])
    );
}

#[test]
fn solution_counts_and_tree_sizes() {
    for n in 1..=16 {
        assert_eq!(
            total_n_queens(&Puzzle::new(n).unwrap()),
            Ok(figure("solutions", n)),
            "n={n}"
        );
        let counts = search(n, Algorithm::Sets).totals().unwrap().counts;
        assert_eq!(counts.solutions, figure("solutions", n), "n={n}");
        assert_eq!(counts.placements + 1, figure("treeNodes", n), "n={n}");
    }
}

#[test]
fn first_solutions() {
    for n in 1..=12 {
        let mut search = search(n, Algorithm::Scan);
        let found = search.seek_solution(1).then(|| search.state().queens);
        assert_eq!(
            json!(found),
            published()["firstSolution"]["values"][n.to_string()]
        );
    }
}

#[test]
fn tests_to_the_first_solution() {
    for n in 1..=16 {
        let mut search = search(n, Algorithm::Sets);
        if !search.seek_solution(1) {
            search.seek(u64::MAX);
        }
        assert_eq!(
            search.state().counts.tests,
            figure("testsToFirstSolution", n),
            "n={n}"
        );
    }
}

#[test]
fn naucks_problem() {
    let entry = &published()["nauck1850"];
    let boards = solve_n_queens(&puzzle_of(entry)).unwrap();
    let columns: Vec<Vec<_>> = boards
        .iter()
        .map(|rows| rows.iter().map(|row| row.find('Q')).collect())
        .collect();
    assert_eq!(json!(columns), entry["solutions"]);
}

#[test]
fn the_cses_sample() {
    let entry = &published()["cses1624"];
    assert_eq!(
        json!(total_n_queens(&puzzle_of(entry)).unwrap()),
        entry["count"]
    );
}
