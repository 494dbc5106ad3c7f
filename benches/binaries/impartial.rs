//! The largest inputs of the impartial problems.

use crate::Job;

pub const JOBS: &[Job] = &[];
