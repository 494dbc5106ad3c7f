//! Runs the phases in turn.

use super::compile::{installed, Compiler, Rustc, RustcTypeChecker};
use super::emit::{self, Linker, Shortened};
use super::model::{self, Kind, Program, Units};
use super::prune;
use super::refusals::{
    refuse_features_through_macros, refuse_outdated_library, refuse_procedural_macros,
    refuse_system_bindings, user_of,
};
use super::source::{CrateId, Graph, Reader};
use crate::runner::interrupt;
use anyhow::{bail, Result};
use std::collections::BTreeSet;
use std::path::PathBuf;

pub struct Bundle {
    pub text: String,
    pub shortened: Shortened,
    /// Every source file that was read.
    pub files: BTreeSet<PathBuf>,
    /// A compiler that found, in edition 2021 and with no judge's flags, that 2024 runs this code the same way.
    pub same_in_2024_for: Option<Rustc>,
}

/// The solution of `graph` as one file of at most `max_size` bytes. `rustc` tells what it needs.
pub fn bundle(graph: &Graph, rustc: &Rustc, max_size: usize) -> Result<Bundle> {
    let mut reader = Reader::new(graph)?;
    // A crate is read only once the program is seen to reach it, so the first phases may run a few times.
    loop {
        interrupt::check()?;
        let crates = reader.crates()?;
        let program = model::build(&crates);
        let named = prune::named(&program);
        let unread = next_to_read(&program, &named);
        if unread.is_empty() {
            let mut bundle = prune_and_emit(graph, &program, &named, rustc, max_size)?;
            bundle.files = reader.into_files();
            // The tool ends soon, and freeing these would be a tenth of its work.
            std::mem::forget(program);
            std::mem::forget(crates);
            return Ok(bundle);
        }
        for id in unread {
            refuse_outdated_library(&crates[id].package)?;
            reader.read(id)?;
        }
    }
}

fn prune_and_emit(
    graph: &Graph,
    program: &Program,
    named: &Units,
    rustc: &Rustc,
    max_size: usize,
) -> Result<Bundle> {
    refuse_procedural_macros(program, named)?;
    // The type checker needs a binding that is named, though pruning may then show that the program does not.
    let bindings = graph
        .system_bindings()
        .filter(|id| user_of(&graph.packages[*id], program, named).is_some());
    let installed = installed::build(graph, graph.installed.iter().chain(bindings), rustc)?;
    let compiler = Compiler {
        rustc,
        edition: graph.edition(),
        cfgs: &[],
        installed: &installed,
    };
    let mut linker = Linker::new(program, named);
    let mut checker = RustcTypeChecker::new(&mut linker, compiler);
    let live = prune::needed(program, named, &mut checker)?;
    let is_same_in_2024 = checker.same_in_2024.as_ref() == Some(&live);

    let assembled = emit::assemble(&linker, &live, max_size);
    if assembled.is_err() && live == *named {
        // A program that does not compile is hardly pruned, so report the error and not the size.
        if let Err(complaint) = compiler.build(&linker.draft(&live, &|_| None).text)? {
            bail!("the bundle does not compile\n{complaint}");
        }
    }
    refuse_features_through_macros(program, &live)?;
    refuse_system_bindings(graph, program, &live)?;
    let (text, shortened) = assembled?;
    Ok(Bundle {
        text,
        shortened,
        files: BTreeSet::new(),
        same_in_2024_for: is_same_in_2024.then(|| rustc.clone()),
    })
}

/// The unread crates that the program names. Those whose macros generate items go first: until such a macro is
/// expanded it may define any name, which makes more crates look needed.
fn next_to_read(program: &Program, named: &Units) -> BTreeSet<CrateId> {
    let is_unread =
        |&id: &CrateId| program.crates[id].code.is_none() && named.contains(&program.root_unit(id));
    let opaque = named
        .iter()
        .copied()
        .filter(|&id| matches!(program.units[id].kind, Kind::Opaque));
    let called = opaque.flat_map(|id| {
        let unit = &program.units[id];
        let calls = unit
            .mentions
            .paths
            .iter()
            .find(|path| path.usage == model::Usage::Macro);
        calls
            .into_iter()
            .flat_map(move |path| program.resolve(id, path, unit.scope).targets)
    });
    let providers = called.filter_map(|target| Some(program.crate_of(target.unit()?)));
    let providers: BTreeSet<_> = providers.filter(is_unread).collect();
    if providers.is_empty() {
        (0..program.crates.len()).filter(is_unread).collect()
    } else {
        providers
    }
}
