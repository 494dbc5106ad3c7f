//! All that the rules said of one position.

use crate::theory::store::{Map, Stack};
use crate::theory::{graph::Verdict, Limit};
use std::{hash::Hash, ops::ControlFlow};

// A move's points, extra turn and owner.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terms {
    pub points: i64,
    pub again: bool,
    // Whether Left may not make it, and whether Right may not.
    pub is_barred: [bool; 2],
    // The xor of the parts that are not listed, since their Grundy values are known.
    pub nimber: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum End {
    Verdict(Verdict),
    Score(i64),
}

// A position that a move leaves, and how many copies of it.
pub type Part<State> = (State, u64);

#[allow(clippy::type_complexity)]
#[derive(Debug)]
pub struct Listing<State> {
    // Each move's terms, and how many of the parts are its own.
    pub moves: Stack<(Terms, usize)>,
    pub parts: Stack<Part<State>>,
    // For each branch of a chance: the index of its move, its probability, its terms, and where it leads.
    pub branches: Stack<(usize, f64, Terms, ControlFlow<End, State>)>,
    // The search for Grundy values lends its table. A move whose parts are all in it is not listed: its value goes on
    // `options`, which is several times faster.
    pub grundies: Map<State, u32>,
    pub options: Stack<u32>,
    // The closure cannot return an error, so it waits here.
    pub failure: Result<(), Limit>,
}

impl<State: Eq + Hash> Listing<State> {
    pub fn new() -> Self {
        Listing {
            moves: Stack::default(),
            parts: Stack::default(),
            branches: Stack::default(),
            grundies: Map::default(),
            options: Stack::default(),
            failure: Ok(()),
        }
    }

    // The `options` stay, since they are those of all positions on the path.
    pub fn clear(&mut self) {
        self.moves.items.clear();
        self.parts.items.clear();
        self.branches.items.clear();
        self.failure = Ok(());
    }

    // Lists a move that leaves `parts`, and tells whether that is one copy of one position, as with a plain move.
    #[inline(always)]
    pub fn push(&mut self, mut terms: Terms, parts: impl IntoIterator<Item = Part<State>>) -> bool {
        let (mut count, mut all_copies) = (0, 0u64);
        for (part, copies) in parts.into_iter().filter(|part| part.1 > 0) {
            all_copies = all_copies.saturating_add(copies);
            if let Some(value) = self.grundies.get(&part) {
                terms.nimber ^= value * (copies % 2) as u32;
            } else {
                count += 1;
                self.attempt(|listing| listing.parts.push((part, copies)));
            }
        }
        // Only the Grundy search reads `options`, so a move that leaves no part at all is listed.
        self.attempt(|listing| match (count, all_copies) {
            (0, 1..) => listing.options.push(terms.nimber),
            _ => listing.moves.push((terms, count)),
        });
        all_copies == 1
    }

    // Does some listing, and keeps its error.
    #[inline(always)]
    pub fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Limit>) {
        if let Err(limit) = work(self) {
            self.failure = Err(limit);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Terms, &[Part<State>])> {
        let mut end = 0;
        self.moves.items.iter().map(move |&(terms, count)| {
            end += count;
            (terms, &self.parts.items[end - count..end])
        })
    }
}

impl Terms {
    /// Whether either player may make the move.
    #[inline(always)]
    pub fn is_impartial(self) -> bool {
        self.is_barred == [false; 2]
    }
}

impl End {
    // The verdict that the rules declared, or else `stuck`.
    pub fn verdict_or(self, stuck: Verdict) -> Verdict {
        match self {
            End::Verdict(verdict) => verdict,
            End::Score(_) => stuck,
        }
    }

    pub fn points(self) -> i64 {
        match self {
            End::Score(points) => points,
            End::Verdict(_) => 0,
        }
    }
}
