//! Programs that must print the same bundled as when cargo builds them.
//!
//! Each fixture is an archive of a package named `app`. Whatever has `unneeded` in its name must be pruned.

use crate::bundle::scratch::{current_judges, refused, succeeded, Scratch, Submission};

/// Returns the readable bundle.
fn behaves_the_same(package: &Scratch) -> String {
    let expected = package.cargo(&["run", "--quiet", "--release", "--bin", "app"]);
    assert!(!expected.is_empty());
    let readable = succeeded(package.bundle(&["app", "--no-check"]));
    let compact = package.smallest_bundle("app");
    assert!(compact.len() < readable.len());
    for (bundle, judge) in [&readable, &readable, &compact]
        .into_iter()
        .zip(current_judges().iter().cycle())
    {
        assert_eq!(
            Submission::build(bundle, judge).run(None),
            expected,
            "{bundle}"
        );
    }
    assert!(!readable.to_lowercase().contains("unneeded"), "{readable}");
    readable
}

macro_rules! fixtures {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            behaves_the_same(&Scratch::new(include_str!(concat!("fixtures/", stringify!($name), ".txt"))));
        }
    )*};
}

fixtures!(
    boundaries,
    branches,
    callers_features,
    conditions,
    crates,
    editions,
    extern_crates,
    fallbacks,
    imports,
    macro_scopes,
    macros,
    made,
    modules,
    pruning,
    spellings,
    tokens,
    warnings,
    workspace
);

#[test]
fn an_unused_import_adds_nothing_unless_another_build_may_use_it() {
    let bundle = behaves_the_same(&Scratch::new(include_str!("fixtures/unused_imports.txt")));
    assert!(bundle.contains("use std::collections::HashMap;"));
    let on_haiku = bundle.replace("target_os = \"haiku\"", "all()");
    assert_eq!(
        Submission::build(&on_haiku, &current_judges()[0]).run(None),
        "a-b 2 7 8 3\n"
    );
}

const LIBRARY_WITH_TRAITS: &str = "=== Cargo.toml app 2021
=== src/lib.rs
pub trait Digits { fn contains(&self, digit: &u32) -> bool; }
impl Digits for Vec<u32> { fn contains(&self, digit: &u32) -> bool { self[0] % 10 == *digit } }
pub trait Unneeded { fn len(&self) -> usize { 0 } }
impl Unneeded for u8 {}";

#[test]
fn a_flag_of_the_users_own_is_tried_both_ways() {
    let package = Scratch::new(LIBRARY_WITH_TRAITS);
    let main = r#"#[allow(unused_imports)] use app::*;
        #[cfg(local)] macro_rules! debug { ($row:expr) => { print!("{} ", $row.contains(&3)) } }
        #[cfg(not(local))] macro_rules! debug { ($row:expr) => {} }
        #[cfg(broken)] fn draft() { no_such_function() }
        fn main() { debug!(vec![13u32]); print!("{}", "row".len()) }"#;
    package.write("src/main.rs", main);
    let bundle = succeeded(package.bundle(&["app", "--no-check"]));
    assert!(!bundle.contains("Unneeded"), "{bundle}");
    for (value, printed) in [("any()", "3"), ("all()", "true 3")] {
        let submission = Submission::build(&bundle.replace("local", value), &current_judges()[0]);
        assert_eq!(submission.run(None), printed);
    }
}

/// On Haiku the row has a `contains` from the library. Without it, the call would fall back on the method of slices.
#[test]
fn a_trait_stays_if_another_target_may_bring_the_type_that_it_is_for() {
    let package = Scratch::new(LIBRARY_WITH_TRAITS);
    for (items, row) in [
        ("ELSEWHERE fn row() -> Vec<u8> { vec![13] } HAIKU fn row() -> Vec<u32> { vec![13] }", "row()"),
        ("mod usual { pub fn row() -> Vec<u8> { vec![13] } } use usual::*; HAIKU fn row() -> Vec<u32> { vec![13] }", "row()"),
        ("ELSEWHERE type Row = Vec<u8>; HAIKU type Row = Vec<u32>; fn row() -> Row { vec![13] }", "row()"),
        ("ELSEWHERE use u8 as Item; HAIKU use u32 as Item;", "vec![13 as Item]"),
        ("struct Row { ELSEWHERE all: Vec<u8>, HAIKU all: Vec<u32> }", "Row { all: vec![13] }.all"),
    ] {
        let condition = "target_os = \"haiku\"";
        let items = (items.replace("HAIKU", &format!("#[cfg({condition})]"))).replace("ELSEWHERE", &format!("#[cfg(not({condition}))]"));
        let main = format!("fn main() {{ print!(\"{{}}\", {row}.contains(&3)) }}");
        for import in ["Digits", "*"] {
            package.write("src/main.rs", format!("#![allow(unused)] use app::{import}; {items} {main}"));
            let bundle = succeeded(package.bundle(&["app", "--no-check"]));
            let on_haiku = bundle.replace(condition, "all()");
            assert_eq!(Submission::build(&on_haiku, &current_judges()[0]).run(None), "true", "{items}");
        }
    }
}

