//! Rounds of predictions, and help with solving by hand.

use crate::common::{puzzles, seeded};
use proptest::prelude::*;
use queenstep_search::practice::{Hint, Mistake, Question, can_complete, conflicts, hint, round};
use queenstep_search::{Algorithm, Puzzle, Search, Square, StepKind};

#[test]
fn released_rounds_never_change() {
    let steps = |n, seed| {
        round(&Puzzle::new(n).unwrap(), seed)
            .iter()
            .map(|question| question.index)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [steps(4, 1), steps(8, 2026)],
        [
            [8, 18, 24, 42, 62, 76, 78, 114, 120, 134],
            [372, 988, 1314, 1792, 1824, 2134, 2142, 2198, 2930, 3144]
        ]
    );
}

#[test]
fn hints_lead_to_a_solution_or_name_the_first_queen_that_rules_it_out() {
    let (puzzle, at) = (Puzzle::new(4).unwrap(), Square::new);
    let mut queens = vec![at(1, 0)];
    while let Hint::Place { square } = hint(&puzzle, &queens) {
        queens.push(square);
    }
    assert_eq!(queens, [at(1, 0), at(0, 2), at(2, 3), at(3, 1)]);
    assert_eq!(hint(&puzzle, &queens), Hint::Solved);

    let stuck = [at(0, 1), at(1, 3), at(3, 0)];
    assert!(can_complete(&puzzle, &stuck[..2]) && !can_complete(&puzzle, &stuck));
    assert_eq!(hint(&puzzle, &stuck), Hint::Lift { square: at(3, 0) });
    let corner = [at(0, 0), at(1, 3)];
    assert_eq!(hint(&puzzle, &corner), Hint::Lift { square: at(0, 0) });
    assert_eq!(hint(&Puzzle::new(3).unwrap(), &[]), Hint::Unsolvable);
}

#[test]
fn each_wrong_answer_gets_its_own_reason() {
    let (puzzle, at) = (Puzzle::new(6).unwrap(), Square::new);
    let resuming = Question {
        index: 0,
        queens: vec![at(0, 0)],
        lifted: Some(at(1, 3)),
        answer: at(1, 4),
        lifts: false,
    };
    let judged = [at(1, 4), at(1, 2), at(1, 5), at(0, 0), at(2, 1)]
        .map(|picked| resuming.judge(&puzzle, picked));
    assert_eq!(
        judged,
        [
            None,
            Some(Mistake::AlreadyTried),
            Some(Mistake::NotFirst),
            Some(Mistake::NotStuck),
            Some(Mistake::WrongRow)
        ]
    );
    assert!(
        matches!(resuming.judge(&puzzle, at(1, 1)), Some(Mistake::Attacked { attack }) if attack.queen == at(0, 0))
    );

    let stuck = Question {
        index: 0,
        queens: vec![at(0, 0), at(1, 2)],
        lifted: None,
        answer: at(1, 2),
        lifts: true,
    };
    assert_eq!(
        stuck.judge(&Puzzle::new(4).unwrap(), at(0, 0)),
        Some(Mistake::NotLast)
    );
}

#[test]
fn conflicts_include_rows_and_given_queens() {
    let puzzle = Puzzle::with(5, &[Square::new(0, 0)], &[]).unwrap();
    let found = conflicts(
        &puzzle,
        &[Square::new(2, 2), Square::new(2, 4), Square::new(4, 1)],
    );
    assert_eq!(
        found
            .iter()
            .map(|attack| (attack.target.col, attack.given))
            .collect::<Vec<_>>(),
        [(2, true), (4, false)]
    );
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_answer_is_the_searchs_next_move(puzzle in puzzles(1..=32), seed: u32) {
        let questions = round(&puzzle, seed);
        for question in &questions {
            let mut search = Search::new(puzzle.clone(), Algorithm::Sets);
            search.seek(question.index);
            prop_assert_eq!(&search.scene().path, &question.queens);
            let next = search.find(|step| matches!(step.kind, StepKind::Place | StepKind::Remove)).unwrap();
            prop_assert_eq!((next.square(), next.kind == StepKind::Remove), (Some(question.answer), question.lifts));
        }
        if puzzle.is_plain() && puzzle.size() >= 4 {
            let backtracking = questions.iter().filter(|question| question.lifts || question.lifted.is_some());
            prop_assert_eq!((questions.len(), backtracking.count()), (10, 8));
        }
    }
}
