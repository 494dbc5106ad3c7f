//! The partizan engine against the definitions, the laws and the literature.

mod definitions;
mod laws;
mod limits;
mod naive;
mod notation;
mod numbers;
#[path = "../common/problems.rs"]
mod problems;
mod published;
mod rulesets;
#[path = "../common/seeded.rs"]
mod seeded;
mod solutions;
mod trees;

use lastmove::theory::partizan::{evaluate, Game};

#[track_caller]
fn game(text: &str) -> Game {
    evaluate(text).unwrap()
}
