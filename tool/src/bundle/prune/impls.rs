//! Which impls may go if the program still compiles without them.
//!
//! Compiling is not enough: a call may have found another method, behind a `Deref` or a reference, or in
//! a blanket impl. So an impl is removable only where there is nothing for a call to fall back on.

use crate::bundle::model::{Impl, Kind, Program, UnitId, Units};
use std::collections::{BTreeMap, BTreeSet};

/// Methods that run without being named, or that a reference has too. Removing one need not be an error.
const ALWAYS_KEPT: [&str; 8] = [
    "drop",
    "deref",
    "deref_mut",
    "clone",
    "to_owned",
    "borrow",
    "borrow_mut",
    "next",
];

/// Traits whose impls are empty, but worth removing: each keeps the impls of its supertraits.
const MARKER_TRAITS: [&str; 2] = ["Eq", "Error"];

/// Traits that `std` implements for whatever implements another.
const BLANKETS: [(&str, &str); 3] = [
    ("ToString", "Display"),
    ("Into", "From"),
    ("TryInto", "TryFrom"),
];

/// The impls and derived `Debug`s whose removal is either harmless or a compile error.
pub fn removable(program: &Program, named: &Units) -> Units {
    let fallbacks = Fallbacks::find(program, named);
    let is_safe = |&id: &UnitId| {
        let unit = &program.units[id];
        let members: Vec<_> = unit
            .children
            .iter()
            .map(|&member| &*program.units[member].name)
            .collect();
        let types: Vec<_> = match unit.kind {
            Kind::Impl(_) if is_known_for_a_foreign_type(program, id) => {
                // A trait's only impl would be missed, which costs a run of the type checker. What one call of a macro
                // makes counts as one.
                let is_sibling = |&other: &UnitId| {
                    other != id
                        && !(program.is_generated(id) && program.units[other].parent == unit.parent)
                        && program.units[other].is_trait_impl()
                        && program.units[other].name == unit.name
                };
                return named.iter().any(is_sibling);
            }
            Kind::DerivedDebug => unit.parent.into_iter().collect(),
            Kind::Impl(_) if unit.is_trait_impl() && program.implemented(id).is_empty() => {
                let saves_space = !members.is_empty() || MARKER_TRAITS.contains(&&*unit.name);
                program
                    .subjects(id)
                    .iter()
                    .flatten()
                    .copied()
                    .filter(|_| saves_space)
                    .collect()
            }
            _ => return false,
        };
        let is_replaceable =
            |name: &&str| ALWAYS_KEPT.contains(name) || fallbacks.methods.contains_key(name);
        !types.is_empty()
            && !types.iter().any(|owner| fallbacks.pointers.contains(owner))
            && !members.iter().any(is_replaceable)
            && !fallbacks.bounds.contains(&*unit.name)
    };
    named.iter().copied().filter(is_safe).collect()
}

/// Whether an impl is of a trait that we know, for a type of `std` or for any type, as `Positions` is for ranges.
///
/// Without such an impl of another trait, a call could fall back on a method of `std`, or a literal take another type.
fn is_known_for_a_foreign_type(program: &Program, block: UnitId) -> bool {
    let package = &*program.crates[program.crate_of(block)].package.name;
    let is_known = matches!(
        (package, &*program.units[block].name),
        ("lastmove", _) | ("proconio", "Readable")
    );
    is_known && program.subjects(block) == [program.implemented(block)]
}

/// The ways in which a call could find another method once an impl is gone.
struct Fallbacks<'a> {
    /// The types that implement `Deref`.
    pointers: Units,
    /// The bundled traits that declare each method.
    methods: BTreeMap<&'a str, Vec<UnitId>>,
    /// The traits that decide whether a call takes one impl or falls back on another.
    bounds: BTreeSet<&'a str>,
}

impl<'a> Fallbacks<'a> {
    fn find(program: &'a Program, named: &Units) -> Fallbacks<'a> {
        let mut found = Fallbacks {
            pointers: Units::new(),
            methods: BTreeMap::new(),
            bounds: BTreeSet::new(),
        };
        let methods = named
            .iter()
            .map(|&id| &program.units[id])
            .filter(|unit| matches!(unit.kind, Kind::Method));
        for (name, owner) in methods.filter_map(|method| Some((&*method.name, method.parent?))) {
            if matches!(program.units[owner].kind, Kind::Trait) {
                found.methods.entry(name).or_default().push(owner);
            } else if name == "deref" {
                found
                    .pointers
                    .extend(program.subjects(owner).iter().flatten());
            }
        }
        for &id in named {
            // What impls there are inside a function or a macro's rule is not known in detail.
            let inner = program.units[id]
                .mentions
                .impl_headers
                .iter()
                .filter(|_| has_inner_trait(program, id));
            found
                .bounds
                .extend(inner.flat_map(|path| &path.names).map(String::as_str));
            if let Kind::Impl(Impl { bounds, .. }) = &program.units[id].kind {
                if found.has_rival(program, id) {
                    found.bounds.extend(bounds.iter().map(String::as_str));
                }
            }
        }
        found.close_bounds(program, named);
        for (given, needed) in BLANKETS {
            if found.bounds.contains(given)
                || given == "ToString" && found.methods.contains_key("to_string")
            {
                found.bounds.insert(needed);
            }
        }
        found
    }

    /// Adds the traits that those in `bounds` depend on, through an impl with bounds of its own.
    fn close_bounds(&mut self, program: &'a Program, named: &Units) {
        loop {
            let count = self.bounds.len();
            for unit in named.iter().map(|&id| &program.units[id]) {
                if let (Kind::Impl(block), true) = (&unit.kind, self.bounds.contains(&*unit.name)) {
                    self.bounds.extend(block.bounds.iter().map(String::as_str));
                }
            }
            if self.bounds.len() == count {
                return;
            }
        }
    }

    /// Whether a call of one of an impl's methods could find something else if the impl's bounds failed.
    fn has_rival(&self, program: &Program, block: UnitId) -> bool {
        let own = program.implemented(block);
        let is_declared_elsewhere = |&member: &UnitId| {
            let is_called_on_a_value = program.units[member].mentions.words.contains("self");
            let declarers = self.methods.get(&*program.units[member].name);
            is_called_on_a_value
                && declarers
                    .is_some_and(|traits| traits.iter().any(|declarer| !own.contains(declarer)))
        };
        program
            .subjects(block)
            .iter()
            .flatten()
            .any(|subject| self.pointers.contains(subject))
            || program.units[block]
                .children
                .iter()
                .any(is_declared_elsewhere)
    }
}

fn has_inner_trait(program: &Program, unit: UnitId) -> bool {
    let unit = &program.units[unit];
    !matches!(unit.kind, Kind::Trait) && unit.mentions.words.contains("trait")
}
