//! What a search or a calculation refuses to do, and the memory that it may use.

use std::{cell::Cell, fmt, marker::PhantomData, mem::size_of};

/// Why a calculation was given up. Nothing is wrapped, rounded or guessed in its place, and all stays usable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// A number, a count of ups or a nimber does not fit its type.
    Overflow,
    /// The budget of [`set_memory_budget`] is spent.
    Memory,
    /// A game would be nested deeper than [`Limit::MAX_DEPTH`], or take a recursion twice as deep.
    Depth,
    /// The options of a nimber above [`Limit::MAX_NIMBER`] would have to be gone through one by one.
    Nimber,
    /// A Domineering region is larger than [`Limit::MAX_CELLS`] or [`Limit::MAX_LOOPS`] allows.
    Board,
    /// A game was to be cooled by less than 0.
    NegativeCooling,
}

impl Limit {
    /// How deeply braces may nest in a game. A number with ups and a nimber counts for nothing.
    pub const MAX_DEPTH: u32 = 1000;
    /// The largest nimber that can be added to a game other than a number with ups and a nimber.
    pub const MAX_NIMBER: u64 = 256;
    /// The most free cells in one connected region of a Domineering board.
    pub const MAX_CELLS: usize = 256;
    /// The most loops in such a region. Each free 2x2 square is one, so a 7x7 board has 36.
    pub const MAX_LOOPS: usize = 36;
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Limit::Overflow => "a number is past the limit of 127 bits (63 for ups, 64 for a nimber)",
            Limit::Memory => "the memory budget is spent",
            Limit::Depth => "a game is nested past the limit of 1000 levels",
            Limit::Nimber => "a nimber past the limit of *256 would have to be expanded",
            Limit::Board => "a region of the board is past the limit of 256 cells and 36 loops (7x7)",
            Limit::NegativeCooling => "a game cannot be cooled by less than 0",
        })
    }
}

impl std::error::Error for Limit {}

thread_local! {
    static BUDGET: Cell<usize> = const { Cell::new(2 << 30) };
    static USED: Cell<usize> = const { Cell::new(0) };
}

/// Sets how many bytes this thread's solvers and partizan games may hold in all. It starts at 2 GiB.
///
/// Memory that a position owns, as a `Vec` does, is estimated from how much the position hashes. Dropping a solver
/// gives its share back.
///
/// ```
/// use lastmove::theory::search::{set_memory_budget, Error, Limit, Solver};
///
/// set_memory_budget(1 << 20);
/// let mut endless = Solver::new(|&step: &u64, moves| moves.to(step + 1));
/// assert_eq!(endless.grundy(&0), Err(Error::Limit(Limit::Memory)));
/// ```
pub fn set_memory_budget(bytes: usize) {
    BUDGET.with(|budget| budget.set(bytes));
}

/// This thread's budget in bytes: see [`set_memory_budget`].
pub fn memory_budget() -> usize {
    BUDGET.with(Cell::get)
}

/// One owner's share of the thread's budget.
#[derive(Default)]
pub struct Account {
    bytes: usize,
    thread: PhantomData<*const ()>,
}

impl Account {
    pub fn charge(&mut self, bytes: usize) -> Result<(), Limit> {
        let total = USED.with(Cell::get).checked_add(bytes).filter(|&total| total <= memory_budget());
        let total = total.ok_or(Limit::Memory)?;
        USED.with(|used| used.set(total));
        self.bytes += bytes;
        Ok(())
    }

    pub fn refund(&mut self, bytes: usize) {
        USED.with(|used| used.set(used.get() - bytes));
        self.bytes -= bytes;
    }
}

impl Drop for Account {
    fn drop(&mut self) {
        self.refund(self.bytes);
    }
}

/// A vector that grows only within the budget.
pub struct Stack<T> {
    pub items: Vec<T>,
    account: Account,
}

impl<T> Default for Stack<T> {
    fn default() -> Self {
        Stack { items: Vec::new(), account: Account::default() }
    }
}

impl<T> Stack<T> {
    #[inline]
    pub fn push(&mut self, item: T) -> Result<(), Limit> {
        if self.items.len() == self.items.capacity() {
            self.grow()?;
        }
        self.items.push(item);
        Ok(())
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Limit> {
        let more = self.items.len() / 2 + 16;
        self.account.charge(more * size_of::<T>())?;
        self.items.try_reserve_exact(more).map_err(|_| Limit::Memory)
    }

    /// Keeps the first `length` items, and gives the rest of the memory back.
    pub fn shrink(&mut self, length: usize) {
        self.items.truncate(length);
        self.items.shrink_to_fit();
        self.account.refund(self.account.bytes.saturating_sub(length * size_of::<T>()));
    }
}
