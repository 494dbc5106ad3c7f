//! Games as text. The forms are listed in the docs of [`partizan`](super).

mod cursor;
mod error;
mod functions;
mod parse;
mod print;
mod word;

pub use error::{ParseError, ParseErrorKind};
pub use functions::{evaluate, FUNCTIONS};
