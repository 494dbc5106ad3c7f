//! The third phase: from all the units to those that the program needs.
//!
//! Following names (`reach`) keeps more than enough. A type checker then says which method each call means, which rules
//! of a macro match and which imports are unused. Some impls are left out (`impls`), and put back if they look
//! needed (`likely`) or the type checker misses them (`blame`). The first type check goes without the impls that look
//! unneeded. Code under a `#[cfg]` that it has not seen keeps all that it names (`unchecked`).

mod blame;
mod impls;
mod likely;
mod members;
mod reach;
#[cfg(test)]
mod tests;
mod traits;
mod unchecked;

pub use blame::QuotedNames;
pub use reach::Calls;
pub use unchecked::operands;

use super::model::{Kind, Program, Target, UnitId, Units};
use super::source::SOLUTION;
use anyhow::Result;
use blame::{blamed, with_fields};
use likely::{likely, unlikely};
use reach::Reach;
use unchecked::unchecked;

/// Past this many runs of the type checker, every removable impl stays.
const MAX_ROUNDS: usize = 20;

/// What the type checker found in a program that compiles.
#[derive(Default)]
pub struct Uses {
    pub calls: Calls,
    /// The rules of macros that match no call, and the solution's imports from libraries that nothing uses.
    pub unused: Units,
    /// The `cfg` flags that it has tried both on and off.
    pub tried_flags: Vec<String>,
    /// Whether the program does not compile with some flag turned the other way. Such a flag is not in `tried_flags`.
    pub fails_with_other_flags: bool,
}

pub trait TypeChecker {
    /// What the program made of `units` uses, or nothing if it does not compile.
    fn uses(&mut self, units: &Units) -> Result<Option<Uses>>;

    /// The errors in the program made of `units`.
    fn errors(&mut self, units: &Units) -> Result<Vec<QuotedNames>>;
}

/// The units that names lead to.
pub fn named(program: &Program) -> Units {
    reach::from(program, &roots(program), &Calls::new(), &|_| true).live
}

/// Narrows what [`named`] gave down to what the program needs.
pub fn needed(program: &Program, named: &Units, checker: &mut impl TypeChecker) -> Result<Units> {
    let (roots, removable) = (roots(program), impls::removable(program, named));
    // The unlikely impls can lead to a third of all the code, so the type checker sees them only if it must.
    let unlikely = unlikely(program, &removable);
    let is_shown = |unit| !unlikely.contains(&unit);
    let without_unlikely = reach::from(program, &roots, &Calls::new(), &is_shown).live;
    let mut uses = checker.uses(&without_unlikely)?;
    if uses.as_ref().is_none_or(|it| it.fails_with_other_flags) && without_unlikely != *named {
        uses = checker.uses(named)?;
    }
    // If the program does not compile, the check will say why.
    let Some(Uses {
        calls,
        unused,
        tried_flags,
        ..
    }) = uses
    else {
        return Ok(named.clone());
    };
    let is_always_admitted = |&id: &UnitId| match program.units[id].kind {
        Kind::Impl(_) | Kind::DerivedDebug => !removable.contains(&id),
        Kind::Rule { .. } => may_match(program, id, &unused),
        Kind::Import => !unused.contains(&id),
        _ => program.is_conditional(id) || program.is_generated(id),
    };
    let mut admitted: Units = named.iter().copied().filter(is_always_admitted).collect();
    admitted.extend(likely(program, &calls, &(&removable - &unlikely)));

    for round in 0.. {
        let Reach { live, omitted } = loop {
            let reach = reach::from(program, &roots, &calls, &|unit| admitted.contains(&unit));
            let unchecked = &unchecked(program, &reach.live, &tried_flags) & &reach.omitted;
            if unchecked.is_empty() {
                break reach;
            }
            admitted.extend(unchecked);
        };
        let errors = if live == *named {
            Vec::new()
        } else {
            checker.errors(&live)?
        };
        if errors.is_empty() {
            return Ok(live);
        }
        let suspects = &omitted & &removable;
        if suspects.is_empty() {
            break;
        }
        let missed = blamed(program, &errors, &suspects);
        admitted.extend(if missed.is_empty() || round >= MAX_ROUNDS {
            suspects
        } else {
            with_fields(program, missed)
        });
    }
    Ok(named.clone())
}

/// The solution, but for imports of procedural macros, which it may never use.
fn roots(program: &Program) -> Units {
    let is_procedural = |target: &Target| {
        target
            .unit()
            .is_some_and(|unit| matches!(program.units[unit].kind, Kind::Procedural))
    };
    let is_procedural_import = |unit: UnitId| {
        let targets = program.targets(unit);
        !targets.is_empty() && targets.iter().all(is_procedural)
    };
    program
        .ids()
        .filter(|&unit| program.crate_of(unit) == SOLUTION && !is_procedural_import(unit))
        .collect()
}

/// A macro must have a rule, so one that is never called keeps them all.
fn may_match(program: &Program, rule: UnitId, unmatched: &Units) -> bool {
    let is_matched = |rule: &UnitId| {
        !unmatched.contains(rule)
            && !matches!(program.units[*rule].kind, Kind::Rule { is_error: true })
    };
    let rules = program.units[rule]
        .parent
        .map_or(&[][..], |owner| &program.units[owner].children);
    is_matched(&rule) || !rules.iter().any(is_matched)
}
