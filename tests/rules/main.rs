//! Each impartial rule against a plain search of its game tree.

mod binaries;
mod closed_forms;
mod first_rules;
mod graph;
mod heap;
mod nimber;
mod oracle;
mod periods;
#[path = "../common/problems.rs"]
mod problems;
#[path = "../common/seeded.rs"]
mod seeded;
