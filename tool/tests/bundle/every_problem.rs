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

/// For each case it reads a row of heaps, and asks about the last. A move takes one or two stones.
const QUESTION: &str = r#"use lastmove::judge::{self, Integer, Natural, OrFail};
use lastmove::theory::search::Rules;
use proconio::input;

fn main() {
    judge::run(|io| {
        input! { from &mut *io, cases: Natural }
        io.answer_cases(cases, |io, _| {
            input! { from &mut *io, count: Natural, heaps: [Integer; count] }
            let mut game = Rules::new(|&heap: &i64, turn| {
                for take in 1..=heap.min(2) {
                    turn.MOVE;
                }
            });
            format!("{:?}", game.QUESTION(&heaps[heaps.len() - 1]).or_fail())
        });
    })
}
"#;

#[test]
#[ignore = "slow"]
fn a_bundle_carries_only_its_own_question_and_fits_in_36000_bytes() {
    // The Grundy value is the heap modulo 3. From 10, two stones each leaves the first player 6 to 4.
    let questions = [
        ("outcome", "to(heap - take)", "N\n"),
        ("grundy", "to(heap - take)", "1\n"),
        ("score", "gaining(take).to(heap - take)", "2\n"),
    ];
    let package = with_the_library("\nproconio = '0.6'\n=== input\n1 2 7 10");
    for (question, step, answer) in questions {
        let solution = QUESTION.replace("MOVE", step).replace("QUESTION", question);
        package.write("src/main.rs", solution);
        let bundle = succeeded(package.bundle(&["contest", "--no-check", "--max-size=500000"]));
        assert!(
            bundle.len() <= 36_000,
            "{question} takes {} bytes",
            bundle.len()
        );
        for (other, ..) in questions {
            let is_there = bundle.contains(&format!("pub fn {other}(&mut self"));
            assert_eq!(
                is_there,
                other == question,
                "{other} in the bundle of {question}"
            );
        }
        let submission = Submission::build(&bundle, &current_judges()[0]);
        assert_eq!(submission.run(Some(&package.path("input"))), answer);
    }
}

/// Each further run of the compiler would add a tenth to the time, and a second build a third.
#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_solution_on_rules_is_type_checked_twice_and_built_once() {
    let package = with_the_library("\nproconio = '0.6'");
    let (spy, runs) = (package.path("spy"), package.path("runs"));
    let script =
        format!("#!/bin/sh\ncase $1 in *bundle.rs) echo $3 >>{runs:?};; esac\nexec rustc \"$@\"\n");
    package.write("spy", script);
    std::fs::set_permissions(&spy, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    for (start, question, has_ranges) in [
        ("new(", "grundy", false),
        ("new(", "outcome", false),
        ("over(0..=100, ", "grundy", true),
    ] {
        let solution = QUESTION
            .replace("MOVE", "to(heap - take)")
            .replace("new(", start);
        package.write("src/main.rs", solution.replace("QUESTION", question));
        package.write("runs", "");
        let mut bundle = crate::bundle::scratch::bundle_command(&package.path(""), &["contest"]);
        let bundle = succeeded(bundle.env("RUSTC", &spy).output().unwrap());
        assert_eq!(bundle.contains("struct Span"), has_ranges);
        assert_eq!(
            package.read("runs"),
            "--emit=metadata\n--emit=metadata\n-O\n",
            "{start} {question}"
        );
    }
}

#[test]
fn a_game_over_intervals_carries_no_code_for_ranges() {
    let bundle = bundle("removal-game", usize::MAX);
    assert!(bundle.contains("struct Stretches") && !bundle.contains("struct Span"));
}

#[test]
#[ignore = "slow"]
fn a_game_that_splits_fits_in_36000_bytes_unless_it_takes_two_searches() {
    // Dawson's Kayles, whose value at 10 pins is 3 (OEIS A002187 has it at 9).
    let package = with_the_library("\nproconio = '0.6'\n=== input\n1 2 7 10");
    let solution = QUESTION
        .replace("1..=heap.min(2)", "2..=heap")
        .replace("MOVE", "split([take - 2, heap - take])");
    for (question, limit, answer) in [("grundy", 36_000, "3\n"), ("outcome", 40_000, "N\n")] {
        package.write("src/main.rs", solution.replace("QUESTION", question));
        let bundle = succeeded(package.bundle(&["contest", "--no-check"]));
        assert!(
            bundle.len() <= limit,
            "{question} takes {} bytes",
            bundle.len()
        );
        let submission = Submission::build(&bundle, &current_judges()[0]);
        assert_eq!(submission.run(Some(&package.path("input"))), answer);
    }
}

const BUDGETED: &str = r#"
=== src/bin/budgeted.rs
use lastmove::theory::{search::Rules, set_deadline, set_memory_budget};

