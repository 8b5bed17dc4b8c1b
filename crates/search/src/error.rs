use crate::{Algorithm, Square};

/// Why a request was refused. Nothing changes when one is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("n must be a whole number from 1 to {max}, not {n}")]
    Size { n: usize, max: u8 },
    #[error("{list} square {square} is off the board: rows and columns run from 0 to {last}")]
    OffBoard {
        list: &'static str,
        square: Square,
        last: u8,
    },
    #[error("the given queens on {0} and {1} attack each other")]
    GivenAttack(Square, Square),
    #[error("the given queen on {0} stands on a blocked square")]
    GivenBlocked(Square),
    #[error("algorithm must be one of {allowed}, not \"{0}\"", allowed = Algorithm::names())]
    UnknownAlgorithm(String),
    #[error("totals of {algorithm} need n from 1 to {max}, not {n}", max = algorithm.max_totals_size())]
    TotalsTooLarge { algorithm: Algorithm, n: u8 },
    #[error("that lies past step 2^53 - 1, the last that can be numbered exactly")]
    PastMaxStep,
}

#[cfg(target_arch = "wasm32")]
impl From<Error> for wasm_bindgen::JsValue {
    fn from(error: Error) -> Self {
        js_sys::RangeError::new(&error.to_string()).into()
    }
}
