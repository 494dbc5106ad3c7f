//! The games: who wins, why, and with which move. Uses only `std`, and does no I/O.
//!
//! Unless a rule says otherwise, the player who cannot move loses.

pub mod bash;
pub mod heap;
pub mod nim;
pub mod partizan;
pub mod search;
pub mod staircase;

mod mex;
mod outcome;

pub use mex::mex;
pub use outcome::{outcome_table, HeapNotReduced, Outcome};
