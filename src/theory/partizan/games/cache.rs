//! The storage of a transposition table, within a fixed number of bytes. A full bucket drops the entry whose search was
//! smallest.
//!
//! Keys are kept whole, so two positions that hash alike are never mistaken for each other.

use crate::theory::store::{Account, Stack};
use std::mem::{size_of, take};

const WAYS: usize = 8;

/// The hashes and costs of a bucket's entries. They lie apart from the entries, so that a miss reads only this.
#[derive(Clone, Copy, Default)]
struct Bucket {
    hashes: [u32; WAYS],
    /// The bit length of each entry's node count, or 0 for an empty slot.
    costs: [u8; WAYS],
}

pub trait Entry: Clone {
    /// The memory that it holds beyond its own size.
    fn owned_bytes(&self) -> usize;
}

pub struct Cache<T> {
    buckets: Stack<Bucket>,
    entries: Stack<Option<T>>,
    filled: usize,
    /// The most bytes that it may hold. While it grows, it holds half as much again.
    max_bytes: usize,
    owned_bytes: usize,
    charged_bytes: usize,
    account: Account,
}

impl<T: Entry> Cache<T> {
    pub fn new(max_bytes: usize) -> Self {
        Cache {
            buckets: Stack::default(),
            entries: Stack::default(),
            filled: 0,
            max_bytes,
            owned_bytes: 0,
            charged_bytes: 0,
            account: Account::default(),
        }
    }

    #[inline]
    fn bucket_of(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.buckets.items.len() as u64) >> 32) as usize
    }

    #[inline]
    fn place_of(&self, hash: u32, is_wanted: impl Fn(&T) -> bool) -> Option<usize> {
        let bucket_of = self.bucket_of(hash);
        let hashes = &self.buckets.items.get(bucket_of)?.hashes;
        let mut matches =
            (0..WAYS).fold(0, |bits, way| bits | u32::from(hashes[way] == hash) << way);
        while matches != 0 {
            let place = bucket_of * WAYS + matches.trailing_zeros() as usize;
            if self.entries.items[place].as_ref().is_some_and(&is_wanted) {
                return Some(place);
            }
            matches &= matches - 1;
        }
        None
    }

    #[inline]
    pub fn find(&self, hash: u32, is_wanted: impl Fn(&T) -> bool) -> Option<&T> {
        self.entries.items[self.place_of(hash, is_wanted)?].as_ref()
    }

    /// Finds an entry to update after another search, of `nodes` nodes.
    pub fn revisit(
        &mut self,
        hash: u32,
        nodes: u64,
        is_wanted: impl Fn(&T) -> bool,
    ) -> Option<&mut T> {
        let place = self.place_of(hash, is_wanted)?;
        let old = &mut self.buckets.items[place / WAYS].costs[place % WAYS];
        *old = cost(nodes).max(*old);
        self.entries.items[place].as_mut()
    }

    /// Adds an entry whose search took `nodes` nodes, unless memory is short.
    pub fn insert(&mut self, hash: u32, entry: T, nodes: u64) {
        if 2 * self.filled >= self.entries.items.len() {
            self.grow();
        }
        if !self.entries.items.is_empty() && self.charge(entry.owned_bytes()) {
            self.place(hash, entry, cost(nodes));
        }
    }

    fn place(&mut self, hash: u32, entry: T, cost: u8) {
        let bucket_of = self.bucket_of(hash);
        let bucket = &mut self.buckets.items[bucket_of];
        let way = (0..WAYS).min_by_key(|&way| bucket.costs[way]).unwrap_or(0);
        (bucket.hashes[way], bucket.costs[way]) = (hash, cost);
        match self.entries.items[bucket_of * WAYS + way].replace(entry) {
            Some(forgotten) => self.owned_bytes -= forgotten.owned_bytes(),
            None => self.filled += 1,
        }
    }

    fn bytes(buckets: usize) -> usize {
        buckets * (size_of::<Bucket>() + WAYS * size_of::<Option<T>>())
    }

    /// Charges the heap memory of a new entry, and tells whether it fits.
    #[inline]
    fn charge(&mut self, bytes: usize) -> bool {
        if self.owned_bytes + bytes > self.charged_bytes {
            let extra = bytes + self.charged_bytes / 64;
            let total = Self::bytes(self.buckets.items.len()) + self.charged_bytes + extra;
            if total > self.max_bytes || self.account.charge(extra).is_err() {
                self.forget_the_cheaper_half();
                return false;
            }
            self.charged_bytes += extra;
        }
        self.owned_bytes += bytes;
        true
    }

    #[cold]
    fn forget_the_cheaper_half(&mut self) {
        let costs = || self.buckets.items.iter().flat_map(|bucket| bucket.costs);
        let total: u64 = costs().map(u64::from).sum();
        let mean = total / self.filled.max(1) as u64;
        for (place, entry) in self.entries.items.iter_mut().enumerate() {
            let cost = &mut self.buckets.items[place / WAYS].costs[place % WAYS];
            if u64::from(*cost) <= mean {
                *cost = 0;
                let Some(forgotten) = entry.take() else {
                    continue;
                };
                self.owned_bytes -= forgotten.owned_bytes();
                self.filled -= 1;
            }
        }
    }

    /// Doubles the table, or grows it to `max_bytes`, unless that would add less than a quarter.
    fn grow(&mut self) {
        let old = self.buckets.items.len();
        let owned_by_bucket = self.owned_bytes / self.filled.max(1) * WAYS;
        let length = (self.max_bytes / (Self::bytes(1) + owned_by_bucket)).min(2 * old + 8);
        if length <= old + old / 4 {
            return;
        }
        let (Ok(buckets), Ok(entries)) = (
            Stack::filled(length, Bucket::default()),
            Stack::filled(length * WAYS, None),
        ) else {
            self.max_bytes = self
                .max_bytes
                .min(Self::bytes(old) + 2 * self.charged_bytes);
            return;
        };
        let old_buckets = std::mem::replace(&mut self.buckets, buckets);
        let mut old_entries = std::mem::replace(&mut self.entries, entries);
        self.filled = 0;
        for (place, entry) in take(&mut old_entries.items).into_iter().enumerate() {
            if let Some(entry) = entry {
                let Bucket { hashes, costs } = &old_buckets.items[place / WAYS];
                self.place(hashes[place % WAYS], entry, costs[place % WAYS]);
            }
        }
    }
}

fn cost(nodes: u64) -> u8 {
    (nodes | 1).ilog2() as u8 + 1
}
