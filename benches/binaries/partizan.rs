//! The largest inputs of the partizan problems.

use crate::Job;

pub const JOBS: &[Job] = &[];
