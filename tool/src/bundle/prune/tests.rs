use super::*;
use crate::bundle::model;
use crate::bundle::source::tests::crates;

/// A type checker that sees calls of some methods, and misses some impls when they are gone.
struct Pretended<'a> {
    program: &'a Program<'a>,
    called: &'a [&'a str],
    needed: &'a [&'a str],
}

/// `name`, or for a member or an impl `Type::name`.
fn label(program: &Program, id: UnitId) -> String {
    let unit = &program.units[id];
    let block = if unit.is_trait_impl() {
        Some(id)
    } else {
        unit.parent
    };
    match block.and_then(|block| program.subjects(block).last()) {
        Some(owner) => format!("{}::{}", program.units[owner[0]].name, unit.name),
        None => unit.name.clone(),
    }
}

impl TypeChecker for Pretended<'_> {
    fn uses(&mut self, units: &Units) -> Result<Option<Uses>> {
        let labelled = |names: &[&str]| {
            Vec::from_iter(
                units
                    .iter()
                    .copied()
                    .filter(|&unit| names.contains(&&*label(self.program, unit))),
            )
        };
        let calls = Calls::from([(*labelled(&["main"]).last().unwrap(), labelled(self.called))]);
        Ok(Some(Uses {
            calls,
            ..Uses::default()
        }))
    }

    fn errors(&mut self, units: &Units) -> Result<Vec<QuotedNames>> {
        let is_missing = |name: &&&str| {
            !units
                .iter()
                .any(|&unit| label(self.program, unit) == **name)
        };
        let missing = self.needed.iter().filter(is_missing);
        Ok(missing
            .map(|name| name.split("::").map(str::to_owned).collect())
            .collect())
    }
}

/// Asserts which of the library's units stay and, with a `!` before them, which go.
#[track_caller]
fn check(main: &str, kit: &str, uses: (&[&str], &[&str]), expected: &str) {
    check_package("kit", main, kit, uses, expected);
}

#[track_caller]
fn check_package(
    name: &str,
    main: &str,
    kit: &str,
    (called, needed): (&[&str], &[&str]),
    expected: &str,
) {
    let mut crates = crates(&format!("use kit::*; fn main() {{ {main} }}"), kit);
    crates[1].package.name = name.to_owned();
    let program = &model::build(&crates);
    let live = super::needed(
        program,
        &named(program),
        &mut Pretended {
            program,
            called,
            needed,
        },
    )
    .unwrap();
    for word in expected.split(' ') {
        let has_it = |unit| label(program, unit) == word.trim_start_matches('!');
        assert!(program.ids().any(has_it), "there is no {word}");
        assert_eq!(
            live.iter().copied().any(has_it),
            !word.starts_with('!'),
            "{word}"
        );
    }
}

const TWO_TYPES: &str =
    "pub struct A; pub struct B; impl A { pub fn len(&self) {} } impl B { pub fn len(&self) {} }";

#[test]
fn names_lead_to_items_and_the_type_checker_to_methods() {
    let kit = "pub fn used() { helper() } fn helper() {} pub fn unused() {}";
    check("used()", kit, (&[], &[]), "used helper !unused");
    check(
        "B; A.len()",
        TWO_TYPES,
        (&["A::len"], &[]),
        "A::len !B::len",
    );
}

#[test]
fn code_that_the_type_checker_does_not_see_keeps_all_that_it_names() {
    check(
        "B; #[cfg(windows)] A.len();",
        TWO_TYPES,
        (&[], &[]),
        "A::len B::len",
    );
    let hider = "#[macro_export] macro_rules! there { ($e:expr) => { #[cfg(windows)] $e; }; }";
    check(
        "B; there!(A.len())",
        &format!("{TWO_TYPES} {hider}"),
        (&[], &[]),
        "A::len B::len",
    );
}

#[test]
fn an_impl_comes_back_when_it_is_missed() {
    let kit =
        "pub struct A; impl Display for A { fn fmt() {} } impl Default for A { fn default() {} }";
    check("A", kit, (&[], &["A::Display"]), "A::Display !A::Default");
}

#[test]
fn an_impl_that_is_surely_needed_stays_without_an_error() {
    let kit = "pub struct A; impl A {} impl Default for A { fn default() {} }
               pub struct B; impl B {} impl Default for B { fn default() {} }";
    check("A::default(); B", kit, (&[], &[]), "A::Default !B::Default");

    let kit = "#[derive(Debug)] pub struct A(B); #[derive(Debug)] struct B(Vec<C>);
               #[derive(Debug)] struct C; #[derive(Debug)] struct D;";
    let crates = crates("", kit);
    let program = &model::build(&crates);
    let debugs = Vec::from_iter(
        program
            .ids()
            .filter(|&id| program.units[id].name == "Debug"),
    );
    let needed = with_fields(program, Units::from([debugs[0]]));
    assert_eq!(Vec::from_iter(needed), debugs[..3]);
}

