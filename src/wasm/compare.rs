//! What the Compare tab and the Cost panel ask of a run.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::run::Run;
use super::{Result, to_js};
use crate::Goal;
use crate::scene::Work;

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(js_name = aimAtClock)]
    pub fn aim_at_clock(&mut self, clock: f64, to_first: bool) {
        self.aim(Goal::at_clock(clock as u64, to_first));
    }

    #[wasm_bindgen(js_name = finishLine)]
    pub fn finish_line(&mut self, to_first: bool) -> Option<f64> {
        self.search.finish_line(to_first).map(|clock| clock as f64)
    }

    /// The tree's width, once it has been measured.
    pub fn leaves(&mut self) -> Option<f64> {
        self.source().whole().map(|tree| tree.leaves as f64)
    }

    pub fn work(&mut self, with_probes: bool) -> Result<Ts<Work>> {
        to_js(&self.search.work(with_probes))
    }

    #[wasm_bindgen(js_name = nodesPerDepth)]
    pub fn nodes_per_depth(&mut self) -> Option<Vec<f64>> {
        Some(
            self.search
                .nodes_per_depth()?
                .into_iter()
                .map(|nodes| nodes as f64)
                .collect(),
        )
    }
}
