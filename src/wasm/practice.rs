//! What the Practice tab asks of the engine.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::run::Run;
use super::{Result, args, to_js, to_value};
use queenstep_search::Square;
use queenstep_search::practice::{self, Hint, Mistake};

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(unchecked_return_type = "Question[]")]
    pub fn questions(&self, round: u32) -> Result<JsValue> {
        to_value(&practice::round(self.0.puzzle(), round))
    }

    pub fn judge(
        &self,
        round: u32,
        question: usize,
        row: u8,
        col: u8,
    ) -> Result<Option<Ts<Mistake>>> {
        let questions = practice::round(self.0.puzzle(), round);
        let mistake = questions
            .get(question)
            .and_then(|asked| asked.judge(self.0.puzzle(), Square::new(row, col)));
        mistake.as_ref().map(to_js).transpose()
    }

    #[wasm_bindgen(unchecked_return_type = "Attack[]")]
    pub fn conflicts(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Pairs")] queens: &JsValue,
    ) -> Result<JsValue> {
        to_value(&practice::conflicts(
            self.0.puzzle(),
            &self.squares(queens)?,
        ))
    }

    #[wasm_bindgen(js_name = canComplete)]
    pub fn can_complete(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Pairs")] queens: &JsValue,
    ) -> Result<bool> {
        Ok(practice::can_complete(
            self.0.puzzle(),
            &self.squares(queens)?,
        ))
    }

    pub fn hint(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Pairs")] queens: &JsValue,
    ) -> Result<Ts<Hint>> {
        to_js(&practice::hint(self.0.puzzle(), &self.squares(queens)?))
    }

    fn squares(&self, queens: &JsValue) -> Result<Vec<Square>> {
        args::squares("queens", queens, self.0.puzzle().size())
    }
}
