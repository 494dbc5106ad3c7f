//! The changes that a crate needs only because it moves into one file with others.

use super::paths::Paths;
use crate::bundle::edits::Edits;
use crate::bundle::model::{Kind, Macro, UnitId};
use crate::bundle::source::{CrateId, SOLUTION};
use crate::bundle::tokens::{escaped, range};

/// The changes that do not depend on what is pruned, for these units of a crate.
pub fn fixed_edits(paths: &Paths, crate_id: CrateId, units: impl Iterator<Item = UnitId>) -> Edits {
    let (program, source) = (paths.program, &paths.program.crates[crate_id]);
    let mut edits = Edits::default();
    for id in units {
        let unit = &program.units[id];
        let own = unit
            .mentions
            .paths
            .iter()
            .filter(|path| unit.is_import() == path.is_import());
        for path in own {
            // `head` is slow, so it is asked only of the few paths that change.
            if let Some(head) = paths.new_head(id, path).filter(|_| !path.head().is_empty()) {
                edits.replace(path.head(), head);
            }
        }
        // These attributes work only at a crate's root.
        let attribute = match &unit.kind {
            Kind::BundledCrate { macro_use, .. } => macro_use.clone(),
            Kind::ForeignCrate { macro_use } if crate_id != SOLUTION => macro_use.clone(),
            Kind::Macro(Macro {
                export: Some(export),
                ..
            }) => Some(export.attribute.clone()),
            _ => None,
        };
        if let Some(attribute) = attribute {
            edits.remove(source.text(), attribute);
        } else if crate_id != SOLUTION && paths.export_around(id).is_none() {
            // `pub(crate)` would now reach the other crates, and could shadow their names.
            for keyword in &unit.mentions.crate_visibilities {
                edits.replace(
                    keyword.clone(),
                    format!("in {}", paths.modules.path_to(crate_id, "")),
                );
            }
        }
    }
    for attribute in source.syntax().iter().flat_map(|file| &file.attrs) {
        let is_one_of = |names: &[&str]| names.iter().any(|name| attribute.path().is_ident(name));
        if crate_id != SOLUTION && !is_one_of(&["allow", "cfg", "doc"]) {
            edits.remove(source.text(), range(attribute));
        } else if !paths.modules.0.is_empty() && is_one_of(&["deny", "forbid"]) {
            // The solution's lints now reach the libraries, where only warnings are silenced.
            edits.replace(range(attribute.path()), "warn");
        }
    }
    edits
}

/// Makes an exported macro, which ends at `end`, reachable at its crate's root. Returns the line that must go there.
pub fn export(paths: &Paths, id: UnitId, end: usize, edits: &mut Edits) -> String {
    let (program, unit) = (paths.program, &paths.program.units[id]);
    let (name, root) = (
        escaped(&unit.name),
        program.preludes[program.crate_of(id)].root,
    );
    let mut conditions = unit.conditions().to_owned();
    if program.module_of(unit.scope) == root && program.scopes[root].bound(&unit.name).len() == 1 {
        edits.insert(end, format!("\n{conditions}pub(crate) use {name};"));
        return String::new();
    }
    // A module of its own keeps the import from also taking a function or a module of the same name.
    let holder = format!("{}_macro", unit.name);
    edits.insert(
        end,
        format!("\n{conditions}pub(crate) mod {holder} {{ pub(crate) use {name}; }}"),
    );
    let mut path = format!("{holder}::{name}");
    for outer in program
        .ancestors(id)
        .map(|outer| &program.units[outer])
        .filter(|outer| outer.parent.is_some())
    {
        let Kind::Module(module) = &outer.kind else {
            continue;
        };
        let written = &program.crates[program.crate_of(id)].text()[module.visibility.clone()];
        if outer.scope != root && written != "pub" {
            edits.replace(
                module.visibility.clone(),
                if written.is_empty() {
                    "pub(crate) "
                } else {
                    "pub(crate)"
                },
            );
        }
        path = format!("{}::{path}", escaped(&outer.name));
        conditions += &module.conditions;
    }
    format!("{conditions}pub(crate) use self::{path};\n")
}
