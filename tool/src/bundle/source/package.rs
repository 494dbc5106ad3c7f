//! A package, as cargo would build it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

/// A library or a binary.
#[derive(Clone, Default)]
pub struct Target {
    pub name: String,
    pub root_file: PathBuf,
    pub edition: u32,
    pub is_procedural: bool,
}

#[derive(Clone, Default)]
pub struct Package {
    pub id: String,
    pub name: String,
    pub version: String,
    pub licence: Option<String>,
    pub folder: PathBuf,
    pub is_from_crates_io: bool,
    pub has_build_script: bool,
    pub library: Option<Target>,
    /// Package ids, by the name that this package's code uses.
    pub dependencies: BTreeMap<String, String>,
    /// What `cfg` finds set, each as `name` or `name="value"`: the features, and what a build script adds.
    pub flags: BTreeSet<String>,
    /// What a build script gives to `env!`, with `OUT_DIR`.
    pub variables: BTreeMap<String, String>,
}