#[test]
fn what_prints_a_field_comes_back_with_what_prints_its_owner() {
    let kit = "pub struct A(B); struct B; pub struct C; impl Display for A { fn fmt() {} }
               impl Display for B { fn fmt() {} } impl Display for C { fn fmt() {} }";
    check(
        "A; C",
        kit,
        (&[], &["A::Display"]),
        "B::Display !C::Display",
    );
}

#[test]
fn an_impl_that_is_likely_needed_stays_without_an_error() {
    let kit = "pub struct A; impl Hasher for A { fn finish() {} }";
    check("A", kit, (&[], &[]), "A::Hasher");

    let kit = "pub fn ask() -> Given {} pub struct Given(Inner); pub struct Inner;
               impl Error for Given {} impl Display for Given { fn fmt() {} } impl From for Given { fn from() {} }
               impl Error for Inner {} impl From for Inner { fn from() {} }";
    check(
        "ask()",
        kit,
        (&["ask"], &[]),
        "Given::Display Given::From !Given::Error !Inner::From",
    );
}

#[test]
fn the_debug_of_a_plain_answer_stays_without_an_error() {
    let kit = "pub fn ask() -> (Plain, Nested) {} #[derive(Debug)] pub enum Plain { Yes }
               pub struct Nested(Inner); #[derive(Debug)] pub struct Inner;";
    check("ask()", kit, (&["ask"], &[]), "Debug");
    let kit = kit.replace("(Plain, Nested)", "Nested");
    check("ask()", &kit, (&["ask"], &[]), "Inner !Debug");
}

#[test]
fn an_impl_stays_if_a_call_could_fall_back_on_another() {
    let printable = "pub struct A; impl Display for A { fn fmt() {} }";
    check("A", printable, (&[], &[]), "!A::Display");
    check(
        "A",
        &format!("{printable} impl Deref for A {{ fn deref() {{}} }}"),
        (&[], &[]),
        "A::Display",
    );
    let rivals =
        "pub trait One { fn show(&self); } impl<T: Display> One for T { fn show(&self) {} }
                  pub trait Two { fn show(&self); } impl<T> Two for &T { fn show(&self) {} }";
    check(
        "A.show()",
        &format!("{printable} {rivals}"),
        (&[], &[]),
        "A::Display",
    );
    check(
        "A",
        "pub struct A; impl Clone for A { fn clone() {} }",
        (&[], &[]),
        "A::Clone",
    );
}

#[test]
fn what_one_call_of_a_macro_makes_stays_together() {
    let kit = "macro_rules! pair { ($a:ident $b:ident) => { pub fn $a() {} pub fn $b() {} }; } pair!(a b); pair!(c d);";
    check("a()", kit, (&[], &[]), "a b pair !c !d");
}

#[test]
fn only_our_own_library_loses_impls_for_foreign_types() {
    let kit = "use std::ops::Range; pub struct Game; fn numbered() {} pub trait Set { fn size(&self); }
               impl Set for Game { fn size(&self) {} } impl Set for Range { fn size(&self) { numbered() } }";
    check_package(
        "lastmove",
        "Game.size()",
        kit,
        (&["size"], &[]),
        "Game !numbered",
    );
    check("Game.size()", kit, (&["size"], &[]), "Game numbered");
}

#[test]
fn proconio_loses_its_reader_of_any_type() {
    let kit = "pub struct Game; fn parse() {} pub trait Readable { fn read(); }
               impl Readable for Game { fn read() {} } impl<T: FromStr> Readable for T { fn read() { parse() } }";
    check_package(
        "proconio",
        "Game::read()",
        kit,
        (&["read"], &[]),
        "Game !parse",
    );
    check("Game::read()", kit, (&["read"], &[]), "Game parse");
}

#[test]
fn a_trait_loses_the_methods_that_no_call_means() {
    let kit = "pub struct A; fn count() {} pub trait Sized { fn len(&self); } impl Sized for A { fn len(&self) { count() } }";
    check("A; Sized; [1].len()", kit, (&[], &[]), "A !count");
    check("Sized; A.len()", kit, (&["len"], &[]), "A count");
}
