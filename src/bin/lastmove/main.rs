//! The `lastmove` command-line tool.

mod budget;
mod bundle;
mod guess;
mod heap;
mod input;
mod output;
mod partizan;
mod picture;
mod progress;
mod text;

use clap::Parser;
use std::process::ExitCode;

/// Combinatorial game theory for online judges.
#[derive(Parser)]
#[command(name = "lastmove", version, after_help = "Example:\n  lastmove table take:1,3,4")]
enum Command {
    Table(heap::table::Arguments),
    Period(heap::period::Arguments),
    Moves(heap::moves::Arguments),
    Guess(guess::Arguments),
    Eval(partizan::eval::Arguments),
    Compare(partizan::compare::Arguments),
    Thermograph(partizan::thermograph::Arguments),
    Bundle(bundle::Arguments),
}

fn main() -> ExitCode {
    output::choose_colours();
    let result = match Command::parse() {
        Command::Table(arguments) => heap::table::run(&arguments),
        Command::Period(arguments) => heap::period::run(&arguments),
        Command::Moves(arguments) => heap::moves::run(&arguments),
        Command::Guess(arguments) => guess::run(&arguments),
        Command::Eval(arguments) => partizan::eval::run(&arguments),
        Command::Compare(arguments) => partizan::compare::run(&arguments),
        Command::Thermograph(arguments) => partizan::thermograph::run(&arguments),
        Command::Bundle(arguments) => bundle::run(&arguments),
    };
    result.unwrap_or_else(|error| {
        if error.is::<output::ReaderLeft>() {
            return ExitCode::SUCCESS;
        }
        text::report(&format!("error: {error:#}"));
        ExitCode::FAILURE
    })
}
