//! Backtracking that works out a row's safe columns all at once, from three masks.

use super::Strategy;

pub(super) struct Bitmask;

impl Strategy for Bitmask {}
