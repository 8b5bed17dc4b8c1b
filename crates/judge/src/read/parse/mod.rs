//! Reads a program's output as boards or as a count, in five stages:
//!
//! 1. [`lines`] refuses other kinds of file, a crash and source code, and knows prompts and borders.
//! 2. [`tokens`] cuts a line into brackets, whole numbers, symbols and words.
//! 3. [`strips`] follows the brackets to gather strips, and [`words`] labels them and the numbers.
//!    A [`table`] of counts gives numbers, not strips.
//! 4. [`boards`] reads a [`group`] of strips as boards, in the way that gives most solutions.
//! 5. [`candidates`] and [`counts`] list what could be the answer, and [`choose`] picks it or asks.
//!
//! | Word | Meaning |
//! |---|---|
//! | cell | one number or symbol |
//! | strip | an innermost list, or else a line's cells: a grid's row, a list of columns, or a pair |
//! | label | the words before a strip or a number, or else the heading above it |
//! | group | strips of one form and width |
//! | sound | of boards: at least one is a solution, which does not happen by chance |

mod boards;
mod candidates;
mod choose;
mod counts;
mod group;
mod lines;
mod strips;
mod table;
mod tokens;
mod words;

pub(crate) use choose::choose_answer;
pub(crate) use lines::is_python;
