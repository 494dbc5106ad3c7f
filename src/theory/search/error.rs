//! Why a search has no answer.

use super::Limit;
use std::fmt;

/// Why a search has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error<State> {
    /// Play can return to this position, so the game need not end.
    Cycle(State),
    /// The search met a limit.
    Limit(Limit),
}

impl<State> From<Limit> for Error<State> {
    fn from(limit: Limit) -> Self {
        Error::Limit(limit)
    }
}

impl<State: fmt::Debug> fmt::Display for Error<State> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Cycle(state) => write!(f, "play can return to the position {state:?}"),
            Error::Limit(limit) => write!(f, "{limit}"),
        }
    }
}

impl<State: fmt::Debug> std::error::Error for Error<State> {}
