//! Whether a program is about queens at all. One that is not is never judged.
//!
//! The evidence is what its search does, and whole words in its own names and questions. Comments and data are none.

use serde::{Deserialize, Serialize};

use super::python_text::{code_only, prompts_in, words_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    Queens,
    Other,
}

/// What a program's text shows, from the least like N-Queens to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    None,
    /// It has a board, as many other puzzles do.
    Possible,
    Sure,
}

// The words of each list are parted by spaces.
const QUEEN: &str = "nq reina reinas reine reines rainha rainhas regine damen damenproblem vezir vezirler hetman hetmany hetmani ферзь ферзи ферзей";
/// These scripts put no spaces between words.
const QUEEN_UNSPACED: &str = "皇后 퀸 クイーン";
/// In a program with one of these words, "queen" means a playing card or one of many pieces.
const OTHER_PIECES: &str = "king kings jack ace knight knights bishop bishops pawn pawns";
const OTHER_PUZZLES: &str = "sudoku maze labyrinth knight knights tour";
const BOARD: &str = "board chessboard chess row rows col cols column columns diag diags diagonal diagonals attack attacks attacked safe place pos position positions q dame tablero tabuleiro echiquier brett";

/// Whether its text alone shows that it is N-Queens.
pub fn is_about_queens(source: &str) -> bool {
    likeness(source) == Likeness::Sure
}

pub(super) fn likeness(source: &str) -> Likeness {
    let code = code_only(source);
    let words = [words_in(&code), words_in(&prompts_in(source))].concat();
    let has = |list: &str| {
        list.split(' ')
            .any(|known| words.iter().any(|it| it == known))
    };
    // `nqueens` and `placequeen` count as the word queen, and `queensland` does not.
    let names_queen = words
        .iter()
        .any(|it| it.ends_with("queen") || it.ends_with("queens"))
        || has(QUEEN)
        || words
            .iter()
            .filter_map(|it| it.strip_prefix('n'))
            .any(|it| QUEEN.split(' ').any(|known| known == it))
        || QUEEN_UNSPACED.split(' ').any(|it| code.contains(it));
    let names_diagonals = words.iter().any(|it| it.starts_with("diag"));
    let tests_diagonals =
        compares_diagonals(&code) || (names_diagonals && has_sum_and_difference(&code));
    if (names_queen || tests_diagonals) && !has(OTHER_PIECES) {
        Likeness::Sure
    } else if names_queen || (has(BOARD) && !has(OTHER_PUZZLES)) {
        Likeness::Possible
    } else {
        Likeness::None
    }
}

/// It compares the distances across and down, or two sums and two differences. This shows even where
/// the test never runs or is faulty.
fn compares_diagonals(code: &str) -> bool {
    let code = code.replace("!=", "==").replace(" in (0,", "== abs(");
    let code = [" and ", " or ", " for ", ":"]
        .iter()
        .fold(code, |text, end| text.replace(end, "\n"));
    let tests: Vec<_> = code
        .lines()
        .filter_map(|test| test.split_once("=="))
        .collect();
    let with = |sign| {
        tests
            .iter()
            .filter(move |it| it.0.contains(sign) && it.1.contains(sign))
    };
    with('-').any(|(left, right)| left.contains("abs(") || right.contains("abs("))
        || with('-').any(|(left, right)| {
            let is_sum_of = |sum: &str, difference: &str| operands(sum) == operands(difference);
            with('+').any(|it| is_sum_of(it.0, left) && is_sum_of(it.1, right))
        })
}

/// The names and numbers of one side of a comparison.
fn operands(side: &str) -> Vec<&str> {
    let parts = side.split(|it: char| !it.is_alphanumeric() && it != '_');
    parts
        .filter(|it| !["", "if", "elif", "return", "not"].contains(it))
        .collect()
}

/// It has `row + col` and `row - col`, under any names.
fn has_sum_and_difference(code: &str) -> bool {
    let code = code.replace(" + ", "+").replace(" - ", "-");
    let is_name = |it: &str| it.starts_with(char::is_alphabetic);
    let terms = code.split(|it: char| !it.is_alphanumeric() && !"_+-".contains(it));
    let mut sums = terms.filter_map(|it| it.split_once('+'));
    sums.any(|(a, b)| {
        is_name(a)
            && is_name(b)
            && (code.contains(&format!("{a}-{b}")) || code.contains(&format!("{b}-{a}")))
    })
}
