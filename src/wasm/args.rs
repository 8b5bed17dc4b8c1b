//! Argument checks. wasm-bindgen would coerce 4.5 to 4 and 264 to 8, so arguments arrive as
//! `JsValue` and are checked here.

use js_sys::{Array, JSON, Object, RangeError, Reflect, TypeError};
use wasm_bindgen::prelude::*;

use super::{Result, to_value};
use queenstep_search::{Algorithm, Bug, MAX_SIZE, Puzzle, Search, Square};

/// A value as an error message shows it.
fn shown(value: &JsValue) -> String {
    if let Some(number) = value.as_f64() {
        return js_sys::Number::from(number)
            .to_string_with_radix(10)
            .map_or_else(|_| String::new(), String::from);
    }
    let json = JSON::stringify(value)
        .ok()
        .and_then(|json| json.as_string());
    match json {
        Some(json) if json.len() <= 60 => json,
        _ if value.is_undefined() => "undefined".into(),
        _ => format!("this {}", value.js_typeof().as_string().unwrap_or_default()),
    }
}

fn refusal(name: &str, allowed: &str, value: &JsValue) -> String {
    format!("{name} must be {allowed}, not {}", shown(value))
}

pub fn wrong_type(name: &str, allowed: &str, value: &JsValue) -> JsValue {
    TypeError::new(&refusal(name, allowed, value)).into()
}

/// A string that is not allowed is out of range, and anything else is of the wrong type.
pub fn wrong_choice(name: &str, allowed: &str, value: &JsValue) -> JsValue {
    if value.is_string() {
        RangeError::new(&refusal(name, allowed, value)).into()
    } else {
        wrong_type(name, allowed, value)
    }
}

/// A whole number from `min` to `max`. With no `max`, one beyond `u64` reads as `u64::MAX`.
pub fn whole(name: &str, value: &JsValue, min: u8, max: Option<u8>) -> Result<u64> {
    let allowed = || match max {
        Some(max) => format!("a whole number from {min} to {max}"),
        None => format!("a whole number from {min} up"),
    };
    let number = value
        .as_f64()
        .ok_or_else(|| wrong_type(name, &allowed(), value))?;
    let range = f64::from(min)..=max.map_or(f64::MAX, f64::from);
    if range.contains(&number) && number.floor() == number {
        Ok(number as u64)
    } else {
        Err(RangeError::new(&refusal(name, &allowed(), value)).into())
    }
}

/// The values of `keys` in an object that may have no other key.
pub fn fields<const N: usize>(
    name: &str,
    value: &JsValue,
    keys: [&str; N],
) -> Result<[JsValue; N]> {
    let allowed = keys.join(", ");
    // A Map, a Set or an array has none of the keys, and would otherwise pass for an empty object.
    let is_record = value.is_object() && !Reflect::has(value, &js_sys::Symbol::iterator())?;
    if !is_record {
        return Err(wrong_type(
            name,
            &format!("an object with the keys {allowed}"),
            value,
        ));
    }
    for key in Object::keys(value.unchecked_ref::<Object>()).iter() {
        if !key.as_string().is_some_and(|key| keys.contains(&&*key)) {
            return Err(wrong_type(
                &format!("each key of {name}"),
                &format!("one of {allowed}"),
                &key,
            ));
        }
    }
    let mut values = [JsValue::UNDEFINED; N];
    for (slot, key) in values.iter_mut().zip(keys) {
        *slot = Reflect::get(value, &key.into())?;
    }
    Ok(values)
}

pub fn squares(name: &str, value: &JsValue, size: u8) -> Result<Vec<Square>> {
    if value.is_undefined() {
        return Ok(Vec::new());
    }
    if !Array::is_array(value) {
        return Err(wrong_type(name, "an array of [row, col] pairs", value));
    }
    let square = |item: JsValue| {
        let pair = item.unchecked_ref::<Array>();
        if !Array::is_array(&item) || pair.length() != 2 {
            return Err(wrong_type(
                &format!("each square of {name}"),
                "a [row, col] pair",
                &item,
            ));
        }
        let (row, col) = (pair.get(0), pair.get(1));
        let part = |part: &str, value| {
            let name = format!(
                "{name} square ({}, {}) is not on the board: its {part}",
                shown(&row),
                shown(&col)
            );
            whole(&name, value, 0, Some(size - 1)).map(|number| number as u8)
        };
        Ok(Square::new(part("row", &row)?, part("col", &col)?))
    };
    value.unchecked_ref::<Array>().iter().map(square).collect()
}

fn puzzle_from(n: &JsValue, max: u8, given: &JsValue, blocked: &JsValue) -> Result<Puzzle> {
    let size = whole("n", n, 1, Some(max))? as u8;
    let given = squares("given", given, size)?;
    let blocked = squares("blocked", blocked, size)?;
    Ok(Puzzle::with(size.into(), &given, &blocked)?)
}

/// The arguments `(n, puzzle?)`.
pub fn puzzle(n: &JsValue, max: u8, options: &JsValue) -> Result<Puzzle> {
    let [given, blocked] = if options.is_undefined() {
        [JsValue::UNDEFINED; 2]
    } else {
        fields("puzzle", options, ["given", "blocked"])?
    };
    puzzle_from(n, max, &given, &blocked)
}

/// The argument `{ n, algorithm?, given?, blocked? }`.
pub fn search(options: &JsValue) -> Result<Search> {
    let [n, algorithm, given, blocked] =
        fields("options", options, ["n", "algorithm", "given", "blocked"])?;
    let puzzle = puzzle_from(&n, MAX_SIZE, &given, &blocked)?;
    let algorithm = match algorithm.as_string() {
        Some(name) => name.parse()?,
        None if algorithm.is_undefined() => Algorithm::default(),
        None => {
            let allowed = format!("one of {}", Algorithm::names());
            return Err(wrong_type("algorithm", &allowed, &algorithm));
        }
    };
    Ok(Search::new(puzzle, algorithm))
}

pub fn bug(name: &JsValue) -> Result<Bug> {
    let named = Bug::ALL
        .iter()
        .find(|bug| to_value(bug).is_ok_and(|its| its == *name));
    named
        .copied()
        .ok_or_else(|| wrong_type("bug", "the name of a classic bug", name))
}
