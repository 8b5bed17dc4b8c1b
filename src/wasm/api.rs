//! The npm package's functions and its `Search` class. npm/index.d.ts documents them.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Result, args, to_js, to_value};
use queenstep_search::{
    Error, Goal, MAX_COUNT_SIZE, MAX_SOLVE_SIZE, MAX_STEP, Meter, Outcome, State, Step, Totals,
};

#[wasm_bindgen(js_name = solveNQueens, unchecked_return_type = "string[][]")]
pub fn solve_n_queens(
    #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PuzzleOptions")] puzzle: &JsValue,
) -> Result<JsValue> {
    to_value(&queenstep_search::solve_n_queens(&args::puzzle(
        n,
        MAX_SOLVE_SIZE,
        puzzle,
    )?)?)
}

#[wasm_bindgen(js_name = totalNQueens)]
pub fn total_n_queens(
    #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PuzzleOptions")] puzzle: &JsValue,
) -> Result<f64> {
    Ok(queenstep_search::total_n_queens(&args::puzzle(n, MAX_COUNT_SIZE, puzzle)?)? as f64)
}

/// The largest n of each kind of work, the longest output to check, and the most questions in a round.
#[derive(Serialize, Tsify)]
pub struct MaxSizes {
    search: u8,
    solve: u8,
    count: u8,
    check: u8,
    bug: u8,
    bytes: usize,
    round: usize,
}

#[wasm_bindgen(js_name = maxSizes)]
pub fn max_sizes() -> Result<Ts<MaxSizes>> {
    to_js(&MaxSizes {
        search: queenstep_search::MAX_SIZE,
        solve: MAX_SOLVE_SIZE,
        count: MAX_COUNT_SIZE,
        check: queenstep_judge::MAX_CHECK_SIZE,
        bug: queenstep_search::bugs::MAX_BUG_SIZE,
        bytes: queenstep_judge::MAX_OUTPUT_BYTES,
        round: queenstep_search::practice::longest_round(),
    })
}

#[wasm_bindgen]
pub struct Search(queenstep_search::Search);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "SearchOptions")] options: &JsValue,
    ) -> Result<Self> {
        args::search(options).map(Self)
    }

    pub fn step(&mut self) -> Result<Option<Ts<Step>>> {
        if self.0.index() == MAX_STEP {
            return Err(Error::PastMaxStep.into());
        }
        self.0.step().as_ref().map(to_js).transpose()
    }

    pub fn back(&mut self) -> Result<Option<Ts<Step>>> {
        self.0.back().as_ref().map(to_js).transpose()
    }

    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
    ) -> Result<f64> {
        Ok(self.0.seek(args::whole("index", index, 0, None)?) as f64)
    }

    #[wasm_bindgen(js_name = seekSolution)]
    pub fn seek_solution(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] k: &JsValue,
    ) -> Result<bool> {
        Ok(self.0.seek_solution(args::whole("k", k, 1, None)?))
    }

    #[wasm_bindgen(js_name = seekWithin)]
    pub fn seek_within(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "{ step: number } | { solution: number }")]
        goal: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] budget: &JsValue,
    ) -> Result<Ts<Outcome>> {
        let [step, solution] = args::fields("goal", goal, ["step", "solution"])?;
        let goal = match (step.is_undefined(), solution.is_undefined()) {
            (false, true) => Goal::Reading(Meter::Steps, args::whole("goal.step", &step, 0, None)?),
            (true, false) => Goal::Reading(
                Meter::Solutions,
                args::whole("goal.solution", &solution, 1, None)?,
            ),
            _ => return Err(args::wrong_type("goal", "{ step } or { solution }", goal)),
        };
        to_js(
            &self
                .0
                .seek_within(&goal, args::whole("budget", budget, 1, None)?),
        )
    }

    pub fn state(&self) -> Result<Ts<State>> {
        to_js(&self.0.state())
    }

    pub fn totals(&mut self) -> Result<Ts<Totals>> {
        to_js(&self.0.totals()?)
    }
}
