use super::*;
use crate::seeded::{cases, damaged};
use fastrand::Rng;
use proptest::prelude::*;
use std::collections::HashSet;
use std::convert::Infallible;

const FORMATS: [&str; 15] = [
    "n: 0..=1e9, k: 3..=1e9",
    "n: 1..=1e9, l: 1..=1e9 / r: l..=1e9",
    "n: 1..=100, piles: [1..=1e9; n]",
    "n: 1..=1e5, s: word(\"01\"; n)",
    "s: word(\"a-z\"; 1..=100), t: word(\"+\\-\"; 2)",
    "n: 1..=1e5, a: sorted distinct [0..=1e9; n]",
    "n: 0..=1e5, p: permutation(n)",
    "n: 2..=1e5, k: 1..=n / 2, edges: tree(n)",
    "n: 1..=50, m: 30..=n, a: distinct [-m..=m; 2 * n - 1]",
    "n: 0..=9, a: sorted [1..=n; n], b: [-9..=-3; n], k: 0..=n * (n + 1)",
    "x: -9223372036854775807..=9223372036854775807, a: distinct [x..=9223372036854775807; 3]",
    "word: 1..=3, sorted: word..=5, a: sorted [sorted..=9; word]",
    "n: 0..=1e5, segments: [(l: 1..=n, r: l..=n, -5..=5); n], k: 1..=9",
    "h: 1..=1e4, w: 1..=1e4, grid: [word(\"#.\"; w); h]",
    "h: 0..=9, w: 0..=9, a: [sorted [(h + 1)..=99; w]; h], p: [permutation(w); 2]",
];

