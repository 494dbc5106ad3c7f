//! Games that split, against a naive search of whole positions.

use crate::common::boxed;
use crate::common::seeded;
use lastmove::theory::search::{Counterexample, Error, SumMove};
use lastmove::theory::Outcome;
use lastmove::theory::{set_memory_budget, Limit};
use proptest::{collection::vec, prelude::*};
use std::cell::Cell;
use std::collections::HashMap;

/// For each position, its moves, each as the parts that it leaves.
type Parts = Vec<Vec<Vec<usize>>>;

/// Games without cycles: a move leaves only smaller positions.
fn random_rules() -> impl Strategy<Value = Parts> {
    let parts = prop_oneof![3 => vec(0..60usize, 1), 1 => vec(0..60usize, 0..3)];
    vec(vec(parts, 0..4), 6).prop_map(|rules| {
        let below =
            |position: usize, parts: Vec<usize>| parts.iter().map(|part| part % position).collect();
        let moves = |(index, moves): (usize, Vec<_>)| {
            moves
                .into_iter()
                .map(|parts| below(index + 1, parts))
                .collect()
        };
        [vec![]]
            .into_iter()
            .chain(rules.into_iter().enumerate().map(moves))
            .collect()
    })
}

fn solver(rules: &Parts) -> boxed::Game<'_, usize> {
    boxed::new(|&state: &usize, turn| {
        rules[state]
            .iter()
            .for_each(|parts| turn.split(parts.iter().copied()))
    })
}

/// Knows nothing of sums: a position is the sorted list of all its parts.
struct Naive<'a> {
    rules: &'a Parts,
    grundy: HashMap<Vec<usize>, u64>,
    misere: HashMap<Vec<usize>, bool>,
}

impl Naive<'_> {
    fn options(&self, sum: &[usize]) -> Vec<(SumMove<usize>, Vec<usize>)> {
        let mut options = Vec::new();
        for (component, &state) in sum.iter().enumerate() {
            for parts in &self.rules[state] {
                let mut after = [&sum[..component], parts, &sum[component + 1..]].concat();
                after.retain(|&part| part != 0);
                after.sort();
                options.push((
                    SumMove {
                        component,
                        parts: parts.clone(),
                    },
                    after,
                ));
            }
        }
        options
    }

    fn grundy(&mut self, sum: &[usize]) -> u64 {
        if !self.grundy.contains_key(sum) {
            let values: Vec<u64> = self
                .options(sum)
                .iter()
                .map(|(_, after)| self.grundy(after))
                .collect();
            self.grundy.insert(
                sum.to_vec(),
                (0..).find(|value| !values.contains(value)).unwrap(),
            );
        }
        self.grundy[sum]
    }

    fn wins_misere(&mut self, sum: &[usize]) -> bool {
        if !self.misere.contains_key(sum) {
            let options = self.options(sum);
            let wins =
                options.is_empty() || options.iter().any(|(_, after)| !self.wins_misere(after));
            self.misere.insert(sum.to_vec(), wins);
        }
        self.misere[sum]
    }

    fn winning(&mut self, sum: &[usize]) -> Vec<SumMove<usize>> {
        self.options(sum)
            .into_iter()
            .filter(|(_, after)| self.grundy(after) == 0)
            .map(|(found, _)| found)
            .collect()
    }
}

/// Whether play from `from` can reach `to` in one move or more.
fn reaches(rules: &Parts, from: usize, to: usize) -> bool {
    let mut seen = rules[from].concat();
    for _ in 0..rules.len() {
        seen.extend(
            seen.iter()
                .flat_map(|&state| rules[state].concat())
                .collect::<Vec<_>>(),
        );
        seen.sort();
        seen.dedup();
    }
    seen.contains(&to)
}

