//! Keeps a user's text from acting on a terminal, or from escaping a comment.

use std::io::Write;

/// The text on one line, with control characters and changes of direction spelled out.
pub fn one_line(text: &str) -> String {
    let mut line = String::new();
    for character in text.chars() {
        let moves_text = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if moves_text || character.is_control() && character != '\t' {
            line.extend(character.escape_default());
        } else {
            line.push(character);
        }
    }
    line
}

/// Prints a message on standard error.
pub fn report(message: &str) {
    for line in message.trim_end().lines() {
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(std::io::stderr(), "{}", one_line(line));
    }
}
