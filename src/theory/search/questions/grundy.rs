//! Grundy values.
//!
//! A position is worth the mex of its options, and parts side by side the xor of their values. This is the theorem of Sprague and Grundy. Source: Ferguson, *Game Theory*, part I, section 4.2.

use crate::theory::recursion::{depth_first, pick_at_random, Call};
use crate::theory::search::listing::{Listing, Part, Terms};
use crate::theory::search::{positions::Arrays, Error, Feature, Positions, Rules, Turn};
use crate::theory::{store::Stack, Limit};
use std::{hash::Hash, mem::take};

// What the rules may use in a sum.
//
// It would not be clear whether a part that ends the game ends all of it.
pub const IN_SUMS: &[Feature] = &[Feature::Split];

/// A move in one component of a sum.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SumMove<State> {
    /// The component's index.
    pub component: usize,
    /// What the move leaves in its place: one position, or the parts of a split.
    pub parts: Vec<State>,
}

impl<State, F, Set> Rules<State, F, Set>
where
    State: Clone + Eq + Hash,
    F: ?Sized + FnMut(&State, &mut Turn<State, Set>),
    Set: Positions<State>,
{
    /// The Grundy value of a position.
    pub fn grundy(&mut self, state: &State) -> Result<u64, Error<State>> {
        self.nimber(state).map(u64::from)
    }

    /// The Grundy value of positions played side by side, such as several tokens on one graph.
    pub fn grundy_of_sum(&mut self, sum: &[State]) -> Result<u64, Error<State>> {
        sum.iter()
            .try_fold(0, |total, state| Ok(total ^ self.grundy(state)?))
    }

    /// Every winning move in positions played side by side.
    pub fn winning_moves_in_sum(
        &mut self,
        sum: &[State],
    ) -> Result<Vec<SumMove<State>>, Error<State>> {
        let total = self.grundy_of_sum(sum)?;
        let (mut listing, mut winning) = (Listing::new(), Vec::new());
        for (component, state) in sum.iter().enumerate() {
            let wanted = total ^ self.grundy(state)?;
            self.list(state, IN_SUMS, &mut listing)?;
            for (_, parts) in listing.iter() {
                if wanted == self.grundy_of_parts(parts)?.into() {
                    let parts = parts.iter().map(|part| part.0.clone()).collect();
                    winning.push(SumMove { component, parts });
                }
            }
        }
        Ok(winning)
    }

    pub(super) fn grundy_of_parts(&mut self, parts: &[Part<State>]) -> Result<u32, Error<State>> {
        let mut sum = 0;
        for (part, copies) in parts {
            // Two copies cancel, provided that they end, so each part is searched anyway.
            sum ^= self.nimber(part)? * (copies % 2) as u32;
        }
        Ok(sum)
    }

    fn nimber(&mut self, state: &State) -> Result<u32, Error<State>> {
        Set::Arrays::answer_with::<Grundy, _, _>(self, state, Self::search_grundy)
    }

    // A position notes where its entries start in `options` and in `unknown`. An option holds the xor of its known parts,
    // and each unknown part has the index of its option.
    fn search_grundy(&mut self, root: &State) -> Result<u32, Error<State>> {
        if let Some(value) = self.tables.grundies.get(root) {
            return Ok(value);
        }
        let (mut listing, mut unknown) = (Listing::new(), Stack::default());
        listing.grundies = take(&mut self.tables.grundies);
        let start = Call::Enter(root.clone(), [0, 0]);
        let value = depth_first(start, |state, starts, mut returned| {
            let [first_option, first_unknown] = *starts;
            if returned.is_none() {
                self.list(state, IN_SUMS, &mut listing)?;
                let mut parts = listing.parts.items.drain(..);
                for &(Terms { mut nimber, .. }, count) in &listing.moves.items {
                    for (part, copies) in parts.by_ref().take(count) {
                        let (option, parity) = (listing.options.items.len(), (copies % 2) as u32);
                        match self.arrays.look_up::<Grundy>(&part) {
                            Some(value) => nimber ^= value * parity,
                            None => unknown.push_position(part, (option, parity))?,
                        }
                    }
                    listing.options.push(nimber)?;
                }
                pick_at_random(&mut unknown.items[first_unknown..], state);
            }
            let (grundies, options) = (&mut listing.grundies, &mut listing.options.items);
            while let Some((part, (option, parity))) = unknown.items[first_unknown..].last() {
                let Some(value) = returned.take().or_else(|| grundies.get(part)) else {
                    let starts = [options.len(), unknown.items.len()];
                    return Ok(Call::Enter(part.clone(), starts));
                };
                options[*option] ^= value * parity;
                unknown.pop_position();
            }
            let value = mex(&options[first_option..])?;
            options.truncate(first_option);
            grundies.insert(state.clone(), value)?;
            Ok(Call::Return(value))
        });
        self.tables.grundies = listing.grundies;
        value
    }
}

// The question of the Grundy value.
pub enum Grundy {}

fn mex(options: &[u32]) -> Result<u32, Limit> {
    // The mex of n values is at most n.
    let mut seen = vec![false; options.len() + 1];
    for &value in options {
        seen[options.len().min(value as usize)] = true;
    }
    let mex = seen.iter().take_while(|&&seen| seen).count();
    mex.try_into().or(Err(Limit::Overflow))
}
