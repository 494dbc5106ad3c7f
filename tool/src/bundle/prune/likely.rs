//! Guesses which removable impls a program needs. A right guess saves the type checker work, and a wrong one costs only
//! bytes or time.

use super::blame::with_fields;
use super::Calls;
use crate::bundle::model::{Kind, Program, Target, UnitId, Units};
use crate::bundle::source::SOLUTION;

/// A larger impl is worth a run of the type checker.
const SMALL_BYTES: usize = 250;

/// The impls of our traits for foreign types, if one of our own types that the solution sees implements the same trait.
///
/// So a game from `Rules::new`, which names `Hashed`, is taken to need no `Positions` for ranges. Only names count here,
/// since the type checker has yet to run.
pub fn unlikely(program: &Program, removable: &Units) -> Units {
    let visible = visible_to_solution(program, &called_by_path(program));
    let is_for_visible_type =
        |block: UnitId| type_of(program, block).is_some_and(|it| visible.contains(&it));
    let traits_of_visible_types: Units = impls(program)
        .filter(|&block| is_for_visible_type(block))
        .flat_map(|block| program.implemented(block))
        .collect();
    let is_unlikely = |&block: &UnitId| {
        program.crates[program.crate_of(block)].package.name == "lastmove"
            && type_of(program, block).is_none()
            // An empty impl leads to no code.
            && !program.units[block].children.is_empty()
            && (program.implemented(block).iter()).any(|it| traits_of_visible_types.contains(it))
    };
    removable.iter().copied().filter(is_unlikely).collect()
}

/// Those of the `candidates` that stay without waiting for the type checker to miss them.
pub fn likely(program: &Program, calls: &Calls, candidates: &Units) -> Units {
    let units = &program.units;
    let called = callees(calls, &solution(program));
    let (visible, called_next) = (
        visible_to_solution(program, &called),
        callees(calls, &called),
    );
    let impls: Vec<_> = impls(program).collect();
    let impls_of = |owner| (impls.iter()).filter(move |&&it| type_of(program, it) == Some(owner));

    let is_likely_for = |block: UnitId, owner: UnitId| {
        let is_error = || impls_of(owner).any(|&it| units[it].name == "Error");
        let is_small = (units[block].place.as_ref()).is_some_and(|it| it.len() <= SMALL_BYTES);
        match &*units[block].name {
            // A library makes its errors with `?`, which calls `From`, and a solution prints them.
            "From" | "Display" => is_small && visible.contains(&owner) && is_error(),
            "Debug" => false,
            // A type with one impl is there for it.
            _ => impls_of(owner).count() == 1,
        }
    };
    let is_plain_enum = |owner: UnitId| {
        matches!(&units[owner].kind, Kind::Type { variants } if !variants.is_empty())
            && program.named_by(owner).all(|it| it == owner)
    };
    let is_likely = |&id: &UnitId| match (&units[id].kind, type_of(program, id)) {
        // The `Debug` of an answer such as `Outcome` is one word, and keeps nothing else.
        (Kind::DerivedDebug, _) => {
            (units[id].parent).is_some_and(|owner| visible.contains(&owner) && is_plain_enum(owner))
        }
        (_, Some(owner)) => is_likely_for(id, owner),
        // The type is foreign. `Rules::over` calls a method of `Positions` on what the solution gives it.
        (_, None) => (program.implemented(id).into_iter())
            .flat_map(|definition| &units[definition].children)
            .any(|method| called_next.contains(method)),
    };
    with_fields(
        program,
        candidates.iter().copied().filter(is_likely).collect(),
    )
}

fn solution(program: &Program) -> Units {
    let is_own = |&id: &UnitId| program.crate_of(id) == SOLUTION;
    program.ids().filter(is_own).collect()
}

fn impls<'a>(program: &'a Program) -> impl Iterator<Item = UnitId> + 'a {
    (program.ids()).filter(|&id| matches!(program.units[id].kind, Kind::Impl(_)))
}

/// The type that an impl is for, unless it is foreign.
fn type_of(program: &Program, block: UnitId) -> Option<UnitId> {
    let last = *program.subjects(block).last()?.first()?;
    program.units[last].is_type().then_some(last)
}

/// What the solution names, or may get from a function that it has `called`.
fn visible_to_solution(program: &Program, called: &Units) -> Units {
    let namers = &solution(program) | called;
    namers.iter().flat_map(|&id| program.named_by(id)).collect()
}

fn callees(calls: &Calls, callers: &Units) -> Units {
    let lists = callers.iter().filter_map(|caller| calls.get(caller));
    lists.flatten().copied().collect()
}

/// The functions that the solution names, and the methods that it names along with their types.
fn called_by_path(program: &Program) -> Units {
    let (units, mut members) = (&program.units, Vec::new());
    let mut called = visible_to_solution(program, &Units::new());
    called.retain(|&it| matches!(units[it].kind, Kind::Function));
    for id in solution(program) {
        for path in &units[id].mentions.paths {
            members.extend(program.resolve(id, path, units[id].scope).members);
        }
    }
    for block in impls(program) {
        let Some(owner) = type_of(program, block) else {
            continue;
        };
        let is_named =
            |&&it: &&UnitId| members.contains(&(Some(Target::Unit(owner)), &units[it].name));
        called.extend(units[block].children.iter().filter(is_named));
    }
    called
}
