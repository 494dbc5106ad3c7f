//! The commands `table`, `period`, `moves`, `guess`, `eval`, `compare` and `thermograph`, each run as a process.

#[path = "../common/saved.rs"]
mod saved;

mod guess;
mod heaps;
mod manners;
mod oracle;
mod partizan;
mod rules;
mod tool;
mod transcripts;
