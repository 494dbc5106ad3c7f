//! The sparse-space method, for games that split heaps.
//!
//! A bit mask sorts the values into two classes: common ones have an odd number of its bits, and rare ones an even
//! number. In most hard games, some mask leaves very few heaps with a rare value. A split has a common value only if
//! one part is rare, so those few splits show every common value among a heap's options. A rare value is nearly always
//! an option, and needs just one split to show it. The mask affects only the speed, never a value.

use super::rules::Kind;
use super::witnesses::Witnesses;
use super::Rules;

/// A shorter table is not worth a mask.
const FIRST_TUNING: usize = 256;
/// How many splits are tried between looks at the result.
const STRIDE: usize = 128;

/// Tells common values from rare ones.
#[derive(Clone, Copy, Debug, Default)]
struct Classes {
    mask: usize,
    /// The parity of the splitting takes, if they share one. Then the heap's parity can be a bit under the mask, since
    /// it too combines by xor.
    take_parity: Option<usize>,
}

impl Classes {
    fn key(self, heap: usize, value: usize) -> usize {
        value << 1 | self.take_parity.map_or(0, |parity| (heap ^ parity) & 1)
    }

    fn is_common(self, heap: usize, value: usize) -> bool {
        (self.key(heap, value) & self.mask).count_ones() % 2 == 1
    }
}

#[derive(Clone, Debug)]
pub(super) struct SparseSpace {
    takes: Vec<usize>,
    classes: Classes,
    /// Each rare heap and its value, in order. Empty while the mask is 0, when every split is tried.
    rare: Vec<(u32, u32)>,
    witnesses: Witnesses,
    next_tuning: usize,
    /// The last heap that had each value as an option. Its length is a power of two above every value.
    option_of: Vec<u32>,
}

impl SparseSpace {
    pub(super) fn new(rules: &Rules) -> SparseSpace {
        let takes: Vec<_> = rules.splitting_takes().map(|take| take as usize).collect();
        let take_parity = (0..2).find(|&parity| takes.iter().all(|take| take % 2 == parity));
        SparseSpace {
            next_tuning: if takes.is_empty() { usize::MAX } else { FIRST_TUNING },
            takes,
            classes: Classes { mask: 0, take_parity },
            rare: Vec::new(),
            witnesses: Witnesses::default(),
            option_of: vec![u32::MAX],
        }
    }

    /// The value of the heap after `values`. It must be called for each heap in turn.
    pub(super) fn next(&mut self, rules: &Rules, values: &[u32]) -> u32 {
        let heap = values.len();
        if heap == self.next_tuning {
            self.tune(values);
        }
        self.mark_rare_splits(rules, values);
        for option in rules.plain_moves(heap as u64) {
            self.option_of[values[option.parts[1] as usize] as usize] = heap as u32;
        }
        let mut tried = 0;
        let mut value = 0;
        while value < self.option_of.len() && self.is_option(rules, values, value, &mut tried) {
            value += 1;
        }
        if value == self.option_of.len() {
            self.option_of.resize(2 * value, u32::MAX);
        }
        if self.classes.mask != 0 && !self.classes.is_common(heap, value) {
            self.rare.push((heap as u32, value as u32));
        }
        self.witnesses.record(heap, value);
        value as u32
    }

    fn mark_rare_splits(&mut self, rules: &Rules, values: &[u32]) {
        let heap = values.len();
        let option_of = &mut self.option_of[..];
        for &take in &self.takes {
            let rest = heap.saturating_sub(take);
            let too_large = self.rare.iter().rev().take_while(|rare| rare.0 as usize >= rest).count();
            for &(part, value) in &self.rare[..self.rare.len() - too_large] {
                option_of[(value ^ values[rest - part as usize]) as usize] = heap as u32;
            }
        }
        // Grundy's game forbids the halves, which would give 0. As 0 is rare there, it will be looked for again.
        if matches!(rules.0, Kind::Grundy) && heap % 2 == 0 {
            option_of[0] = u32::MAX;
        }
    }

    /// The splits whose smaller part is up to `tried` have been marked. It goes on from there as far as it must.
    fn is_option(&mut self, rules: &Rules, values: &[u32], value: usize, tried: &mut usize) -> bool {
        let (heap, classes) = (values.len(), self.classes);
        if self.option_of[value] == heap as u32 {
            return true;
        }
        if classes.is_common(heap, value) {
            return false;
        }
        if self.witnesses.show(values, &self.takes, value, |heap| classes.is_common(heap, value)) {
            return true;
        }
        while !self.takes.is_empty() && *tried < heap / 2 && self.option_of[value] != heap as u32 {
            for &take in &self.takes {
                let last = (*tried + STRIDE).min(rules.largest_small_part(heap as u64, take as u64) as usize);
                if *tried < last {
                    let larger = &values[heap - take - last..heap - take - *tried];
                    for (small, large) in values[*tried + 1..=last].iter().zip(larger.iter().rev()) {
                        self.option_of[(small ^ large) as usize] = heap as u32;
                    }
                }
            }
            *tried += STRIDE;
        }
        self.option_of[value] == heap as u32
    }

    /// Picks the mask that leaves the fewest rare heaps.
    fn tune(&mut self, values: &[u32]) {
        let heaps = || values.iter().enumerate().skip(1).map(|(heap, &value)| (heap, value as usize));
        let mut surplus = vec![0i64; 2 * self.option_of.len()];
        for (heap, value) in heaps() {
            surplus[self.classes.key(heap, value)] += 1;
        }
        // The Walsh-Hadamard transform turns counts by key into rare less common heaps by mask.
        for bit in (0..surplus.len().ilog2()).map(|bit| 1 << bit) {
            for low in (0..surplus.len()).filter(|low| low & bit == 0) {
                let (without, with) = (surplus[low], surplus[low | bit]);
                (surplus[low], surplus[low | bit]) = (without + with, without - with);
            }
        }
        // A mask pays only if under a third of the heaps are rare.
        let useful = (0..surplus.len()).filter(|&mask| -3 * surplus[mask] > values.len() as i64);
        let mask = useful.min_by_key(|&mask| surplus[mask]).unwrap_or(0);
        if mask != self.classes.mask {
            self.classes.mask = mask;
            let rare = heaps().filter(|&(heap, value)| mask != 0 && !self.classes.is_common(heap, value));
            self.rare = rare.map(|(heap, value)| (heap as u32, value as u32)).collect();
        }
        self.witnesses = if mask == 0 { Witnesses::default() } else { Witnesses::new(values, self.option_of.len()) };
        self.next_tuning += self.next_tuning / 2;
    }
}
