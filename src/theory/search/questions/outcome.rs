//! Who wins a game that must end.

use crate::theory::graph::Verdict::{self, Draw, Loss, Win};
use crate::theory::recursion::{depth_first, drop_if_many, Call};
use crate::theory::search::listing::{Listing, Part};
use crate::theory::search::{positions::Arrays, Error, Feature, Positions, Rules, Turn};
use crate::theory::{store::Stack, Limit, Outcome};
use std::hash::Hash;

const ALLOWED: &[Feature] = &[Feature::Verdict, Feature::Again, Feature::Split];

impl<State, F, Set> Rules<State, F, Set>
where
    State: Clone + Eq + Hash,
    F: FnMut(&State, &mut Turn<State, Set>),
    Set: Positions<State>,
{
    /// Who wins.
    ///
    /// A player with no move loses, and points count for nothing. Moves are tried in the order of the rules until one
    /// wins, so list the likely ones first.
    ///
    /// # Errors
    /// A draw is [`Error::Drawn`]. If there can be one, or play can go round, ask for the [`verdict`](Self::verdict).
    ///
    /// # Complexity
    /// The rules are asked again at each split that comes after a move to a position not yet solved.
    pub fn outcome(&mut self, state: &State) -> Result<Outcome, Error<State>> {
        outcome_of(Set::Arrays::answer_winner(self, state)?, state)
    }

    /// Who wins positions played side by side.
    pub fn outcome_of_sum(&mut self, sum: &[State]) -> Result<Outcome, Error<State>> {
        match sum {
            [state] => self.outcome(state),
            _ => self.grundy_of_sum(sum).map(Outcome::of_grundy),
        }
    }

    /// Every winning move, in the order of the rules.
    ///
    /// A move is given as what it leaves: one position, or the parts of a split, with one of any number of copies.
    pub fn winning_moves(&mut self, state: &State) -> Result<Vec<Vec<State>>, Error<State>> {
        self.moves_that_win(state, |game, parts| match parts {
            [(next, 1)] => game.finite_verdict(next),
            _ => game.verdict_of_split(parts),
        })
    }

    pub(super) fn finite_verdict(&mut self, state: &State) -> Result<Verdict, Error<State>> {
        Set::Arrays::answer_winner(self, state)
    }

    pub(crate) fn search_normal(&mut self, root: &State) -> Found<State> {
        let verdict = self.search_verdict(root, Loss, Self::verdict_of_split);
        if self.splitter.is_none() || verdict != Err(Limit::Memory.into()) {
            return verdict;
        }
        // Where moves split, Grundy values alone may fit.
        self.tables.verdicts[Loss as usize] = Default::default();
        self.verdict_of_split(&[(root.clone(), 1)]).or(verdict)
    }

    // The verdict of `root`, where that of a player with no move is `stuck`.
    pub(super) fn search_verdict(
        &mut self,
        root: &State,
        stuck: Verdict,
        of_split: fn(&mut Self, &[Part<State>]) -> Found<State>,
    ) -> Found<State> {
        if let Some(verdict) = self.known_verdict(root, stuck) {
            return Ok(verdict);
        }
        let (mut listing, mut untried, mut solved) = (Listing::new(), Stack::default(), 0);
        let enter = |state: &State| Call::Enter(state.clone(), Note::NEW);
        depth_first(enter(root), |state, note, mut returned| loop {
            while let (1.., Some((next, again))) = (note.kept, untried.items.last()) {
                if note.best != Win {
                    match returned.take().or_else(|| self.known_verdict(next, stuck)) {
                        Some(verdict) => note.count(verdict, *again),
                        None => return Ok(enter(next)),
                    }
                }
                untried.pop_position();
                note.kept -= 1;
            }
            if note.best == Win || note.has_all && note.kept == 0 {
                let set = &mut self.tables.verdicts[stuck as usize][note.best as usize];
                set.insert(state.clone(), ())?;
                solved += 1;
                return Ok(Call::Return(note.best));
            }
            if let Some(ending) = self.list(state, ALLOWED, &mut listing)? {
                note.best = ending.verdict_or(stuck);
            }
            let count = u32::try_from(listing.moves.items.len()).or(Err(Limit::Memory))?;
            drop_if_many(&mut untried, listing.moves.items.capacity(), solved);
            // If the move that has returned was dropped, the table tells its verdict again.
            (note.has_all, note.kept, returned) = (true, 0, None);
            for (index, (terms, parts)) in (0..count).zip(listing.iter()).skip(note.passed as usize)
            {
                match parts {
                    _ if note.best == Win => break,
                    [(next, 1)] => match self.known_verdict(next, stuck) {
                        Some(verdict) => note.count(verdict, terms.again),
                        None if note.has_all => {
                            untried.push_position(next.clone(), terms.again)?;
                            note.kept += 1;
                        }
                        None => {}
                    },
                    // A split is counted in its turn, after the moves before it.
                    _ if note.kept > 0 => note.has_all = false,
                    _ => {
                        note.count(of_split(self, parts)?, terms.again);
                        note.passed = index + 1;
                    }
                }
            }
            let first = untried.items.len() - note.kept as usize;
            untried.items[first..].reverse();
        })
    }

    fn known_verdict(&self, state: &State, stuck: Verdict) -> Option<Verdict> {
        let sets = &self.tables.verdicts[stuck as usize];
        let has = |&verdict: &Verdict| sets[verdict as usize].get(state).is_some();
        let known = self.arrays.look_up_verdict(state, stuck);
        let known = known.or_else(|| [Loss, Win, Draw].into_iter().find(has));
        if known.is_some() || self.splitter.is_none() || stuck == Win {
            return known;
        }
        let value = self.tables.grundies.get(state)?;
        Some(if value == 0 { Loss } else { Win })
    }

    pub(crate) fn verdict_of_split(&mut self, parts: &[Part<State>]) -> Found<State> {
        self.splitter.expect("a move has split")(self, parts)
    }

    pub(super) fn moves_that_win(
        &mut self,
        state: &State,
        mut verdict: impl FnMut(&mut Self, &[Part<State>]) -> Result<Verdict, Error<State>>,
    ) -> Result<Vec<Vec<State>>, Error<State>> {
        let (mut listing, mut winning) = (Listing::new(), Vec::new());
        self.list(state, ALLOWED, &mut listing)?;
        for (terms, parts) in listing.iter() {
            let mut note = Note::NEW;
            note.count(verdict(self, parts)?, terms.again);
            if note.best == Win {
                winning.push(parts.iter().map(|part| part.0.clone()).collect());
            }
        }
        Ok(winning)
    }
}

pub fn outcome_of<State: Clone>(verdict: Verdict, state: &State) -> Result<Outcome, Error<State>> {
    match verdict {
        Win => Ok(Outcome::N),
        Loss => Ok(Outcome::P),
        Draw => Err(Error::Drawn(state.clone())),
    }
}

// How far the moves of a position have been tried.
struct Note {
    best: Verdict,
    // How many of the untried moves are its own. If it has some and the stack is empty, they were dropped.
    kept: u32,
    // Whether it has no untried moves but those.
    has_all: bool,
    // How many moves at the start a new listing can skip.
    passed: u32,
}

impl Note {
    const NEW: Note = Note {
        best: Loss,
        kept: 0,
        has_all: false,
        passed: 0,
    };

    // Counts a move to a position with this verdict.
    #[inline]
    fn count(&mut self, verdict: Verdict, again: bool) {
        match (verdict, again) {
            (Win, true) | (Loss, false) => self.best = Win,
            (Draw, _) if self.best == Loss => self.best = Draw,
            _ => {}
        }
    }
}

type Found<State> = Result<Verdict, Error<State>>;
