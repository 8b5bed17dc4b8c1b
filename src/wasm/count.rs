//! A count that the page's workers share.

use wasm_bindgen::prelude::*;

use super::{Result, args};
use queenstep_search::count;

#[wasm_bindgen]
pub struct Tally(count::Tally);

#[wasm_bindgen]
impl Tally {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "SearchOptions")] options: &JsValue,
    ) -> Result<Self> {
        Ok(Self(count::Tally::new(
            args::search(options)?.puzzle().clone(),
        )?))
    }

    pub fn share(&self, share: usize, shares: usize) -> f64 {
        self.0.share(share, shares) as f64
    }
}
