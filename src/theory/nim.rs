//! Nim: a move takes any number of stones from one heap.
//!
//! The P-positions are those whose heaps xor to 0. Every move changes one heap, and so the xor. From a nonzero xor,
//! any heap that has its top bit can shrink to `heap ^ xor`, which makes it 0, and no other move does.
//!
//! Verified by `good-boy-nim` (HDU 1850). Everything is linear in the number of heaps.
//!
//! ```
//! use lastmove::theory::{nim, Outcome};
//!
//! assert_eq!(nim::outcome([5, 7, 9]), Outcome::N);
//! let moves: Vec<_> = nim::winning_moves(&[5, 7, 9]).collect();
//! assert_eq!(moves, [nim::Move { heap: 2, take: 7 }]);
//! ```

use super::Outcome;

/// Taking stones from one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The heap's index.
    pub heap: usize,
    /// How many stones go.
    pub take: u64,
}

/// The xor of the heaps. It is also the Grundy value of any sum of games that have these values.
pub fn sum(heaps: impl IntoIterator<Item = u64>) -> u64 {
    heaps.into_iter().fold(0, |sum, heap| sum ^ heap)
}

/// Who wins.
pub fn outcome(heaps: impl IntoIterator<Item = u64>) -> Outcome {
    Outcome::of_grundy(sum(heaps))
}

/// Every winning move, in the order of the heaps.
pub fn winning_moves(heaps: &[u64]) -> impl Iterator<Item = Move> + '_ {
    let sum = sum(heaps.iter().copied());
    heaps.iter().enumerate().filter_map(move |(heap, &stones)| {
        let take = stones.saturating_sub(stones ^ sum);
        (take > 0).then_some(Move { heap, take })
    })
}

/// How many winning moves there are, in one pass that stores no heap.
pub fn count_winning_moves(heaps: impl IntoIterator<Item = u64>) -> u64 {
    // The xor's top bit is known only at the end, so count the heaps for all 64 bits at once: bit b of `digits[d]` is
    // binary digit d of the count for bit b. Digits 0 to 3 stay in registers, and carry at most once in 16 heaps.
    let mut digits = [0u64; 64];
    let mut add_sixteens =
        |carry: u64, heaps_seen: u64| add(&mut digits[4..=(heaps_seen | 16).ilog2() as usize], carry);
    let count = |(mut low, mut sixteens, seen): ([u64; 4], u64, u64), heap: u64| {
        sixteens |= add(&mut low, heap);
        if seen % 16 == 15 {
            add_sixteens(std::mem::take(&mut sixteens), seen + 1);
        }
        (low, sixteens, seen + 1)
    };
    let (low, sixteens, seen) = heaps.into_iter().fold(([0; 4], 0, 0), count);
    add_sixteens(sixteens, seen);
    digits[..4].copy_from_slice(&low);

    let xor = digits[0];
    let Some(top_bit) = xor.checked_ilog2() else {
        return 0;
    };
    (0..=seen.ilog2() as usize).fold(0, |count, d| count | (digits[d] >> top_bit & 1) << d)
}

/// Adds one to each of 64 counts that `carry` has a bit for, and returns which of them overflow.
#[inline]
fn add(digits: &mut [u64], mut carry: u64) -> u64 {
    for digit in digits {
        (*digit, carry) = (*digit ^ carry, *digit & carry);
    }
    carry
}
