//! Turns crates into modules of one file: gives each a place, and points every path at it.

use super::load::{CrateId, SOLUTION};
use super::reach::Units;
use super::resolve::{Target, Wanted};
use super::scan::{Path, Start, Usage};
use super::tokens::{range, spelled, Edits};
use super::unit::{Export, Kind, Program, UnitId};
use std::collections::BTreeMap;

/// A name under which a crate is known, and the module that holds that name.
struct Place {
    name: String,
    crate_id: CrateId,
    /// 0 is the file's root. A name that is taken there goes in a module of its own.
    shelf: usize,
}

impl Place {
    fn shelf_name(&self) -> String {
        format!("bundled_{}", self.shelf)
    }

    fn path(&self) -> String {
        let shelf = if self.shelf == 0 { String::new() } else { self.shelf_name() + "::" };
        format!("crate::{shelf}{}", spelled(&self.name))
    }
}

/// Gives the statement that goes first in a function, or in a comment before a macro's rule.
pub type Probe<'a> = &'a dyn Fn(UnitId) -> String;

pub struct Linker<'a> {
    program: &'a Program<'a>,
    /// A crate's first place holds its code, and any other is an alias.
    places: Vec<Place>,
    /// For each crate, the changes that do not depend on what is pruned.
    edits: Vec<Edits>,
}

