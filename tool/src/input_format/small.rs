//! All the inputs of a FORMAT, smallest first.
//!
//! An input is built by a series of choices, each among options numbered from 0, the simplest. Its size is the sum of
//! what its options cost. A successor raises by one the last choice that is not 0, or any choice after it. So each series
//! has one predecessor, which is no larger, and a priority queue yields every input once, in order.

use super::bound::Span;
use super::input::make_rows;
use super::{Format, Input, Shape, Value, LONGEST};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// Only so many choices of a series are raised. That leaves more inputs than anyone will ask for.
const MOST_SUCCESSORS: usize = 64;

/// The search ends after this much work on series that break a bound, as `n` below 9 does in `k: 9..=n`.
const MOST_WORK_IN_VAIN: usize = 3 * LONGEST;

/// How a choice adds to the size of an input.
#[derive(Clone, Copy)]
enum Cost {
    /// One for each option passed over.
    Number,
    /// One for each three options, so that words of up to three letters come in order of length.
    Letter,
    Free,
}

struct Choice {
    last_option: u64,
    cost: Cost,
}

/// The choices that are not 0, in order: the index of each, and its option.
type Series = Vec<(usize, u64)>;

/// Builds an input from a series, and notes each choice that there was to make.
struct Builder<'a> {
    series: &'a [(usize, u64)],
    choices: Vec<Choice>,
    /// The length of each word is a choice, but no element of the input.
    words: usize,
}

impl Format {
    /// Every input once, in order of size: the sum of each number's distance from the simplest that it could be.
    pub fn small(&self) -> impl Iterator<Item = Input> + '_ {
        // The count in the middle makes inputs of one size come in the order in which they were found.
        let mut queue = BinaryHeap::from([Reverse((0, 0, Series::new()))]);
        let mut count = 0_u64;
        std::iter::from_fn(move || {
            let mut work = 0;
            while work < MOST_WORK_IN_VAIN {
                let Reverse((size, _, series)) = queue.pop()?;
                let mut builder = Builder {
                    series: &series,
                    choices: Vec::new(),
                    words: 0,
                };
                let input = builder.input(self);
                for (growth, successor) in successors(&series, &builder.choices) {
                    count += 1;
                    work += 10 * successor.len();
                    queue.push(Reverse((size + growth, count, successor)));
                }
                if input.is_some() {
                    return input;
                }
                work += builder.choices.len();
            }
            None
        })
    }
}

/// Each series that follows this one, and how much larger it is.
fn successors<'a>(
    series: &'a Series,
    choices: &'a [Choice],
) -> impl Iterator<Item = (u64, Series)> + 'a {
    let (last_index, last_option) = series.last().copied().unwrap_or((0, 0));
    let raised = (last_index..choices.len())
        .map(move |index| {
            (
                index,
                if index == last_index {
                    last_option + 1
                } else {
                    1
                },
            )
        })
        .filter(|&(index, option)| option <= choices[index].last_option);
    raised.take(MOST_SUCCESSORS).map(|(index, option)| {
        let growth = match choices[index].cost {
            Cost::Number => 1,
            Cost::Letter => u64::from(option % 3 == 0),
            Cost::Free => 0,
        };
        let before = series.iter().copied().filter(|&(other, _)| other < index);
        (growth, before.chain([(index, option)]).collect())
    })
}

impl Builder<'_> {
    fn choose(&mut self, last_option: u64, cost: Cost) -> u64 {
        let index = self.choices.len();
        self.choices.push(Choice { last_option, cost });
        match self.series {
            [(next, option), rest @ ..] if *next == index => {
                self.series = rest;
                *option
            }
            _ => 0,
        }
    }

    /// `None` if the choices so far leave a later field without a value.
    fn input(&mut self, format: &Format) -> Option<Input> {
        let mut input = Input::new();
        for field in format.fields() {
            input.push(self.value(&field.shape, &input)?);
        }
        Some(input)
    }

    fn value(&mut self, shape: &Shape, earlier: &[Value]) -> Option<Value> {
        Some(match shape {
            Shape::Number(range) => Value::Number(self.number(range.span(earlier)?)),
            Shape::List {
                values,
                length,
                sorted,
                distinct,
            } => {
                let length = self.allowed_length(length.value(earlier))?;
                if length == 0 {
                    return Some(Value::List(Vec::new()));
                }
                let span = values.span(earlier)?;
                if *distinct && span.width() < length - 1 {
                    return None;
                }
                let ranks = match (sorted, distinct) {
                    (true, _) => self.rising(length, span.width(), u64::from(*distinct)),
                    (false, true) => self.distinct(length, span.width(), Cost::Number),
                    (false, false) => (0..length)
                        .map(|_| self.choose(span.width(), Cost::Number))
                        .collect(),
                };
                let mut list: Vec<_> = ranks.into_iter().map(|rank| span.nth(rank)).collect();
                if *sorted {
                    list.sort_unstable();
                }
                Value::List(list)
            }
            Shape::Word { letters, length } => {
                let length = self.number(length.span(earlier)?);
                self.words += 1;
                let places = 0..self.allowed_length(length)?;
                let indices = places.map(|_| self.choose(letters.len() as u64 - 1, Cost::Letter));
                Value::Word(
                    indices
                        .map(|index| char::from(letters.as_bytes()[index as usize]))
                        .collect(),
                )
            }
            Shape::Permutation(length) => {
                let length = self.allowed_length(length.value(earlier))?;
                let ranks = self.distinct(length, length.saturating_sub(1), Cost::Free);
                Value::List(ranks.into_iter().map(|rank| rank as i64 + 1).collect())
            }
            // Each vertex hangs from a lower one. That gives every shape of tree, though not every numbering.
            Shape::Tree(vertices) => {
                let children = 2..=self.allowed_length(vertices.value(earlier))?;
                let edge =
                    |child: u64| (self.choose(child - 2, Cost::Free) as i64 + 1, child as i64);
                Value::Tree(children.map(edge).collect())
            }
            Shape::Rows { cells, count } => {
                let count = self.allowed_length(count.value(earlier))? as usize;
                let cell = |_, at: usize, scope: &[Value]| self.value(&cells[at].shape, scope);
                make_rows((count, cells.len()), earlier, cell)?
            }
        })
    }

    /// The length, unless it makes the whole input too long.
    fn allowed_length(&self, length: i64) -> Option<u64> {
        let left = LONGEST.saturating_sub(self.choices.len() - self.words);
        u64::try_from(length)
            .ok()
            .filter(|&length| length <= left as u64)
    }

    fn number(&mut self, span: Span) -> i64 {
        span.nth(self.choose(span.width(), Cost::Number))
    }

    /// Ranks up to `last_rank`, each at least `step` above the one before.
    fn rising(&mut self, length: u64, last_rank: u64, step: u64) -> Vec<u64> {
        let slack = last_rank - step * (length - 1);
        let mut used = 0;
        let rank = |place| {
            used += self.choose(slack - used, Cost::Number);
            used + step * place
        };
        (0..length).map(rank).collect()
    }

    /// Different ranks up to `last_rank`, each chosen among those that are left.
    fn distinct(&mut self, length: u64, last_rank: u64, cost: Cost) -> Vec<u64> {
        let (mut passed_over, mut fresh) = (VecDeque::new(), 0..);
        let rank = |place| {
            let option = self.choose(last_rank - place, cost) as usize;
            let missing = (option + 1).saturating_sub(passed_over.len());
            passed_over.extend(fresh.by_ref().take(missing));
            passed_over.remove(option)
        };
        (0..length).filter_map(rank).collect()
    }
}
