//! Puzzles from pasted text and from edits.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Result, args, to_js};
use queenstep_search::{Error, GridError, Puzzle, Square};

#[derive(Serialize, Tsify)]
pub struct Grid {
    n: u8,
    /// How many the text holds. This is the first.
    grids: usize,
    given: Vec<Square>,
    blocked: Vec<Square>,
}

#[wasm_bindgen(js_name = readGrid)]
pub fn read_grid(text: &str, first_number: u8) -> Result<Ts<Grid>> {
    let (puzzle, grids) = Puzzle::from_grids(text).map_err(|error| match error {
        GridError::Puzzle(error) => JsValue::from(counted_from(first_number, error)),
        other => js_sys::RangeError::new(&other.to_string()).into(),
    })?;
    to_js(&Grid {
        n: puzzle.size(),
        grids,
        given: puzzle.given().to_vec(),
        blocked: puzzle.blocked().to_vec(),
    })
}

/// Why these given queens and blocked squares make no puzzle, if they do not.
#[wasm_bindgen(js_name = puzzleRefusal)]
pub fn puzzle_refusal(
    n: u8,
    #[wasm_bindgen(unchecked_param_type = "Pairs")] given: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Pairs")] blocked: &JsValue,
    first_number: u8,
) -> Result<Option<String>> {
    let given = args::squares("given", given, n)?;
    let blocked = args::squares("blocked", blocked, n)?;
    let refusal = Puzzle::with(n.into(), &given, &blocked).err();
    Ok(refusal.map(|error| counted_from(first_number, error).to_string()))
}

/// The same error, with its squares as the reader numbers them.
fn counted_from(first: u8, error: Error) -> Error {
    let shown = |square: Square| Square::new(square.row + first, square.col + first);
    match error {
        Error::GivenAttack(queen, other) => Error::GivenAttack(shown(queen), shown(other)),
        Error::GivenBlocked(queen) => Error::GivenBlocked(shown(queen)),
        other => other,
    }
}
