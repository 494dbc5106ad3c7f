//! Guesses which missing impls caused the compiler's errors. A wrong guess costs only bytes or time.

use crate::bundle::model::{Kind, Program, UnitId, Units};
use std::collections::BTreeSet;

/// The identifiers that one error quotes.
pub type QuotedNames = BTreeSet<String>;

/// The suspects that the errors name most exactly.
///
/// One missing impl causes vague errors too, so a looser test counts only if no stricter one finds anything.
pub fn blamed(program: &Program, errors: &[QuotedNames], suspects: &Units) -> Units {
    let tests: [fn(&Quoted) -> bool; 6] = [
        |quoted| quoted.name && quoted.all_types && !quoted.is_ambiguous,
        |quoted| quoted.name && quoted.all_types,
        |quoted| quoted.name && quoted.a_type,
        // A missing conversion may show only as a mismatch of types.
        |quoted| quoted.is_conversion && quoted.all_types,
        |quoted| quoted.a_type,
        |quoted| quoted.name,
    ];
    let by = |test: fn(&Quoted) -> bool| {
        let is_meant = |&id: &UnitId| {
            errors
                .iter()
                .any(|error| test(&Quoted::of(program, id, error)))
        };
        suspects.iter().copied().filter(is_meant).collect::<Units>()
    };
    tests
        .into_iter()
        .map(by)
        .find(|units| !units.is_empty())
        .unwrap_or_default()
}

/// Where one of `impls` prints a type, adds the same kind of impl, `Debug` or `Display`, for the types of its fields.
///
/// The type checker would find those impls too, but only one level in each run.
pub fn with_fields(program: &Program, mut impls: Units) -> Units {
    let units = &program.units;
    let is_derived = |&id: &UnitId| matches!(units[id].kind, Kind::DerivedDebug);
    let calls_debug = |&method: &UnitId| units[method].mentions.words.contains("Debug");
    let (mut debugged, mut displayed) = (Vec::new(), Vec::new());
    for &id in &impls {
        if is_derived(&id) {
            debugged.extend(units[id].parent);
        } else if units[id].children.iter().any(calls_debug) {
            debugged.extend(program.subjects(id).concat());
        } else if units[id].name == "Display" {
            displayed.extend(program.subjects(id).concat());
        }
    }
    let (debugged, displayed) = (held_by(program, debugged), held_by(program, displayed));
    impls.extend(program.ids().filter(|id| match units[*id].parent {
        Some(owner) if is_derived(id) => debugged.contains(&owner),
        _ => {
            let mut subjects = program.subjects(*id).iter().flatten();
            units[*id].name == "Display" && subjects.any(|it| displayed.contains(it))
        }
    }));
    impls
}

/// Some types, those of their fields, and so on.
fn held_by(program: &Program, mut pending: Vec<UnitId>) -> Units {
    let mut types = Units::new();
    while let Some(owner) = pending.pop() {
        if program.units[owner].is_type() && types.insert(owner) {
            pending.extend(program.named_by(owner));
        }
    }
    types
}

/// Which parts of an impl an error names.
struct Quoted {
    /// Its trait, or one of its methods.
    name: bool,
    a_type: bool,
    all_types: bool,
    is_conversion: bool,
    /// Its trait's name is also that of many types.
    is_ambiguous: bool,
}

impl Quoted {
    fn of(program: &Program, id: UnitId, error: &QuotedNames) -> Quoted {
        let unit = &program.units[id];
        let is_quoted = |unit: UnitId| error.contains(&program.units[unit].name);
        // `fmt` is quoted as the module of every trait for printing.
        let is_quoted_method = |unit: UnitId| is_quoted(unit) && program.units[unit].name != "fmt";
        let about = program
            .subjects(id)
            .iter()
            .flatten()
            .copied()
            .chain(unit.parent);
        let mut types = about.filter(|&about| program.units[about].is_type());
        Quoted {
            name: is_quoted(id) || unit.children.iter().copied().any(is_quoted_method),
            a_type: types.clone().any(is_quoted),
            all_types: types.all(is_quoted),
            is_conversion: unit.name == "From",
            is_ambiguous: unit.name == "Error",
        }
    }
}
