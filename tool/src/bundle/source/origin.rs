//! Reads source files, and tracks which crate and which other files each belongs to.

use super::package::Package;
use anyhow::{anyhow, ensure, Context, Result};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solution,
    Library,
}

/// Which files are parsed by themselves, before their crate is parsed as a whole.
#[derive(Clone, Copy, PartialEq)]
pub enum Parsing {
    EveryFile,
    /// Those in which something must change.
    WhereNeeded,
}

/// Where a file comes from.
#[derive(Clone)]
pub struct Origin<'a> {
    pub package: &'a Package,
    pub edition: u32,
    pub role: Role,
    pub parsing: Parsing,
    /// The files that led here.
    chain: Vec<PathBuf>,
    files: &'a RefCell<BTreeSet<PathBuf>>,
}

impl<'a> Origin<'a> {
    /// Each file that is read is added to `files`.
    pub fn new(
        package: &'a Package,
        edition: u32,
        role: Role,
        files: &'a RefCell<BTreeSet<PathBuf>>,
    ) -> Self {
        Origin {
            package,
            edition,
            role,
            parsing: match role {
                Role::Solution => Parsing::EveryFile,
                Role::Library => Parsing::WhereNeeded,
            },
            chain: Vec::new(),
            files,
        }
    }

    pub fn parsing_every_file(&self) -> Self {
        Origin {
            parsing: Parsing::EveryFile,
            ..self.clone()
        }
    }

    pub fn nested(&self, file: &Path) -> Result<Self> {
        let real = file
            .canonicalize()
            .with_context(|| format!("cannot read {}", file.display()))?;
        ensure!(
            !self.chain.contains(&real),
            "{} includes itself",
            file.display()
        );
        self.files.borrow_mut().insert(real.clone());
        Ok(Origin {
            chain: [&self.chain[..], &[real]].concat(),
            ..*self
        })
    }
}

/// A source file as the compiler sees it: no byte order mark, no shebang, and plain line ends.
pub fn read_source(file: &Path) -> Result<String> {
    let bytes = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let text = String::from_utf8(bytes)
        .map_err(|_| anyhow!("{} is not UTF-8, as Rust requires", file.display()))?;
    let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    if text
        .strip_prefix("#!")
        .is_some_and(|rest| !rest.trim_start().starts_with('['))
    {
        text.drain(..text.find('\n').unwrap_or(text.len()));
    }
    Ok(text)
}

/// A syntax error in a text that was made from `file`, with its line and column there.
pub fn place_in(file: &Path, error: &syn::Error) -> anyhow::Error {
    // The text has lost lines, so the place comes from the file itself.
    let original = read_source(file)
        .ok()
        .and_then(|source| syn::parse_str::<syn::File>(&source).err());
    let place = original.as_ref().unwrap_or(error).span().start();
    anyhow!(
        "{}:{}:{}: {error}",
        file.display(),
        place.line,
        place.column + 1
    )
}
