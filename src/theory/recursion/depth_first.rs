//! The stack that stands in for recursion.

use crate::theory::{check_deadline, memory_budget, search::Error, store::Stack, Limit};
use std::hash::Hash;

// If memory runs out deeper than this, the error says where.
pub const VERY_DEEP: usize = 100_000;

// How work on a position goes on.
pub enum Call<State, Note, Value> {
    // This position must be solved first.
    Enter(State, Note),
    Return(Value),
}

type Resumed<State, Note, Value> = Result<Call<State, Note, Value>, Error<State>>;

/// Solves a position without the call stack.
///
/// `resume` is given a position and its note: first with no value, and then with that of each position that it enters.
/// It fails at a cycle, past the deadline, and where play runs away, as [`Error::TooDeep`] says.
pub fn depth_first<State: Eq + Hash, Note, Value>(
    mut call: Call<State, Note, Value>,
    mut resume: impl FnMut(&State, &mut Note, Option<Value>) -> Resumed<State, Note, Value>,
) -> Result<Value, Error<State>> {
    let mut path = Stack::<(State, Note)>::default();
    let walk = || loop {
        let (depth, mut returned) = (path.items.len(), None);
        match call {
            // A search caught in a cycle goes round it for ever, so it meets the position at the last power of two again
            // (Brent's method). No position has to be marked.
            Call::Enter(state, _)
                if depth > 0 && path.items[(1 << depth.ilog2()) - 1].0 == state =>
            {
                return Err(Error::Cycle(state))
            }
            Call::Enter(state, _) if depth > 10_000_000.max(memory_budget() / 200) => {
                return Err(Error::TooDeep(state, depth))
            }
            Call::Enter(state, note) => {
                check_deadline()?;
                path.push_position(state, note)?;
            }
            Call::Return(value) if depth == 1 => return Ok(value),
            Call::Return(value) => {
                path.pop_position();
                returned = Some(value);
            }
        }
        let (state, note) = path.items.last_mut().expect("the root returns last");
        call = resume(state, note, returned)?;
    };
    let (result, depth) = (walk(), path.items.len().saturating_sub(1));
    if depth >= VERY_DEEP && matches!(result, Err(Error::Limit(Limit::Memory))) {
        return Err(Error::TooDeep(path.items.swap_remove(depth).0, depth));
    }
    result
}
