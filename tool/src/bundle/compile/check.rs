//! Builds a bundle as a judge would, and runs the samples through it.

use super::rustc::{is_same_in_2024, Build, Compiler, EDITION_LINTS};
use crate::bundle::pipeline::Bundle;
use crate::export;
use crate::runner::{self, Program, Rules, Sample};
use crate::term::text::count;
use anyhow::{bail, Context, Result};
use std::path::Path;

/// The samples to run, and how to judge the answers.
pub struct Samples<'a> {
    pub samples: &'a [Sample],
    pub rules: &'a Rules,
}

impl Samples<'_> {
    /// Says what passed, where `setting` names the compiler.
    fn run(&self, executable: &Path, setting: &str) -> Result<String> {
        runner::check_all(&Program::at(executable), self.samples, self.rules)
            .with_context(|| format!("the check fails ({setting})"))?;
        Ok(match self.samples.len() {
            0 => format!("Compiled with {setting}; no samples to run"),
            passed => format!(
                "Compiled with {setting}; {} passed",
                count(passed, "sample")
            ),
        })
    }
}

/// Checks the bundle with each compiler, and gives a line for each.
///
/// Only the first must compile it, since the contestant's code may need that edition. Every build must pass.
pub fn check_rust(
    bundle: &Bundle,
    compilers: &[Compiler],
    samples: &Samples,
) -> Result<Vec<String>> {
    let builds = build_all(bundle, compilers)?;
    let mut lines = Vec::new();
    for (compiler, build) in compilers.iter().zip(builds) {
        let cfgs: String = compiler
            .cfgs
            .iter()
            .map(|cfg| format!(", --cfg {cfg}"))
            .collect();
        let setting = format!(
            "rustc {}, edition {}{cfgs}",
            compiler.rustc.release, compiler.edition
        );
        let (own, other) = (compilers[0].edition, compiler.edition);
        lines.push(match build {
            None => format!("Type-checked with {setting}; it means the same as in 2024"),
            Some(Ok(program)) => samples.run(&program.path, &setting)?,
            Some(Err(complaint)) if other == own => {
                bail!("the bundle does not compile ({setting})\n{complaint}")
            }
            Some(Err(complaint)) => format!(
                "warning: submit this as edition {own}: it fails in edition {other} with {}",
                complaint.lines().next().unwrap_or_default()
            ),
        });
    }
    Ok(lines)
}

/// Builds with all the compilers at once. A build in 2021 is skipped where the one in 2024 gives the same program.
fn build_all(bundle: &Bundle, compilers: &[Compiler]) -> Result<Vec<Option<Build>>> {
    let build_unless_redundant = |compiler: &Compiler| {
        let is_newer =
            |other: &Compiler| other.edition > compiler.edition && other.cfgs == compiler.cfgs;
        if compilers.iter().any(is_newer) && means_the_same_in_2024(bundle, compiler)? {
            return Ok(None);
        }
        compiler.build(&bundle.text).map(Some)
    };
    let mut builds = std::thread::scope(|scope| {
        let start = |compiler| scope.spawn(move || build_unless_redundant(compiler));
        let threads: Vec<_> = compilers.iter().map(start).collect();
        let ended = threads
            .into_iter()
            .map(|thread| thread.join().expect("building does not panic"));
        ended.collect::<Result<Vec<_>>>()
    })?;
    if builds.iter().flatten().any(Result::is_err) {
        for (compiler, skipped) in compilers
            .iter()
            .zip(&mut builds)
            .filter(|pair| pair.1.is_none())
        {
            *skipped = Some(compiler.build(&bundle.text)?);
        }
    }
    Ok(builds)
}

/// Whether the bundle compiles in edition 2021, with nothing in it that 2024 runs differently.
fn means_the_same_in_2024(bundle: &Bundle, compiler: &Compiler) -> Result<bool> {
    // Pruning has asked this without the judge's flags, which matter only if the code or a kept crate's macro tests them.
    let mut flags = compiler.cfgs.iter().chain(&["debug_assertions"]);
    if bundle.same_in_2024_for.as_ref() == Some(compiler.rustc)
        && compiler.installed.is_empty()
        && !flags.any(|flag| bundle.text.contains(flag))
    {
        return Ok(true);
    }
    Ok(is_same_in_2024(&compiler.check_types(
        &bundle.text,
        &["-O".to_owned()],
        &EDITION_LINTS,
    )?))
}

pub fn check_c(text: &str, samples: &Samples) -> Result<String> {
    let folder = runner::temporary::folder()?;
    let executable = export::build(text, folder.path())?;
    samples.run(&executable.path, &executable.compiler)
}
