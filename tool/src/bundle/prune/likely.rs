//! Guesses which removable impls a program needs. A right guess saves a run of the type checker, and a wrong one costs
//! only bytes.

use super::blame::with_fields;
use super::Calls;
use crate::bundle::model::{Kind, Program, UnitId, Units};
use crate::bundle::source::SOLUTION;

/// A larger impl is worth a run of the type checker.
const SMALL_BYTES: usize = 250;

pub fn likely(program: &Program, calls: &Calls, removable: &Units) -> Units {
    let units = &program.units;
    let solution = program.ids().filter(|&id| program.crate_of(id) == SOLUTION);
    let solution: Units = solution.collect();
    let called = callees(calls, &solution);
    let called_next = callees(calls, &called);
    // What the solution names, or may get from a function that it calls.
    let at_hand: Units = (solution.union(&called))
        .flat_map(|&id| program.named_by(id))
        .collect();

    let impls: Vec<_> = (program.ids())
        .filter(|&id| matches!(units[id].kind, Kind::Impl(_)))
        .collect();
    // The type of an impl, or its trait if the type is foreign.
    let owner_of = |block: UnitId| program.subjects(block).last()?.first().copied();
    let impls_of = |owner| impls.iter().filter(move |&&it| owner_of(it) == Some(owner));

    let is_likely_for_type = |block: UnitId, owner: UnitId| {
        let is_error = || impls_of(owner).any(|&it| units[it].name == "Error");
        let is_small = (units[block].place.as_ref()).is_some_and(|it| it.len() <= SMALL_BYTES);
        match &*units[block].name {
            // A library makes its errors with `?`, which calls `From`, and a solution prints them.
            "From" | "Display" => is_small && at_hand.contains(&owner) && is_error(),
            "Debug" => false,
            // A type with one impl is there for it.
            _ => impls_of(owner).count() == 1,
        }
    };
    // `Rules::over` calls a method of `Positions` on its argument, which is a range unless `Intervals` is at hand.
    let is_given_foreign_type = |definition: UnitId| {
        let is_for_type_at_hand = |&block: &UnitId| {
            units[block].name == units[definition].name
                && owner_of(block).is_some_and(|it| units[it].is_type() && at_hand.contains(&it))
        };
        let mut methods = units[definition].children.iter();
        methods.any(|it| called_next.contains(it)) && !impls.iter().any(is_for_type_at_hand)
    };
    let is_likely = |&id: &UnitId| match (&units[id].kind, owner_of(id)) {
        // The `Debug` of an enum such as `Outcome` is one word, and keeps nothing else.
        (Kind::DerivedDebug, _) => units[id].parent.is_some_and(|owner| {
            matches!(&units[owner].kind, Kind::Type { variants } if !variants.is_empty())
                && at_hand.contains(&owner)
                && program.named_by(owner).all(|it| it == owner)
        }),
        (_, Some(owner)) if units[owner].is_type() => is_likely_for_type(id, owner),
        (_, owner) => owner.is_some_and(is_given_foreign_type),
    };
    with_fields(
        program,
        removable.iter().copied().filter(is_likely).collect(),
    )
}

fn callees(calls: &Calls, callers: &Units) -> Units {
    let lists = callers.iter().filter_map(|caller| calls.get(caller));
    lists.flatten().copied().collect()
}
