//! The stacks that stand in for recursion, so that a game's length costs no call stack.

use super::memory::{Account, Stack};
use super::{table::owned_bytes, Error, Limit};
use std::hash::Hash;

/// A move in one component of a sum.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SumMove<State> {
    /// The component's index.
    pub component: usize,
    /// What the move leaves in its place: one position, or the parts of a split.
    pub parts: Vec<State>,
}

/// Moves, each with a label and any number of parts, in two flat stacks.
pub struct MoveList<Part, Label> {
    /// Each move's label, and how many parts it has.
    pub moves: Stack<(Label, usize)>,
    pub parts: Stack<Part>,
}

impl<Part, Label> Default for MoveList<Part, Label> {
    fn default() -> Self {
        MoveList { moves: Stack::default(), parts: Stack::default() }
    }
}

impl<Part, Label> MoveList<Part, Label> {
    pub fn push(&mut self, label: Label, parts: impl IntoIterator<Item = Part>) -> Result<(), Limit> {
        let start = self.parts.items.len();
        parts.into_iter().try_for_each(|part| self.parts.push(part))?;
        self.moves.push((label, self.parts.items.len() - start))
    }

    /// How many moves and parts there are, to come back to later.
    pub fn mark(&self) -> (usize, usize) {
        (self.moves.items.len(), self.parts.items.len())
    }

    pub fn since(&self, (moves, mut end): (usize, usize)) -> impl Iterator<Item = (&Label, &[Part])> {
        self.moves.items[moves..].iter().map(move |(label, count)| {
            end += count;
            (label, &self.parts.items[end - count..end])
        })
    }

    pub fn reverse_since(&mut self, (moves, parts): (usize, usize)) {
        self.moves.items[moves..].reverse();
        self.parts.items[parts..].reverse();
    }

    pub fn truncate(&mut self, (moves, parts): (usize, usize)) {
        self.moves.items.truncate(moves);
        self.parts.items.truncate(parts);
    }
}

/// The positions that wait for an answer, from the root down, each with what the search notes about it.
pub struct Path<State, Note> {
    pub steps: Stack<(State, Note)>,
    /// For the memory that these positions, and those listed as their options, own.
    account: Account,
    charges: Stack<usize>,
}

impl<State, Note> Default for Path<State, Note> {
    fn default() -> Self {
        Path { steps: Stack::default(), account: Account::default(), charges: Stack::default() }
    }
}

impl<State: Eq + Hash, Note> Path<State, Note> {
    pub fn push(&mut self, state: State, note: Note, waiting_options: usize) -> Result<(), Error<State>> {
        // A search caught in a cycle goes round it for ever, so it meets the position at the last power of two again
        // (Brent's method). No position has to be marked.
        let landmark = self.steps.items.len().checked_ilog2().map(|log| &self.steps.items[(1 << log) - 1].0);
        if landmark == Some(&state) {
            return Err(Error::Cycle(state));
        }
        if std::mem::needs_drop::<State>() {
            let bytes = owned_bytes(&state).saturating_mul(waiting_options + 1);
            self.account.charge(bytes)?;
            self.charges.push(bytes)?;
        }
        Ok(self.steps.push((state, note))?)
    }

    pub fn pop(&mut self) -> Option<(State, Note)> {
        if let Some(bytes) = self.charges.items.pop() {
            self.account.refund(bytes);
        }
        self.steps.items.pop()
    }
}
