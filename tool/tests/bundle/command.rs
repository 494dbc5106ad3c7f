//! What the command checks, what it refuses, and what it leaves alone.

use crate::bundle::scratch::{
    bundle_command, bundle_in, current_judges, old_judge, refused, succeeded, Scratch, Submission,
};

const DOUBLER: &str = r#"
=== Cargo.toml app 2021
=== src/lib.rs
pub mod small { pub fn double(number: u32) -> u32 { 2 * number } }
=== src/bin/other.rs
fn main() {}
=== src/main.rs
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    match input.strip_suffix('\n').unwrap().parse().unwrap() {
        0 => loop { std::thread::park() },
        1 => println!("\x1b[2J"),
        number => println!("{}", app::small::double(number)),
    }
}"#;

fn doubler(input: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> Scratch {
    let package = Scratch::new(DOUBLER);
    package.write("samples/app/first.in", input);
    package.write("samples/app/first.out", output);
    package
}

#[test]
fn gives_the_same_bytes_from_anywhere() {
    let (package, copy) = (
        doubler("\u{feff}21\r\n", b"\xff\xfe4\x002\0 \0\r\0\n\0"),
        Scratch::new(DOUBLER),
    );
    let bundle = succeeded(bundle_in(&package.path("src/bin"), &["app"]));
    let manifest = copy.path("Cargo.toml");
    let arguments = [
        "app",
        "--no-check",
        "-o",
        "out.rs",
        "--manifest-path",
        manifest.to_str().unwrap(),
    ];
    assert_eq!(succeeded(package.bundle(&arguments)), "");
    assert_eq!(package.read("out.rs"), bundle);
}

#[test]
fn a_failed_check_leaves_the_old_file() {
    let package = doubler("21\n", "43\n");
    let earlier = succeeded(package.bundle(&["app", "--no-check"])) + "// Earlier.\n";
    package.write("out.rs", &earlier);
    let attempt = || package.bundle(&["app", "-o", "out.rs"]);
    refused(
        attempt(),
        &[
            "first.in",
            "line 1 should be `43`, but is `42`",
            "--no-check",
        ],
    );
    package.write("samples/app/first.in", "1\n");
    assert!(!refused(attempt(), &["\\u{1b}[2J"]).contains('\x1b'));
    package.write("samples/app/first.in", "no number\n");
    refused(attempt(), &["first.in", "panicked"]);
    package.write(
        "src/main.rs",
        "fn main() { let _: u8 = app::small::double(1); }",
    );
    refused(
        attempt(),
        &["does not compile", "mismatched types", "--no-check"],
    );
    assert_eq!(package.read("out.rs"), earlier);
    succeeded(package.bundle(&["app", "--no-check"]));
}

#[test]
fn a_sample_that_hangs_is_stopped() {
    refused(
        doubler("0\n", "0\n").bundle(&["app", "--time-limit", "0.2"]),
        &["first.in", "still running"],
    );
}

#[test]
fn mistakes_are_named() {
    let package = Scratch::new(DOUBLER);
    refused(package.bundle(&["ap"]), &["`ap`", "app, other"]);
    refused(
        package.bundle(&["app", "--keep", "proconi"]),
        &["proconi", "no such crate"],
    );
    refused(
        package.bundle(&["app", "--rustc", "no-such-rustc"]),
        &["no-such-rustc"],
    );
    refused(
        package.bundle(&["app", "--manifest-path", "absent.toml"]),
        &["absent.toml"],
    );
    refused(
        package.bundle(&["app", "--max-size", "300"]),
        &["--max-size 300", "your own code", "app::small"],
    );
    refused(
        package.bundle(&["app", "--no-check", "-o", "absent/out.rs"]),
        &["cannot write"],
    );
    refused(
        package.bundle(&["app", "-o", "src/lib.rs"]),
        &["one of the sources"],
    );
    refused(
        Scratch::new("").bundle(&["app"]),
        &["outside any Cargo package"],
    );
    assert_eq!(
        package.bundle(&["app", "--max-size", "big"]).status.code(),
        Some(2)
    );
    for (library, words) in [
        (
            "/// Docs.\n\npub fn 1() {}",
            ["lib.rs:3:8", "expected identifier"],
        ),
        ("pub fn open() {", ["lib.rs:1", "unbalanced"]),
        ("pub mod small;", ["`small`", "has no file"]),
        (
            "#[path = \"lib.rs\"] pub mod small;",
            ["lib.rs", "includes itself"],
        ),
    ] {
        package.write("src/lib.rs", library);
        refused(package.bundle(&["app"]), &words);
    }
}

#[test]
fn what_cannot_be_inlined_is_refused_only_if_used() {
    let package = Scratch::new(include_str!("fixtures/not_inlinable.txt"));
    succeeded(package.bundle(&["plain", "--no-check"]));
    refused(
        package.bundle(&["attribute"]),
        &["`speedy`", "procedural macro", "`magic`", "--keep facade"],
    );
    refused(
        package.bundle(&["scripted"]),
        &["`generated`", "native library", "--keep generated"],
    );
    assert!(!succeeded(package.bundle(&["attribute", "--keep", "facade"])).contains("mod facade"));
}

#[test]
fn the_first_release_of_our_library_is_refused_only_if_used() {
    let package = Scratch::new(
        "=== Cargo.toml app 2021\n[dependencies]\nlastmove = { path = 'clone' }\n\
         === src/main.rs\nfn main() { lastmove::run() }\n=== src/bin/alone.rs\nfn main() {}\n\
         === clone/Cargo.toml\n[package]\nname = 'lastmove'\nversion = '0.1.0'\n\
         === clone/src/lib.rs\npub fn run() {}",
    );
    let words = ["lastmove 0.1.0", "clone is too old", "git pull"];
    refused(package.bundle(&["app", "--no-check"]), &words);
    succeeded(package.bundle(&["alone", "--no-check"]));
}

#[test]
fn notices_are_kept_and_stay_comments() {
    let package = Scratch::new(include_str!("fixtures/notices.txt"));
    let bundle = succeeded(package.bundle(&["app"]));
    let notices = [
        "MIT\\nfn main() {}\\u{202e}",
        "Copyright The Line",
        "Copyright The Block",
        "SPDX-",
        "The File",
    ];
    for notice in notices {
        assert_eq!(bundle.matches(notice).count(), 1, "{notice} in {bundle}");
    }
    assert!(!bundle.contains("ordinary"));
}

#[test]
fn only_an_earlier_bundle_is_replaced() {
    let package = doubler("21\n", "42\n");
    package.write("draft.rs", "fn solve() {}");
    package.write("src/table.rs", "pub const TABLE: [u8; 1] = [1];");
    package.write("notes.txt", "an idea");
    let write_to = |file| package.bundle(&["other", "--no-check", "-o", file]);
    let samples = ["samples/app/first.in", "samples/app/first.out"];
    for file in [
        "src/main.rs",
        "src/table.rs",
        "draft.rs",
        "notes.txt",
        "Cargo.toml",
    ]
    .into_iter()
    .chain(samples)
    {
        let before = package.read(file);
        refused(write_to(file), &[file, "not an earlier bundle"]);
        assert_eq!(package.read(file), before);
    }
    for _ in 0..2 {
        succeeded(write_to("submit.rs"));
    }
    assert_eq!(succeeded(write_to("-")), package.read("submit.rs"));
    assert!(!package.path("-").exists());
}

#[test]
fn the_check_finds_other_tools_samples_and_counts_them() {
    for [input, answer] in [
        ["test/sample-1.in", "test/sample-1.out"],
        ["samples/app/1.in", "samples/app/1.ans"],
    ] {
        let package = Scratch::new(DOUBLER);
        package.write(input, "21\n");
        package.write(answer, "42\n");
        let said =
            String::from_utf8(package.bundle(&["src/main.rs", "--judge", "cses"]).stderr).unwrap();
        assert!(
            said.contains("1 sample passed") && said.contains("the limit is 128000"),
            "{said}"
        );
        package.write(answer, "43\n");
        refused(
            package.bundle(&["app", "--judge", "cses"]),
            &["should be `43`"],
        );
    }
}

#[test]
fn the_check_sets_the_flags_of_the_judge_or_tries_both_ways() {
    let package = doubler("", "right\n");
    let word = |cfg| {
        format!("fn main() {{ println!(\"{{}}\", if cfg!({cfg}) {{ \"wrong\" }} else {{ \"right\" }}) }}")
    };
    package.write("src/main.rs", word("ONLINE_JUDGE"));
    refused(package.bundle(&["app"]), &["--cfg ONLINE_JUDGE", "`wrong`"]);
    succeeded(package.bundle(&["app", "--judge", "cses"]));
    package.write("src/main.rs", word("not(ONLINE_JUDGE)"));
    refused(package.bundle(&["app"]), &["`wrong`"]);
    succeeded(package.bundle(&["app", "--judge", "loj"]));
}

#[test]
fn the_samples_run_in_each_edition_in_which_the_program_differs() {
    const LOUD: &str = "struct Loud(u8);
        impl Loud { fn get(&self) -> Option<u8> { None } }
        impl Drop for Loud { fn drop(&mut self) { print!(\"{}\", self.0) } }";
    // Each prints 12 in edition 2021, and 21 in 2024.
    for body in [
        "let _local = Loud(1); Loud(2).get()",
        "if let Some(_) = Loud(2).get() {} else { Loud(1); } None",
    ] {
        let package = doubler("", "21");
        let main = format!("{LOUD} fn run() -> Option<u8> {{ {body} }} fn main() {{ run(); }}");
        package.write("src/main.rs", main);
        refused(package.bundle(&["app"]), &["edition 2021", "`12`"]);
        package.write("samples/app/first.out", "12");
        refused(package.bundle(&["app"]), &["edition 2024", "`21`"]);
    }
    // The same in a library that is pruned, and under flags that only the judge sets.
    for condition in ["all()", "not(debug_assertions)", "atcoder"] {
        let package = doubler("", "21");
        let library = format!(
            "{LOUD}
            #[cfg({condition})] pub fn run() -> Option<u8> {{ let _local = Loud(1); Loud(2).get() }}
            #[cfg(not({condition}))] pub fn run() {{}}
            pub struct Unprinted; impl Unprinted {{}}
            impl std::fmt::Display for Unprinted {{ fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result {{ Ok(()) }} }}"
        );
        package.write("src/lib.rs", library);
        package.write("src/main.rs", "fn main() { app::run(); app::Unprinted; }");
        let bundled = package.bundle(&["app", "--judge", "atcoder"]);
        refused(bundled, &["edition 2021", "`12`"]);
    }
    let package = Scratch::new(&format!(
        "=== Cargo.toml app 2021\n[dependencies]\nkit = {{ path = 'kit' }}
=== kit/Cargo.toml kit 2021
=== kit/src/lib.rs
#[macro_export] macro_rules! either {{ ($a:item $b:item) => {{ #[cfg(debug_assertions)] $a #[cfg(not(debug_assertions))] $b }} }}
=== samples/app/first.in
=== samples/app/first.out
21
=== src/main.rs
{LOUD} kit::either! {{ fn run() {{}} fn run() -> Option<u8> {{ let _local = Loud(1); Loud(2).get() }} }}
fn main() {{ run(); app::Unprinted; }}
=== src/lib.rs
#[derive(Debug)] pub struct Unprinted;"
    ));
    refused(
        package.bundle(&["app", "--keep", "kit"]),
        &["edition 2021", "`12`"],
    );
    let package = doubler("", "21");
    package.write(
        "src/main.rs",
        "extern \"C\" {} fn main() { print!(\"12\") }",
    );
    refused(package.bundle(&["app"]), &["edition 2021", "`12`"]);
}

#[test]
fn an_example_is_bundled_with_what_the_tests_may_use() {
    let package = Scratch::new(
        "=== Cargo.toml app 2021\n[dev-dependencies]\nkit = { path = 'kit' }\n=== src/lib.rs\n\
         === examples/demo.rs\nfn main() { println!(\"{}\", kit::ONE) }\n\
         === kit/Cargo.toml kit 2021\n=== kit/src/lib.rs\npub const ONE: u8 = 1;\n\
         === samples/demo/1.in\n=== samples/demo/1.out\n1",
    );
    assert!(succeeded(package.bundle(&["demo", "--judge", "cses"])).contains("pub const ONE"));
}

#[test]
fn a_kept_crate_is_built_as_the_judge_has_it() {
    let package = Scratch::new(
        "=== Cargo.toml app 2021\n[dependencies]\nmine = { path = 'kit', package = 'kit' }\n\
         [profile.dev]\npanic = 'abort'\n=== src/main.rs\nfn main() { println!(\"{}\", mine::one()) }\n\
         === kit/Cargo.toml kit 2021\n=== kit/src/lib.rs\npub fn one() -> u8 { 1 }\n\
         === samples/app/1.in\n=== samples/app/1.out\n1",
    );
    let compiler = old_judge().map_or("rustc".into(), |(path, _)| path);
    let bundle = succeeded(package.bundle(&[
        "app",
        "--keep",
        "kit",
        "--rustc",
        compiler.to_str().unwrap(),
    ]));
    assert!(
        bundle.contains("::kit::one()") && !bundle.contains("mod kit"),
        "{bundle}"
    );
}

#[test]
fn a_judges_crate_is_left_out_only_at_the_judges_version() {
    let package = Scratch::new(
        "=== Cargo.toml app 2021\n[dependencies]\nproconio = { path = 'proconio' }\n\
         === src/main.rs\nuse proconio::version;\nfn main() { println!(\"{}\", version()) }",
    );
    let depend_on = |version: &str| {
        let manifest =
            format!("[package]\nname = 'proconio'\nversion = '{version}'\nedition = '2021'");
        package.write("proconio/Cargo.toml", manifest);
        package.write(
            "proconio/src/lib.rs",
            format!("pub fn version() -> &'static str {{ {version:?} }}"),
        );
    };
    let arguments = [
        "app",
        "--no-check",
        "--judge",
        "atcoder",
        "--keep",
        "proconio",
    ];

    depend_on("0.6.0");
    let bundle = succeeded(package.bundle(&arguments[..4]));
    assert_eq!(
        Submission::build(&bundle, &current_judges()[1]).run(None),
        "0.6.0\n"
    );
    refused(
        package.bundle(&arguments),
        &["atcoder has version 0.5.0", "uses 0.6.0"],
    );

    depend_on("0.5.0");
    let bundle = succeeded(package.bundle(&arguments[..4]));
    assert!(!bundle.contains("0.5.0"), "{bundle}");
    assert_eq!(succeeded(package.bundle(&arguments)), bundle);
}

#[cfg(unix)]
#[test]
fn an_interruption_leaves_no_temporary_folder() {
    let (package, temporary) = (doubler("0\n", "0\n"), tempfile::tempdir().unwrap());
    let mut command = bundle_command(&package.path(""), &["app", "-o", "out.rs"]);
    let mut tool = command
        .env("TMPDIR", temporary.path())
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    let folders = || temporary.path().read_dir().unwrap().count();
    while folders() == 0 {
        assert!(tool.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    let kill = std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", tool.id())])
        .status();
    assert!(kill.unwrap().success());
    assert_eq!((tool.wait().unwrap().code(), folders()), (Some(130), 0));
    assert!(!package.path("out.rs").exists());
}
