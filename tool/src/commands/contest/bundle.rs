//! `lastmove bundle`: a solution and the library code that it uses, as one file.

use super::checking::Checking;
use crate::bundle::compile::{self, installed, Compiler, Rustc, Samples};
use crate::bundle::{self, Bundle, Graph, Shortened};
use crate::export;
use crate::project::judges::{Judge, Language};
use crate::project::{self, Problem, Solution};
use crate::runner::interrupt;
use crate::term::file::write_whole;
use crate::term::text::{one_line, report};
use crate::term::{clipboard, output};
use anyhow::{anyhow, ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const USUAL_SIZE: usize = 64_000;

/// What many judges pass to rustc with `--cfg`.
const ONLINE_JUDGE: &str = "ONLINE_JUDGE";

/// Write a solution and the library code that it uses as one file for a judge
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  lastmove bundle stones -o submit.rs
  lastmove bundle brave-game --judge hdu --copy")]
pub struct Arguments {
    /// The name of a binary or an example, or its source file
    name: String,
    /// Write to FILE instead of standard output, which is `-`
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Put the file on the clipboard instead of standard output
    #[arg(long)]
    copy: bool,
    /// The language to write [default: the judge's, or rust]
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<Lang>,
    /// The package's Cargo.toml [default: the nearest above the current folder]
    #[arg(long, value_name = "PATH")]
    manifest_path: Option<PathBuf>,
    /// A larger file is compacted, and refused if that is not enough [default: the judge's, or 64000]
    #[arg(long, value_name = "BYTES")]
    max_size: Option<usize>,
    /// Leave out a crate that the judge has installed (may be repeated)
    #[arg(long, value_name = "CRATE")]
    keep: Vec<String>,
    /// Check with this compiler, such as the judge's version; for C, build with it
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// Do not build the result or run the samples through it
    #[arg(long)]
    no_check: bool,
    #[command(flatten)]
    checking: Checking,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Lang {
    Rust,
    C,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let workspace =
        super::workspace::open(arguments.manifest_path.as_deref(), Some(&arguments.name))?;
    let solution = Solution::find(&workspace, &arguments.name)?;
    let problem = arguments.checking.applied_to(&solution)?;
    if problem.settings.judge.is_none() && arguments.lang.is_none() {
        report("note: the judge is not known, so this is Rust; name it with --judge NAME, or with `judge` in problem.toml");
    }
    let job = Job::new(arguments, solution, problem)?;
    let file = arguments
        .output
        .as_deref()
        .filter(|&file| file != Path::new("-"));

    report(&format!("Bundling {}", one_line(solution.name())));
    let rust_size = if job.lang == Lang::Rust {
        job.max_size
    } else {
        usize::MAX
    };
    let bundle = bundle::bundle(&job.graph, &job.usual, rust_size)?;
    if let Some(file) = file {
        bundle::check_destination(file, &bundle.files)?;
    }
    let text = match job.lang {
        Lang::Rust => job.checked_rust(&bundle)?,
        Lang::C => job.checked_c(&bundle.text)?,
    };

    interrupt::check()?;
    match file {
        Some(file) => write_whole(file, &text, bundle::BUNDLE)?,
        None if arguments.copy && arguments.output.is_none() => {}
        None => output::print(|out| out.write_all(text.as_bytes()))?,
    }
    if arguments.copy {
        clipboard::copy(&text).context("--copy failed (-o FILE needs no clipboard)")?;
    }
    let verb = if arguments.copy { "Copied" } else { "Wrote" };
    let form = match (job.lang, bundle.shortened) {
        (Lang::C, _) => " of C",
        (Lang::Rust, Shortened::Nothing) => "",
        (Lang::Rust, Shortened::Libraries) => ", compacted",
        (Lang::Rust, Shortened::Everything) => ", compacted and without your comments",
    };
    report(&format!(
        "{verb} {} bytes{form} (the limit is {})",
        text.len(),
        job.max_size
    ));
    if job.lang == Lang::C {
        report(export::MENU_ENTRY);
    }
    Ok(ExitCode::SUCCESS)
}

/// Marks the crates that stay out of the bundle: those that `--keep` names, and those that the judge has.
///
/// Another version than the judge's is inlined, since it may compile there and still behave differently.
fn keep_crates(graph: &mut Graph, asked: &[String], judge: Option<&Judge>) -> Result<()> {
    for name in asked {
        let kept = graph.named(name).with_context(|| {
            format!(
                "--keep {name}: `{}` depends on no such crate",
                graph.package.name
            )
        })?;
        graph.installed.insert(kept.id.clone());
    }
    let Some(judge) = judge else { return Ok(()) };
    for (name, version) in &judge.kept {
        let Some(used) = graph.named(name) else {
            continue;
        };
        if used.version == version.to_string() {
            graph.installed.insert(used.id.clone());
        } else {
            ensure!(
                !graph.installed.contains(&used.id),
                "--keep {name}: {} has version {version}, and this package uses {}: \
                 write `{name} = \"={version}\"` in Cargo.toml, or leave out --keep",
                judge.name,
                used.version
            );
        }
    }
    Ok(())
}

/// What the arguments, the problem and its judge come to.
struct Job<'a> {
    arguments: &'a Arguments,
    solution: Solution<'a>,
    problem: Problem,
    graph: Graph,
    lang: Lang,
    max_size: usize,
    /// The compiler that cargo would use, and the one that builds the result.
    usual: Rustc,
    chosen: Rustc,
}

impl<'a> Job<'a> {
    fn new(arguments: &'a Arguments, solution: Solution<'a>, problem: Problem) -> Result<Job<'a>> {
        let judge = problem.settings.judge.as_ref();
        let takes_only_c = judge.is_some_and(|judge| judge.language == Language::C);
        let lang = arguments
            .lang
            .unwrap_or(if takes_only_c { Lang::C } else { Lang::Rust });
        ensure!(
            lang == Lang::Rust || arguments.keep.is_empty(),
            "a file in C cannot --keep a crate"
        );
        let usual = Rustc::usual(solution.folder())?;
        let chosen = arguments
            .rustc
            .as_deref()
            .map_or(Ok(usual.clone()), Rustc::at)?;

        let mut graph = Graph::of(&solution, &usual.host)?;
        keep_crates(
            &mut graph,
            &arguments.keep,
            judge.filter(|_| lang == Lang::Rust),
        )?;
        let max_size = arguments
            .max_size
            .or(judge.and_then(|judge| judge.size_limit))
            .unwrap_or(USUAL_SIZE);
        Ok(Job {
            arguments,
            solution,
            problem,
            graph,
            lang,
            max_size,
            usual,
            chosen,
        })
    }

    /// The editions to check. The first is the one that must build.
    fn editions(&self) -> Vec<u32> {
        let newest = match self
            .problem
            .settings
            .judge
            .as_ref()
            .map(|judge| judge.language)
        {
            _ if !self.chosen.is_at_least(85) => 2021,
            Some(Language::Rust { edition }) => edition,
            _ => 2024,
        };
        let mut editions: Vec<_> = [2021, 2024]
            .into_iter()
            .filter(|&edition| edition <= newest)
            .collect();
        editions.sort_by_key(|&edition| edition != self.graph.edition());
        editions
    }

    fn cfgs(&self) -> Vec<&str> {
        match &self.problem.settings.judge {
            Some(judge) => judge.cfgs.iter().map(String::as_str).collect(),
            None => vec![ONLINE_JUDGE],
        }
    }

    fn checked_rust(&self, bundle: &Bundle) -> Result<String> {
        self.check(|samples| {
            let installed = installed::build(&self.graph, &self.graph.installed, &self.chosen)?;
            let cfgs = &self.cfgs();
            let with = |edition| Compiler {
                rustc: &self.chosen,
                edition,
                cfgs,
                installed: &installed,
            };
            let mut compilers: Vec<_> = self.editions().into_iter().map(with).collect();
            if self.problem.settings.judge.is_none() && bundle.text.contains(ONLINE_JUDGE) {
                // An unknown judge may not set it.
                compilers.push(Compiler {
                    cfgs: &[],
                    ..compilers[0]
                });
            }
            compile::check_rust(bundle, &compilers, samples)
        })?;
        Ok(bundle.text.clone())
    }

    fn checked_c(&self, bundle: &str) -> Result<String> {
        // A judge of C passes nothing to rustc, and a solution that asks for this flag wants it there.
        let cfgs = [ONLINE_JUDGE.to_owned()];
        let own_source = std::fs::read_to_string(self.solution.source())?;
        let solution = export::Solution {
            bundle,
            edition: self.graph.edition(),
            cfgs: &cfgs,
            own_source: &own_source,
            overflow: export::Overflow::in_release(self.solution.workspace)?,
        };
        let text = export::export(&solution, &self.chosen.program, self.max_size)?;
        self.check(|samples| Ok(vec![compile::check_c(&text, samples)?]))?;
        Ok(text)
    }

    /// Runs `check` unless that is declined, and reports its lines.
    fn check(&self, check: impl FnOnce(&Samples) -> Result<Vec<String>>) -> Result<()> {
        if self.arguments.no_check {
            return Ok(());
        }
        let mut samples = &self.problem.samples[..];
        if self.problem.settings.lacks_interactor() {
            report(
                "warning: the problem is interactive and has no --interactor, so no sample is run",
            );
            samples = &[];
        }
        let rules = &project::rules(self.solution.workspace, &self.problem.settings)?;
        let lines = check(&Samples { samples, rules }).map_err(|error| {
            let cause = format!("{error:#}");
            anyhow!(
                "{}\nNothing was written. --no-check writes the file all the same.",
                cause.trim_end()
            )
        })?;
        lines.iter().for_each(|line| report(line));
        Ok(())
    }
}
