//! The `lastmove` command-line tool.

mod bundle;
mod text;

use clap::Parser;
use std::process::ExitCode;

/// Combinatorial game theory for online judges.
#[derive(Parser)]
#[command(name = "lastmove", version)]
enum Command {
    Bundle(bundle::Arguments),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Bundle(arguments) => bundle::run(&arguments),
    };
    result.unwrap_or_else(|error| {
        text::report(&format!("error: {error:#}"));
        ExitCode::FAILURE
    })
}
