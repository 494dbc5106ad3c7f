//! The games: who wins, why, and with which move. Uses only `std`, and does no I/O.
//!
//! Unless a rule says otherwise, the player who cannot move loses.

pub mod bash;
pub mod coins;
pub mod fibonacci;
pub mod graph;
pub mod green_hackenbush;
pub mod heap;
pub mod misere_nim;
pub mod moore;
pub mod nim;
pub mod nimber;
pub mod partizan;
pub mod search;
pub mod staircase;
pub mod wythoff;

mod mex;
mod outcome;

pub use mex::mex;
pub use outcome::{outcome_table, HeapNotReduced, Outcome};
