//! What a worker finds out about a whole search.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Result, args, to_js, to_value};
use queenstep_search::scene::{Overview, Work};
use queenstep_search::{Search, solve, symmetry};

#[wasm_bindgen]
pub struct WholeSearch(Search);

#[wasm_bindgen]
impl WholeSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "SearchOptions")] options: &JsValue,
    ) -> Result<Self> {
        args::search(options).map(Self)
    }

    pub fn overview(&mut self) -> Result<Ts<Overview>> {
        to_js(&self.0.overview()?)
    }

    /// What has been measured so far, for a run of the same search to import.
    pub fn table(&self) -> Vec<u64> {
        self.0.export_table()
    }

    pub fn work(&mut self, with_probes: bool) -> Result<Ts<Work>> {
        to_js(&self.0.work(with_probes))
    }

    #[wasm_bindgen(js_name = nodesPerDepth)]
    pub fn nodes_per_depth(&mut self) -> Option<Vec<f64>> {
        let levels = self.0.nodes_per_depth()?.into_iter();
        Some(levels.map(|nodes| nodes as f64).collect())
    }

    #[wasm_bindgen(unchecked_return_type = "string[][]")]
    pub fn solutions(&self) -> Result<JsValue> {
        to_value(&solve::solutions_of(&self.0)?)
    }

    /// Eight solution numbers for each family, as [`symmetry::families`] orders them.
    pub fn families(&self) -> Vec<u32> {
        symmetry::families(&self.0).into_flattened()
    }
}
