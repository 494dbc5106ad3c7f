//! Misère play, where parts have no values to add, so that a position is the whole collection of them.

use super::collections::{Collection, Collections};
use super::grundy::IN_SUMS;
use super::outcome::outcome_of;
use crate::theory::search::array::Winner;
use crate::theory::search::listing::{Listing, Part};
use crate::theory::search::positions::Arrays;
use crate::theory::search::{Error, Positions, Rules, Turn};
use crate::theory::store::{Id, Map, Register, Ticker};
use crate::theory::{graph::Verdict, memory_budget, Limit, Outcome};
use std::hash::Hash;
use std::mem::{replace, take};

impl<State, F, Set> Rules<State, F, Set>
where
    State: Clone + Eq + Hash,
    F: FnMut(&State, &mut Turn<State, Set>),
    Set: Positions<State>,
{
    /// Who wins if a player with no move wins.
    ///
    /// Endings that the rules declare stay as they are.
    ///
    /// # Complexity
    /// Where moves split a position, the search is over every collection of parts that can arise, and there are
    /// exponentially many. Each copy of a part counts.
    pub fn misere_outcome(&mut self, state: &State) -> Result<Outcome, Error<State>> {
        outcome_of(self.misere_verdict(state)?, state)
    }

    /// Who wins positions played side by side, if the last move of all loses.
    pub fn misere_outcome_of_sum(&mut self, sum: &[State]) -> Result<Outcome, Error<State>> {
        if let [state] = sum {
            return self.misere_outcome(state);
        }
        let parts: Vec<_> = sum.iter().map(|part| (part.clone(), 1)).collect();
        Ok(Outcome::p_if(
            self.misere_verdict_of_split(&parts)? == Verdict::Loss,
        ))
    }

    /// Every move that wins under misère play, given as by [`winning_moves`](Self::winning_moves).
    pub fn misere_winning_moves(&mut self, state: &State) -> Result<Vec<Vec<State>>, Error<State>> {
        self.moves_that_win(state, |game, parts| match parts {
            [(next, 1)] => game.misere_verdict(next),
            _ => game.misere_verdict_of_split(parts),
        })
    }

    fn misere_verdict(&mut self, state: &State) -> Result<Verdict, Error<State>> {
        Set::Arrays::answer_with::<Winner<true>, _, _>(self, state, |game, state| {
            game.search_verdict(state, Verdict::Win, Self::misere_verdict_of_split)
        })
    }

    fn misere_verdict_of_split(&mut self, parts: &[Part<State>]) -> Result<Verdict, Error<State>> {
        let (register, known) = self.tables.take_store();
        let mut search = Search {
            game: self,
            register,
            known,
            options: Listing::new(),
        };
        let verdict = search.verdict(parts);
        let Search {
            register, known, ..
        } = search;
        self.tables.numbered.push((register, known));
        verdict
    }
}

/// All that has been learnt of collections, whose parts are the numbers of positions.
#[derive(Default)]
struct Known {
    /// Whether a part has a move. One without is left out, so that equal collections look equal.
    is_alive: Map<Id, bool>,
    collections: Collections,
    verdicts: [[Map<Collection, ()>; 3]; 2],
}

/// The game whose positions are collections of a user's positions.
struct Search<'a, State, F, Set: Positions<State>> {
    game: &'a mut Rules<State, F, Set>,
    register: Register<State>,
    known: Box<Known>,
    options: Listing<State>,
}

impl<State, F, Set> Search<'_, State, F, Set>
where
    State: Clone + Eq + Hash,
    F: FnMut(&State, &mut Turn<State, Set>),
    Set: Positions<State>,
{
    fn verdict(&mut self, parts: &[Part<State>]) -> Result<Verdict, Error<State>> {
        let root = self.join(Collection::EMPTY, parts)?;
        let (verdicts, mut fault) = (take(&mut self.known.verdicts), None);
        let mut game = Rules::new(|&whole, turn| {
            // An error about a part has no place in a game of collections, so `Limit::Memory` stands in for `fault`.
            if let Err(error) = self.list_options(whole, turn) {
                (fault, turn.listing.failure) = (Some(error), Err(Limit::Memory));
            }
        });
        game.tables.verdicts = verdicts;
        let verdict = game.search_verdict(&root, Verdict::Win, |_, _| {
            unreachable!("a collection is one position")
        });
        self.known.verdicts = game.tables.verdicts;
        verdict.map_err(|error| {
            let limit = error
                .limit()
                .expect("every part has a Grundy value, so play ends");
            fault.unwrap_or(limit.into())
        })
    }

    /// The collection that has `parts` besides those of `collection`.
    fn join(
        &mut self,
        mut collection: Collection,
        parts: &[Part<State>],
    ) -> Result<Collection, Error<State>> {
        for (part, copies) in parts {
            let id = self.register.id(part)?;
            if !self.is_alive(id, part)? {
                continue;
            }
            // Each copy takes a link, so there is no need to spend the budget to see it fail.
            if *copies > (memory_budget() / 32) as u64 {
                return Err(Limit::Memory.into());
            }
            collection = self.known.collections.insert(collection, id)?;
            let mut ticker = Ticker::default();
            for _ in 1..*copies {
                ticker.tick()?;
                collection = self.known.collections.insert(collection, id)?;
            }
        }
        Ok(collection)
    }

    fn is_alive(&mut self, id: Id, part: &State) -> Result<bool, Error<State>> {
        if let Some(is_alive) = self.known.is_alive.get(&id) {
            return Ok(is_alive);
        }
        // A part that can come back with others beside it makes ever larger collections, and none repeats. The search
        // for its Grundy value sees that cycle, and costs little beside this one.
        self.game.grundy(part)?;
        let is_alive = self
            .game
            .list(part, IN_SUMS, &mut Listing::new())?
            .is_none();
        self.known.is_alive.insert(id, is_alive)?;
        Ok(is_alive)
    }

    fn list_options(
        &mut self,
        whole: Collection,
        turn: &mut Turn<Collection>,
    ) -> Result<(), Error<State>> {
        let mut options = replace(&mut self.options, Listing::new());
        let (mut rest, mut previous) = (whole, None);
        while let Some((part, below)) = self.known.collections.open(rest) {
            rest = below;
            if previous.replace(part) != Some(part) {
                let others = self.known.collections.remove(whole, part)?;
                let state = &self.register.keys()[part as usize];
                self.game.list(state, IN_SUMS, &mut options)?;
                for (_, parts) in options.iter() {
                    turn.to(self.join(others, parts)?);
                }
            }
        }
        self.options = options;
        Ok(())
    }
}
