//! Answers in arrays.
//!
//! They serve a set of positions that can be numbered. Start at `fill`, which solves the positions in loops. The closure's moves go to a `Tally`, and a `Column` turns that
//! into an answer. A position that a tally cannot take goes to the same search as in a hashed game, so an array changes
//! no answer and no error.

mod column;
mod fill;
mod numbering;
mod sets;
mod tally;

pub use column::{Column, Winner};
pub use sets::{intervals, subsets, Intervals};

use super::listing::{End, Listing, Part, Terms};
use super::positions::Arrays;
use super::questions::chance::Prospects;
use super::{Error, Feature, Positions, Rules, Turn};
use crate::theory::{graph::Verdict, Limit};
use column::{Columns, Normal};
use fill::Array;
use numbering::Numbering;
use std::{hash::Hash, ops::ControlFlow};
use tally::{Remainder, Tally};

/// A numbering of positions, with an array for each question.
#[derive(Debug)]
pub struct Dense<Order> {
    numbering: Order,
    columns: Columns,
    /// Whether a position has turned out to have no Grundy value, so that values cannot replace verdicts.
    lacks_values: bool,
}

impl<Order> Dense<Order> {
    fn new(numbering: Order) -> Self {
        Dense {
            numbering,
            columns: Columns::default(),
            lacks_values: false,
        }
    }
}

impl<State, Order: Numbering<State>> Arrays<State> for Dense<Order> {
    type Tally<'a> = (Order, Tally<'a>);

    #[inline(always)]
    fn take_move(
        (numbering, tally): &mut Self::Tally<'_>,
        listing: &mut Listing<State>,
        terms: Terms,
        next: State,
    ) -> bool
    where
        State: Eq + Hash,
    {
        let index = numbering.index(&next);
        tally.count(index, terms).unwrap_or_else(|| {
            let Tally {
                remainder,
                prospects,
                ..
            } = tally;
            take_uncounted(
                remainder.as_deref_mut(),
                prospects,
                index,
                listing,
                terms,
                next,
            );
            false
        })
    }

    #[inline(always)]
    fn take_split(
        (numbering, tally): &mut Self::Tally<'_>,
        listing: &mut Listing<State>,
        terms: Terms,
        parts: impl Iterator<Item = Part<State>>,
    ) -> bool
    where
        State: Eq + Hash,
    {
        if tally.remainder.is_none() {
            return list_split(listing, terms, parts);
        }
        tally.count_split(
            parts.map(|(part, copies)| (numbering.index(&part), copies)),
            terms,
        );
        false
    }

    #[inline(always)]
    fn tally_branch(
        (numbering, tally): &mut Self::Tally<'_>,
        weight: f64,
        terms: Terms,
        result: &ControlFlow<End, State>,
    ) -> bool {
        let Some(remainder) = &mut tally.remainder else {
            return false;
        };
        match result {
            ControlFlow::Continue(next) => {
                remainder.count_branch(tally.prospects, numbering.index(next), weight, terms)
            }
            ControlFlow::Break(ending) => remainder.count_last_branch(*ending, weight, terms),
        }
        true
    }

    #[inline(always)]
    fn tally_chance((_, tally): &mut Self::Tally<'_>, terms: Terms) -> bool {
        let Some(remainder) = &mut tally.remainder else {
            return false;
        };
        remainder.count_chance(terms);
        true
    }

    #[inline(always)]
    fn look_up<Question: Column>(&self, state: &State) -> Option<Question::Answer> {
        let cells = &Question::column(&self.columns).cells.items;
        let cell = cells.get(self.numbering.index(state));
        cell.filter(|&&cell| cell != Question::GAP)
            .map(|&cell| Question::unpack(cell))
    }

    #[inline(always)]
    fn look_up_verdict(&self, state: &State, stuck: Verdict) -> Option<Verdict> {
        match stuck {
            Verdict::Loss => self.look_up::<Normal>(state),
            _ => self.look_up::<Winner<true>>(state),
        }
    }

    #[inline(always)]
    fn answer_with<Question: Column, F, Set>(
        game: &mut Rules<State, F, Set>,
        root: &State,
        search: impl Fn(&mut Rules<State, F, Set>, &State) -> Result<Question::Answer, Error<State>>,
    ) -> Result<Question::Answer, Error<State>>
    where
        State: Eq + Hash,
        F: ?Sized + FnMut(&State, &mut Turn<State, Set>),
        Set: Positions<State, Arrays = Self>,
    {
        let in_array = fill::up_to::<Question, _, _, _, _>(game, root, &search)?;
        in_array.map_or_else(|| search(game, root), Ok)
    }

    // Where moves split, the parts need their values. A value tells the verdict too, so no verdicts are kept beside them.
    fn answer_winner<F, Set>(
        game: &mut Rules<State, F, Set>,
        root: &State,
    ) -> Result<Verdict, Error<State>>
    where
        State: Clone + Eq + Hash,
        F: FnMut(&State, &mut Turn<State, Set>),
        Set: Positions<State, Arrays = Self>,
    {
        let has_values =
            |game: &Rules<State, F, Set>| game.splitter.is_some() && !game.arrays.lacks_values;
        loop {
            if has_values(game) {
                game.arrays.columns.verdicts[0] = Array::default();
                let by_value = game.verdict_of_split(&[(root.clone(), 1)]);
                match by_value {
                    Err(error) if error.limit() != Some(Limit::Time) => {
                        game.arrays.lacks_values = true
                    }
                    verdict => return verdict,
                }
            }
            let verdict = fill::up_to::<Normal, _, _, _, _>(game, root, |game, state| {
                let verdict = game.search_normal(state);
                match has_values(game) {
                    true => Err(Error::Unsupported(state.clone(), Feature::Split)),
                    false => verdict,
                }
            });
            if !has_values(game) {
                return verdict?.map_or_else(|| game.search_normal(root), Ok);
            }
        }
    }
}

// These two are out of line to keep a closure small enough to be inlined in the loop that fills an array.
#[cold]
#[inline(never)]
fn take_uncounted<State: Eq + Hash>(
    remainder: Option<&mut Remainder>,
    prospects: &[Prospects],
    index: usize,
    listing: &mut Listing<State>,
    terms: Terms,
    next: State,
) {
    match remainder {
        Some(remainder) => remainder.count(prospects, index, terms),
        None => _ = listing.push(terms, [(next, 1)]),
    }
}

#[cold]
#[inline(never)]
fn list_split<State: Eq + Hash>(
    listing: &mut Listing<State>,
    terms: Terms,
    parts: impl Iterator<Item = Part<State>>,
) -> bool {
    listing.push(terms, parts)
}
