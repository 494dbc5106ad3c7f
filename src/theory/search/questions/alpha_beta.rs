//! The score of one position, by alpha-beta with a table of bounds.
//!
//! Source: Knuth and Moore, *An analysis of alpha-beta pruning* (1975).

use super::score::{Step, WITH_POINTS};
use crate::theory::recursion::{depth_first, drop_if_many, Call};
use crate::theory::search::listing::{Listing, Terms};
use crate::theory::search::{Error, Positions, Rules, Turn};
use crate::theory::{store::Stack, Limit};
use std::hash::Hash;

/// Beyond any score, and still so after all the points of any path are added.
const INFINITY: i128 = 1 << 120;

/// In the table of lower and upper bounds, the ends of the range stand for no bound.
///
/// Two equal bounds are the score.
const UNBOUNDED: [i64; 2] = [i64::MIN, i64::MAX];

impl<State, F, Set> Rules<State, F, Set>
where
    State: Clone + Eq + Hash,
    F: FnMut(&State, &mut Turn<State, Set>),
    Set: Positions<State>,
{
    /// The [`score`](Self::score), without searching moves that cannot change it.
    ///
    /// Use it where only one position matters and there are too many to solve them all. List the likely moves first.
    ///
    /// # Complexity
    /// A position may be searched again when more needs to be known of it. In a game with few positions and many ways
    /// to each, `score` is faster.
    pub fn alpha_beta(&mut self, state: &State) -> Result<i64, Error<State>> {
        let mut whole = Note::new(-INFINITY, INFINITY);
        let stay = Terms {
            again: true,
            ..Terms::default()
        };
        self.count_move(&mut whole, stay, state)?;
        Ok(i64::try_from(whole.best).map_err(|_| Limit::ScoreOverflow)?)
    }

    /// The [`best_move`](Self::best_move), by [`alpha_beta`](Self::alpha_beta).
    pub fn alpha_beta_move(&mut self, state: &State) -> Result<Option<Step<State>>, Error<State>> {
        let score = i128::from(self.alpha_beta(state)?);
        self.first_move(state, |game, terms, next| {
            let mut test = Note::new(score - 1, score);
            game.count_move(&mut test, terms, next)?;
            Ok(test.best >= score)
        })
    }

    fn count_move(
        &mut self,
        note: &mut Note,
        terms: Terms,
        next: &State,
    ) -> Result<(), Error<State>> {
        if let Some(start) = self.try_move(note, terms, next) {
            note.count(terms, self.search_window(next, start)?);
        }
        Ok(())
    }

    /// The `best` that `root` ends with.
    fn search_window(&mut self, root: &State, start: Note) -> Result<i128, Error<State>> {
        let (mut listing, mut untried, mut solved) = (Listing::new(), Stack::default(), 0);
        let start = Call::Enter(root.clone(), start);
        depth_first(start, |state, note, mut returned| loop {
            if let Some(lead) = returned.take() {
                note.count(note.last_tried, lead);
            }
            while note.kept > 0 && !untried.items.is_empty() {
                let (next, (index, terms)) = untried.pop_position();
                (note.kept, note.passed, note.last_tried) = (note.kept - 1, index + 1, terms);
                if note.best < note.beta {
                    if let Some(start) = self.try_move(note, terms, &next) {
                        return Ok(Call::Enter(next, start));
                    }
                }
            }
            if note.best >= note.beta || note.is_listed && note.kept == 0 {
                self.record_bounds(state, note)?;
                solved += 1;
                return Ok(Call::Return(note.best));
            }
            if let Some(ending) = self.list(state, WITH_POINTS, &mut listing)? {
                (note.alpha, note.beta) = (-INFINITY, INFINITY);
                note.best = ending.points().into();
            }
            drop_if_many(&mut untried, listing.moves.items.capacity(), solved);
            let first = untried.items.len();
            for (index, (terms, parts)) in listing.iter().enumerate().skip(note.passed) {
                let (next, _) = &parts[0];
                if note.best >= note.beta {
                    break;
                } else if self.try_move(note, terms, next).is_some() {
                    untried.push_position(next.clone(), (index, terms))?;
                }
            }
            (note.is_listed, note.kept) = (true, untried.items.len() - first);
            untried.items[first..].reverse();
        })
    }

    /// Counts a move if the table of bounds tells enough, or else gives the note to search it with.
    #[inline(always)]
    fn try_move(&self, note: &mut Note, terms: Terms, next: &State) -> Option<Note> {
        let (lower, points) = (note.alpha.max(note.best), i128::from(terms.points));
        let (alpha, beta) = match terms.again {
            true => (lower - points, note.beta - points),
            false => (points - note.beta, points - lower),
        };
        let [least, most] = self.tables.bounds.get(next).unwrap_or(UNBOUNDED);
        if least == most || (least != i64::MIN && i128::from(least) >= beta) {
            note.count(terms, least.into());
        } else if most != i64::MAX && i128::from(most) <= alpha {
            note.count(terms, most.into());
        } else {
            return Some(Note::new(alpha, beta));
        }
        None
    }

    fn record_bounds(&mut self, state: &State, note: &Note) -> Result<(), Limit> {
        let bounds = &mut self.tables.bounds;
        let [mut least, mut most] = bounds.get(state).unwrap_or(UNBOUNDED);
        // A lone bound stays short of the far end of the range, where it would look like an exact score.
        let clamp = |low: i64, high: i64| note.best.clamp(low.into(), high.into()) as i64;
        match (note.best > note.alpha, note.best < note.beta) {
            (true, true) => {
                [least, most] = [note.best.try_into().map_err(|_| Limit::ScoreOverflow)?; 2]
            }
            (true, false) => least = least.max(clamp(i64::MIN, i64::MAX - 1)),
            (false, _) => most = most.min(clamp(i64::MIN + 1, i64::MAX)),
        }
        bounds.insert(state.clone(), [least, most])
    }
}

#[derive(Clone, Copy)]
struct Note {
    /// The score matters only between these two.
    alpha: i128,
    beta: i128,
    /// The score, or the most that it can be if this is `alpha` or less, or the least if it is `beta` or more.
    best: i128,
    is_listed: bool,
    /// How many of the untried moves are its own. If it has some and the stack is empty, they were dropped.
    kept: usize,
    /// How many moves at the start of the listing have been tried, and the last of them.
    passed: usize,
    last_tried: Terms,
}

impl Note {
    fn new(alpha: i128, beta: i128) -> Note {
        Note {
            alpha,
            beta,
            best: -2 * INFINITY,
            is_listed: false,
            kept: 0,
            passed: 0,
            last_tried: Terms::default(),
        }
    }

    fn count(&mut self, terms: Terms, lead: i128) {
        let lead = if terms.again { lead } else { -lead };
        self.best = self.best.max(i128::from(terms.points) + lead);
    }
}
