//! Finds a position's value from the values of all its options.

use super::{depth_first, pick_at_random, Call};
use crate::theory::store::{Map, Stack};
use crate::theory::{search::Error, Limit};
use std::{borrow::Borrow, hash::Hash, mem::take};

/// A kind of value.
///
/// An option's value is a sum over its parts.
pub trait Valuation {
    type Value: Copy;
    // Whose move an option is.
    type Label: Copy;
    // How a part counts in a sum.
    type Weight: Copy;

    fn plus(sum: Self::Value, part: Self::Value, _: Self::Weight) -> Result<Self::Value, Limit>;
    fn of_options(options: &[(Self::Label, Self::Value)]) -> Result<Self::Value, Limit>;
}

/// Whether a part counts as it is, or with the players swapped.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sign {
    Plus,
    Minus,
}

/// The values so far, and the options of every position on the path.
pub struct Evaluator<State, V: Valuation> {
    pub values: Map<State, V::Value>,
    options: Stack<(V::Label, V::Value)>,
    // The parts that are yet to be added, each with the index of its option.
    unknown: Stack<(State, (usize, V::Weight))>,
}

impl<State, V: Valuation> Default for Evaluator<State, V> {
    fn default() -> Self {
        Evaluator {
            values: Map::default(),
            options: Stack::default(),
            unknown: Stack::default(),
        }
    }
}

// With the rules behind a pointer, all games with one type of position share the code of the search.
type Offers<'a, State, V> =
    &'a mut dyn FnMut(&State, &mut Evaluator<State, V>) -> Result<(), Error<State>>;

/// The value of `root`, where `rules` offer each move of a position.
pub fn value<State: Clone + Eq + Hash, V: Valuation>(
    values: &mut Map<State, V::Value>,
    root: &State,
    rules: Offers<State, V>,
) -> Result<V::Value, Error<State>> {
    if let Some(value) = values.get(root) {
        return Ok(value);
    }
    let mut search = Evaluator {
        values: take(values),
        ..Evaluator::default()
    };
    let value = search.run(root, rules);
    *values = search.values;
    value
}

impl<State: Clone + Eq + Hash, V: Valuation> Evaluator<State, V> {
    // Takes a move from the rules: to `sum` plus the `parts`.
    #[inline(always)]
    pub fn offer(
        &mut self,
        label: V::Label,
        sum: V::Value,
        parts: impl IntoIterator<Item = (State, V::Weight)>,
    ) -> Result<(), Limit> {
        self.offer_knowing(|_| None, label, sum, parts)
    }

    // Takes a move to `sum` plus the `parts`, of which some may be `known`.
    #[inline(always)]
    pub fn offer_knowing(
        &mut self,
        known: impl Fn(&State) -> Option<V::Value>,
        label: V::Label,
        mut sum: V::Value,
        parts: impl IntoIterator<Item = (impl Borrow<State>, V::Weight)>,
    ) -> Result<(), Limit> {
        let option = self.options.items.len();
        for (part, weight) in parts {
            let part = part.borrow();
            match known(part).or_else(|| self.values.get(part)) {
                Some(value) => sum = V::plus(sum, value, weight)?,
                None => self.unknown.push_position(part.clone(), (option, weight))?,
            }
        }
        self.options.push((label, sum))
    }

    // A position notes where its entries start in `options` and in `unknown`.
    fn run(&mut self, root: &State, rules: Offers<State, V>) -> Result<V::Value, Error<State>> {
        let start = Call::Enter(root.clone(), [0, 0]);
        depth_first(start, |state, starts, mut returned| {
            let [first_option, first_unknown] = *starts;
            if returned.is_none() {
                rules(state, self)?;
                pick_at_random(&mut self.unknown.items[first_unknown..], state);
            }
            while let Some((part, (option, weight))) = self.unknown.items[first_unknown..].last() {
                let Some(value) = returned.take().or_else(|| self.values.get(part)) else {
                    let starts = [self.options.items.len(), self.unknown.items.len()];
                    return Ok(Call::Enter(part.clone(), starts));
                };
                let sum = &mut self.options.items[*option].1;
                *sum = V::plus(*sum, value, *weight)?;
                self.unknown.pop_position();
            }
            let value = V::of_options(&self.options.items[first_option..])?;
            self.options.items.truncate(first_option);
            self.values.insert(state.clone(), value)?;
            Ok(Call::Return(value))
        })
    }
}
