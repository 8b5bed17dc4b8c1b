//! What a student practises: predicting the search, and solving a board by hand.

mod by_hand;
mod predict;

pub use by_hand::{Hint, can_complete, conflicts, hint};
pub use predict::{Mistake, Question, longest_round, round};
