//! `lastmove bundle`, driven as a process.

mod common;
mod bundle {
    pub mod command;
    pub mod every_problem;
    pub mod fixtures;
    pub mod popular_crates;
    pub mod scratch;
    pub mod with_judge;
    pub mod with_theory;
}
