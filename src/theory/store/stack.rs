//! A vector within the memory budget.

use super::{heap_size, Account};
use crate::theory::Limit;
use std::{hash::Hash, mem::size_of};

#[derive(Debug)]
pub struct Stack<T> {
    pub items: Vec<T>,
    account: Account,
}

impl<T> Default for Stack<T> {
    fn default() -> Self {
        Stack {
            items: Vec::new(),
            account: Account::default(),
        }
    }
}

impl<T> Stack<T> {
    // A stack of `length` copies of `item`.
    pub fn filled(length: usize, item: T) -> Result<Self, Limit>
    where
        T: Clone,
    {
        let mut stack = Stack::default();
        stack.reserve(length)?;
        stack.items.resize(length, item);
        Ok(stack)
    }

    #[inline]
    pub fn push(&mut self, item: T) -> Result<(), Limit> {
        if self.items.len() == self.items.capacity() {
            self.grow()?;
        }
        self.items.push(item);
        Ok(())
    }

    pub fn extend(&mut self, items: &[T]) -> Result<(), Limit>
    where
        T: Clone,
    {
        while self.items.capacity() - self.items.len() < items.len() {
            self.grow()?;
        }
        self.items.extend_from_slice(items);
        Ok(())
    }

    // It grows by less where more is refused, so that nearly all of a budget can be used.
    #[cold]
    fn grow(&mut self) -> Result<(), Limit> {
        let length = self.items.capacity();
        self.reserve(length + length / 4 + 16)
            .or_else(|_| self.reserve(length + length / 16 + 1))
    }

    pub fn reserve(&mut self, length: usize) -> Result<(), Limit> {
        let Stack { items, account } = self;
        let bytes = size_of::<T>().saturating_mul(length.saturating_sub(items.capacity()));
        account.charge(bytes)?;
        if items
            .try_reserve_exact(length.saturating_sub(items.len()))
            .is_err()
        {
            account.refund(bytes);
            return Err(Limit::Memory);
        }
        Ok(())
    }

    // Keeps `length` items, and frees the rest.
    pub fn shrink(&mut self, length: usize) {
        let capacity = self.items.capacity();
        self.items.truncate(length);
        self.items.shrink_to_fit();
        self.account
            .refund((capacity - self.items.capacity()) * size_of::<T>());
    }
}

// These count what the positions own too.
impl<State: Hash, Note> Stack<(State, Note)> {
    pub fn push_position(&mut self, state: State, note: Note) -> Result<(), Limit> {
        self.account.hold(&state)?;
        self.push((state, note))
    }

    pub fn pop_position(&mut self) -> (State, Note) {
        let top = self.items.pop().expect("a position was pushed");
        self.account.refund(heap_size(&top.0));
        // A table grows as a long path unwinds, and can use its memory.
        if self.items.capacity() > self.items.len() / 2 * 3 + 64 {
            self.shrink(self.items.len());
        }
        top
    }
}
