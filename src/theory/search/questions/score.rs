//! Minimax: the points that best play brings.

use crate::theory::recursion::{depth_first, pick_at_random, Call};
use crate::theory::search::{array::Column, listing::Listing, listing::Terms, positions::Arrays};
use crate::theory::search::{rules::Tables, Error, Feature, Positions, Rules, Turn};
use crate::theory::store::{Map, Stack};
use crate::theory::Limit;
use std::{hash::Hash, iter::zip};

// What the rules may use in a game with points.
//
// Scores of parts do not add, as it matters who moves first in each.
pub const WITH_POINTS: &[Feature] = &[Feature::FinalScore, Feature::Again];

/// One move of best play.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step<State> {
    /// The position that it leaves.
    pub to: State,
    /// What the mover gains by it.
    pub points: i64,
    /// Whether the same player moves again.
    pub again: bool,
}

impl<State, F, Set> Rules<State, F, Set>
where
    State: Clone + Eq + Hash,
    F: FnMut(&State, &mut Turn<State, Set>),
    Set: Positions<State>,
{
    /// The mover's points less the other player's.
    ///
    /// Each wants to be as far ahead as they can. A player must move if they can. The game is over in a position with no move.
    pub fn score(&mut self, state: &State) -> Result<i64, Error<State>> {
        Set::Arrays::answer_with::<Lead, _, _>(self, state, Self::search_points::<Lead>)
    }

    /// The first move that reaches the [`score`](Self::score), unless the game is over.
    pub fn best_move(&mut self, state: &State) -> Result<Option<Step<State>>, Error<State>> {
        let best = self.score(state)?;
        self.first_move(state, |game, terms, next| {
            Ok(add_score(terms.points, game.score(next)?, terms.again) == Some(best))
        })
    }

    /// The [`best_move`](Self::best_move) of each turn, from `state` to the end of the game.
    pub fn best_line(&mut self, state: &State) -> Result<Vec<Step<State>>, Error<State>> {
        self.line(state, Self::best_move)
    }

    /// The points of the mover and of the other player, when each wants most for themselves.
    ///
    /// Of two moves that bring as much, a player takes the one that leaves the other less. Where the two totals always
    /// add up to the same, play is the same as for the [`score`](Self::score), which takes half the memory.
    pub fn totals(&mut self, state: &State) -> Result<[i64; 2], Error<State>> {
        Set::Arrays::answer_with::<Totals, _, _>(self, state, Self::search_points::<Totals>)
    }

    /// The first move that reaches the [`totals`](Self::totals), unless the game is over.
    pub fn best_move_for_totals(
        &mut self,
        state: &State,
    ) -> Result<Option<Step<State>>, Error<State>> {
        let best = self.totals(state)?;
        self.first_move(state, |game, terms, next| {
            Ok(add_totals([terms.points, 0], game.totals(next)?, terms.again) == Some(best))
        })
    }

    /// The [`best_move_for_totals`](Self::best_move_for_totals) of each turn, from `state` to the end of the game.
    pub fn best_line_for_totals(
        &mut self,
        state: &State,
    ) -> Result<Vec<Step<State>>, Error<State>> {
        self.line(state, Self::best_move_for_totals)
    }

    // The first wanted move of a position whose value is known, and which therefore does not split.
    pub(super) fn first_move(
        &mut self,
        state: &State,
        mut is_wanted: impl FnMut(&mut Self, Terms, &State) -> Result<bool, Error<State>>,
    ) -> Result<Option<Step<State>>, Error<State>> {
        let mut listing = Listing::new();
        let allowed = &[Feature::Verdict, Feature::FinalScore, Feature::Again];
        self.list(state, allowed, &mut listing)?;
        for (terms, parts) in listing.iter() {
            let (next, _) = &parts[0];
            if is_wanted(self, terms, next)? {
                return Ok(Some(Step {
                    to: next.clone(),
                    points: terms.points,
                    again: terms.again,
                }));
            }
        }
        Ok(None)
    }

    fn line(
        &mut self,
        start: &State,
        mut choose: impl FnMut(&mut Self, &State) -> Result<Option<Step<State>>, Error<State>>,
    ) -> Result<Vec<Step<State>>, Error<State>> {
        let mut line: Vec<Step<State>> = Vec::new();
        loop {
            let Some(step) = choose(self, line.last().map_or(start, |step| &step.to))? else {
                return Ok(line);
            };
            line.try_reserve(1).map_err(|_| Limit::Memory)?;
            line.push(step);
        }
    }

    // A position notes its best move so far, and where its entries start in `unknown`.
    fn search_points<Kind: Scoring>(&mut self, root: &State) -> Result<Kind::Answer, Error<State>> {
        if let Some(score) = self.known_points::<Kind>(root) {
            return Ok(score);
        }
        let (mut listing, mut unknown) = (Listing::new(), Stack::default());
        let start = Call::Enter(root.clone(), (Kind::WORST, 0));
        depth_first(start, |state, (best, first), mut returned| {
            if returned.is_none() {
                if let Some(ending) = self.list(state, WITH_POINTS, &mut listing)? {
                    *best = Kind::of(ending.points());
                }
                for (&(terms, _), (next, _)) in
                    zip(&listing.moves.items, listing.parts.items.drain(..))
                {
                    match self.known_points::<Kind>(&next) {
                        Some(score) => *best = Kind::choose(*best, terms, score)?,
                        None => unknown.push_position(next, terms)?,
                    }
                }
                pick_at_random(&mut unknown.items[*first..], state);
            }
            while let Some((next, terms)) = unknown.items[*first..].last() {
                let Some(score) = returned.take().or_else(|| self.known_points::<Kind>(next))
                else {
                    return Ok(Call::Enter(
                        next.clone(),
                        (Kind::WORST, unknown.items.len()),
                    ));
                };
                *best = Kind::choose(*best, *terms, score)?;
                unknown.pop_position();
            }
            Kind::table(&mut self.tables).insert(state.clone(), *best)?;
            Ok(Call::Return(*best))
        })
    }

    #[inline(always)]
    fn known_points<Kind: Scoring>(&mut self, state: &State) -> Option<Kind::Answer> {
        let in_array = self.arrays.look_up::<Kind>(state);
        in_array.or_else(|| Kind::table(&mut self.tables).get(state))
    }
}

