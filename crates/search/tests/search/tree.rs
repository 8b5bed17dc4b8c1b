//! The tree's layout, the gallery and the explanations.

use crate::common::{algorithms, figure, published, puzzles, search, seeded};
use proptest::prelude::*;
use queenstep_search::symmetry::families;
use queenstep_search::tree::{Camera, Direction, Form, Layout, Options, Status, neighbour};
use queenstep_search::{Algorithm, Puzzle, Search, Square, StepKind, scene, solve_n_queens};
use serde_json::json;

/// A canvas so wide that nothing folds.
fn unfolded(search: &mut Search, options: Options) -> Layout {
    Layout::new(search, options, 1e7, 600.0)
}

fn finished(n: usize, algorithm: Algorithm) -> Search {
    let mut search = search(n, algorithm);
    search.totals().unwrap();
    search.seek(u64::MAX);
    search
}

fn count(layout: &Layout, form: Form) -> u64 {
    layout
        .shapes
        .iter()
        .filter(|shape| shape.form == form)
        .count() as u64
}

fn current_path(layout: &Layout) -> Vec<Square> {
    let path = layout
        .shapes
        .iter()
        .filter(|shape| shape.status == Status::Path);
    path.filter_map(|shape| shape.square).collect()
}

#[test]
fn nodes_per_depth_are_as_published() {
    for n in [4, 8] {
        let layout = unfolded(&mut finished(n, Algorithm::Sets), Options::default());
        let mut per_depth = vec![0; n + 1];
        layout
            .shapes
            .iter()
            .for_each(|shape| per_depth[shape.level] += 1);
        assert_eq!(
            json!(per_depth),
            published()["nodesPerDepth"]["values"][n.to_string()]
        );
        assert_eq!(count(&layout, Form::Solution), figure("solutions", n));
    }
}

#[test]
fn each_rejection_is_a_twig() {
    let layout = unfolded(
        &mut finished(6, Algorithm::Scan),
        Options {
            twigs: true,
            ..Options::default()
        },
    );
    let rejections = search(6, Algorithm::Scan).filter(|step| step.kind == StepKind::Reject);
    assert_eq!(count(&layout, Form::Twig), rejections.count() as u64);
}

#[test]
fn a_folded_tree_stays_small_and_accounts_for_every_node() {
    for n in [8, 12, 13] {
        let mut search = finished(n, Algorithm::Sets);
        let layout = Layout::new(&mut search, Options::default(), 800.0, 200.0);
        let wedges = layout
            .shapes
            .iter()
            .filter(|shape| shape.form == Form::Wedge);
        let folded: u64 = wedges.map(|wedge| wedge.subtree.unwrap().placements).sum();
        assert_eq!(layout.shapes.len() as u64 + folded, figure("treeNodes", n));
        assert!(layout.shapes.len() < 200, "n={n}");
    }
}

#[test]
fn zooming_reaches_the_leaves_of_n12() {
    let mut search = finished(12, Algorithm::Sets);
    let mut layout = Layout::new(&mut search, Options::default(), 800.0, 400.0);
    for _ in 0..20 {
        let camera = Camera::Free(layout.viewport.zoomed(layout.extent, 2.0, 531.0, 300.0));
        layout = Layout::new(
            &mut search,
            Options {
                camera,
                ..Options::default()
            },
            800.0,
            400.0,
        );
        assert!(layout.shapes.len() < 2000);
    }
    assert_eq!(count(&layout, Form::Wedge), 0);
    assert!(count(&layout, Form::DeadEnd) > 5);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn nothing_overlaps(puzzle in puzzles(1..=9), algorithm in algorithms(), step in 0..9000u64, twigs: bool, factor in 1.0..500.0, x in 0.0..800.0) {
        let mut search = Search::new(puzzle, algorithm);
        search.seek(step);
        let fitted = Layout::new(&mut search, Options { twigs, ..Options::default() }, 800.0, 300.0);
        let camera = Camera::Free(fitted.viewport.zoomed(fitted.extent, factor, x, 100.0));
        let layout = Layout::new(&mut search, Options { twigs, camera, ..Options::default() }, 800.0, 300.0);

        let mut taken_up_to = [f64::MIN; 10];
        for shape in &layout.shapes {
            let edge = &mut taken_up_to[shape.level];
            prop_assert!(shape.left >= *edge - 1e-6 && shape.left < shape.x && shape.x < shape.right);
            *edge = shape.right;
            if let Some(parent) = shape.parent.map(|index| layout.shapes[index]) {
                prop_assert!(parent.left - 1e-6 <= shape.left && shape.right <= parent.right + 1e-6);
            }
        }
    }

    #[test]
    fn a_node_is_numbered_by_the_placements_up_to_it(puzzle in puzzles(1..=7), algorithm in algorithms(), step in 0..9000u64) {
        let mut search = Search::new(puzzle, algorithm);
        search.totals().unwrap();
        search.seek(step);
        if let Some(last) = search.next().filter(|step| step.kind == StepKind::Place) {
            let layout = Layout::new(&mut search, Options::default(), 800.0, 300.0);
            let node = layout.shapes.iter().rfind(|shape| shape.status == Status::Path).unwrap();
            prop_assert_eq!(node.square.map(|it| it.col), last.col);
            prop_assert_eq!(node.visit, Some(search.state().counts.placements + 1));
        }
    }

    #[test]
    fn hiding_what_lies_ahead_leaves_what_was_placed(puzzle in puzzles(1..=6), algorithm in algorithms(), step in 0..900u64) {
        let mut search = Search::new(puzzle, algorithm);
        search.seek(step);
        let layout = unfolded(&mut search, Options { hide_ahead: true, ..Options::default() });
        prop_assert_eq!(layout.shapes.len() as u64, search.state().counts.placements + 1);
        prop_assert_eq!(count(&layout, Form::Solution), search.state().counts.solutions);
    }

    #[test]
    fn an_outcome_shows_once_the_search_has_found_it(puzzle in puzzles(1..=6), algorithm in algorithms(), step in 0..900u64, width in 30.0..300.0) {
        let mut search = Search::new(puzzle, algorithm);
        let (mut dead_ends, mut rejections) = (0, 0);
        while search.index() < step && let Some(taken) = search.step() {
            dead_ends += u64::from(search.scene().dead_end);
            rejections += u64::from(taken.kind == StepKind::Reject);
        }
        let solutions = search.state().counts.solutions;
        let layout = unfolded(&mut search, Options { twigs: true, ..Options::default() });
        let shown = [Form::DeadEnd, Form::Twig, Form::Solution].map(|form| count(&layout, form));
        prop_assert_eq!(shown, [dead_ends, rejections, solutions]);

        let folded = Layout::new(&mut search, Options::default(), width, 200.0);
        prop_assert_eq!(folded.shapes[0].solved, solutions > 0);
        prop_assert!(folded.shapes.iter().all(|shape| shape.status != Status::Ahead || (!shape.solved && shape.subtree.is_none())));
    }

    #[test]
    fn following_keeps_the_current_node_on_screen(puzzle in puzzles(1..=32), algorithm in algorithms(), step in 0..90_000u64) {
        let mut search = Search::new(puzzle, algorithm);
        search.seek(step);
        let layout = Layout::new(&mut search, Options { camera: Camera::Follow, ..Options::default() }, 340.0, 160.0);
        prop_assert_eq!(current_path(&layout), search.scene().path);
        let index = layout.shapes.iter().rposition(|shape| shape.status == Status::Path).unwrap();
        let node = layout.shapes[index];
        prop_assert!((0.0..340.0).contains(&node.x) && (0.0..160.0).contains(&node.y));
        prop_assert_eq!(layout.pick(node.x, node.y, 5.0), Some(index));
    }
}

