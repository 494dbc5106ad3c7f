//! Moves that leave several parts, which only the search for Grundy values can judge.

use crate::theory::search::listing::{Part, Terms};
use crate::theory::search::positions::Arrays;
use crate::theory::search::{Error, Feature, Move, Positions, Rules, Turn};
use crate::theory::{graph::Verdict, store::Map};
use std::hash::Hash;

impl<State: Clone + Eq + Hash, Set: Positions<State>> Turn<'_, State, Set> {
    /// Announces a move that leaves independent `parts`, played side by side from then on.
    ///
    /// There may be none.
    #[inline(always)]
    pub fn split(&mut self, parts: impl IntoIterator<Item = State>) {
        self.leave(Terms::default(), parts.into_iter().map(|part| (part, 1)));
    }

    /// Announces a split that leaves each part some number of times, however large: `[(part, copies)]`.
    #[inline(always)]
    pub fn copies(&mut self, parts: impl IntoIterator<Item = (State, u64)>) {
        self.leave(Terms::default(), parts.into_iter());
    }

    #[inline(always)]
    fn leave(&mut self, terms: Terms, parts: impl Iterator<Item = Part<State>>) {
        self.splitter = Some(verdict_of_parts);
        if !Set::Arrays::take_split(&mut self.tally, self.listing, terms, parts) {
            self.uses(Feature::Split);
        }
    }
}

impl<State: Clone + Eq + Hash, Set: Positions<State>> Move<'_, '_, State, Set> {
    /// Announces the move, which leaves independent `parts`.
    #[inline(always)]
    pub fn split(self, parts: impl IntoIterator<Item = State>) {
        self.copies(parts.into_iter().map(|part| (part, 1)));
    }

    /// Announces the move, which leaves each part some number of times.
    #[inline(always)]
    pub fn copies(self, parts: impl IntoIterator<Item = (State, u64)>) {
        self.turn.leave(self.terms, parts.into_iter());
    }
}

// A value tells the verdict too, so verdicts give way to values, and an outcome needs no more memory than a value.
#[allow(clippy::type_complexity)]
fn verdict_of_parts<State: Clone + Eq + Hash, Set: Positions<State>>(
    game: &mut Rules<State, dyn FnMut(&State, &mut Turn<State, Set>) + '_, Set>,
    parts: &[Part<State>],
) -> Result<Verdict, Error<State>> {
    let tables = &mut game.tables;
    let [_misere, verdicts] = &mut tables.verdicts;
    let is_new = |state: &&State| tables.grundies.get(state).is_none();
    // Waiting for twice as many as were ever lost keeps the repeats to half of all searches.
    let are_many = verdicts.iter().map(Map::len).sum::<usize>() > 2 * tables.forgotten + 32;
    if are_many && parts.iter().any(|part| is_new(&&part.0)) {
        tables.forgotten += verdicts.iter().flat_map(Map::keys).filter(is_new).count();
        *verdicts = Default::default();
    }
    Ok(match game.grundy_of_parts(parts)? {
        0 => Verdict::Loss,
        _ => Verdict::Win,
    })
}
