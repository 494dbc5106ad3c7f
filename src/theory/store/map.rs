//! Hash tables within the memory budget.
//!
//! A hit costs one multiplication and one cache line.

use super::{Account, Stack};
use crate::theory::Limit;
use std::hash::{Hash, Hasher};
use std::{mem, num::NonZeroU32};

struct FastHasher(u64);

impl Hasher for FastHasher {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let short = |_| chunk.iter().rfold(0, |word, &it| word << 8 | it as u64);
            let word = chunk.try_into().map_or_else(short, u64::from_le_bytes);
            // 2^64 over the golden ratio spreads consecutive keys evenly.
            self.0 = (self.0.rotate_left(26) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

// The top bits of a key's hash. Kept beside each entry, they spare most comparisons and all rehashing.
#[inline]
pub fn tag(key: &impl Hash) -> NonZeroU32 {
    let mut hasher = FastHasher(0);
    key.hash(&mut hasher);
    NonZeroU32::MIN | (hasher.0 >> 32) as u32
}

type Entry<Key, Value> = (NonZeroU32, Key, Value);

// Linear probing, at most half full while memory lasts.
#[derive(Debug)]
pub struct Map<Key, Value> {
    slots: Stack<Option<Entry<Key, Value>>>,
    entries: usize,
    // For what the keys own.
    account: Account,
}

impl<Key, Value> Default for Map<Key, Value> {
    fn default() -> Self {
        Map {
            slots: Stack::default(),
            entries: 0,
            account: Account::default(),
        }
    }
}

impl<Key: Eq + Hash, Value: Copy> Map<Key, Value> {
    #[inline]
    pub fn get(&self, key: &Key) -> Option<Value> {
        // A table that is not in use costs no hashing.
        if self.slots.items.is_empty() {
            return None;
        }
        Some(self.slots.items[self.find(tag(key), key).ok()?].as_ref()?.2)
    }

    // Adds a key, or changes its value.
    pub fn insert(&mut self, key: Key, value: Value) -> Result<(), Limit> {
        let slots = self.slots.items.len();
        if 2 * self.entries >= slots && self.grow().is_err() && self.entries >= slots / 4 * 3 {
            return Err(Limit::Memory);
        }
        let tag = tag(&key);
        let (Ok(slot) | Err(slot)) = self.find(tag, &key);
        if self.slots.items[slot].is_none() {
            self.account.hold(&key)?;
            self.entries += 1;
        }
        self.slots.items[slot] = Some((tag, key, value));
        Ok(())
    }

    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.slots.items.iter().flatten().map(|entry| &entry.1)
    }

    pub fn len(&self) -> usize {
        self.entries
    }

    // The slot that has `key`, or else the free one for it.
    #[inline]
    fn find(&self, tag: NonZeroU32, key: &Key) -> Result<usize, usize> {
        let slots = &self.slots.items;
        let mut slot = ((u64::from(tag.get()) * slots.len() as u64) >> 32) as usize;
        while let Some(Some(entry)) = slots.get(slot) {
            if entry.0 == tag && entry.1 == *key {
                return Ok(slot);
            }
            slot = (slot + 1) & (slots.len() - 1);
        }
        Err(slot)
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Limit> {
        let (mut slots, length) = (Stack::default(), self.slots.items.len().max(8) * 2);
        u32::try_from(length).or(Err(Limit::Memory))?;
        slots.reserve(length)?;
        slots.items.resize_with(length, || None);
        for entry in mem::replace(&mut self.slots, slots)
            .items
            .into_iter()
            .flatten()
        {
            let (Ok(slot) | Err(slot)) = self.find(entry.0, &entry.1);
            self.slots.items[slot] = Some(entry);
        }
        Ok(())
    }
}

// The number of a key.
pub type Id = u32;

/// Numbers each distinct key, from 0 up.
pub struct Register<Key> {
    ids: Map<Key, Id>,
    keys: Stack<Key>,
    account: Account,
}

impl<Key> Default for Register<Key> {
    fn default() -> Self {
        Register {
            ids: Map::default(),
            keys: Stack::default(),
            account: Account::default(),
        }
    }
}

impl<Key: Clone + Eq + Hash> Register<Key> {
    pub fn find(&self, key: &Key) -> Option<Id> {
        self.ids.get(key)
    }

    pub fn id(&mut self, key: &Key) -> Result<Id, Limit> {
        if let Some(id) = self.find(key) {
            return Ok(id);
        }
        let id = Id::try_from(self.keys().len()).map_err(|_| Limit::Memory)?;
        self.account.hold(key)?;
        self.keys.push(key.clone())?;
        self.ids.insert(key.clone(), id)?;
        Ok(id)
    }

    /// The keys, by their numbers.
    pub fn keys(&self) -> &[Key] {
        &self.keys.items
    }
}
