//! Help with a board that a student fills by hand.

use serde::Serialize;

use crate::board::queens_in;
use crate::scene::{Attack, explain};
use crate::{Algorithm, Puzzle, Search, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Hint {
    /// A solution has all of the queens, and this square.
    Place {
        square: Square,
    },
    /// No solution has this queen together with those placed before her.
    Lift {
        square: Square,
    },
    Solved,
    Unsolvable,
}

/// Every attack among queens that were placed by hand, and the given ones.
pub fn conflicts(puzzle: &Puzzle, queens: &[Square]) -> Vec<Attack> {
    let earlier_attacks =
        |(index, &queen): (usize, &Square)| explain(puzzle, &queens[..index], queen).attacks;
    queens
        .iter()
        .enumerate()
        .flat_map(earlier_attacks)
        .collect()
}

/// Whether some solution keeps all of `queens`.
pub fn can_complete(puzzle: &Puzzle, queens: &[Square]) -> bool {
    completion(puzzle, queens).is_some()
}

/// What to do next, with `queens` in the order in which they were placed.
pub fn hint(puzzle: &Puzzle, queens: &[Square]) -> Hint {
    let mut starts = (0..=queens.len()).rev();
    let Some((kept, solution)) =
        starts.find_map(|kept| Some((kept, completion(puzzle, &queens[..kept])?)))
    else {
        return Hint::Unsolvable;
    };
    let is_new = |square: &Square| !queens.contains(square) && !puzzle.given().contains(square);
    match (queens.get(kept), solution.into_iter().find(is_new)) {
        (Some(&square), _) => Hint::Lift { square },
        (None, Some(square)) => Hint::Place { square },
        (None, None) => Hint::Solved,
    }
}

fn completion(puzzle: &Puzzle, queens: &[Square]) -> Option<Vec<Square>> {
    let given = [puzzle.given(), queens].concat();
    let pinned = Puzzle::with(puzzle.size().into(), &given, puzzle.blocked()).ok()?;
    let columns = Search::new(pinned, Algorithm::FewestFirst).solutions(&[1]);
    (!columns.is_empty()).then(|| queens_in(&columns).collect())
}
