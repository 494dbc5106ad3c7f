//! Leaving a solution early, and what is said about it.

use std::fmt::Display;

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// All is answered, or nobody reads the answers any more.
    Done,
    /// All is answered, but input was left over.
    Warned(String),
    /// The input was bad, or could not be read, or an answer could not be written.
    Failed(String),
}

/// The payload of an unwind out of a solution.
pub enum Stop {
    /// Something is wrong with the token read last.
    BadInput(String),
    Stream(Ending),
}

impl Stop {
    /// Unlike a panic, this prints nothing on its way.
    #[cold]
    pub fn unwind(self) -> ! {
        std::panic::resume_unwind(Box::new(self))
    }
}

/// Refuses the input. The message is shown with the place of the token read last. Call it only inside [`run`].
///
/// [`run`]: super::run
pub fn fail(message: impl Display) -> ! {
    Stop::BadInput(message.to_string()).unwind()
}

/// Turns an error into a refusal of the input.
pub trait OrFail<T> {
    /// The value, or else [`fail`] with the error as the message.
    fn or_fail(self) -> T;
}

impl<T, E: Display> OrFail<T> for Result<T, E> {
    fn or_fail(self) -> T {
        self.unwrap_or_else(|error| fail(error))
    }
}

#[cold]
pub fn expected(what: &str, token: Option<&str>) -> ! {
    let found = token.map_or("the end of the input".into(), quote);
    fail(format!("expected {what}, found {found}"))
}

/// A token as it is safe to show: short, and with control characters escaped.
pub fn quote(token: &str) -> String {
    if token.contains(char::REPLACEMENT_CHARACTER) {
        return "bytes that are not text".into();
    }
    let start: String = token.chars().take(32).collect();
    format!("{start:?}{}", if start == token { "" } else { "..." })
}
