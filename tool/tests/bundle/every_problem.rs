//! Our own problems as single files.

use crate::bundle::scratch::{
    bundle_in, current_judges, old_judge, refused, succeeded, Scratch, Submission,
};
use crate::common::samples;
use std::path::Path;
use std::process::Command;

const CHECKOUT: &str = env!("LASTMOVE_ROOT");

/// For a judge that has no crates, whichever the problem is from.
fn bundle(problem: &str, max_size: usize) -> String {
    let arguments = [
        problem,
        "--no-check",
        "--judge=cses",
        "--max-size",
        &max_size.to_string(),
    ];
    let bundle = succeeded(bundle_in(Path::new(CHECKOUT), &arguments));
    assert!(bundle.len() <= max_size);
    bundle
}

fn passes_its_samples(problem: &str) {
    // The code that fills an array in any order takes a solution past UOJ's limit, but not past the usual one.
    let source = std::fs::read_to_string(format!("{CHECKOUT}/src/bin/{problem}.rs")).unwrap();
    let max_size = if source.contains("Rules::over") {
        57_000
    } else {
        50_000
    };
    // A bundle silences its libraries, but ours must have nothing to say beyond what pruning cannot know.
    let bundle = bundle(problem, max_size)
        .replace("#[allow(warnings)]", "#[allow(dead_code, unused_imports)]");
    for judge in current_judges().into_iter().chain(old_judge()) {
        let submission = Submission::build(&bundle, &judge);
        let mut test = Command::new(env!("CARGO_BIN_EXE_lastmove"));
        test.args(["test", problem, "--time-limit", "60", "--program"])
            .arg(submission.program());
        let output = test.current_dir(CHECKOUT).output().unwrap();
        assert!(
            output.status.success(),
            "{problem} with {judge:?}: {output:?}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn every_problem_passes_its_samples_within_its_size() {
    let names = samples::problems();
    let fails =
        |problem: &&String| std::panic::catch_unwind(|| passes_its_samples(problem)).is_err();
    let failed = std::thread::scope(|scope| {
        let names = &names;
        let halves = [0, 1].map(|first| {
            scope.spawn(move || {
                names
                    .iter()
                    .skip(first)
                    .step_by(2)
                    .filter(fails)
                    .collect::<Vec<_>>()
            })
        });
        halves.map(|half| half.join().unwrap()).concat()
    });
    assert!(
        !names.is_empty() && failed.is_empty(),
        "these fail: {failed:?}"
    );
}

#[test]
fn the_first_problems_are_small_and_read_from_the_top() {
    for (problem, rule, size) in [
        ("brave-game", "bash", 15_000),
        ("good-boy-nim", "nim", 22_000),
        ("crazy-calendar", "staircase", 22_000),
    ] {
        let bundle = bundle(problem, usize::MAX);
        assert!(
            bundle.len() <= size,
            "{problem} takes {} bytes",
            bundle.len()
        );
        let own_code =
            std::fs::read_to_string(Path::new(CHECKOUT).join(format!("src/bin/{problem}.rs")))
                .unwrap();
        let libraries = bundle
            .strip_prefix(&own_code)
            .expect("the problem comes first, as written");
        let place = |module| libraries.find(&format!("pub mod {module} {{")).unwrap();
        assert!([rule, "judge", "proconio"].map(place).is_sorted());
        assert!(libraries.contains("\n\t/// ") && libraries.contains("Copyright 2019 statiolake"));
        assert!(!libraries.contains(CHECKOUT));
    }
}

#[test]
fn a_bundle_has_no_help_and_refuses_utf_16() {
    let submission = Submission::build(&bundle("brave-game", usize::MAX), &current_judges()[0]);
    let folder = Scratch::new("");
    let ask_for_help = |input: Vec<u8>| {
        folder.write("input", input);
        let input = std::fs::File::open(folder.path("input")).unwrap();
        Command::new(submission.program())
            .arg("--help")
            .stdin(input)
            .output()
            .unwrap()
    };
    let sample = "\u{feff}2\n23 2\n4 3\n";
    assert_eq!(succeeded(ask_for_help(sample.into())), "first\nsecond\n");
    let utf_16 = sample.encode_utf16().flat_map(u16::to_le_bytes);
    refused(ask_for_help(utf_16.collect()), &[]);
}

#[test]
fn a_judge_that_has_proconio_gets_a_shorter_file() {
    let arguments = ["brave-game", "--no-check", "--keep", "proconio"];
    let size = succeeded(bundle_in(Path::new(CHECKOUT), &arguments)).len();
    assert!(size <= 10_500, "it takes {size} bytes");
}

#[test]
fn a_game_over_intervals_carries_no_code_for_ranges() {
    let bundle = bundle("removal-game", usize::MAX);
    assert!(bundle.contains("struct Stretches") && !bundle.contains("struct Span"));
}
