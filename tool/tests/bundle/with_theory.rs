//! The size of bundles of solutions on the library's searches, and what they cost to make.

use crate::bundle::scratch::{current_judges, old_judge, succeeded, Scratch, Submission};
use crate::common::CHECKOUT;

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
    // It notes what each run makes, and whether that run has to read the code for ranges.
    let note = format!("echo $3 $(grep -c 'struct Span' $1) >>{runs:?}");
    let script = format!("#!/bin/sh\ncase $1 in *bundle.rs) {note};; esac\nexec rustc \"$@\"\n");
    package.write("spy", script);
    std::fs::set_permissions(&spy, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    for (start, question, spans) in [
        ("new(", "grundy", 0),
        ("new(", "outcome", 0),
        ("over(0..=100, ", "grundy", 1),
    ] {
        let solution = QUESTION
            .replace("MOVE", "to(heap - take)")
            .replace("new(", start);
        package.write("src/main.rs", solution.replace("QUESTION", question));
        package.write("runs", "");
        let mut bundle = crate::bundle::scratch::bundle_command(&package.path(""), &["contest"]);
        succeeded(bundle.env("RUSTC", &spy).output().unwrap());
        let expected =
            ["--emit=metadata", "--emit=metadata", "-O"].map(|run| format!("{run} {spans}\n"));
        assert_eq!(
            package.read("runs"),
            expected.concat(),
            "{start} {question}"
        );
    }
}

const HASHED_AND_RANGED: &str = r#"
=== src/bin/both.rs
use lastmove::theory::search::Rules;

fn main() {
    let mut hashed = Rules::new(|&heap: &u32, turn| turn.to_each(0..heap));
    let mut ranged = Rules::over(0..10, |&heap: &u32, turn| turn.to_each(0..heap));
    println!("{:?} {:?}", hashed.grundy(&7), ranged.grundy(&9));
}"#;

#[test]
#[ignore = "slow"]
fn a_solution_with_both_a_hashed_game_and_an_array_is_pruned() {
    let bundle = succeeded(with_the_library(HASHED_AND_RANGED).bundle(&["both", "--no-check"]));
    assert!(!bundle.contains("Debug for Rules"));
    let printed = Submission::build(&bundle, &current_judges()[0]).run(None);
    assert_eq!(printed, "Ok(7) Ok(9)\n");
}

const RANGED_ON_THE_JUDGE: &str = r#"
=== src/bin/ranged.rs
use lastmove::theory::search::Rules;

#[cfg(not(CONDITION))]
const POSITIONS: lastmove::theory::search::Hashed = lastmove::theory::search::Hashed;
#[cfg(CONDITION)]
const POSITIONS: std::ops::Range<u32> = 0..10;

fn main() {
    println!("{:?}", Rules::over(POSITIONS, |&heap: &u32, turn| turn.to_each(0..heap)).grundy(&7));
}"#;

#[test]
#[ignore = "slow"]
fn a_game_that_has_an_array_only_on_the_judge_keeps_it() {
    let with_target = r#"all(ONLINE_JUDGE, not(target_os = "haiku"))"#;
    for condition in ["ONLINE_JUDGE", "not(debug_assertions)", with_target] {
        let package = with_the_library(&RANGED_ON_THE_JUDGE.replace("CONDITION", condition));
        let bundle = succeeded(package.bundle(&["ranged", "--no-check"]));
        let on_the_judge = bundle.replace(condition, "all()");
        let printed = Submission::build(&on_the_judge, &current_judges()[0]).run(None);
        assert_eq!(printed, "Ok(7)\n");
    }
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
