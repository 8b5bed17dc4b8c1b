//! What the Practice tab asks of the engine.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Result, args, to_js, to_value};
use crate::practice::{self, Mistake, Question};
use crate::{Puzzle, Square};

/// A round of questions.
#[wasm_bindgen]
pub struct Round {
    puzzle: Puzzle,
    questions: Vec<Question>,
}

#[wasm_bindgen]
impl Round {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "SearchOptions")] options: &JsValue,
        seed: u32,
    ) -> Result<Self> {
        let puzzle = args::search(options)?.rules.puzzle;
        Ok(Self {
            questions: practice::round(&puzzle, seed),
            puzzle,
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Question[]")]
    pub fn questions(&self) -> Result<JsValue> {
        to_value(&self.questions)
    }

    pub fn judge(&self, question: usize, row: u8, col: u8) -> Result<Option<Ts<Mistake>>> {
        let mistake = self
            .questions
            .get(question)
            .and_then(|question| question.judge(&self.puzzle, Square::new(row, col)));
        mistake.as_ref().map(to_js).transpose()
    }
}

#[wasm_bindgen(unchecked_return_type = "Attack[]")]
pub fn conflicts(
    #[wasm_bindgen(unchecked_param_type = "SearchOptions")] options: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "[row: number, col: number][]")] queens: &JsValue,
) -> Result<JsValue> {
    let puzzle = args::search(options)?.rules.puzzle;
    to_value(&practice::conflicts(
        &puzzle,
        &args::squares("queens", queens, puzzle.size())?,
    ))
}
