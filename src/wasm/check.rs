//! The output checker.

use js_sys::JsString;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::trace::Traced;
use super::{Result, args, to_js};
use queenstep_judge::verdict::copy::{self, CopyRun};
use queenstep_judge::verdict::evidence::Evidence;
use queenstep_judge::verdict::ruling::Ruling;
use queenstep_judge::verdict::{self, Details, run};
use queenstep_judge::{MAX_CHECK_SIZE, MAX_OUTPUT_BYTES, Report, Task};

fn check(
    text: &JsValue,
    options: &JsValue,
    choice: Option<usize>,
) -> Result<(Report, Option<queenstep_judge::trace::Traced>)> {
    let text: &JsString = text
        .dyn_ref()
        .ok_or_else(|| args::wrong_type("text", "a string", text))?;
    let [n, task] = if options.is_undefined() {
        [JsValue::UNDEFINED; 2]
    } else {
        args::fields("options", options, ["n", "task"])?
    };
    let n = (!n.is_undefined())
        .then(|| args::whole("n", &n, 1, Some(MAX_CHECK_SIZE)))
        .transpose()?;
    let task = match task.as_string().as_deref() {
        Some("one") => Task::One,
        Some("boards") => Task::Boards,
        Some("all") => Task::All,
        None if task.is_undefined() => Task::All,
        _ => return Err(args::wrong_choice("task", "one of all, one, boards", &task)),
    };
    // Refusing here saves copying it.
    if text.length() as usize > MAX_OUTPUT_BYTES {
        return Ok((Report::too_long(), None));
    }
    Ok(verdict::check_in_detail(
        &String::from(text),
        n.map(|n| n as usize),
        task,
        choice,
    )?)
}

#[wasm_bindgen(js_name = checkOutput)]
pub fn check_output(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CheckOptions")] options: &JsValue,
) -> Result<Ts<Report>> {
    to_js(&check(text, options, None)?.0)
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Checked {
    report: Report,
    details: Details,
    trace: Option<Traced>,
}

impl From<(Report, Option<queenstep_judge::trace::Traced>)> for Checked {
    fn from((mut report, traced): (Report, Option<queenstep_judge::trace::Traced>)) -> Self {
        Self {
            details: std::mem::take(&mut report.details),
            report,
            trace: traced.map(Traced::from),
        }
    }
}

#[wasm_bindgen(js_name = checkInDetail)]
pub fn check_in_detail(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "CheckOptions")] options: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] choice: &JsValue,
) -> Result<Ts<Checked>> {
    let choice = choice.as_f64().map(|choice| choice as usize);
    to_js(&Checked::from(check(text, options, choice)?))
}

#[derive(Serialize, Tsify)]
pub struct Ruled {
    ruling: Ruling,
    checked: Checked,
}

/// `moves` are those of the evidence's recording.
#[wasm_bindgen(js_name = ruleOnRun)]
pub fn rule_on_run(evidence: Ts<Evidence>, moves: Option<Vec<u32>>) -> Result<Ts<Ruled>> {
    let evidence = serde_wasm_bindgen::from_value(evidence.js_value())?;
    let (ruling, report, traced) = run::rule(&evidence, &moves.unwrap_or_default());
    to_js(&Ruled {
        ruling,
        checked: (report, traced).into(),
    })
}

/// Whether a Python program's text alone shows that it is N-Queens.
#[wasm_bindgen(js_name = isAboutQueens)]
pub fn is_about_queens(source: &str) -> bool {
    verdict::topic::is_about_queens(source)
}

#[wasm_bindgen(js_name = ruleOnCopy)]
pub fn rule_on_copy(run: Ts<CopyRun>) -> Result<Ts<Ruled>> {
    let (ruling, report, traced) = copy::rule(serde_wasm_bindgen::from_value(run.js_value())?);
    to_js(&Ruled {
        ruling,
        checked: (report, traced).into(),
    })
}