impl<'a> Linker<'a> {
    pub fn new(program: &'a Program<'a>) -> Linker<'a> {
        let mut places: Vec<Place> = Vec::new();
        for (name, &crate_id) in program.crates.iter().flat_map(|source| &source.externs) {
            if !places.iter().any(|place| place.name == *name && place.crate_id == crate_id) {
                let root = program.roots[SOLUTION];
                let is_taken = places.iter().any(|place| place.name == *name)
                    || program.binds(root, name, Wanted::Container, None)
                    || program.externs[SOLUTION].get(name).is_some_and(|&other| other != crate_id);
                let shelf = if is_taken { 1 + places.iter().filter(|place| place.shelf > 0).count() } else { 0 };
                places.push(Place { name: name.clone(), crate_id, shelf });
            }
        }
        let mut linker = Linker { program, places, edits: Vec::new() };
        linker.edits = (0..program.crates.len()).map(|crate_id| linker.fixed_edits(crate_id)).collect();
        linker
    }

    fn units(&self, crate_id: CrateId) -> impl Iterator<Item = UnitId> + '_ {
        (0..self.program.units.len()).filter(move |&unit| self.program.crate_of(unit) == crate_id)
    }

    /// The path of a crate's module, under `name` if it is known by that.
    fn path_to(&self, crate_id: CrateId, name: &str) -> String {
        let places = || self.places.iter().filter(|place| place.crate_id == crate_id);
        places().find(|place| place.name == name).or(places().next()).map_or("crate".to_owned(), Place::path)
    }

    fn fixed_edits(&self, crate_id: CrateId) -> Edits {
        let (program, source) = (self.program, &self.program.crates[crate_id]);
        let mut edits = Edits::default();
        for id in self.units(crate_id) {
            let unit = &program.units[id];
            let is_import = matches!(unit.kind, Kind::Import);
            for path in unit.mentions.paths.iter().filter(|path| is_import == path.is_import() && !path.head.is_empty())
            {
                self.new_head(id, path).into_iter().for_each(|head| edits.replace(path.head.clone(), head));
            }
            let is_import_of_bundled = matches!(unit.kind, Kind::UseItem { .. });
            if let Some(attribute) =
                unit.root_only_attribute.clone().filter(|_| is_import_of_bundled || crate_id != SOLUTION)
            {
                edits.remove(&source.text, attribute);
            }
            if let Kind::Macro(Some(export)) = &unit.kind {
                edits.remove(&source.text, export.attribute.clone());
            } else if crate_id != SOLUTION && self.export_around(id).is_none() {
                // What was hidden from other crates must not start to shadow their names.
                for keyword in &unit.mentions.crate_visibilities {
                    edits.replace(keyword.clone(), format!("in {}", self.path_to(crate_id, "")));
                }
            }
        }
        for attribute in source.syntax.attrs.iter().filter(|_| crate_id != SOLUTION) {
            if !attribute.path().is_ident("allow") && !attribute.path().is_ident("cfg") {
                edits.remove(&source.text, range(attribute));
            }
        }
        edits
    }

    /// The exported macro that a unit lies in.
    fn export_around(&self, id: UnitId) -> Option<&Export> {
        self.program.ancestors(id).find_map(|unit| match &self.program.units[unit].kind {
            Kind::Macro(export) => export.as_ref(),
            _ => None,
        })
    }

    /// What a path must start with in the bundle, if that changes.
    fn new_head(&self, id: UnitId, path: &Path) -> Option<String> {
        let program = self.program;
        let (home, first, scope) = (program.crate_of(id), &path.names[0], program.units[id].scope);
        let own_path = || self.path_to(home, "");
        let goes_inside = path.names.len() > 1 || matches!(path.usage, Usage::Glob | Usage::Open);
        let export = self.export_around(id);
        if let Some(dependency) = program.extern_crate(id, path) {
            let target = self.path_to(dependency, first);
            let is_at_root = program.module_of(scope) == program.roots[SOLUTION] && path.setting.modules == 0;
            let is_plain = path.start == Start::Nothing && !path.setting.in_macro_rules && goes_inside;
            let stays = is_at_root && is_plain && target == format!("crate::{first}");
            return (!stays).then_some(target);
        }
        if program.is_from_root(id, path) && (path.is_import() || path.names.len() > 1) {
            return Some(format!("{}::{}", own_path(), spelled(first)));
        }
        if path.usage == Usage::Macro && path.names.len() == 1 && path.start == Start::Nothing {
            let is_own = |name| program.binds(program.roots[home], name, Wanted::Macro, None);
            let relies_on_macro_use = program.macro_imports.iter().flatten().any(|&provider| provider == home);
            if export.is_some_and(|export| export.has_local_inner_macros || relies_on_macro_use) && is_own(first) {
                return Some(format!("${}::{}", own_path(), spelled(first)));
            }
            return self.macro_home(id, first, export.is_some()).map(|module| format!("{module}::{}", spelled(first)));
        }
        match (path.start, first.as_str()) {
            _ if home == SOLUTION => None,
            (Start::Dollar, _) => Some(format!("${}", own_path())),
            (Start::Nothing, "crate") if goes_inside || path.is_import() => {
                // In an exported macro, `crate` is the caller's.
                let found = program.resolve(id, path, scope);
                let is_callers = export.is_some() && found.targets.is_empty() && found.trail.len() <= 1;
                (!is_callers).then(own_path)
            }
            (Start::Nothing | Start::Colons, "alloc") if goes_inside => {
                let is_hidden =
                    path.start == Start::Nothing && program.binds(scope, first, Wanted::Container, Some(id));
                (!is_hidden).then(|| "::std".to_owned())
            }
            _ => None,
        }
    }

    /// The module to call a macro through, where its bare name would not find it or would find the contestant's own.
    fn macro_home(&self, id: UnitId, name: &str, in_exported_macro: bool) -> Option<String> {
        let program = self.program;
        let home = program.crate_of(id);
        if program.textual_macros[home].contains_key(name) {
            return None;
        }
        let is_captured = !in_exported_macro && program.textual_macros[SOLUTION].contains_key(name);
        if program.binds(program.units[id].scope, name, Wanted::Macro, None) {
            return is_captured.then(|| "self".to_owned());
        }
        let provider = program.macro_provider(home, name).map(|provider| self.path_to(provider, ""));
        provider.or(is_captured.then(|| "::std".to_owned()))
    }

    /// A `use` of the live names of a `use` or an `extern crate`.
    fn use_statement(&self, id: UnitId, live: &Units) -> String {
        let branches = self.program.units[id].children.iter().filter(|import| live.contains(import)).map(|&import| {
            let path = &self.program.units[import].mentions.paths[0];
            let mut names: Vec<_> = path.names.iter().map(|name| spelled(name)).collect();
            let colons = if path.start == Start::Colons { "::" } else { "" };
            names[0] = self.new_head(import, path).unwrap_or(format!("{colons}{}", names[0]));
            let last = names.iter().rfind(|name| *name != "self").and_then(|name| name.rsplit(':').next());
            match &path.usage {
                Usage::Import(bound) if last == Some(&spelled(bound)) => {}
                Usage::Import(bound) => {
                    *names.last_mut().expect("a path has a name") += &format!(" as {}", spelled(bound))
                }
                _ => names.push("*".to_owned()),
            }
            names
        });
        let branches: Vec<_> = branches.collect();
        format!("use {};", use_tree(&branches.iter().map(Vec::as_slice).collect::<Vec<_>>()))
    }

    /// The contestant's code.
    pub fn solution(&self, live: &Units) -> String {
        let (mut edits, text) = (self.edits[SOLUTION].clone(), &self.program.crates[SOLUTION].text);
        for id in self.units(SOLUTION).filter(|&unit| self.program.units[unit].name == "extern crate") {
            let (unit, statement) = (&self.program.units[id], self.use_statement(id, live));
            let Kind::UseItem { keyword, .. } = unit.kind else { continue };
            let bound = &self.program.units[unit.children[0]].name;
            if unit.scope == self.program.roots[SOLUTION] && statement == format!("use crate::{bound};") {
                edits.remove(text, unit.range.clone());
            } else {
                edits.insert(unit.range.start, "#[allow(unused_imports)]\n");
                edits.replace(keyword..unit.range.end, statement);
            }
        }
        edits.apply(text)
    }

    /// The live part of a library, as the inside of a module.
    fn library(&self, crate_id: CrateId, live: &Units, probe: Option<Probe>) -> String {
        let (program, text) = (self.program, &self.program.crates[crate_id].text);
        let (mut edits, mut exports) = (Edits::default(), String::new());
        for id in self.units(crate_id) {
            let unit = &program.units[id];
            if !live.contains(&id) {
                if !unit.range.is_empty() && unit.parent.is_some_and(|parent| live.contains(&parent)) {
                    edits.remove(text, unit.range.clone());
                }
                continue;
            }
            match &unit.kind {
                Kind::UseItem { keyword, visibility } => {
                    edits.replace(*keyword..unit.range.end, self.use_statement(id, live));
                    // A macro that is no longer exported cannot be re-exported further than the crate.
                    let is_macro = |&target: &Target| match target {
                        Target::Unit(unit) => matches!(program.units[unit].kind, Kind::Macro(_)),
                        Target::Foreign => false,
                    };
                    let has_macro =
                        unit.children.iter().any(|&import| program.units[import].targets.iter().any(is_macro));
                    visibility
                        .iter()
                        .filter(|_| has_macro)
                        .for_each(|public| edits.replace(public.clone(), "pub(crate)"));
                }
                Kind::Rule => {
                    probe.into_iter().for_each(|probe| edits.insert(unit.range.start, format!("/*{}*/", probe(id))))
                }
                Kind::Macro(Some(_)) => exports += &self.export(id, &mut edits),
                _ => unit.entry.zip(probe).into_iter().for_each(|(entry, probe)| edits.insert(entry, probe(id))),
            }
        }
        edits.extend(self.edits[crate_id].clone());
        format!("{}\n{exports}", edits.apply(text).trim_end())
    }

    /// Makes a macro reachable at its crate's root, and returns the line that must go there.
    fn export(&self, id: UnitId, edits: &mut Edits) -> String {
        let (program, unit) = (self.program, &self.program.units[id]);
        let (name, root) = (spelled(&unit.name), program.roots[program.crate_of(id)]);
        let conditions = |unit: UnitId| program.units[unit].conditions.clone();
        if program.module_of(unit.scope) == root && program.scopes[root].bound(&unit.name).len() == 1 {
            edits.insert(unit.range.end, format!("\n{}pub(crate) use {name};", conditions(id)));
            return String::new();
        }
        // A module of its own keeps the import from also taking a function or a module of the same name.
        let holder = format!("{}_macro", unit.name);
        let declaration = format!("\n{}pub(crate) mod {holder} {{ pub(crate) use {name}; }}", conditions(id));
        edits.insert(unit.range.end, declaration);
        let (mut path, mut attributes) = (format!("{holder}::{name}"), conditions(id));
        for module in program.ancestors(id).filter(|&module| program.units[module].parent.is_some()) {
            let visibility = program.units[module].visibility.clone();
            if program.units[module].scope != root && visibility.is_empty() {
                edits.insert(visibility.start, "pub(crate) ");
            }
            path = format!("{}::{path}", spelled(&program.units[module].name));
            attributes += &conditions(module);
        }
        format!("{attributes}pub(crate) use self::{path};\n")
    }

    /// Each live library as a module, followed by its aliases.
    pub fn libraries(&self, live: &Units, probe: Option<Probe>) -> BTreeMap<CrateId, String> {
        let mut modules = BTreeMap::<_, String>::new();
        for place in self.places.iter().filter(|place| live.contains(&self.program.root_unit(place.crate_id))) {
            let (name, module) = (spelled(&place.name), modules.entry(place.crate_id).or_default());
            let item = if module.is_empty() {
                format!("mod {name} {{\n{}}}", self.library(place.crate_id, live, probe))
            } else {
                format!("use {} as {name};", self.path_to(place.crate_id, ""))
            };
            // As cargo does for a dependency, silence what the contestant cannot mend.
            let has_static_mut = self.units(place.crate_id).any(|unit| {
                let unit_range = self.program.units[unit].range.clone();
                live.contains(&unit)
                    && matches!(self.program.units[unit].kind, Kind::Value)
                    && self.program.crates[place.crate_id].text[unit_range].contains("static mut ")
            });
            *module += if has_static_mut {
                "#[allow(warnings, unknown_lints, static_mut_refs)]\n"
            } else {
                "#[allow(warnings)]\n"
            };
            *module += &match place.shelf {
                0 => format!("{item}\n"),
                _ => format!("mod {} {{ pub(crate) {item} }}\n", place.shelf_name()),
            };
        }
        modules
    }

    /// The whole program, for the compiler's eyes only.
    pub fn draft(&self, live: &Units, probe: Option<Probe>) -> String {
        self.solution(live) + "\n" + &self.libraries(live, probe).into_values().collect::<String>()
    }
}

/// Paths as one tree, with braces where they part.
fn use_tree(paths: &[&[String]]) -> String {
    let trees = paths.chunk_by(|one, other| one.len() > 1 && other.len() > 1 && one[0] == other[0]).map(|group| {
        let rests: Vec<_> = group.iter().map(|path| &path[1..]).collect();
        match rests[..] {
            [[]] => group[0][0].clone(),
            [[only]] if only.split(' ').next() == Some("self") => format!("{}::{{{only}}}", group[0][0]),
            _ => format!("{}::{}", group[0][0], use_tree(&rests)),
        }
    });
    match &trees.collect::<Vec<_>>()[..] {
        [only] => only.clone(),
        several => format!("{{{}}}", several.join(", ")),
    }
}
