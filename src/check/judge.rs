//! Compares one reading of an output with the true solutions.

use rustc_hash::FxHashMap;

use super::board::Board;
use super::read::{Content, Reading};
use super::{Finding, Report, Verdict};
use crate::algorithm::Rules;
use crate::scene::first_attack;
use crate::solve::each_solution;
use crate::{Algorithm, Puzzle, Square};

/// Findings of each kind that are listed. It covers every solution of the largest board.
const MAX_FINDINGS: usize = 15_000;

fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub(super) fn judge(reading: &Reading) -> Report {
    let n = reading.size;
    let Ok(puzzle) = Puzzle::new(n.into()) else {
        return Report::unreadable("Line 1 starts a board with no squares.".into());
    };
    let rules = Rules {
        puzzle,
        algorithm: Algorithm::Sets,
    };
    let mut solutions: Vec<Board> = Vec::new();
    each_solution(&rules, &mut |columns| {
        solutions.push(
            (0..)
                .zip(columns)
                .map(|(row, &col)| Square::new(row, col))
                .collect(),
        )
    });
    let expected = counted(solutions.len(), "solution");
    let mut report = Report {
        n: Some(n),
        ..Report::unreadable(String::new())
    };

    let boards = match &reading.content {
        Content::Boards(boards) => boards,
        Content::Count(count) => {
            let is_right = *count == solutions.len() as u64;
            report.verdict = if is_right {
                Verdict::Correct
            } else {
                Verdict::Wrong
            };
            report.message = format!(
                "The count {count} is {}: n = {n} has {expected}.",
                if is_right { "right" } else { "wrong" }
            );
            return report;
        }
    };

    let numbers: FxHashMap<Board, u32> = solutions.iter().copied().zip(1..).collect();
    let mut seen = vec![false; solutions.len()];
    let note = |total: &mut usize, listed: &mut Vec<Finding>, board: Board, line, solution| {
        *total += 1;
        if listed.len() < MAX_FINDINGS {
            let queens: Vec<_> = board.queens().collect();
            listed.push(Finding {
                line,
                solution,
                attack: first_attack(&rules.puzzle, &queens),
                queens,
            });
        }
    };
    let details = &mut report.details;
    for &(line, board) in boards {
        match numbers.get(&board) {
            None => note(
                &mut report.invalid,
                &mut details.invalid,
                board,
                Some(line),
                None,
            ),
            Some(&number) if std::mem::replace(&mut seen[number as usize - 1], true) => {
                note(
                    &mut report.duplicates,
                    &mut details.duplicates,
                    board,
                    Some(line),
                    Some(number),
                );
            }
            Some(_) => {}
        }
    }
    for ((&board, number), _) in solutions
        .iter()
        .zip(1..)
        .zip(seen)
        .filter(|&(_, seen)| !seen)
    {
        note(
            &mut report.missing,
            &mut details.missing,
            board,
            None,
            Some(number),
        );
    }

    let Report {
        invalid,
        duplicates,
        missing,
        ..
    } = report;
    let read = counted(boards.len(), "board");
    report.boards = boards.len();
    (report.verdict, report.message) = match (invalid + duplicates, missing) {
        (0, 0) => (
            Verdict::Correct,
            format!(
                "n = {n} has {expected}, and the output has exactly {}.",
                if solutions.len() == 1 {
                    "that"
                } else {
                    "those"
                }
            ),
        ),
        (0, _) if !boards.is_empty() => (
            Verdict::Incomplete,
            format!(
                "Every board is valid, but the output has only {read}, and n = {n} has {expected}."
            ),
        ),
        _ => (
            Verdict::Wrong,
            format!(
                "The output has {read}: {invalid} invalid and {duplicates} repeated. n = {n} has {expected}, with {missing} missing here."
            ),
        ),
    };
    report
}
