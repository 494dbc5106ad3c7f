//! Finds what code under a `#[cfg]` may need. The judge may compile a branch that our type checker never saw.

use super::reach::{self, Calls};
use crate::bundle::model::{Kind, Program, UnitId, Units};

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
    let is_unchecked = |&unit: &UnitId| {
        touched.contains(&unit)
            || program.units[unit].parent.is_some_and(has_touched_subject)
            || conditional_methods.contains(&&program.units[unit].name)
    };
    program.ids().filter(is_unchecked).collect()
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
