//! Runs the `console` blocks of the README, of `docs/cli.md` and of `snapshots/`, and checks the docs' pictures.
//!
//! A command is `$ lastmove ARGUMENTS` or `$ echo WORDS | lastmove ARGUMENTS`, quoted as for a POSIX shell. It runs
//! without a shell, in an empty folder. Below it stand its standard output, its standard error, and `[exit status N]`
//! unless that is 0. A line `...` stands for any lines. An SVG file that a command in the docs writes must equal the
//! one of that name in `docs/images`, which holds no others.
//!
//! With `UPDATE_SNAPSHOTS` set, what differs is rewritten. Read the difference before you commit it.

use crate::tool;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn is_updating() -> bool {
    env::var_os("UPDATE_SNAPSHOTS").is_some()
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn output_of(line: &str, folder: &Path) -> String {
    let words = shlex::split(line).unwrap_or_else(|| panic!("unbalanced quotes: {line}"));
    let (input, call) = match words.iter().position(|word| word == "|") {
        Some(pipe) if words[0] == "echo" => (words[1..pipe].join(" ") + "\n", &words[pipe + 1..]),
        _ => (String::new(), &words[..]),
    };
    assert_eq!(call[0], "lastmove", "only lastmove is run from a console block, so put this in an sh block: {line}");
    let mut command = tool::command(&call[1..]);
    if call.get(1).is_some_and(|name| name == "bundle") {
        command.arg("--manifest-path").arg(Path::new(ROOT).join("Cargo.toml"));
    }
    let run = tool::finish(command.current_dir(folder), input);
    let status = if run.status == 0 { String::new() } else { format!("[exit status {}]\n", run.status) };
    format!("{}{}{status}", run.stdout, run.stderr).replace("lastmove.exe", "lastmove")
}

fn fits(shown: &[&str], actual: &[&str]) -> bool {
    match shown {
        [] => actual.is_empty(),
        ["...", rest @ ..] => {
            let may_skip = actual.iter().take_while(|line| !line.starts_with("[exit status")).count();
            (0..=may_skip).any(|skipped| fits(rest, &actual[skipped..]))
        }
        [line, rest @ ..] => actual.first() == Some(line) && fits(rest, &actual[1..]),
    }
}

/// Checks the commands of a page, which run in `folder`, and counts them.
fn check(page: &Path, folder: &Path) -> usize {
    let text = fs::read_to_string(page).unwrap();
    let (mut lines, mut updated) = (text.lines().peekable(), String::new());
    let (mut is_in_block, mut commands) = (false, 0);
    while let Some(line) = lines.next() {
        updated += &format!("{line}\n");
        if line.starts_with("```") {
            is_in_block = line.trim_end() == "```console";
        } else if is_in_block {
            let command = line.strip_prefix("$ ").unwrap_or_else(|| panic!("expected `$ ` and a command: {line}"));
            let is_output = |line: &&str| !line.starts_with("$ ") && !line.starts_with("```");
            let shown: Vec<_> = std::iter::from_fn(|| lines.next_if(is_output)).collect();
            let output = output_of(command, folder);
            let actual: Vec<_> = output.lines().collect();
            // A blank line may part one command from the next.
            let is_right = fits(&shown, &actual) || shown.strip_suffix(&[""]).is_some_and(|rest| fits(rest, &actual));
            assert!(
                is_right || is_updating(),
                "{}: {line}\nshows\n{}\nbut gives\n{output}",
                page.display(),
                shown.join("\n")
            );
            updated.extend(if is_right { shown } else { actual }.iter().flat_map(|line| [line, "\n"]));
            commands += 1;
        }
    }
    if is_updating() && updated != text {
        fs::write(page, updated).unwrap();
    }
    commands
}

#[test]
fn snapshots_are_what_the_tool_prints() {
    let folder = tempfile::tempdir().unwrap();
    let pages = files(&Path::new(ROOT).join("tests/workbench/snapshots"), "md");
    assert!(!pages.is_empty());
    pages.iter().for_each(|page| assert!(check(page, folder.path()) > 0));
}

#[test]
fn the_docs_show_what_the_tool_prints_and_draws() {
    let (folder, root) = (tempfile::tempdir().unwrap(), Path::new(ROOT));
    assert!(check(&root.join("docs/cli.md"), folder.path()) > 0);
    if root.join("README.md").exists() {
        check(&root.join("README.md"), folder.path());
    }

    let pictures = |folder: &Path| -> BTreeMap<OsString, String> {
        let read = |path: PathBuf| (path.file_name().unwrap().into(), fs::read_to_string(path).unwrap());
        files(folder, "svg").into_iter().map(read).collect()
    };
    let (drawn, images) = (pictures(folder.path()), root.join("docs/images"));
    if is_updating() {
        drawn.iter().for_each(|(name, picture)| fs::write(images.join(name), picture).unwrap());
    }
    let kept = pictures(&images);
    assert_eq!(kept.keys().collect::<Vec<_>>(), drawn.keys().collect::<Vec<_>>());
    kept.iter().for_each(|(name, picture)| assert!(*picture == drawn[name], "{name:?} is not what the tool draws"));
}
