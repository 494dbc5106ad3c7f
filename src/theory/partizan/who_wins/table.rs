//! The transposition table of the search for who wins.
//!
//! A player who wins a sum also wins it with a positive number added. So a sum's total is split into a base and a
//! number of quarters, and sums that differ only in the quarters share an entry.

use super::sum::Sum;
use crate::theory::partizan::games::cache::{Cache, Entry};
use crate::theory::partizan::{Dyadic, Game, Player};
use crate::theory::store::Map;
use crate::theory::Limit;
use std::{hash::Hash, mem::size_of};

/// An entry's heap memory is counted in blocks of this size.
const BLOCK_BYTES: usize = 32;

/// Most sums have just one part, and need no allocation.
#[derive(Clone)]
struct SolvedSum<Position> {
    first: Option<Position>,
    role: Player,
    rest: Option<Box<OtherParts<Position>>>,
    /// The total, less some quarters.
    base: Game,
    /// The player to move wins with at least `won_from` quarters, and loses with at most `lost_up_to`.
    won_from: i8,
    lost_up_to: i8,
    blocks: u8,
}

/// The other parts, and the games.
type OtherParts<Position> = (Box<[(Position, Player)]>, Box<[Game]>);

impl<Position: Clone> Entry for SolvedSum<Position> {
    fn owned_bytes(&self) -> usize {
        BLOCK_BYTES * usize::from(self.blocks)
    }
}

impl<Position: Clone + Eq> SolvedSum<Position> {
    /// `None` for a sum that is too large to keep.
    fn new(sum: &Sum<Position>, base: Game, owned_bytes: fn(&Position) -> usize) -> Option<Self> {
        let mut owned: usize = sum
            .parts
            .iter()
            .map(|part| owned_bytes(&part.position))
            .sum();
        let mut parts = sum
            .parts
            .iter()
            .map(|part| (part.position.clone(), part.role));
        let first = parts.next();
        let rest = (parts.len() > 0 || !sum.games.is_empty()).then(|| {
            owned += 80 + parts.len() * size_of::<(Position, Player)>() + 4 * sum.games.len();
            Box::new((parts.collect(), sum.games[..].into()))
        });
        Some(SolvedSum {
            role: first.as_ref().map_or(Player::Left, |first| first.1),
            first: first.map(|first| first.0),
            rest,
            base,
            won_from: i8::MAX,
            lost_up_to: i8::MIN,
            blocks: u8::try_from((owned + BLOCK_BYTES - 1) / BLOCK_BYTES).ok()?,
        })
    }

    #[inline]
    fn is(&self, sum: &Sum<Position>, base: Game) -> bool {
        let (others, games) = self
            .rest
            .as_deref()
            .map_or((&[][..], &[][..]), |rest| (&rest.0, &rest.1));
        let first = self.first.iter().map(|position| (position, self.role));
        let parts = first.chain(others.iter().map(|(position, role)| (position, *role)));
        self.base == base
            && games == sum.games
            && parts.eq(sum.parts.iter().map(|part| (&part.position, part.role)))
    }

    fn learn(&mut self, quarters: i8, is_won: bool) {
        if is_won {
            self.won_from = quarters.min(self.won_from);
        } else {
            self.lost_up_to = quarters.max(self.lost_up_to);
        }
    }
}

pub struct TranspositionTable<Position> {
    cache: Cache<SolvedSum<Position>>,
    /// Each total as a base and some quarters.
    totals: Map<Game, (Game, i8)>,
    owned_bytes: fn(&Position) -> usize,
}

impl<Position: Clone + Eq + Hash> TranspositionTable<Position> {
    pub fn new(max_bytes: usize, owned_bytes: fn(&Position) -> usize) -> Self {
        TranspositionTable {
            cache: Cache::new(max_bytes),
            totals: Map::default(),
            owned_bytes,
        }
    }

    /// Whether the player to move wins, if that is known.
    #[inline]
    pub fn get(&mut self, sum: &Sum<Position>) -> Result<Option<bool>, Limit> {
        let (base, quarters) = self.split(sum.total)?;
        let found = self.cache.find(sum.hash(base), |entry| entry.is(sum, base));
        Ok(match found {
            Some(entry) if quarters >= entry.won_from => Some(true),
            Some(entry) if quarters <= entry.lost_up_to => Some(false),
            _ => None,
        })
    }

    /// Stores an answer whose search took this many nodes.
    pub fn insert(&mut self, sum: &Sum<Position>, is_won: bool, nodes: u64) -> Result<(), Limit> {
        let (base, quarters) = self.split(sum.total)?;
        let hash = sum.hash(base);
        if let Some(entry) = self.cache.revisit(hash, nodes, |entry| entry.is(sum, base)) {
            entry.learn(quarters, is_won);
            return Ok(());
        }
        if let Some(mut entry) = SolvedSum::new(sum, base, self.owned_bytes) {
            entry.learn(quarters, is_won);
            self.cache.insert(hash, entry, nodes);
        }
        Ok(())
    }

    #[inline]
    fn split(&mut self, total: Game) -> Result<(Game, i8), Limit> {
        if let Some(known) = self.totals.get(&total) {
            return Ok(known);
        }
        let quarters = (4.0 * total.stop(Player::Left).to_f64())
            .floor()
            .clamp(-126.0, 126.0) as i8;
        let split = match total.checked_sub(Game::number(Dyadic::new(quarters.into(), 2)?)?) {
            Ok(base) => (base, quarters),
            Err(limit) if limit.is_budget() => return Err(limit),
            Err(_) => (total, 0),
        };
        self.totals.insert(total, split)?;
        Ok(split)
    }
}
