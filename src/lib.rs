//! Combinatorial game theory for online judges.

#[clippy::msrv = "1.70"]
pub mod counting;
#[clippy::msrv = "1.70"]
pub mod judge;
#[clippy::msrv = "1.70"]
pub mod theory;