#[test]
fn sources_saved_on_windows() {
    let package = Scratch::new("=== Cargo.toml app 2021");
    package.write("src/lib.rs", "\u{feff}//! Docs.\r\npub mod text;\r\n");
    package.write(
        "src/text.rs",
        "\u{feff}// A note.\r\npub const TEXT: &str = \"one\r\n  two\\\r\n  three\";\r\n",
    );
    package.write(
        "src/main.rs",
        "\u{feff}// Mine.\r\nfn main() {\r\n    print!(\"{:?}\", app::text::TEXT);\r\n}",
    );
    let bundle = behaves_the_same(&package);
    assert!(bundle.starts_with("// Mine.\nfn main") && !bundle.contains(['\r', '\u{feff}']));
}

#[test]
fn a_macro_whose_callers_disagree_is_refused() {
    let package = Scratch::new(include_str!("fixtures/callers_features.txt"));
    package.write(
        "src/main.rs",
        "fn main() { print!(\"{} {:?}\", kit::called_at_home!(), kit::at_home()); }",
    );
    refused(
        package.bundle(&["app"]),
        &["`called_at_home!`", "`app` and `kit`"],
    );
}

#[test]
fn an_older_library_borrows_no_more_in_edition_2024() {
    let package = Scratch::new(include_str!("fixtures/captures.txt"));
    let bundle = succeeded(package.bundle(&["app", "--no-check"]));
    for judge in current_judges() {
        assert_eq!(
            Submission::build(&bundle, &judge).run(None),
            "[7, 8, 0, 1]\n"
        );
    }
}

#[test]
fn the_syntax_of_edition_2015_is_refused_by_name() {
    let package = Scratch::new(
        "=== Cargo.toml app 2015\n=== src/main.rs\ntrait Old { fn take(u8); } fn main() {}",
    );
    refused(
        package.bundle(&["app"]),
        &["main.rs:1", "edition 2015", "cargo fix --edition"],
    );
}

#[test]
fn a_syntax_error_in_a_library_names_its_own_file() {
    let package = Scratch::new(
        "=== Cargo.toml app 2021\n=== src/lib.rs\npub mod part;\n=== src/part.rs\npub fn fine() {}\npub struct;\n\
         === src/main.rs\nfn main() { app::part::fine() }",
    );
    refused(package.bundle(&["app"]), &["part.rs:2:11"]);

    let dropping = "macro_rules! second { ($a:item $b:item) => { $b } }
        second! { mod part; pub fn fine() {} }";
    package.write("src/lib.rs", dropping);
    package.write("src/main.rs", "fn main() { app::fine() }");
    succeeded(package.bundle(&["app"]));
}

#[test]
fn code_for_other_builds_stays() {
    let package = Scratch::new(include_str!("fixtures/conditions.txt"));
    let expected = package.cargo(&["run", "--quiet"]);
    let bundle = succeeded(package.bundle(&["app", "--no-check"]));
    let for_debug_build = bundle.replace("debug_assertions", "all()");
    assert_eq!(
        Submission::build(&for_debug_build, &current_judges()[0]).run(None),
        expected
    );
    assert!(bundle.contains("target_os = \"haiku\"") && bundle.contains("fn only_on_haiku"));
}

#[test]
fn a_feature_that_a_macro_tests_through_a_variable_is_refused_if_it_is_on() {
    let package = |default: &str, condition: &str, argument: &str| {
        Scratch::new(&format!(
            "=== Cargo.toml app 2021\n[features]\n{default}\nfast = []\n=== src/main.rs\n\
             macro_rules! is_on {{ ($($it:tt)*) => {{ cfg!({condition}) }}; }}\n\
             fn main() {{ println!(\"{{}}\", is_on!({argument})) }}"
        ))
    };
    for (condition, argument) in [
        ("$($it)*", "feature = \"fast\""),
        ("feature = $($it)*", "\"fast\""),
    ] {
        let with_feature = package("default = ['fast']", condition, argument);
        refused(
            with_feature.bundle(&["app"]),
            &["through a macro's variable"],
        );
        succeeded(package("", condition, argument).bundle(&["app", "--no-check"]));
    }
    let variable = package("default = ['fast']", "unix", "{ let feature = \"fast\"; }");
    succeeded(variable.bundle(&["app", "--no-check"]));
}