fn main() {
    // The table of a thousand rows fits, but the rows do not.
    let game = || Rules::new(|row: &Vec<u64>, turn| turn.to_each(row.split_last().map(|cut| cut.1.to_vec())));
    set_memory_budget(1 << 20);
    println!("{:?} {:?}", game().grundy(&vec![0; 101]), game().grundy(&vec![0; 1000]));
    set_deadline(Some(std::time::Instant::now()));
    println!("{:?}", game().grundy(&vec![0; 101]));
}"#;

#[test]
#[ignore = "slow"]
fn a_bundle_that_sets_a_budget_keeps_to_it() {
    let bundle = succeeded(with_the_library(BUDGETED).bundle(&["budgeted", "--no-check"]));
    let printed = Submission::build(&bundle, &current_judges()[0]).run(None);
    assert_eq!(printed, "Ok(1) Err(Limit(Memory))\nErr(Limit(Time))\n");
}

const SWITCHED: &str = r#"
=== src/bin/switched.rs
use lastmove::theory::search::Rules;

fn main() {
    let mut game = Rules::new(|&heap: &u32, turn| turn.to_each(heap.checked_sub(1)));
    #[cfg(debug_assertions)]
    println!("{:?}", game.grundy(&9));
    #[cfg(not(debug_assertions))]
    println!("{:?}", game.outcome(&9));
    #[cfg(all(ONLINE_JUDGE, not(debug_assertions)))]
    println!("{:?}", game.score(&9));
}"#;

#[test]
#[ignore = "slow"]
fn the_usual_conditions_keep_what_each_side_needs_and_no_more() {
    let arguments = ["switched", "--no-check", "--max-size=500000"];
    let bundle = succeeded(with_the_library(SWITCHED).bundle(&arguments));
    assert!(!bundle.contains("pub mod partizan"));
    // Nine moves are made, and none gains anything.
    for (flag, value, printed) in [
        ("debug_assertions", "all()", "Ok(1)\n"),
        ("ONLINE_JUDGE", "any()", "Ok(N)\n"),
        ("ONLINE_JUDGE", "all()", "Ok(N)\nOk(0)\n"),
    ] {
        let decided = bundle.replace(flag, value);
        assert_eq!(
            Submission::build(&decided, &current_judges()[0]).run(None),
            printed
        );
    }
}

fn with_the_library(files: &str) -> Scratch {
    let dependencies = format!("lastmove = {{ path = {CHECKOUT:?} }}");
    Scratch::new(&format!(
        "=== Cargo.toml contest 2021\n[dependencies]\n{dependencies}{files}"
    ))
}

const DOMINEERING: &str = r#"
=== src/bin/board.rs
use lastmove::theory::partizan::domineering::Board;

fn main() {
    let board: Board = "..|..".parse().unwrap();
    println!("{}", board.value().unwrap());
}"#;

#[test]
#[ignore = "slow"]
fn the_value_of_a_board_of_domineering_bundles() {
    let arguments = ["board", "--no-check", "--max-size", "70000"];
    let bundle = succeeded(with_the_library(DOMINEERING).bundle(&arguments));
    for judge in current_judges().into_iter().chain(old_judge()) {
        assert_eq!(Submission::build(&bundle, &judge).run(None), "{1|-1}\n");
    }
}

const WHOLE_ENGINE: &str = r#"
=== src/bin/kayles.rs
use lastmove::judge::{self, OrFail};
use lastmove::theory::partizan::Player;
use lastmove::theory::search::Rules;

fn main() {
    // Partizan Kayles, and a game of the same takes in which both players can always move.
    let mut by_rules = Rules::new(|&(pins, is_all_small): &(u64, bool), turn| {
        for (player, width) in [(Player::Left, 1), (Player::Right, 2)] {
            if is_all_small && pins > 0 {
                turn.by(player).to((pins.saturating_sub(width), true));
            }
            for end in (width..=pins).filter(|_| !is_all_small) {
                turn.by(player).split([(end - width, false), (pins - end, false)]);
            }
        }
    });
    let mut solver = by_rules.partizan();
    judge::run(|io| {
        let pins = io.natural();
        let [hot, small] = [false, true].map(|is_all_small| solver.value(&(pins, is_all_small)).or_fail());
        assert_eq!(solver.outcome_of_sum(&[(pins, true); 2]).or_fail().winner(Player::Right), Player::Right);
        let weight = small.atomic_weight().or_fail().unwrap();
        io.answer(format_args!("{hot} {} {small} {weight}", hot.temperature().or_fail()));
    })
}
=== samples/kayles/1.in
2
=== samples/kayles/1.out
{1|0} 1/2 v -1"#;

#[test]
#[ignore = "slow"]
fn the_solver_temperature_and_atomic_weight_bundle_together() {
    let package = with_the_library(WHOLE_ENGINE);
    let bundle = succeeded(package.bundle(&["kayles", "--no-check", "--max-size", "80000"]));
    assert!(bundle.len() <= 80_000);
    for judge in current_judges().into_iter().chain(old_judge()) {
        let answer =
            Submission::build(&bundle, &judge).run(Some(&package.path("samples/kayles/1.in")));
        assert_eq!(answer, "{1|0} 1/2 v -1\n");
    }
}
