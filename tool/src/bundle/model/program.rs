//! All the units, and the scopes that give them names.

use super::unit::{Kind, ScopeId, Target, Unit, UnitId};
use crate::bundle::source::{Crate, CrateId, Macros, Site};
use proc_macro2::TokenStream;
use std::collections::{BTreeMap, BTreeSet};

pub type Units = BTreeSet<UnitId>;

/// A module, or the inside of an item that has imports of its own.
pub struct Scope {
    pub crate_id: CrateId,
    pub owner: UnitId,
    pub parent: Option<ScopeId>,
    /// The glob imports are under `*`.
    pub names: BTreeMap<String, Vec<UnitId>>,
}

impl Scope {
    pub fn new(crate_id: CrateId, owner: UnitId, parent: Option<ScopeId>) -> Scope {
        Scope {
            crate_id,
            owner,
            parent,
            names: BTreeMap::new(),
        }
    }

    pub fn bind(&mut self, name: &str, unit: UnitId) {
        self.names.entry(name.to_owned()).or_default().push(unit);
    }

    pub fn bound(&self, name: &str) -> &[UnitId] {
        self.names.get(name).map_or(&[], Vec::as_slice)
    }
}

/// What every module of a crate can name.
#[derive(Default)]
pub struct Prelude {
    pub root: ScopeId,
    pub externs: BTreeMap<String, CrateId>,
    /// The real name of each renamed crate that stays out of the bundle, by its alias.
    pub renamed: BTreeMap<String, String>,
    /// The crates named by `#[macro_use] extern crate`.
    pub macro_imports: Vec<CrateId>,
    /// The macros that are units, wherever they are in scope.
    pub textual_macros: BTreeMap<String, Vec<UnitId>>,
    /// The rules of the macros that another macro generates.
    pub generated_rules: BTreeMap<UnitId, TokenStream>,
}

pub struct Program<'a> {
    pub crates: &'a [Crate],
    /// One for each crate.
    pub preludes: Vec<Prelude>,
    pub units: Vec<Unit>,
    pub scopes: Vec<Scope>,
    pub macros: Macros,
    pub(super) generated: Units,
    /// For each unit, what it imports.
    pub(super) targets: Vec<Vec<Target>>,
    /// For each unit, and each path of its header, the bundled types and traits that the path may mean.
    pub(super) subjects: Vec<Vec<Vec<UnitId>>>,
}

impl Program<'_> {
    pub fn ids(&self) -> std::ops::Range<UnitId> {
        0..self.units.len()
    }

    /// What an import leads to.
    pub fn targets(&self, import: UnitId) -> &[Target] {
        &self.targets[import]
    }

    /// For each path in an impl's header, the bundled types and traits that it may mean.
    pub fn subjects(&self, unit: UnitId) -> &[Vec<UnitId>] {
        &self.subjects[unit]
    }

    pub fn crate_of(&self, unit: UnitId) -> CrateId {
        self.scopes[self.units[unit].scope].crate_id
    }

    pub fn root_unit(&self, crate_id: CrateId) -> UnitId {
        self.scopes[self.preludes[crate_id].root].owner
    }

    /// The module that a scope is, or lies in.
    pub fn module_of(&self, scope: ScopeId) -> ScopeId {
        let Scope { owner, parent, .. } = self.scopes[scope];
        let is_module = matches!(self.units[owner].kind, Kind::Module(_));
        parent.filter(|_| !is_module).unwrap_or(scope)
    }

    /// The units that the paths in a unit may mean.
    pub fn named_by(&self, id: UnitId) -> impl Iterator<Item = UnitId> + '_ {
        let unit = &self.units[id];
        let paths = unit.mentions.paths.iter();
        let targets = paths.flat_map(move |path| self.resolve(id, path, unit.scope).targets);
        targets.filter_map(Target::unit)
    }

    /// The units that a unit lies in, from the inside out.
    pub fn ancestors(&self, unit: UnitId) -> impl Iterator<Item = UnitId> + '_ {
        std::iter::successors(self.units[unit].parent, |&ancestor| {
            self.units[ancestor].parent
        })
    }

    /// Whether a macro generates the unit.
    pub fn is_generated(&self, unit: UnitId) -> bool {
        self.generated.contains(&unit)
    }

    /// Whether it is, holds or lies in something that another build may compile differently.
    pub fn is_conditional(&self, unit: UnitId) -> bool {
        self.conditions(unit).next().is_some()
    }

    /// The `#[cfg]`s in it and on what it lies in.
    pub fn conditions(&self, unit: UnitId) -> impl Iterator<Item = &String> {
        let parts = self.ancestors(unit).chain([unit]);
        parts.flat_map(|part| &self.units[part].mentions.conditions)
    }

    /// The innermost unit around a byte.
    pub fn unit_at(&self, (crate_id, at): Site) -> UnitId {
        let is_around = |unit: &UnitId| {
            self.units[*unit]
                .place
                .as_ref()
                .is_some_and(|place| place.contains(&at))
        };
        let mut unit = self.root_unit(crate_id);
        while let Some(inner) = self.units[unit].children.iter().copied().find(is_around) {
            unit = inner;
        }
        unit
    }
}
