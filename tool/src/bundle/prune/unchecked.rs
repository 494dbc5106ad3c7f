//! Finds what code under a `#[cfg]` may need. The judge may compile a branch that our type checker never saw.

use super::reach::{self, Calls};
use crate::bundle::model::{Kind, Program, UnitId, Units};
use quote::ToTokens;

/// All that the conditional code among `live` might need. Conditions on `tried_flags` were checked both ways.
pub fn unchecked(program: &Program, live: &Units, tried_flags: &[String]) -> Units {
    let conditional = conditional(program, live, tried_flags);
    let touched = reach::from(program, &conditional, &Calls::new(), &|_| true).live;
    // In the other branch a value may have another type, and a call may reach a method that is hidden in this one.
    let is_touched_type = |unit: &UnitId| touched.contains(unit) && program.units[*unit].is_type();
    let has_touched_subject =
        |unit: UnitId| program.subjects(unit).iter().flatten().any(is_touched_type);
    let is_method = |&unit: &UnitId| matches!(program.units[unit].kind, Kind::Method);
    let conditional_methods: Vec<_> = conditional
        .iter()
        .copied()
        .filter(is_method)
        .map(|id| &program.units[id].name)
        .collect();
    // A call on a value whose type changes may mean a method of any trait in scope.
    let may_change_types = !(conditional.iter()).all(|&it| has_one_signature(program, live, it));
    let is_unchecked = |&unit: &UnitId| {
        touched.contains(&unit)
            || may_change_types && offers_method_of_local_trait(program, unit)
            || program.units[unit].parent.is_some_and(has_touched_subject)
            || conditional_methods.contains(&&program.units[unit].name)
    };
    program.ids().filter(is_unchecked).collect()
}

/// Whether a unit is a function whose namesakes all have its signature. Then its callers mean the same whichever is built.
fn has_one_signature(program: &Program, live: &Units, id: UnitId) -> bool {
    let signature = |id: UnitId| {
        let code = &program.crates[program.crate_of(id)].text()[program.units[id].place.clone()?];
        let function: syn::ImplItemFn = syn::parse_str(code).ok()?;
        Some(function.sig.to_token_stream().to_string())
    };
    let mut namesakes =
        (live.iter()).filter(|&&it| program.units[it].name == program.units[id].name);
    signature(id).is_some_and(|own| namesakes.all(|&it| signature(it).as_ref() == Some(&own)))
}

/// Whether a unit is a method of a trait that is not from crates.io, or an import that may bring one into scope.
///
/// Those from crates.io would cost too much: the traits of `num` alone have 50 KB of methods with names such as `max`.
fn offers_method_of_local_trait(program: &Program, id: UnitId) -> bool {
    let unit = &program.units[id];
    let is_local = |it: UnitId| {
        !program.crates[program.crate_of(it)]
            .package
            .is_from_crates_io
    };
    let is_local_trait = |it: UnitId| is_local(it) && matches!(program.units[it].kind, Kind::Trait);
    let mut imported = program.targets(id).iter().filter_map(|it| it.unit());
    unit.parent.is_some_and(is_local_trait)
        || imported.any(|it| is_local_trait(it) || unit.name == "*" && is_local(it))
}

/// The units with a condition, and those that hand their code to a macro that has one.
fn conditional(program: &Program, live: &Units, tried_flags: &[String]) -> Units {
    let is_tried = |condition: &String| {
        operands(condition).all(|word| tried_flags.iter().any(|flag| flag == word))
    };
    let mut found: Units = live
        .iter()
        .copied()
        .filter(|&unit| !program.conditions(unit).all(is_tried))
        .collect();
    loop {
        let rules = found
            .iter()
            .map(|&id| &program.units[id])
            .filter(|unit| matches!(unit.kind, Kind::Rule { .. }));
        let macros: Vec<_> = rules
            .filter_map(|rule| Some(&program.units[rule.parent?].name))
            .collect();
        let calls_one = |&id: &UnitId| {
            macros
                .iter()
                .any(|&name| program.units[id].mentions.words.contains(name))
        };
        let callers: Vec<_> = live.difference(&found).copied().filter(calls_one).collect();
        if callers.is_empty() {
            return found;
        }
        found.extend(callers);
    }
}

/// The words of a condition such as `cfg(not(local))`, without its operators.
pub fn operands(condition: &str) -> impl Iterator<Item = &str> {
    let words = condition.split([' ', '\n', ',', '(', ')']);
    words.filter(|word| !["", "cfg", "not", "any", "all"].contains(word))
}
