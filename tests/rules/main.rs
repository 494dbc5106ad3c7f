//! Each impartial rule against a plain search of its game tree.

mod first_rules;
mod oracle;
#[path = "../common/seeded.rs"]
mod seeded;
