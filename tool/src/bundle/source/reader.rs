//! Reads crates as they are asked for.

use super::crates::{Code, Crate, CrateId, SOLUTION};
use super::fastout;
use super::graph::Graph;
use super::macros::Macros;
use super::modules::load_file;
use super::origin::{Origin, Role};
use super::preprocess::preprocess_rules;
use crate::bundle::edits::Edits;
use anyhow::{bail, Result};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;

/// What `cfg` finds set in every crate of a bundle.
const BUNDLE_FLAG: &str = "lastmove_bundle";

pub struct Reader<'a> {
    graph: &'a Graph,
    crates: Vec<Crate>,
    files: RefCell<BTreeSet<PathBuf>>,
}

fn role(id: CrateId) -> Role {
    if id == SOLUTION {
        Role::Solution
    } else {
        Role::Library
    }
}

impl<'a> Reader<'a> {
    /// Starts with the solution.
    pub fn new(graph: &'a Graph) -> Result<Reader<'a>> {
        let crates = vec![Crate::unread(&graph.package, &graph.binary)];
        let mut reader = Reader {
            graph,
            crates,
            files: RefCell::default(),
        };
        reader.read(SOLUTION)?;
        Ok(reader)
    }

    /// Every source file that was read.
    pub fn into_files(self) -> BTreeSet<PathBuf> {
        self.files.into_inner()
    }

    /// Reads a crate. Its dependencies become known, but stay unread.
    pub fn read(&mut self, id: CrateId) -> Result<()> {
        let source = &mut self.crates[id];
        // The script of our own library sets nothing for it, and would cost a `cargo check`.
        let is_ours = source.package.name == "lastmove";
        if source.package.has_build_script && !source.target.is_procedural && !is_ours {
            source.package = self.graph.after_build_script(&source.package)?;
        }
        source.package.flags.insert(BUNDLE_FLAG.to_owned());
        let root = &source.target.root_file;
        let origin = Origin::new(
            &source.package,
            source.target.edition,
            role(id),
            &self.files,
        );
        let load = |origin| load_file(root, root.parent().unwrap_or(root), origin);
        let code = Code::parse(id, load(&origin)?.unwrap_or_default(), root);
        // Only a file's own parse tells that a syntax error is in it.
        let careful = origin.parsing_every_file();
        let code = code.map_err(|error| load(&careful).err().unwrap_or(error))?;
        source.code = Some(Rc::new(code));
        if !source.target.is_procedural {
            self.add_dependencies(id);
        }
        let source = &mut self.crates[id];
        let code = source
            .code
            .clone()
            .filter(|_| source.externs.contains_key("proconio"));
        code.map_or(Ok(()), |code| edit(id, source, fastout::write_out(&code)))
    }

    fn add_dependencies(&mut self, id: CrateId) {
        for (name, package_id) in self.crates[id].package.dependencies.clone() {
            let package = &self.graph.packages[&package_id];
            let Some(library) = &package.library else {
                continue;
            };
            let is_binding = self
                .graph
                .system_bindings()
                .any(|binding| *binding == package_id);
            if is_binding || self.graph.installed.contains(&package_id) {
                self.crates[id]
                    .installed
                    .insert(name, library.name.replace('-', "_"));
                continue;
            }
            let known =
                (1..self.crates.len()).find(|&known| self.crates[known].package.id == package_id);
            let dependency = known.unwrap_or(self.crates.len());
            if known.is_none() {
                self.crates.push(Crate::unread(package, library));
            }
            self.crates[id].externs.insert(name, dependency);
        }
    }

    /// The crates so far, with each condition in a macro's rules decided as rustc does: by the crate that calls it.
    pub fn crates(&self) -> Result<Vec<Crate>> {
        let macros = Macros::of_all(&self.crates);
        let mut edits = vec![Edits::default(); self.crates.len()];
        for definition in macros.outermost() {
            let (home, source) = (definition.crate_id, &self.crates[definition.crate_id]);
            let origin = Origin::new(
                &source.package,
                source.target.edition,
                role(home),
                &self.files,
            );
            let callers = if definition.is_exported {
                macros.callers(definition)
            } else {
                BTreeSet::from([home])
            };
            let mut versions = callers.into_iter().map(|caller| {
                let (package, root) = (&self.crates[caller].package, &source.target.root_file);
                (
                    &package.name,
                    preprocess_rules(&definition.rules, source.text(), root, &origin, package),
                )
            });
            let Some((first, version)) = versions.next() else {
                continue;
            };
            if let Some((second, _)) = versions.find(|(_, other)| *other != version) {
                bail!(
                    "the macro `{}!` of the crate `{}` depends on its caller's features or package, in which `{first}` \
                     and `{second}` differ: give both the same features, or call it from only one",
                    definition.name,
                    source.package.name
                );
            }
            edits[home].extend(version);
        }
        let mut crates = self.crates.clone();
        for (id, (source, edits)) in crates.iter_mut().zip(edits).enumerate() {
            edit(id, source, edits)?;
        }
        Ok(crates)
    }
}

fn edit(id: CrateId, source: &mut Crate, edits: Edits) -> Result<()> {
    if edits != Edits::default() {
        let text = edits.apply(source.text());
        source.code = Some(Rc::new(Code::parse(id, text, &source.target.root_file)?));
    }
    Ok(())
}
