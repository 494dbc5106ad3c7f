//! Asks rustc what the program uses. The same run shows which warnings and edition errors bundling has caused.
//!
//! In a draft, every function is marked as deprecated. The warnings then tell, for each use in each branch,
//! which of them the type checker takes it to mean.

use super::diagnostics::{self, Warning};
use super::rustc::{is_same_in_2024, Compiler, EDITION_LINTS, SOURCE};
use crate::bundle::emit::{Draft, Linker};
use crate::bundle::model::{Kind, Program, Target, UnitId, Units};
use crate::bundle::prune::{operands, QuotedNames, TypeChecker, Uses};
use crate::bundle::source::SOLUTION;
use anyhow::Result;

const CALL: &str = "deprecated";
const UNUSED_RULE: &str = "unused_macro_rules";
const UNUSED_IMPORT: &str = "unused_imports";

/// Finds patterns that edition 2024 rejects, and offers a spelling that every edition takes.
const OLD_PATTERN: &str = "rust_2024_incompatible_pat";

/// Finds an `impl Trait` that borrows more in edition 2024, and offers a `use<>`, which needs Rust 1.82.
const OLD_CAPTURE: &str = "impl_trait_overcaptures";

/// These fire on a match over a `#[non_exhaustive]` enum once it is in the same crate.
const SAME_CRATE_LINTS: [&str; 2] = ["unreachable_patterns", "irrefutable_let_patterns"];

/// The `cfg` flags that most judges set otherwise than cargo does. They are tried first.
const COMMON_FLAGS: [&str; 2] = ["debug_assertions", "ONLINE_JUDGE"];

/// The compiler sets these, and no `--cfg` turns them off.
const COMPILERS_OWN_FLAGS: [&str; 3] = ["unix", "windows", "overflow_checks"];

/// Each flag that is tried doubles the runs of the compiler.
const MAX_FLAGS: usize = 3;

pub struct RustcTypeChecker<'a, 'l> {
    linker: &'l mut Linker<'a>,
    compiler: Compiler<'l>,
    /// The options of each way to compile the program.
    settings: Vec<Vec<String>>,
    /// The last units that were seen to compile in edition 2021, and to mean the same in 2024.
    pub same_in_2024: Option<Units>,
}

impl TypeChecker for RustcTypeChecker<'_, '_> {
    fn uses(&mut self, units: &Units) -> Result<Option<Uses>> {
        let program = self.linker.program();
        let draft = self.linker.draft(units, &|id| mark(program, id));
        let Some(mut uses) = self.uses_with(&draft, units, &[])? else {
            return Ok(None);
        };
        self.settings = vec![Vec::new()];
        for flag in flags_to_try(program, units) {
            let mut turned = self.settings.clone();
            turned
                .iter_mut()
                .for_each(|setting| setting.push(option_to_turn(flag)));
            let others = turned
                .iter()
                .map(|setting| self.uses_with(&draft, units, setting));
            // Code that does not compile here counts as unchecked, and keeps all that it names.
            let Some(others) = others.collect::<Result<Option<Vec<_>>>>()? else {
                uses.fails_with_other_flags = true;
                continue;
            };
            for other in others {
                uses.unused = &uses.unused & &other.unused;
                for (caller, callees) in other.calls {
                    uses.calls.entry(caller).or_default().extend(callees);
                }
            }
            uses.tried_flags.push(flag.to_owned());
            self.settings.extend(turned);
        }
        Ok(Some(uses))
    }

    fn errors(&mut self, units: &Units) -> Result<Vec<QuotedNames>> {
        let (draft, mut errors) = (self.linker.draft(units, &|_| None), Vec::new());
        let mut is_same = self.compiler.edition == 2021;
        for setting in &self.settings {
            let output = self
                .compiler
                .check_types(&draft.text, setting, &EDITION_LINTS)?;
            is_same &= is_same_in_2024(&output);
            errors.extend(diagnostics::errors(&output.stderr));
            // A failure counts even if it says nothing readable.
            errors.extend((!output.status.success()).then(QuotedNames::new));
        }
        self.same_in_2024 = is_same.then(|| units.clone());
        Ok(errors)
    }
}

impl<'a, 'l> RustcTypeChecker<'a, 'l> {
    pub fn new(linker: &'l mut Linker<'a>, compiler: Compiler<'l>) -> Self {
        RustcTypeChecker {
            linker,
            compiler,
            settings: vec![Vec::new()],
            same_in_2024: None,
        }
    }

