//! Memoised recursion without the call stack.
//!
//! Start at [`depth_first`], on which each search runs. [`value`] is the one for partizan values and for chances.
//! An answer is stored only once it is final, so a table is right after any error.

mod depth_first;
mod evaluator;
mod waiting;

pub use depth_first::{depth_first, Call, VERY_DEEP};
pub use evaluator::{value, Evaluator, Sign, Valuation};
pub use waiting::{drop_if_many, pick_at_random};
