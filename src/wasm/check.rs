//! The output checker.

use js_sys::JsString;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Result, args, to_js};
use crate::check::{Details, check_reading};
use crate::{MAX_CHECK_SIZE, MAX_OUTPUT_BYTES, Report};

fn check(text: &JsValue, options: &JsValue, choice: Option<usize>) -> Result<Report> {
    let text: &JsString = text
        .dyn_ref()
        .ok_or_else(|| args::wrong_type("text", "a string", text))?;
    let [n] = if options.is_undefined() {
        [JsValue::UNDEFINED]
    } else {
        args::fields("options", options, ["n"])?
    };
    let n = (!n.is_undefined())
        .then(|| args::whole("n", &n, 1, Some(MAX_CHECK_SIZE)))
        .transpose()?;
    // Refusing here saves copying it.
    if text.length() as usize > MAX_OUTPUT_BYTES {
        return Ok(Report::too_long());
    }
    Ok(check_reading(
        &String::from(text),
        n.map(|n| n as usize),
        choice,
    )?)
}

#[wasm_bindgen(js_name = checkOutput)]
pub fn check_output(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ n?: number }")] options: &JsValue,
) -> Result<Ts<Report>> {
    to_js(&check(text, options, None)?)
}

#[derive(Serialize, Tsify)]
pub struct Checked {
    report: Report,
    details: Details,
}

#[wasm_bindgen(js_name = checkInDetail)]
pub fn check_in_detail(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ n?: number }")] options: &JsValue,
    choice: Option<usize>,
) -> Result<Ts<Checked>> {
    let mut report = check(text, options, choice)?;
    to_js(&Checked {
        details: std::mem::take(&mut report.details),
        report,
    })
}
