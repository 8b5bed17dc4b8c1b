//! A user's own program: its steps, on their way to the page and back.

use js_sys::Uint32Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Result;
use super::run::Run;
use queenstep_judge::parts::{Note, PartReport, TracedFault};
use queenstep_judge::playback;
use queenstep_judge::trace::Order;
use queenstep_search::run::{CallStep, Recording};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Traced {
    n: u8,
    #[tsify(type = "0 | 1")]
    base: u8,
    order: Order,
    printed: bool,
    /// For `Run.ofTrace` and `traceText`.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    events: Uint32Array,
    /// For each step, its line of the text if `printed`, or else the index of its watched move.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    sources: Uint32Array,
    /// For each step, the line of the program that took it, or 0.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    lines: Uint32Array,
    /// For each step, the depth of the call that took it, or 0.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    depths: Uint32Array,
    /// Five words for each refused square: the step before it, row, column, source, and the deciding line or 0.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    refusals: Uint32Array,
    notes: Vec<Note>,
    parts: Vec<PartReport>,
    fault: Option<TracedFault>,
    is_flawless: bool,
}

impl From<playback::Traced> for Traced {
    fn from(traced: playback::Traced) -> Self {
        Self {
            n: traced.n,
            base: traced.base,
            order: traced.order,
            printed: traced.printed,
            events: traced.events[..].into(),
            sources: traced.sources[..].into(),
            lines: traced.lines[..].into(),
            depths: traced.depths[..].into(),
            refusals: traced.refusals[..].into(),
            notes: traced.notes,
            parts: traced.parts,
            fault: traced.fault,
            is_flawless: traced.is_flawless,
        }
    }
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(js_name = ofCalls)]
    pub fn of_calls(steps: Vec<CallStep>) -> Result<Self> {
        Ok(Self(Box::new(Recording::of_calls(steps.into_iter())?)))
    }

    #[wasm_bindgen(js_name = ofTrace)]
    pub fn of_trace(n: usize, events: Vec<u32>) -> Result<Self> {
        Ok(Self(Box::new(playback::record(n, events)?)))
    }
}

#[wasm_bindgen(js_name = traceText)]
pub fn trace_text(n: u8, events: &[u32]) -> String {
    playback::trace_text(n, events)
}