fn format(text: &str) -> Format {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

fn text_of(format: &Format, input: Input) -> String {
    format.text(&[input], Cases::One)
}

fn list_in(input: &Input) -> &[i64] {
    match input.last() {
        Some(Value::List(list)) => list,
        other => panic!("{other:?} is no list"),
    }
}

#[test]
fn constants_are_worked_out() {
    let typed = "a:-1e9..=2*10^5 ,/ b : 1_000..=2^30-1,c: -2^2..=(a+b)*2/3,s:word(\"a-c0-2-\";3),";
    let plain = "a: -1000000000..=200000 / b: 1000..=1073741823, c: -4..=(a + b) * 2 / 3, \
                 s: word(\"abc012\\-\"; 3)";
    assert_eq!(format(typed).to_string(), plain);
}

#[test]
fn a_bad_format_gets_its_column_and_cause() {
    for (text, column, cause) in [
        ("", 1, "expected a name"),
        ("n 1..=5", 3, "expected `:`"),
        ("n: 1..100", 5, "both included"),
        ("n: 5..=1", 4, "empty"),
        ("n: 1..=1e19", 8, "64-bit"),
        ("n: 1..=2.5e5", 8, "whole number"),
        ("n: 1..=1e18, m: 1..=n * n", 23, "64-bit"),
        ("n: 1..=9, m: 1..=9 / n", 20, "positive constant"),
        ("n: 1..=9 m: 1..=9", 10, "expected `,`"),
        ("n: 1..=9, n: 1..=9", 11, "already taken"),
        ("a: [1..=9; n]", 12, "named `n`"),
        ("a: [1..=9; 1..=5]", 13, "name it first"),
        ("a: [1..=9, 5]", 10, "expected `;`"),
        ("a: [1..=9; 2], k: 1..=a", 23, "not a number"),
        ("a: unique [1..=9; 2]", 4, "`distinct`"),
        ("a: sorted [(1..=9, 1..=9); 2]", 12, "these are rows"),
        ("a: [(l: 1..=9, l: 1..=9); 2]", 16, "already taken"),
        ("a: [(l: 1..=9); l]", 17, "named `l`"),
        ("a: [[[1..=9; 2]; 2]; 2]", 5, "one line"),
        ("a: perm(5)", 4, "permutation"),
        ("n: 0..=9, s: word(\"01\"; n)", 25, "may be 0"),
        ("s: word(01; 5)", 9, "double quotes"),
        ("s: word(\"a b\"; 5)", 9, "no space"),
        ("s: word(\"a-cb\"; 5)", 9, "`b` is there twice"),
        ("\u{a0}é: 1..=5", 2, "expected a name"),
        ("a: distinct [1..=3; 4]", 1, "no small input"),
        ("a: [1..=3; 1e9]", 1, "no small input"),
        ("grid: [word(\"#.\"; 1000); 1001]", 1, "no small input"),
    ] {
        let error = text.parse::<Format>().unwrap_err();
        assert!(
            error.column == column && error.cause.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_grid_may_have_a_million_letters() {
    let format = format("grid: [word(\"#.\"; 1000); 1000]");
    let text = text_of(&format, format.small().next().unwrap());
    assert_eq!(text.len(), 1000 * 1001);
}

#[test]
fn lines_are_laid_out_as_a_judge_does() {
    let format = format(
        "n: 3..=3, m: 4..=9 / k: 5..=9, a: [7..=9; n], x: 1..=2, s: word(\"ab\"; 2), t: tree(n)",
    );
    let input = format.small().next().unwrap();
    let one = "3 4\n5\n7 7 7\n1\naa\n1 2\n1 3\n";
    assert_eq!(text_of(&format, input.clone()), one);
    assert_eq!(
        format.text(&[input.clone(), input], Cases::Counted),
        format!("2\n{one}{one}")
    );
}

#[test]
fn each_row_is_a_line_and_shrinks_with_its_count_and_its_width() {
    let segments = format("n: 2..=9, a: [(l: 1..=9, l + 1..=10); n], k: 7..=7");
    assert_eq!(
        text_of(&segments, segments.small().next().unwrap()),
        "2\n1 2\n1 2\n7\n"
    );

    let grid = format("h: 1..=30, w: 1..=30, grid: [word(\".#\"; w); h]");
    let has_wall =
        |input: &Input| Ok::<_, Infallible>(text_of(&grid, input.clone()).contains("##"));
    let mut random = Rng::with_seed(1);
    let mut inputs = std::iter::repeat_with(|| grid.random(Size::FULL, &mut random));
    let large = inputs
        .find(|it| has_wall(it) == Ok(true) && it[2].length() > 9)
        .unwrap();
    assert_eq!(
        text_of(&grid, grid.shrink(large, has_wall).unwrap()),
        "1 2\n##\n"
    );
}

#[test]
fn there_are_long_inputs_though_a_cell_may_leave_the_next_no_value() {
    let graph = format("n: 2..=1e5, m: 1..=1e5, edges: [(u: 1..=n, u + 1..=n); m]");
    let (length, value) = (1000, 1000);
    let mut random = Rng::with_seed(1);
    let inputs = (0..40).map(|_| graph.random(Size { length, value }, &mut random));
    assert!(inputs.filter(|it| it[2].length() > 100).count() >= 20);
}

#[test]
fn what_breaks_a_bound_does_not_fit() {
    use Value::{List, Number, Tree, Word};
    for (shape, good, bad) in [
        (
            "1..=n",
            Number(3),
            vec![Number(0), Number(4), List(vec![1])],
        ),
        (
            "[1..=5; n]",
            List(vec![5, 1, 1]),
            vec![List(vec![1, 1]), List(vec![1, 6, 1])],
        ),
        (
            "sorted [1..=5; n]",
            List(vec![1, 1, 2]),
            vec![List(vec![1, 2, 1])],
        ),
        (
            "distinct [1..=5; n]",
            List(vec![3, 1, 2]),
            vec![List(vec![1, 2, 1])],
        ),
        (
            "permutation(n)",
            List(vec![3, 1, 2]),
            vec![List(vec![1, 2, 4]), List(vec![1, 2, 2])],
        ),
        (
            "word(\"ab\"; 2..=n)",
            Word("ba".into()),
            vec![Word("a".into()), Word("ac".into())],
        ),
        (
            "tree(n)",
            Tree(vec![(3, 1), (2, 3)]),
            vec![
                Tree(vec![(1, 2)]),
                Tree(vec![(1, 2), (2, 1)]),
                Tree(vec![(1, 2), (2, 4)]),
            ],
        ),
    ] {
        let format = format(&format!("n: 2..=3, x: {shape}"));
        assert!(format.fits(&[Number(3), good.clone()]), "{shape}");
        assert!(
            !format.fits(&[Number(4), good]) && !format.fits(&[Number(3)]),
            "{shape}"
        );
        for value in bad {
            assert!(
                !format.fits(&[Number(3), value.clone()]),
                "{shape}: {value:?}"
            );
        }
    }
}

#[test]
fn a_finite_format_is_listed_whole_and_once() {
    for (text, count) in [
        ("x: -2..=5, y: -7..=1", 8 * 9),
        ("n: 1..=9, k: 5..=n", 1 + 2 + 3 + 4 + 5),
        ("n: 0..=3, a: [1..=4; n]", 1 + 4 + 16 + 64),
        ("a: sorted [-1..=3; 3]", 35),
        ("n: 1..=9, a: sorted distinct [1..=6; n]", 63),
        ("a: distinct [1..=5; 3]", 5 * 4 * 3),
        ("s: word(\"a-e\"; 1..=3)", 5 + 25 + 125),
        ("n: 1..=5, p: permutation(n)", 1 + 2 + 6 + 24 + 120),
        ("n: 1..=5, t: tree(n)", 1 + 1 + 2 + 6 + 24),
    ] {
        let format = format(text);
        let inputs: Vec<_> = format.small().collect();
        assert!(inputs.iter().all(|input| format.fits(input)), "{text}");
        let different = inputs.iter().collect::<HashSet<_>>().len();
        assert_eq!((inputs.len(), different), (count, count), "{text}");
    }
}

#[test]
fn piles_come_in_order_of_their_total_and_words_of_their_length() {
    // A total of t can be cut into piles in 2^(t - 1) ways.
    let piles = format(FORMATS[2]);
    for (place, input) in (1_u32..1024).zip(piles.small()) {
        assert_eq!(
            list_in(&input).iter().sum::<i64>(),
            i64::from(place.ilog2() + 1)
        );
    }
    let words = format(FORMATS[3]);
    for (place, input) in (2_u32..1024).zip(words.small()) {
        assert_eq!(input[0], Value::Number(place.ilog2().into()));
    }
}

#[test]
fn every_input_that_is_made_fits() {
    let mut rng = Rng::with_seed(1);
    for format in FORMATS.map(format) {
        assert_eq!(format.to_string().parse(), Ok(format.clone()));
        assert!(format.small().take(200).all(|input| format.fits(&input)));
        for round in 0..200 {
            let size = Size {
                length: round % 12,
                value: [0, 3, 100, u64::MAX][round / 50],
            };
            let input = format.random(size, &mut rng);
            assert!(format.fits(&input), "{format}: {input:?}");
            assert!(format
                .neighbours(&input)
                .take(50)
                .all(|other| other != input));
        }
    }
}

#[test]
fn random_lists_keep_to_their_size_and_are_often_special() {
    let (format, mut rng) = (format(FORMATS[2]), Rng::with_seed(1));
    let size = Size {
        length: 30,
        value: 999_999,
    };
    let inputs: Vec<_> = (0..2000).map(|_| format.random(size, &mut rng)).collect();
    let lists: Vec<_> = inputs
        .iter()
        .map(list_in)
        .filter(|list| list.len() >= 8)
        .collect();
    let top = |list: &[i64]| *list.iter().max().unwrap();
    assert!(lists
        .iter()
        .all(|list| list.len() <= 30 && top(list) <= 1_000_000));
    let spread = |list: &[i64]| top(list) - list.iter().min().unwrap();
    let is_paired = |list: &[i64]| {
        list.iter()
            .all(|a| list.iter().filter(|b| a == *b).count() % 2 == 0)
    };
    let often = |kind: &str, test: &dyn Fn(&[i64]) -> bool| {
        let count = lists.iter().filter(|list| test(list)).count();
        assert!(count * 50 > lists.len(), "{count} are {kind}");
    };
    often("equal", &|list| spread(list) == 0);
    often("nearly equal", &|list| {
        (1..=2).contains(&spread(list)) && top(list) > 9
    });
    often("tiny", &|list| top(list) <= 3);
    often("at the top", &|list| top(list) == 1_000_000);
    often("sorted", &|list| spread(list) > 9 && list.is_sorted());
    often("paired", &|list| spread(list) > 9 && is_paired(list));
    often("palindromes", &|list| {
        spread(list) > 9 && list.iter().eq(list.iter().rev())
    });
}

/// Shrinks the first few large inputs that fail, and expects each to end as `simplest`.
fn assert_shrinks(text: &str, fails: impl Fn(&Input) -> bool, simplest: &str) {
    let (format, mut rng) = (format(text), Rng::with_seed(1));
    let size = Size {
        length: 30,
        value: 1 << 30,
    };
    let inputs = std::iter::repeat_with(|| format.random(size, &mut rng));
    for input in inputs.filter(&fails).take(5) {
        let Ok(shrunk) = format.shrink(input, |input| Ok::<_, Infallible>(fails(input)));
        assert!(
            text_of(&format, shrunk.clone()).starts_with(simplest),
            "{text}: {shrunk:?}"
        );
    }
}

#[test]
fn a_failure_shrinks_to_the_simplest() {
    let large_pair = |input: &Input| {
        let list = list_in(input);
        (1..list.len()).any(|place| list[place] >= 1000 && list[..place].contains(&list[place]))
    };
    assert_shrinks(FORMATS[2], large_pair, "2\n1000 1000\n");
    assert_shrinks(
        FORMATS[1],
        |input| input[2] >= Value::Number(77),
        "1 1\n77\n",
    );
    assert_shrinks(FORMATS[5], |input| list_in(input).len() >= 3, "3\n0 1 2\n");
    assert_shrinks(FORMATS[6], |input| !list_in(input).is_sorted(), "2\n2 1\n");
    let has_q = |input: &Input| matches!(&input[0], Value::Word(word) if word[1..].contains('q'));
    assert_shrinks(FORMATS[4], has_q, "aq\n++\n");
    let has_a_fork = |input: &Input| {
        let Value::Tree(edges) = &input[2] else {
            return false;
        };
        (1..=30).any(|vertex| {
            edges
                .iter()
                .filter(|(u, v)| [*u, *v].contains(&vertex))
                .count()
                > 2
        })
    };
    assert_shrinks(FORMATS[7], has_a_fork, "4 1\n");
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_damaged_format_is_refused_or_has_inputs(text in damaged(FORMATS[9])) {
        match text.parse::<Format>() {
            Ok(format) => prop_assert!(format.small().take(5).all(|input| format.fits(&input))),
            Err(error) => prop_assert!(error.column <= text.chars().count() + 1),
        }
    }
}
