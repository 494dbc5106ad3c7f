//! Runs a bare rustc on one file, as a judge does.

use anyhow::{ensure, Context, Result};
use serde_json::Value;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use tempfile::TempDir;

/// A compiler that has been seen to run.
#[derive(Clone)]
pub struct Rustc {
    program: PathBuf,
    pub release: String,
    pub host: String,
}

impl Rustc {
    /// The one that cargo would use.
    pub fn usual() -> Result<Rustc> {
        Rustc::at(Path::new(&std::env::var_os("RUSTC").unwrap_or("rustc".into())))
    }

    pub fn at(program: &Path) -> Result<Rustc> {
        let output = Command::new(program).arg("-vV").output();
        let output = output.with_context(|| format!("cannot run the compiler {}", program.display()))?;
        let facts = String::from_utf8_lossy(&output.stdout);
        let fact = |key| facts.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default().to_owned();
        let (release, host) = (fact("release: "), fact("host: "));
        ensure!(!release.is_empty(), "{} does not answer as rustc does", program.display());
        Ok(Rustc { program: program.to_owned(), release, host })
    }

    pub fn has_edition_2024(&self) -> bool {
        self.release.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok()).is_some_and(|minor| minor >= 85)
    }
}

pub struct Survey {
    /// The unoptimised code of everything that can run.
    pub code: String,
    /// Where the macro rules start that nothing matched.
    pub unused_rules: Vec<usize>,
}

/// A compiler set up for one edition, with a scratch folder.
pub struct Compiler<'a> {
    rustc: &'a Rustc,
    edition: u32,
    /// The arguments that offer the crates which the judge has installed.
    kept: &'a [OsString],
    folder: TempDir,
}

impl<'a> Compiler<'a> {
    pub fn new(rustc: &'a Rustc, edition: u32, kept: &'a [OsString]) -> Result<Compiler<'a>> {
        Ok(Compiler { rustc, edition, kept, folder: tempfile::tempdir().context("cannot make a temporary folder")? })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    fn run(&self, source: &str, arguments: &[&str], product: &str) -> Result<(Output, PathBuf)> {
        let (file, product) = (self.folder().join("bundle.rs"), self.folder().join(product));
        std::fs::write(&file, source).context("cannot write to the temporary folder")?;
        let mut command = Command::new(&self.rustc.program);
        command.arg(&file).arg(format!("--edition={}", self.edition)).args(arguments).args(self.kept);
        command.arg("--remap-path-prefix").arg(format!("{}=", self.folder().display())).arg("-o").arg(&product);
        // A judge sets none of these, so `env!` must not find them.
        for (name, _) in std::env::vars_os() {
            if name.to_str().is_some_and(|name| name.starts_with("CARGO_") && name != "CARGO_HOME") {
                command.env_remove(name);
            }
        }
        Ok((command.output().context("cannot run the compiler")?, product))
    }

    /// The optimised program, or else the compiler's complaint.
    pub fn build(&self, source: &str) -> Result<Result<PathBuf, String>> {
        let name = format!("bundle{}", std::env::consts::EXE_SUFFIX);
        let (output, program) = self.run(source, &["-O", "-Awarnings", "--color=never"], &name)?;
        Ok(if output.status.success() { Ok(program) } else { Err(String::from_utf8_lossy(&output.stderr).into()) })
    }

    /// What the source uses, if it compiles.
    pub fn survey(&self, source: &str) -> Result<Option<Survey>> {
        let arguments = [
            "--emit=llvm-ir",
            "-Ccodegen-units=1",
            "--error-format=json",
            "--cap-lints=allow",
            "--force-warn=unused_macro_rules",
        ];
        let (output, file) = self.run(source, &arguments, "bundle.ll")?;
        let code = std::fs::read(file).ok().filter(|_| output.status.success());
        let warnings =
            diagnostics(&output).into_iter().filter(|warning| warning["code"]["code"] == "unused_macro_rules");
        let unused_rules =
            warnings.filter_map(|warning| Some(warning["spans"][0]["byte_start"].as_u64()? as usize)).collect();
        Ok(code.map(|code| Survey { code: String::from_utf8_lossy(&code).into_owned(), unused_rules }))
    }

    /// The words of each error, without the source that it quotes.
    pub fn type_errors(&self, source: &str) -> Result<Vec<String>> {
        let arguments = ["--emit=metadata", "--error-format=json", "--cap-lints=allow"];
        let (output, _) = self.run(source, &arguments, "bundle.rmeta")?;
        if output.status.success() {
            return Ok(Vec::new());
        }

        // A failure counts even if it says nothing readable.
        Ok(diagnostics(&output).iter().map(wording).chain([String::new()]).collect())
    }
}

fn diagnostics(output: &Output) -> Vec<Value> {
    String::from_utf8_lossy(&output.stderr).lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

fn wording(diagnostic: &Value) -> String {
    let list = |key| diagnostic[key].as_array().into_iter().flatten();
    let labels = list("spans").filter_map(|span| span["label"].as_str());
    let own = diagnostic["message"].as_str().into_iter().chain(labels).map(str::to_owned);
    // Lists of other types that implement a trait say nothing about what is missing.
    own.chain(list("children").map(wording)).filter(|text| !text.contains("following other")).collect()
}
