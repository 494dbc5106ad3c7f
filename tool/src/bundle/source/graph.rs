//! What cargo knows: packages, their features, their dependencies and what their build scripts say.

use super::package::{Package, Target};
use crate::project::{cargo, Solution};
use anyhow::{ensure, Context, Result};
use cargo_metadata::{DependencyKind, Message, Metadata};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// A solution and every package that it may use.
#[derive(Default)]
pub struct Graph {
    pub binary: Target,
    pub package: Package,
    pub packages: BTreeMap<String, Package>,
    /// The ids of the packages that the judge has, and which a bundle leaves out.
    pub installed: BTreeSet<String>,
    /// Where cargo builds.
    pub target_folder: PathBuf,
}

impl Graph {
    pub fn of(solution: &Solution, host: &str) -> Result<Graph> {
        let metadata = solution.resolve(host)?;
        // An example may use what the tests do.
        let is_example = solution.target.is_example();
        let edges = if is_example {
            "normal,dev,no-proc-macro"
        } else {
            "normal,no-proc-macro"
        };
        // The metadata's features include those that tests and other members ask for. The tree's are the build's.
        let (id, features) = (
            &solution.package.id.repr,
            solution.target.required_features.join(","),
        );
        let tree = [
            "tree",
            "--package",
            id,
            "--edges",
            edges,
            "--features",
            &features,
        ];
        let format = ["--prefix", "none", "--format", "{f}|{p}"];
        let tree = cargo::run(solution.manifest(), &[&tree[..], &format].concat())?;

        let packages = metadata
            .packages
            .iter()
            .map(|package| read_package(package, &metadata, &tree));
        let packages: BTreeMap<_, _> = packages
            .map(|package| (package.id.clone(), package))
            .collect();
        let mut package = packages[id].clone();
        if is_example {
            package
                .dependencies
                .extend(dependencies(&metadata, id, DependencyKind::Development));
        }
        if let Some(library) = &package.library {
            package
                .dependencies
                .insert(library.name.replace('-', "_"), id.clone());
        }
        Ok(Graph {
            binary: read_target(solution.target),
            package,
            packages,
            installed: BTreeSet::new(),
            target_folder: metadata.target_directory.into(),
        })
    }

    /// The solution's edition, as far as a bundle can have it.
    pub fn edition(&self) -> u32 {
        self.binary.edition.max(2021)
    }

    pub fn manifest(&self) -> PathBuf {
        self.package.folder.join("Cargo.toml")
    }

    /// The package that `name` means. Among versions it is the one that the solution uses, or else the newest.
    pub fn named(&self, name: &str) -> Option<&Package> {
        let name = name.replace('-', "_");
        let direct = &self.package.dependencies;
        let is_named = |package: &&Package| package.name.replace('-', "_") == name;
        let rank = |package: &&Package| {
            let version = cargo_metadata::semver::Version::parse(&package.version).ok();
            (direct.values().any(|id| *id == package.id), version)
        };
        let by_package_name = || self.packages.values().filter(is_named).max_by_key(rank);
        direct
            .get(&name)
            .map(|id| &self.packages[id])
            .or_else(by_package_name)
    }

    /// The ids of the bindings to the operating system that are not installed. Megabytes of them would stay for
    /// other systems, so they are never inlined.
    pub fn system_bindings(&self) -> impl Iterator<Item = &String> {
        let is_binding =
            |package: &&Package| ["libc", "windows-sys", "winapi"].contains(&&*package.name);
        let ids = self
            .packages
            .values()
            .filter(is_binding)
            .map(|package| &package.id);
        ids.filter(|id| !self.installed.contains(*id))
    }

    /// `package` with the flags and variables that its build script sets on this machine.
    pub fn after_build_script(&self, package: &Package) -> Result<Package> {
        let (mut package, manifest) = (package.clone(), self.manifest());
        let check = [
            "check",
            "--quiet",
            "--message-format=json",
            "--package",
            &package.id,
        ];
        // The script's output is there even if the package's own code then fails to compile.
        let output = crate::runner::output(&mut cargo::command(&manifest, &check))?;
        let script = Message::parse_stream(&output.stdout[..]).find_map(|message| match message {
            Ok(Message::BuildScriptExecuted(script)) if script.package_id.repr == package.id => {
                Some(script)
            }
            _ => None,
        });
        let (name, complaint) = (&package.name, String::from_utf8_lossy(&output.stderr));
        let script =
            script.with_context(|| format!("the build script of `{name}` fails:\n{complaint}"))?;
        ensure!(
            script.linked_libs.is_empty(),
            "the build script of `{name}` links a native library, which cannot be inlined: \
             do without the crate, or pass `--keep {name}` if the judge has it"
        );
        package.flags.extend(script.cfgs);
        package.variables.extend(script.env);
        package
            .variables
            .insert("OUT_DIR".into(), script.out_dir.into_string());
        Ok(package)
    }
}

fn read_target(target: &cargo_metadata::Target) -> Target {
    Target {
        name: target.name.clone(),
        root_file: target.src_path.clone().into(),
        edition: target.edition.as_str().parse().unwrap_or(2015),
        is_procedural: target.is_proc_macro(),
    }
}

fn dependencies(metadata: &Metadata, id: &str, kind: DependencyKind) -> BTreeMap<String, String> {
    let nodes = metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
    let all = nodes
        .filter(|node| node.id.repr == id)
        .flat_map(|node| &node.deps);
    let of_kind = all.filter(|entry| entry.dep_kinds.iter().any(|use_| use_.kind == kind));
    of_kind
        .map(|entry| (entry.name.clone(), entry.pkg.repr.clone()))
        .collect()
}

fn read_package(package: &cargo_metadata::Package, metadata: &Metadata, tree: &str) -> Package {
    let (name, version) = (package.name.to_string(), package.version.to_string());
    let is_ours = |label: &str| label.split(' ').take(2).eq([&name, &format!("v{version}")]);
    let lines = tree.lines().filter_map(|line| line.split_once('|'));
    let features = lines
        .filter(|(_, label)| is_ours(label))
        .flat_map(|(features, _)| features.split_terminator(','));
    let is_library = |target: &&cargo_metadata::Target| {
        target.is_lib() || target.is_rlib() || target.is_dylib() || target.is_proc_macro()
    };
    let manifest: &Path = package.manifest_path.as_ref();
    Package {
        id: package.id.repr.clone(),
        licence: package.license.clone(),
        folder: manifest.parent().unwrap_or(manifest).to_owned(),
        is_from_crates_io: package.source.as_ref().is_some_and(|it| it.is_crates_io()),
        has_build_script: package
            .targets
            .iter()
            .any(|target| target.is_custom_build()),
        library: package.targets.iter().find(is_library).map(read_target),
        dependencies: dependencies(metadata, &package.id.repr, DependencyKind::Normal),
        flags: features
            .map(|feature| format!("feature={feature:?}"))
            .collect(),
        variables: BTreeMap::new(),
        name,
        version,
    }
}