#[test]
fn arrows_lead_to_relatives() {
    let mut search = search(4, Algorithm::Sets);
    search.seek(8);
    let to = [
        Direction::Up,
        Direction::Down,
        Direction::Left,
        Direction::Right,
    ]
    .map(|way| neighbour(&mut search, way));
    assert_eq!(to, [Some(vec![0]), None, None, Some(vec![0, 3])]);
}

#[test]
fn families_are_as_published_and_hold_each_solution_once() {
    for n in 1..=11 {
        let families = families(&search(n, Algorithm::Sets));
        assert_eq!(
            families.len() as u64,
            figure("distinctUpToSymmetry", n),
            "n={n}"
        );
        let mut numbers: Vec<_> = families
            .into_flattened()
            .into_iter()
            .filter(|&number| number > 0)
            .collect();
        numbers.sort();
        assert!(numbers.into_iter().eq(1..=figure("solutions", n) as u32));
    }
}

#[test]
fn the_gallery_agrees_with_the_families_and_does_not_move() {
    for &algorithm in Algorithm::ALL {
        let mut search = search(8, algorithm);
        search.seek(70);
        for [first, _, half_turned, ..] in
            families(&search).into_iter().filter(|family| family[2] > 0)
        {
            let turned: Vec<_> = search
                .solutions(&[first])
                .iter()
                .rev()
                .map(|col| 7 - col)
                .collect();
            assert_eq!(search.solutions(&[half_turned]), turned, "{algorithm}");
        }
        assert_eq!(search.index(), 70);
    }
    let last = solve_n_queens(&Puzzle::new(8).unwrap())
        .unwrap()
        .pop()
        .unwrap();
    let columns: Vec<_> = last
        .iter()
        .map(|row| row.find('Q').unwrap() as u8)
        .collect();
    assert_eq!(search(8, Algorithm::Sets).solutions(&[92]), columns);
}

#[test]
fn a_square_is_explained_by_every_attacker() {
    let queens = [Square::new(0, 0), Square::new(1, 2)];
    let attacks = scene::explain(&Puzzle::new(4).unwrap(), &queens, Square::new(2, 2)).attacks;
    assert_eq!(
        json!(
            attacks
                .iter()
                .map(|attack| (attack.line, attack.key))
                .collect::<Vec<_>>()
        ),
        json!([["diagonal", 0], ["column", 2]])
    );
}

#[test]
fn a_dead_end_names_a_blocker_for_each_square() {
    let mut search = search(4, Algorithm::Sets);
    search.seek(17);
    let blockers: Vec<_> = search
        .scene()
        .blockers
        .iter()
        .map(|attack| (attack.target.col, attack.queen.row))
        .collect();
    assert_eq!(blockers, [(0, 0), (1, 1), (2, 1), (3, 1)]);
}

#[test]
fn the_prices_and_the_solutions_add_up_to_every_full_board() {
    let mut search = search(6, Algorithm::Sets);
    let ruled_out: f64 = std::iter::from_fn(|| search.step().map(|_| search.scene().price))
        .flatten()
        .sum();
    assert_eq!(ruled_out + 4.0, 6f64.powi(6));
}
