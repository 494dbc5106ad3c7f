//! `lastmove bundle`, driven as a process.

#[path = "../common/problems.rs"]
mod problems;

mod command;
mod every_problem;
mod fixtures;
mod scratch;