// A way to keep score.
trait Scoring: Column {
    // No answer is worse for the mover.
    const WORST: Self::Answer;

    // The answer where the game ends by giving the mover `points`.
    fn of(points: i64) -> Self::Answer;
    // The better for the mover of `best`, and of a move to a position whose answer is `next`.
    fn choose(best: Self::Answer, terms: Terms, next: Self::Answer) -> Result<Self::Answer, Limit>;
    fn table<State>(tables: &mut Tables<State>) -> &mut Map<State, Self::Answer>;
}

// The mover's points less the other player's.
pub enum Lead {}

// The mover's lead: `points`, and then the `lead` of whoever moves next.
#[inline(always)]
pub fn add_score(points: i64, lead: i64, again: bool) -> Option<i64> {
    match again {
        true => points.checked_add(lead),
        false => points.checked_sub(lead),
    }
}

impl Scoring for Lead {
    const WORST: i64 = i64::MIN;

    fn of(points: i64) -> i64 {
        points
    }

    #[inline]
    fn choose(best: i64, terms: Terms, lead: i64) -> Result<i64, Limit> {
        let score = add_score(terms.points, lead, terms.again);
        Ok(best.max(score.ok_or(Limit::ScoreOverflow)?))
    }

    fn table<State>(tables: &mut Tables<State>) -> &mut Map<State, i64> {
        &mut tables.scores
    }
}

/// The mover's points, and the other player's.
pub enum Totals {}

// No totals are worse for the mover.
pub const WORST_TOTALS: [i64; 2] = [i64::MIN, i64::MAX];

/// The totals of the mover and the other player: `points`, and then totals that start with whoever moves next.
#[inline(always)]
pub fn add_totals(points: [i64; 2], [next, last]: [i64; 2], again: bool) -> Option<[i64; 2]> {
    let [mine, theirs] = if again { [next, last] } else { [last, next] };
    Some([points[0].checked_add(mine)?, points[1].checked_add(theirs)?])
}

/// A player wants most for themselves, and then least for the other.
#[inline(always)]
pub fn is_better([mine, theirs]: [i64; 2], than: [i64; 2]) -> bool {
    mine > than[0] || (mine == than[0] && theirs < than[1])
}

impl Scoring for Totals {
    const WORST: [i64; 2] = WORST_TOTALS;

    fn of(points: i64) -> [i64; 2] {
        [points, 0]
    }

    #[inline]
    fn choose(best: [i64; 2], terms: Terms, next: [i64; 2]) -> Result<[i64; 2], Limit> {
        let totals =
            add_totals([terms.points, 0], next, terms.again).ok_or(Limit::ScoreOverflow)?;
        Ok(if is_better(totals, best) {
            totals
        } else {
            best
        })
    }

    fn table<State>(tables: &mut Tables<State>) -> &mut Map<State, [i64; 2]> {
        &mut tables.totals
    }
}
