//! Each impartial rule against a plain search of its game tree.

mod first_rules;
mod heap;
mod oracle;
mod periods;
#[path = "../common/seeded.rs"]
mod seeded;
