//! The second phase: from the crates' texts to units, each of which can be kept or dropped, and what their names mean.

mod expansion;
mod globs;
mod imports;
mod indexer;
mod items;
mod lookup;
mod matcher;
mod mentions;
mod program;
mod resolve;
mod subjects;
#[cfg(test)]
mod tests;
mod unit;

pub use globs::{GlobWalk, View};
pub use lookup::Wanted;
pub use mentions::{Feature, Mentions, Path, Start, Usage};
pub use program::{Program, Units};
pub use unit::{Export, Impl, Kind, Macro, ScopeId, Target, UnitId};

use super::source::{Crate, CrateId, Macros, SOLUTION};
use indexer::Indexer;
use program::{Prelude, Scope};
use std::cell::LazyCell;
use unit::{Module, Unit};

pub fn build(crates: &[Crate]) -> Program<'_> {
    let mut program = Program {
        crates,
        preludes: (0..crates.len()).map(|id| prelude(crates, id)).collect(),
        units: Vec::new(),
        scopes: Vec::new(),
        macros: Macros::of_all(crates),
        generated: Units::new(),
        targets: Vec::new(),
        subjects: Vec::new(),
    };
    for crate_id in 0..crates.len() {
        add_crate(&mut program, crate_id);
    }
    program.resolve_imports();
    program.find_subjects();
    program
}

fn prelude(crates: &[Crate], id: CrateId) -> Prelude {
    let source = &crates[id];
    let mut externs = source.externs.clone();
    externs.extend((0..crates.len()).map(|other| (expansion::crate_alias(other), other)));
    if id != SOLUTION {
        // An exported macro may call its own crate by name.
        externs
            .entry(source.target.name.replace('-', "_"))
            .or_insert(id);
    }
    let mut renamed = source.installed.clone();
    renamed.retain(|name, real| name != real);
    Prelude {
        externs,
        renamed,
        ..Prelude::default()
    }
}

fn add_crate(program: &mut Program, crate_id: CrateId) {
    let (source, scope, root) = (
        &program.crates[crate_id],
        program.scopes.len(),
        program.units.len(),
    );
    program.preludes[crate_id].root = scope;
    program.scopes.push(Scope::new(crate_id, root, None));
    program.units.push(Unit {
        kind: Kind::Module(Module {
            inside: scope,
            visibility: 0..0,
            conditions: String::new(),
        }),
        name: source.target.name.clone(),
        scope,
        parent: None,
        children: Vec::new(),
        place: None,
        mentions: LazyCell::new(Box::new(Mentions::default)),
        is_public: true,
    });
    let mut indexer = Indexer {
        program,
        crate_id,
        scope,
        parent: root,
        generated_by: None,
    };
    match source.syntax() {
        None => {
            indexer.add_part(Kind::Unread, "", None, Default::default());
        }
        Some(file) if source.target.is_procedural => indexer.procedural_macros(&file.items),
        Some(file) => file.items.iter().for_each(|item| indexer.item(item)),
    }
}
