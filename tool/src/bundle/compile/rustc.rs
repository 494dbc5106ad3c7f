//! Runs a bare rustc on one file, as a judge does.

use super::diagnostics;
use crate::runner;
use anyhow::{ensure, Context, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use tempfile::TempDir;

/// The name that the compiler knows the file by.
pub const SOURCE: &str = "bundle.rs";

/// The lints by which `cargo fix --edition` finds code that compiles in 2021 and 2024 and runs differently.
pub const EDITION_LINTS: [&str; 5] = [
    "tail_expr_drop_order",
    "if_let_rescope",
    "boxed_slice_into_iter",
    "dependency_on_unit_never_type_fallback",
    "never_type_fallback_flowing_into_unsafe",
];

/// Whether a check of types in edition 2021 has passed, and its [`EDITION_LINTS`] have found nothing.
pub fn is_same_in_2024(output: &Output) -> bool {
    let warnings = diagnostics::warnings(&output.stderr, SOURCE);
    output.status.success() && !warnings.iter().any(|it| EDITION_LINTS.contains(&&*it.lint))
}

/// A compiler that has been seen to run.
#[derive(Clone, PartialEq)]
pub struct Rustc {
    pub program: PathBuf,
    pub release: String,
    pub host: String,
}

impl Rustc {
    /// The one that cargo would use for a package in `folder`, whatever a toolchain file there says.
    pub fn usual(folder: &Path) -> Result<Rustc> {
        if let Some(named) = std::env::var_os("RUSTC") {
            return Rustc::at(named.as_ref());
        }
        let output = runner::output(
            Command::new("rustc")
                .arg("--print=sysroot")
                .current_dir(folder),
        )?;
        let sysroot = PathBuf::from(String::from_utf8_lossy(&output.stdout).trim_end());
        let program = sysroot.join(format!("bin/rustc{}", std::env::consts::EXE_SUFFIX));
        Rustc::at(if program.is_file() {
            &program
        } else {
            "rustc".as_ref()
        })
    }

    pub fn at(program: &Path) -> Result<Rustc> {
        let output = runner::output(Command::new(program).arg("-vV"));
        let output =
            output.with_context(|| format!("cannot run the compiler {}", program.display()))?;
        let facts = String::from_utf8_lossy(&output.stdout);
        let fact = |key| {
            facts
                .lines()
                .find_map(|line| line.strip_prefix(key))
                .unwrap_or_default()
                .to_owned()
        };
        let (release, host) = (fact("release: "), fact("host: "));
        ensure!(
            !release.is_empty(),
            "{} does not answer as rustc does",
            program.display()
        );
        // Cargo runs it from other folders.
        let is_on_path = program.components().count() == 1;
        let program = if is_on_path {
            program.to_owned()
        } else {
            std::path::absolute(program)?
        };
        Ok(Rustc {
            program,
            release,
            host,
        })
    }

    /// Whether it is Rust 1.`minor` or later.
    pub fn is_at_least(&self, minor: u32) -> bool {
        let own = self
            .release
            .split('.')
            .nth(1)
            .and_then(|own| own.parse::<u32>().ok());
        own.is_some_and(|own| own >= minor)
    }
}

/// A compiler that is set up as a judge's is.
#[derive(Clone, Copy)]
pub struct Compiler<'a> {
    pub rustc: &'a Rustc,
    pub edition: u32,
    pub cfgs: &'a [&'a str],
    /// The arguments that offer the crates which the judge has installed.
    pub installed: &'a [OsString],
}

/// A file in a temporary folder, which goes with it.
pub struct TemporaryFile {
    pub path: PathBuf,
    _folder: TempDir,
}

/// An optimised program, or else the start of the compiler's complaint.
pub type Build = Result<TemporaryFile, String>;

impl Compiler<'_> {
    fn run(&self, source: &str, arguments: &[&str]) -> Result<(Output, TemporaryFile)> {
        let folder = runner::temporary::folder()?;
        let file = folder.path().join(SOURCE);
        let path = file.with_extension(std::env::consts::EXE_EXTENSION);
        runner::temporary::explain(std::fs::write(&file, source))?;
        let mut command = Command::new(&self.rustc.program);
        command
            .arg(&file)
            .arg(format!("--edition={}", self.edition))
            .args(arguments)
            .args(self.installed);
        command
            .arg("--remap-path-prefix")
            .arg(format!("{}=", folder.path().display()))
            .arg("-o")
            .arg(&path);
        // A judge sets none of these, so `env!` must not find them.
        for (name, _) in std::env::vars_os() {
            if name
                .to_str()
                .is_some_and(|name| name.starts_with("CARGO_") && name != "CARGO_HOME")
            {
                command.env_remove(name);
            }
        }
        for cfg in self.cfgs {
            command.args(["--cfg", cfg]);
        }
        Ok((
            runner::output(&mut command)?,
            TemporaryFile {
                path,
                _folder: folder,
            },
        ))
    }

    pub fn build(&self, source: &str) -> Result<Build> {
        // Several units would each be optimised twice, which takes a third more CPU and makes no faster program.
        let options = ["-O", "-Ccodegen-units=1", "-Awarnings", "--color=never"];
        let (output, program) = self.run(source, &options)?;
        if output.status.success() {
            return Ok(Ok(program));
        }
        let complaint = String::from_utf8_lossy(&output.stderr);
        Ok(Err(complaint
            .lines()
            .take(40)
            .collect::<Vec<_>>()
            .join("\n")))
    }

    /// Checks types, and says what it found on standard error, in JSON. Reports `lints` even where they are allowed.
    pub fn check_types(&self, source: &str, options: &[String], lints: &[&str]) -> Result<Output> {
        let mut arguments = vec![
            "--emit=metadata",
            "--error-format=json",
            "--json=diagnostic-short",
            "--cap-lints=warn",
        ];
        arguments.extend(options.iter().map(String::as_str));
        arguments.extend(lints.iter().flat_map(|lint| ["--force-warn", lint]));
        Ok(self.run(source, &arguments)?.0)
    }
}
