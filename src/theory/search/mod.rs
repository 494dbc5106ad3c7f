#![doc = include_str!("../../../docs/solvers.md")]

// Start at `rules`. A user's closure is given a `turn`, and fills a `listing`. Each of the `questions` reads that in a
// search, which runs on `theory::recursion`, or on `retrograde` where play may go round. For `Rules::over`, `array`
// answers first where it can.
//
// An answer is stored only once it is final, so any question can be asked after an error. A bundle keeps what it names,
// so the fields of `Rules` name few types, and the code for arrays is reached only through `positions`.
mod array;
mod chance;
mod error;
mod integer;
mod layout;
pub(super) mod listing;
mod positions;
mod questions;
mod retrograde;
mod rules;
mod small;
mod turn;

pub use array::{intervals, subsets, Intervals};
pub use chance::{Branch, Chance, Weight};
pub use error::{Error, Feature};
pub use integer::Integer;
pub use layout::{Cell, Grid, Table};
pub use positions::{Hashed, Positions};
pub use questions::{ChanceMove, Counterexample, PerfectPlay, Role, Step, SumMove};
pub use rules::Rules;
pub use small::{arrays, multisets, words};
pub use turn::{Move, Turn};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/guess.md")]
struct GuessGuide;
