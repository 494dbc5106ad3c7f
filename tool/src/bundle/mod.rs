//! A solution and the library code that it needs, as one file.
//!
//! Start at `pipeline`, which runs four phases. Each takes what the one before it gives:
//!
//! 1. `source` reads each crate into one text.
//! 2. `model` cuts the texts into units (items, methods, imports, rules of macros), and resolves their names.
//! 3. `prune` finds the units that the program needs, which are called live.
//! 4. `emit` makes one file of them.
//!
//! `compile` holds all that runs rustc. What must stay true: the file behaves as cargo's build does. Where a phase is in
//! doubt it keeps more, so a mistake costs bytes or fails to compile, and never changes an answer.

pub mod compile;

mod destination;
pub(crate) mod edits;
mod emit;
mod model;
mod pipeline;
mod prune;
mod refusals;
mod source;
pub(crate) mod tokens;
pub(crate) mod unstable;

pub use destination::{check_destination, BUNDLE};
pub use emit::Shortened;
pub use pipeline::{bundle, Bundle};
pub use source::Graph;
