//! Input and output as the binaries share them.

#[path = "../common/problems.rs"]
mod problems;
mod processes;
mod reading;
#[path = "../common/saved.rs"]
mod saved;
#[path = "../common/seeded.rs"]
mod seeded;
#[path = "../common/trickle.rs"]
mod trickle;
