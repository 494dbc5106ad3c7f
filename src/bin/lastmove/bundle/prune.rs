//! Settles the doubtful units with the compiler's help.
//!
//! That a program still compiles without a method or an impl proves little: a call may have found another one. So a
//! probe goes into every function first, and those for which rustc generates code stay. The rest can never run. They
//! go, and any that the type checker then misses come back. The same run of rustc names the macro
//! rules that nothing matches.

use super::link::Linker;
use super::reach::{self, Reach, Units};
use super::rustc::Compiler;
use super::unit::{Kind, Program, UnitId};
use anyhow::Result;
use std::collections::BTreeSet;

/// Past this many rounds of the type checker, every doubtful unit stays.
const ROUNDS: usize = 12;

const PROBE: &str = "lastmove-probe-";

/// Narrows `named`, the units that names lead to, down to those that the program needs.
pub fn needed(program: &Program, linker: &Linker, compiler: &Compiler, named: Units) -> Result<Units> {
    if reach::from_solution(program, &|_| false).refused.is_empty() {
        return Ok(named);
    }
    let probe = |unit: UnitId| format!("::std::hint::black_box(\"{PROBE}{unit};\");");
    let draft = linker.draft(&named, Some(&probe));
    let Some(survey) = compiler.survey(&draft)? else {
        // Either the program is wrong, which the check will say, or it reaches something in a way not foreseen here.
        let everything = (0..program.units.len()).collect();
        let is_sound = compiler.type_errors(&linker.draft(&everything, None))?.is_empty();
        let needs_more = is_sound && !compiler.type_errors(&linker.draft(&named, None))?.is_empty();
        return Ok(if needs_more { everything } else { named });
    };
    let mut admitted = generated(program, &survey.code);
    admitted.extend(matched_rules(program, &draft, &survey.unused_rules));
    admitted.extend(unseen(program, &named));
    let is_not_rule = |&unit: &UnitId| !matches!(program.units[unit].kind, Kind::Rule);
    for _ in 0..ROUNDS {
        let Reach { live, refused } = reach::from_solution(program, &|unit| admitted.contains(&unit));
        if refused.is_empty() {
            return Ok(live);
        }
        let errors = compiler.type_errors(&linker.draft(&live, None))?;
        if errors.is_empty() {
            return Ok(live);
        }
        let missed: Units = errors.iter().flat_map(|error| blamed(program, error, &refused)).collect();
        admitted.extend(if missed.is_empty() { refused.into_iter().filter(is_not_rule).collect() } else { missed });
    }
    Ok(reach::from_solution(program, &|unit| is_not_rule(&unit) || admitted.contains(&unit)).live)
}

/// The unit whose probe this text continues.
fn probed_unit(rest: &str) -> Option<UnitId> {
    rest.split_once(';')?.0.parse().ok()
}

/// The macro rules that some call matched. A macro must have a rule, so one that is never called keeps them all.
fn matched_rules(program: &Program, draft: &str, unused: &[usize]) -> Units {
    let before = unused.iter().filter_map(|&start| draft.get(..start)?.strip_suffix("*/"));
    let unused: Units = before.filter_map(|before| probed_unit(before.rsplit_once(PROBE)?.1)).collect();
    let macros = program.units.iter().filter(|unit| matches!(unit.kind, Kind::Macro(_)));
    let mut matched = Units::new();
    for rules in macros.map(|definition| &definition.children) {
        let is_called = rules.iter().any(|rule| !unused.contains(rule));
        matched.extend(rules.iter().filter(|rule| !is_called || !unused.contains(rule)));
    }
    matched
}

/// The functions that have code, and the impls that they belong to.
fn generated(program: &Program, code: &str) -> Units {
    let probes = code.split(PROBE).skip(1).filter_map(probed_unit);
    let functions: Units = probes.collect();
    let debug_functions: Vec<_> =
        code.lines().filter(|line| line.starts_with("; <") && line.contains("Debug>")).map(words).collect();
    let has_code = |owner: UnitId| program.units[owner].children.iter().any(|member| functions.contains(member));
    let is_generated = |&id: &UnitId| match (&program.units[id].kind, program.units[id].parent) {
        (Kind::TraitImpl, _) => has_code(id) || reach::implemented(program, id).any(has_code),
        (Kind::DerivedDebug, Some(owner)) => {
            debug_functions.iter().any(|line| line.contains(&*program.units[owner].name))
        }
        _ => functions.contains(&id),
    };
    (0..program.units.len()).filter(is_generated).collect()
}

/// What the probe cannot speak for, since the judge's compiler may decide a `cfg` the other way.
fn unseen(program: &Program, named: &Units) -> Units {
    let conditional = named.iter().copied().filter(|&unit| program.units[unit].is_conditional);
    let touched = reach::from(program, conditional, &|_| true).live;
    let is_touched_type =
        |unit: &UnitId| touched.contains(unit) && matches!(program.units[*unit].kind, Kind::Type { .. });
    let is_about_one = |unit: UnitId| program.units[unit].anchors.iter().flatten().any(is_touched_type);
    let is_unseen = |&unit: &UnitId| {
        touched.contains(&unit) || is_about_one(unit) || program.units[unit].parent.is_some_and(is_about_one)
    };
    named.iter().copied().filter(is_unseen).collect()
}

fn words(text: &str) -> BTreeSet<&str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty()).collect()
}

/// The refused units that an error speaks of: by name and type if any, or else by one of the two.
fn blamed(program: &Program, error: &str, refused: &Units) -> Units {
    let quoted: BTreeSet<_> = error.split('`').skip(1).step_by(2).flat_map(words).collect();
    let is_quoted = |unit: UnitId| quoted.contains(&*program.units[unit].name);
    let is_named =
        |&unit: &UnitId| is_quoted(unit) || program.units[unit].children.iter().any(|&child| is_quoted(child));
    let has_quoted_type = |&id: &UnitId| {
        let parent = program.units[id].parent.unwrap_or(id);
        let anchors = program.units[id].anchors.iter().chain(&program.units[parent].anchors).flatten();
        let is_type = |&unit: &UnitId| matches!(program.units[unit].kind, Kind::Type { .. });
        anchors.copied().chain([parent]).filter(is_type).any(is_quoted)
    };
    let by_name: Units = refused.iter().copied().filter(is_named).collect();
    let by_type: Units = refused.iter().copied().filter(has_quoted_type).collect();
    // A missing impl may show only as a mismatch of types.
    let impls = by_type.iter().copied().filter(|&unit| matches!(program.units[unit].kind, Kind::TraitImpl)).collect();
    [&by_name & &by_type, by_name, impls].into_iter().find(|units| !units.is_empty()).unwrap_or_default()
}
