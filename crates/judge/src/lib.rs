//! Judges a user's N-Queens program by what it printed, and by a trace of its search.

pub mod cause;
pub mod read;
pub mod trace;
pub mod verdict;

pub use queenstep_search::{Bug, Error};
pub use read::{MAX_CHECK_SIZE, MAX_OUTPUT_BYTES, Task, Verdict};
pub use trace::{Fault, FaultKind};
pub use verdict::{Report, check_output, check_task};
