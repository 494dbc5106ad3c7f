//! Two ways to keep the stack of waiting moves short, where a long path has many at each step.

use crate::theory::store::{tag, Stack};
use std::hash::Hash;

// For a search that needs every move of `state`: puts one of them on top at random.
//
// Rules tend to list moves by size, and the top one may lead to a position that is only slightly smaller. A random one
// solves a good share of the others on its way, as a pivot does in quicksort. The pick comes from the position's hash, so
// that a search which is caught in a cycle goes round the same way each time.
#[inline]
pub fn pick_at_random<Move>(moves: &mut [Move], state: &impl Hash) {
    if let count @ 2.. = moves.len() {
        // A tag is always odd, so its last bit is left out.
        moves.swap(tag(state).get() as usize / 2 % count, count - 1);
    }
}

// For a search that tries moves in order: drops them all once they are too many. A position whose moves are gone asks the
// rules again when the search is back there.
//
// It waits for twice the `capacity` of a listing, so listing again costs no more than the dropped moves did. As the table
// of `solved` positions grows, it allows a small share of that memory too.
#[inline]
pub fn drop_if_many<Move>(moves: &mut Stack<Move>, capacity: usize, solved: usize) {
    if moves.items.len() > 2 * capacity + solved / 16 {
        *moves = Stack::default();
    }
}
