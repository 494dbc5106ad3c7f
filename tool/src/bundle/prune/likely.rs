//! Guesses which removable impls a program needs. A right guess saves a run of the type checker, and a wrong one costs a
//! few bytes.

use super::blame::with_fields;
use super::Calls;
use crate::bundle::model::{Kind, Program, UnitId, Units};
use crate::bundle::source::SOLUTION;

/// A larger impl is worth a run of the type checker.
const SMALL_BYTES: usize = 250;

pub fn likely(program: &Program, calls: &Calls, removable: &Units) -> Units {
    let impls: Vec<_> = (program.ids())
        .filter(|&id| matches!(program.units[id].kind, Kind::Impl(_)))
        .collect();
    let owner = |block: UnitId| program.subjects(block).last()?.first().copied();
    let impls_of = |owned| impls.iter().filter(move |&&it| owner(it) == Some(owned));
    let given_to_solution = named_by_callees(program, calls);
    let is_likely = |&block: &UnitId| {
        let (unit, Some(owner)) = (&program.units[block], owner(block)) else {
            return false;
        };
        let is_error = || impls_of(owner).any(|&it| program.units[it].name == "Error");
        let is_small = unit
            .place
            .as_ref()
            .is_some_and(|it| it.len() <= SMALL_BYTES);
        match &*unit.name {
            // A library makes its errors with `?`, which calls `From`, and a solution prints them.
            "From" | "Display" => is_small && given_to_solution.contains(&owner) && is_error(),
            "Debug" => false,
            // A type with one impl is there for it.
            _ => program.units[owner].is_type() && impls_of(owner).count() == 1,
        }
    };
    let guesses = removable.iter().copied().filter(is_likely).collect();
    with_fields(program, guesses)
}

/// What is named by the functions that the solution calls.
fn named_by_callees(program: &Program, calls: &Calls) -> Units {
    let callees = (calls.iter())
        .filter(|(&caller, _)| program.crate_of(caller) == SOLUTION)
        .flat_map(|(_, callees)| callees);
    callees
        .flat_map(|&callee| program.named_by(callee))
        .collect()
}
