//! Whether answers are kept in arrays too.

use super::array::Column;
use super::listing::{End, Listing, Part, Terms};
use super::{Error, Rules, Turn};
use crate::theory::graph::Verdict;
use std::hash::Hash;

/// The positions of a game.
///
/// [`Rules::over`] takes a range of integers, the same with `.rev()`, [`intervals`](super::intervals),
/// [`subsets`](super::subsets), and a pair or a triple of any of them, whose first member is the outermost loop.
pub trait Positions<State> {
    #[doc(hidden)]
    type Arrays: Arrays<State>;

    #[doc(hidden)]
    fn arrays(self) -> Self::Arrays;
}

/// Any positions at all, with no array.
#[derive(Clone, Copy, Debug)]
pub struct Hashed;

// What arrays do for a search. By default there are none.
pub trait Arrays<State>: Sized {
    // What a turn adds up from an array. By default it is off, and moves are listed.
    type Tally<'a>: Default;

    // Takes a move, and tells whether it is known to win.
    #[inline(always)]
    fn take_move(
        _: &mut Self::Tally<'_>,
        listing: &mut Listing<State>,
        terms: Terms,
        to: State,
    ) -> bool
    where
        State: Eq + Hash,
    {
        listing.push(terms, [(to, 1)]);
        false
    }

    // Takes a move that leaves `parts`, and tells whether it is listed as a plain move.
    #[inline(always)]
    fn take_split(
        _: &mut Self::Tally<'_>,
        listing: &mut Listing<State>,
        terms: Terms,
        parts: impl Iterator<Item = Part<State>>,
    ) -> bool
    where
        State: Eq + Hash,
    {
        listing.push(terms, parts)
    }

    // Adds up a branch of a chance, and tells whether it needs no listing.
    #[inline(always)]
    fn tally_branch(
        _: &mut Self::Tally<'_>,
        _weight: f64,
        _: Terms,
        _: &std::ops::ControlFlow<End, State>,
    ) -> bool {
        false
    }

    // Ends a chance, and tells whether it needs no listing.
    #[inline(always)]
    fn tally_chance(_: &mut Self::Tally<'_>, _: Terms) -> bool {
        false
    }

    fn look_up<Q: Column>(&self, _: &State) -> Option<Q::Answer> {
        None
    }

    // Under the convention in which a player with no move is `stuck`.
    fn look_up_verdict(&self, _: &State, _stuck: Verdict) -> Option<Verdict> {
        None
    }

    // Answers a question, with `search` for what no array can tell.
    fn answer_with<Q: Column, F, Set: Positions<State, Arrays = Self>>(
        game: &mut Rules<State, F, Set>,
        root: &State,
        search: impl Fn(&mut Rules<State, F, Set>, &State) -> Result<Q::Answer, Error<State>>,
    ) -> Result<Q::Answer, Error<State>>
    where
        State: Eq + Hash,
        F: ?Sized + FnMut(&State, &mut Turn<State, Set>),
    {
        search(game, root)
    }

    // Finds who wins under normal play.
    fn answer_winner<
        F: FnMut(&State, &mut Turn<State, Set>),
        Set: Positions<State, Arrays = Self>,
    >(
        game: &mut Rules<State, F, Set>,
        root: &State,
    ) -> Result<Verdict, Error<State>>
    where
        State: Clone + Eq + Hash,
    {
        game.search_normal(root)
    }
}

impl<State> Positions<State> for Hashed {
    type Arrays = Hashed;

    fn arrays(self) -> Hashed {
        self
    }
}

impl<State> Arrays<State> for Hashed {
    type Tally<'a> = ();
}
