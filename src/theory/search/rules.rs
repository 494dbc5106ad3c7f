//! A game, and the answers so far.

use super::listing::{End, Listing, Part};
use super::{Error, Feature, Hashed, Positions, Turn};
use crate::theory::graph::Verdict;
use crate::theory::store::{Map, Register};
use std::{any::Any, fmt, hash::Hash};

/// A game given by a closure, of which any question can be asked.
///
/// A position is any type that can be cloned, compared and hashed. The closure must say the same of a position each
/// time. Answers are kept between questions, and no search recurses, so a game may be millions of moves long. The
/// [guide](super) goes from a game to its question.
///
/// # Errors
/// A question fails with [`Error::Cycle`](super::Error::Cycle) if it depends on a position that play can return to,
/// unless it says otherwise; with [`Error::Unsupported`](super::Error::Unsupported) if the rules use something that it
/// cannot take; with [`Error::TooDeep`](super::Error::TooDeep) if play runs away; and with
/// [`Error::Limit`](super::Error::Limit) if a score overflows, or the [memory budget](crate::theory::set_memory_budget)
/// or the [time](crate::theory::set_deadline) is spent. Other questions can be asked afterwards, but what the search had
/// found still counts against the budget.
///
/// # Complexity
/// All questions of one kind together are linear in the moves that they reach, unless they say otherwise.
pub struct Rules<State, F: ?Sized, Set: Positions<State> = Hashed> {
    pub(super) tables: Tables<State>,
    pub(super) arrays: Set::Arrays,
    pub(super) splitter: Option<Splitter<State, Set>>,
    pub(super) rules: F,
}

// Finds who wins the parts that a move leaves.
//
// `split` sets this pointer, so a bundle that never splits leaves out the Grundy search.
pub type Splitter<State, Set> = fn(
    &mut Rules<State, dyn FnMut(&State, &mut Turn<State, Set>) + '_, Set>,
    &[Part<State>],
) -> Result<Verdict, Error<State>>;

// Each question's answers.
pub struct Tables<State> {
    // For misère play and for normal play, a set for each verdict, which is smaller than one table of all.
    pub verdicts: [[Map<State, ()>; 3]; 2],
    // How many verdicts have been dropped that no Grundy value replaced.
    pub forgotten: usize,
    pub grundies: Map<State, u32>,
    pub scores: Map<State, i64>,
    pub totals: Map<State, [i64; 2]>,
    pub bounds: Map<State, [i64; 2]>,
    // For `win_chance`, and for `expected_score`.
    pub chances: [Map<State, [f64; 2]>; 2],
    // The questions that number the positions each have a store of their own type, which no other bundle has to carry.
    pub numbered: Vec<(Register<State>, Box<dyn Any + Send + Sync>)>,
}

impl<State: Clone + Eq + Hash, F: FnMut(&State, &mut Turn<State>)> Rules<State, F> {
    /// The game in which `rules` announces each move of a position.
    pub fn new(rules: F) -> Self {
        Rules::over(Hashed, rules)
    }
}

impl<State, F, Set> Rules<State, F, Set>
where
    State: Clone + Eq + Hash,
    F: ?Sized + FnMut(&State, &mut Turn<State, Set>),
    Set: Positions<State>,
{
    /// The game on a set of positions.
    ///
    /// Its answers go in an array, which is nearly as fast as a hand-written loop. A question may solve any of the
    /// `positions`, so `rules` must accept each of them. Any order will do, and the fastest is one in which moves go to
    /// earlier positions. A move out of the set is still right, but takes the time and memory of [`Rules::new`].
    pub fn over(positions: Set, rules: F) -> Self
    where
        F: Sized,
    {
        let (verdicts, grundies, scores, totals, bounds, chances, numbered) = Default::default();
        Rules {
            tables: Tables {
                verdicts,
                forgotten: 0,
                grundies,
                scores,
                totals,
                bounds,
                chances,
                numbered,
            },
            arrays: positions.arrays(),
            splitter: None,
            rules,
        }
    }

    // Lists the moves of `state`, or gives its ending if it has none.
    //
    // It may use only the `allowed` features. With no move and no declared ending, it ends with 0 points.
    pub(crate) fn list(
        &mut self,
        state: &State,
        allowed: &[Feature],
        listing: &mut Listing<State>,
    ) -> Result<Option<End>, Error<State>> {
        listing.clear();
        let mut turn = Turn {
            listing,
            tally: Default::default(),
            ending: None,
            used: [None; 8],
            splitter: self.splitter,
        };
        (self.rules)(state, &mut turn);
        self.splitter = turn.splitter;
        turn.listing.failure?;
        let mut ending = End::Score(0);
        if let Some((declared, feature)) = turn.ending {
            (ending, turn.used) = (declared, [Some(feature); 8]);
            turn.listing.clear();
        }
        match turn.used.iter().flatten().find(|it| !allowed.contains(it)) {
            Some(&feature) => Err(Error::Unsupported(state.clone(), feature)),
            None => Ok(turn.listing.moves.items.is_empty().then_some(ending)),
        }
    }
}

impl<State> Tables<State> {
    /// Takes out a question's store, with its numbers for the positions.
    ///
    /// Both are new if it has none.
    pub fn take_store<Store: Any + Default>(&mut self) -> (Register<State>, Box<Store>) {
        let Some(place) = self.find_store::<Store>() else {
            return (Register::default(), Box::default());
        };
        let (register, store) = self.numbered.swap_remove(place);
        let store: Box<dyn Any> = store;
        (
            register,
            store.downcast().expect("it was found by its type"),
        )
    }

    pub fn find_store<Store: Any>(&self) -> Option<usize> {
        self.numbered
            .iter()
            .position(|(_, store)| store.is::<Store>())
    }
}

impl<State, F, Set: Positions<State>> fmt::Debug for Rules<State, F, Set> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules").finish_non_exhaustive()
    }
}
