//! A thread's memory budget.

use crate::theory::Limit;
use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{cell::Cell, hint::black_box, mem::size_of};

thread_local! {
    static BUDGET: Cell<usize> = const { Cell::new(2 << 30) };
    // The bytes in use. The count is leaked to outlive the thread, as their owner may be dropped on another.
    static SPENT: &'static AtomicUsize = Box::leak(Box::default());
}

/// Sets how many bytes this thread's solvers and partizan games may hold in all.
///
/// It starts at 2 GiB. It counts the capacity of the library's tables and stacks, and what the positions in them own, as
/// a `Vec` does, estimated from the bytes that they hash. It does not count your own data, or what a question returns.
/// Dropping a game gives its share back. A game that has moved to another thread takes its share along as it grows.
///
/// ```
/// use lastmove::theory::search::{Error, Rules};
/// use lastmove::theory::{set_memory_budget, Limit};
///
/// set_memory_budget(1 << 20);
/// let mut endless = Rules::new(|&step: &u64, turn| turn.to(step + 1));
/// assert_eq!(endless.grundy(&0), Err(Error::Limit(Limit::Memory)));
/// ```
pub fn set_memory_budget(bytes: usize) {
    BUDGET.with(|budget| budget.set(bytes));
}

/// This thread's budget in bytes.
///
/// See [`set_memory_budget`].
pub fn memory_budget() -> usize {
    BUDGET.with(Cell::get)
}

/// How many bytes of this thread's budget are spent.
pub fn memory_in_use() -> usize {
    SPENT.with(|spent| spent.load(Relaxed))
}

/// One owner's share of the thread's budget.
#[derive(Debug, Default)]
pub struct Account {
    bytes: usize,
    spent: Option<&'static AtomicUsize>,
}

impl Account {
    // Pays for `count` items until it is dropped.
    pub fn of<Item>(count: usize) -> Result<Account, Limit> {
        let mut account = Account::default();
        account.charge(count.saturating_mul(size_of::<Item>()))?;
        Ok(account)
    }

    pub fn charge(&mut self, bytes: usize) -> Result<(), Limit> {
        // What it holds may have been charged on another thread, and moves to this one.
        let (held, spent) = (self.bytes, SPENT.with(|spent| *spent));
        self.refund(held);
        let is_granted = bytes <= memory_budget().saturating_sub(spent.load(Relaxed) + held);
        self.bytes = if is_granted { held + bytes } else { held };
        self.spent.insert(spent).fetch_add(self.bytes, Relaxed);
        is_granted.then_some(()).ok_or(Limit::Memory)
    }

    pub fn refund(&mut self, bytes: usize) {
        if let (Some(spent), 1..) = (self.spent, bytes) {
            spent.fetch_sub(bytes, Relaxed);
            self.bytes -= bytes;
        }
    }

    // Charges or refunds, so that it holds `bytes`.
    pub fn resize(&mut self, bytes: usize) -> Result<(), Limit> {
        match bytes.checked_sub(self.bytes) {
            Some(more) => self.charge(more)?,
            None => self.refund(self.bytes - bytes),
        }
        Ok(())
    }

    // Charges for what a position owns.
    #[inline]
    pub fn hold(&mut self, state: &impl Hash) -> Result<(), Limit> {
        let bytes = heap_size(state);
        if bytes == 0 {
            return Ok(());
        }
        // Cloning a position aborts if the system refuses. So after each 16 KB, see that it would grant far more.
        let is_due = (self.bytes + bytes) >> 14 > self.bytes >> 14;
        let margin = usize::from(is_due) * ((4 << 20) + 2 * bytes);
        let granted = black_box(&mut Vec::<u8>::new()).try_reserve(margin);
        granted.or(Err(Limit::Memory))?;
        self.charge(bytes)
    }
}

// Cloning cannot fail, so a copy starts empty, and is charged at its first `resize`.
impl Clone for Account {
    fn clone(&self) -> Account {
        Account::default()
    }
}

impl Drop for Account {
    #[inline(never)]
    fn drop(&mut self) {
        self.refund(self.bytes);
    }
}

// Estimates a position's heap size from the bytes that it hashes.
#[inline(always)]
pub fn heap_size<State: Hash>(state: &State) -> usize {
    if !std::mem::needs_drop::<State>() {
        return 0;
    }
    let mut counter = ByteCounter(0);
    state.hash(&mut counter);
    counter.0.max(32)
}

struct ByteCounter(usize);

macro_rules! count {
    ($($write:ident: $integer:ty),*) => {$(
        fn $write(&mut self, _: $integer) {
            self.0 += size_of::<$integer>();
        }
    )*};
}

impl Hasher for ByteCounter {
    // Each text or vector of integers comes as one slice. It has a pointer, a capacity and the allocator's overhead.
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.len().max(16) + 32;
    }

    count!(write_u8: u8, write_u16: u16, write_u32: u32, write_u64: u64, write_u128: u128, write_usize: usize);

    fn finish(&self) -> u64 {
        0
    }
}