proptest! {
    #![proptest_config(seeded::cases(500))]

    #[test]
    fn random_games_agree_with_a_naive_search(rules in random_rules(), sum in vec(0..7usize, 0..3)) {
        let mut naive = Naive { rules: &rules, grundy: HashMap::new(), misere: HashMap::new() };
        let mut solver = solver(&rules);
        for state in (0..rules.len()).rev() {
            prop_assert_eq!(solver.outcome(&state)?, Outcome::p_if(naive.grundy(&[state]) == 0));
            prop_assert_eq!(solver.misere_outcome(&state)?, Outcome::p_if(!naive.wins_misere(&[state])));
            prop_assert_eq!(solver.grundy(&state)?, naive.grundy(&[state]));
            let winning: Vec<_> = naive.winning(&[state]).into_iter().map(|found| found.parts).collect();
            prop_assert_eq!(solver.winning_moves(&state)?, winning);
            let options = naive.options(&[state]).into_iter();
            let winning: Vec<_> = options.filter(|(_, after)| !naive.wins_misere(after)).map(|(found, _)| found.parts).collect();
            prop_assert_eq!(solver.misere_winning_moves(&state)?, winning);
        }
        prop_assert_eq!(solver.grundy_of_sum(&sum)?, naive.grundy(&sum));
        prop_assert_eq!(solver.outcome_of_sum(&sum)?, Outcome::p_if(naive.grundy(&sum) == 0));
        prop_assert_eq!(solver.misere_outcome_of_sum(&sum)?, Outcome::p_if(!naive.wins_misere(&sum)));
        prop_assert_eq!(solver.winning_moves_in_sum(&sum)?, naive.winning(&sum));
    }

    #[test]
    fn copies_are_parts_written_out_and_arrays_change_nothing(rules in random_rules(), copies in 0..4usize) {
        // Each move that leaves two parts leaves the first one some number of times.
        let times = |parts: &[usize], index| if parts.len() == 2 && index == 0 { copies } else { 1 };
        let counted = |parts: &Vec<usize>| -> Vec<_> { (0..parts.len()).map(|index| (parts[index], times(parts, index))).collect() };
        let written_out = |parts: &Vec<usize>| counted(parts).into_iter().flat_map(|(part, times)| vec![part; times]).collect();
        let plain: Parts = rules.iter().map(|moves| moves.iter().map(written_out).collect()).collect();
        let mut naive = Naive { rules: &plain, grundy: HashMap::new(), misere: HashMap::new() };
        let wide = |parts| counted(parts).into_iter().map(|(part, times)| (part, times as u64));
        let mut hashed = boxed::new(|&state: &usize, turn| rules[state].iter().for_each(|parts| turn.copies(wide(parts))));
        let mut dense = boxed::over(0..5, |&state: &usize, turn| rules[state].iter().for_each(|parts| turn.copies(wide(parts))));
        for state in (0..6).rev() {
            let (value, wins) = (naive.grundy(&[state]), naive.wins_misere(&[state]));
            let expected = (Outcome::of_grundy(value), value, Outcome::p_if(!wins));
            prop_assert_eq!((hashed.outcome(&state)?, hashed.grundy(&state)?, hashed.misere_outcome(&state)?), expected);
            prop_assert_eq!((dense.outcome(&state)?, dense.grundy(&state)?, dense.misere_outcome(&state)?), expected);
        }
    }

    #[test]
    fn a_cycle_is_an_error_that_names_a_position_on_it(rules in vec(vec(vec(0..9usize, 1..3), 0..3), 9)) {
        let mut solver = solver(&rules);
        for state in 0..9 {
            let is_loopy = (0..9).any(|other| reaches(&rules, state, other) && reaches(&rules, other, other));
            prop_assert_eq!(solver.grundy(&state).is_err(), is_loopy);
            let errors = [solver.grundy(&state).err(), solver.outcome(&state).err(), solver.misere_outcome(&state).err()];
            for error in errors.into_iter().flatten() {
                prop_assert!(matches!(error, Error::Cycle(named) if reaches(&rules, named, named)), "{error}");
            }
        }
    }
}

#[test]
fn chomp_on_eight_by_eight() {
    let mut solver = boxed::new(|rows: &[u8; 8], turn| {
        for (row, column) in (0..8)
            .flat_map(|row| (0..rows[row]).map(move |column| (row, column)))
            .skip(1)
        {
            let mut bitten = *rows;
            bitten[row..]
                .iter_mut()
                .for_each(|length| *length = column.min(*length));
            turn.to(bitten);
        }
    });
    assert_eq!(solver.grundy(&[8; 8]), Ok(13));
    assert_eq!(
        solver.winning_moves(&[8; 8]),
        Ok(vec![vec![[8, 1, 1, 1, 1, 1, 1, 1]]])
    );
}

#[test]
fn a_million_moves_need_no_call_stack() {
    let search = || {
        let mut solver = boxed::new(|&heap: &u32, turn| {
            heap.checked_sub(1)
                .into_iter()
                .for_each(|next| turn.to(next))
        });
        (
            solver.grundy(&1_000_001),
            solver.outcome(&1_000_000),
            solver.misere_outcome(&1_000_000),
        )
    };
    let answers = std::thread::Builder::new()
        .stack_size(64 << 10)
        .spawn(search)
        .unwrap()
        .join()
        .unwrap();
    assert_eq!(answers, (Ok(1), Ok(Outcome::P), Ok(Outcome::N)));
}

#[test]
fn the_win_lose_search_stops_at_the_first_winning_move() {
    let visits = Cell::new(0);
    let mut solver = boxed::new(|&state: &u64, turn| {
        visits.set(visits.get() + 1);
        if state > 0 {
            turn.to(0);
            turn.split([state + 1, state + 2]);
            turn.to(state + 1);
        }
    });
    assert_eq!((solver.outcome(&1), visits.get()), (Ok(Outcome::N), 2));
}

#[test]
fn options_in_either_order_take_little_memory() {
    set_memory_budget(2 << 20);
    let mut rising = boxed::new(|&heap: &u32, turn| (0..heap).for_each(|next| turn.to(next)));
    let mut falling =
        boxed::new(|&heap: &u32, turn| (0..heap).rev().for_each(|next| turn.to(next)));
    assert_eq!(
        (rising.grundy(&3000), falling.grundy(&3000)),
        (Ok(3000), Ok(3000))
    );
}