    fn uses_with(
        &mut self,
        draft: &Draft,
        units: &Units,
        setting: &[String],
    ) -> Result<Option<Uses>> {
        let program = self.linker.program();
        let mut output = self.compiler.check_types(
            &draft.text,
            setting,
            &[CALL, UNUSED_RULE, UNUSED_IMPORT, OLD_PATTERN],
        )?;
        if !output.status.success() && self.compiler.edition > 2021 {
            let older = Compiler {
                edition: 2021,
                ..self.compiler
            };
            output = older.check_types(
                &draft.text,
                setting,
                &[CALL, UNUSED_RULE, UNUSED_IMPORT, OLD_PATTERN, OLD_CAPTURE],
            )?;
        }
        if !output.status.success() {
            return Ok(None);
        }

        let has_open_enum = units.iter().any(|&unit| {
            program.units[unit]
                .mentions
                .words
                .contains("non_exhaustive")
        });
        let unit_at = |at| draft.origin(at).map(|site| program.unit_at(site));
        let mut uses = Uses::default();
        for warning in diagnostics::warnings(&output.stderr, SOURCE) {
            match &*warning.lint {
                CALL => {
                    let callee = warning.note.filter(|callee| units.contains(callee));
                    let Some(caller) = unit_at(warning.call_site) else {
                        continue;
                    };
                    uses.calls.entry(caller).or_default().extend(callee);
                }
                UNUSED_RULE => {
                    // The warning may be of a macro that the rule defines.
                    let start = draft.origin(warning.start).map(|site| site.1);
                    let starts_there = |&rule: &UnitId| {
                        program.units[rule].place.as_ref().map(|it| it.start) == start
                    };
                    uses.unused
                        .extend(unit_at(warning.start).filter(starts_there));
                }
                UNUSED_IMPORT => {
                    let marks = warning
                        .ends
                        .iter()
                        .filter_map(|&end| import_mark(&draft.text[end..]));
                    uses.unused
                        .extend(marks.filter(|import| units.contains(import)));
                }
                OLD_PATTERN | OLD_CAPTURE => self.apply_fix(draft, &warning),
                lint if is_from_library(draft, &warning)
                    || has_open_enum && SAME_CRATE_LINTS.contains(&lint) =>
                {
                    self.linker.allow(lint);
                }
                _ => {}
            }
        }
        Ok(Some(uses))
    }

    fn apply_fix(&mut self, draft: &Draft, warning: &Warning) {
        for (range, replacement) in &warning.fixes {
            if let Some((crate_id @ 1.., range)) = draft.original_range(range.clone()) {
                self.linker.apply_fix(crate_id, range, replacement);
            }
        }
    }
}

/// The text that makes the compiler's warnings name a unit: an attribute before a function, or a comment after an import.
fn mark(program: &Program, id: UnitId) -> Option<String> {
    let unit = &program.units[id];
    let is_of_trait_impl = unit
        .parent
        .is_some_and(|it| program.units[it].is_trait_impl());
    let is_in_library = |target: &Target| {
        target
            .unit()
            .is_some_and(|unit| program.crate_of(unit) != SOLUTION)
    };
    let deprecated = || format!("#[deprecated(note = \"{id}\")] ");
    match unit.kind {
        Kind::Function => Some(deprecated()),
        Kind::Method if !is_of_trait_impl => Some(deprecated()),
        Kind::Import if program.targets(id).iter().any(is_in_library) => Some(format!(" /*{id}*/")),
        _ => None,
    }
}

/// The import whose last part `text` starts in. A warning about a trait's import ends before its `*` or its alias.
fn import_mark(text: &str) -> Option<UnitId> {
    let rest_of_import = text.split([',', ';', '{', '}']).next()?;
    rest_of_import
        .split_once("/*")?
        .1
        .split_once("*/")?
        .0
        .parse()
        .ok()
}

/// The `cfg` flags of the solution that are worth turning, the most common first.
///
/// Code under `all(local, unix)` stays unchecked anyway, so it gives no flag. [`COMMON_FLAGS`] count in any condition,
/// since they make the judge's own build.
fn flags_to_try<'a>(program: &'a Program, units: &Units) -> Vec<&'a str> {
    let can_be_turned = |word: &str| {
        let is_name = word.chars().all(|it| it.is_alphanumeric() || it == '_');
        is_name && word != "cfg_attr" && !COMPILERS_OWN_FLAGS.contains(&word)
    };
    let solution = units
        .iter()
        .filter(|&&unit| program.crate_of(unit) == SOLUTION);
    let mut flags: Vec<_> = solution
        .flat_map(|&unit| program.conditions(unit))
        .flat_map(|condition| {
            let is_plain = operands(condition).all(can_be_turned);
            operands(condition).filter(move |word| is_plain || COMMON_FLAGS.contains(word))
        })
        .collect();
    flags.sort_by_key(|&flag| (!COMMON_FLAGS.contains(&flag), flag));
    flags.dedup();
    flags.truncate(MAX_FLAGS);
    flags
}

/// The option that turns a flag from the way that a bare rustc has it.
fn option_to_turn(flag: &str) -> String {
    match flag {
        "debug_assertions" => "-Cdebug-assertions=off".to_owned(),
        _ => format!("--cfg={flag}"),
    }
}

/// A library's own warnings are silenced, so one placed there comes from its macro, called by the solution.
fn is_from_library(draft: &Draft, warning: &Warning) -> bool {
    let mut sites = [warning.start]
        .into_iter()
        .chain(warning.macro_start)
        .filter_map(|at| draft.origin(at));
    sites.any(|(crate_id, _)| crate_id != SOLUTION)
}