#[test]
fn splits_that_leave_one_large_part_take_little_memory() {
    set_memory_budget(1 << 20);
    let mut kayles = boxed::new(|&pins: &u32, turn| {
        for width in 1..=2 {
            (width..=pins).for_each(|end| turn.split([end - width, pins - end]));
        }
    });
    // From 71 pins on, the values repeat 4 1 2 8 1 4 7 2 1 8 2 7 by the remainder modulo 12 (OEIS A002186).
    assert_eq!(kayles.grundy(&1203), Ok(8));
}

/// Taking one stone comes first, so the path is as long as the heap, with 49 untried moves at each step.
#[test]
fn a_long_path_keeps_few_untried_moves_and_lists_each_position_a_few_times() {
    const HEAP: u32 = 51 * 40;
    set_memory_budget(512 << 10);
    let calls = Cell::new(0);
    let mut bash = boxed::new(|&heap: &u32, turn| {
        calls.set(calls.get() + 1);
        if heap == 0 {
            turn.lose();
        }
        turn.to_each((1..=50).filter_map(|take| heap.checked_sub(take)));
    });
    assert_eq!(bash.outcome(&HEAP), Ok(Outcome::P));
    assert!(calls.get() <= 3 * HEAP);
    drop(bash);

    // Whoever takes the last stone gains a point.
    let mut scored = boxed::new(|&heap: &u32, turn| {
        (1..=heap.min(50)).for_each(|take| turn.gaining(take == heap).to(heap - take));
    });
    assert_eq!(scored.alpha_beta(&HEAP), Ok(-1));
    assert_eq!(scored.alpha_beta(&(HEAP + 50)), Ok(1));
}

#[test]
fn a_search_past_an_array_keeps_no_move_into_it_waiting() {
    set_memory_budget(1 << 20);
    let mut nim = boxed::over(0..1000, |&heap: &u32, turn| turn.to_each(0..heap));
    assert_eq!((nim.grundy(&999), nim.grundy(&2000)), (Ok(999), Ok(2000)));
}

#[test]
fn a_spent_budget_leaves_the_solver_usable() {
    set_memory_budget(1 << 20);
    // An odd number of stones grows for ever.
    let mut solver = boxed::new(|stones: &Vec<u8>, turn| match stones.len() {
        0 => {}
        count if count % 2 == 1 => turn.to(vec![0; count + 2]),
        count => turn.to(vec![0; count - 2]),
    });
    assert_eq!(solver.grundy(&vec![0]), Err(Error::Limit(Limit::Memory)));
    assert_eq!(solver.outcome(&vec![0]), Err(Error::Limit(Limit::Memory)));
    assert_eq!(
        (solver.grundy(&vec![0; 6]), solver.outcome(&vec![0; 4])),
        (Ok(1), Ok(Outcome::P))
    );
}

#[test]
fn a_wrong_guess_is_caught_at_its_first_position() {
    let mut solver = boxed::new(|&heap: &u64, turn| {
        (heap.saturating_sub(3)..heap).for_each(|next| turn.to(next))
    });
    assert_eq!(solver.check_grundy(0..100, |heap| heap % 4), Ok(None));
    assert_eq!(
        solver.check_grundy(0..100, |heap| heap % 5),
        Ok(Some(Counterexample {
            position: 4,
            guessed: 4,
            actual: 0
        }))
    );
    assert_eq!(
        solver.check_misere_outcome(0..100, |heap| Outcome::p_if(heap % 4 == 1)),
        Ok(None)
    );
    let found = solver.check_outcome(1..100, |heap| Outcome::p_if(heap % 4 == 1));
    assert_eq!(
        found,
        Ok(Some(Counterexample {
            position: 1,
            guessed: Outcome::P,
            actual: Outcome::N
        }))
    );
}

#[test]
fn only_the_parity_of_many_copies_counts() {
    let values = |copies: u64| {
        let mut game = boxed::new(|&heap: &u32, turn| {
            turn.to_each(heap.checked_sub(1));
            if heap > 0 && heap % 2 == 0 {
                turn.copies([(heap / 2, copies)]);
            }
        });
        let values: Vec<_> = (0..8).map(|heap| game.grundy(&heap).unwrap()).collect();
        (values, game.misere_winning_moves(&4).err())
    };
    // Worked by hand: an even heap can move to the one below, and to 0 or the value of its half.
    let too_many = Some(Error::Limit(Limit::Memory));
    assert_eq!(
        values(10u64.pow(18)),
        (vec![0, 1, 2, 0, 1, 0, 1, 0], too_many.clone())
    );
    assert_eq!(
        values(10u64.pow(18) - 1),
        (vec![0, 1, 0, 1, 2, 0, 2, 0], too_many)
    );
}
