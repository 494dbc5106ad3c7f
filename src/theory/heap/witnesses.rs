//! Finds splits of a wanted value for 64 heaps at once.
//!
//! Take a frequent value, and a small heap whose value xors with it to the wanted one. Shift the bitmap of the heaps
//! that have the frequent value by that small heap: it now marks heaps that can split to the wanted value. A few dozen
//! such probes cover a block of 64 heaps. Whatever they miss is left to a full search.

/// How many of the most frequent values have a bitmap.
const BITMAPS: usize = 16;
/// The most probes for one value.
const MAX_PROBES: usize = 1024;
const BLOCK: usize = u64::BITS as usize;

#[derive(Clone, Debug, Default)]
pub(super) struct Witnesses {
    /// Which bitmap each value has.
    bitmap_of: Vec<Option<u8>>,
    /// A word of every bitmap for each block.
    blocks: Vec<[u64; BITMAPS]>,
    /// By wanted value.
    searches: Vec<Search>,
}

#[derive(Clone, Debug, Default)]
struct Search {
    /// How far to shift which bitmap.
    probes: Vec<(u32, u8)>,
    /// How many small heaps have been looked at for probes.
    parts_tried: usize,
    /// The last block probed, and its heaps that need no further search.
    block: usize,
    covered: u64,
}

impl Witnesses {
    /// `bound` is a power of two above every value.
    pub(super) fn new(values: &[u32], bound: usize) -> Witnesses {
        let mut counts = vec![0usize; bound];
        for &value in &values[values.len() / 2..] {
            counts[value as usize] += 1;
        }
        let mut frequent: Vec<usize> = (0..bound).collect();
        frequent.sort_by_key(|&value| std::cmp::Reverse(counts[value]));
        let mut bitmap_of = vec![None; bound];
        for (bitmap, &value) in frequent.iter().take(BITMAPS).enumerate() {
            bitmap_of[value] = (4 * counts[value] > counts[frequent[0]]).then_some(bitmap as u8);
        }
        let mut witnesses = Witnesses { bitmap_of, blocks: Vec::new(), searches: vec![Search::default(); bound] };
        for (heap, &value) in values.iter().enumerate() {
            witnesses.record(heap, value as usize);
        }
        witnesses
    }

    /// Notes the value of the next heap.
    pub(super) fn record(&mut self, heap: usize, value: usize) {
        if heap % BLOCK == 0 && !self.searches.is_empty() {
            self.blocks.push([0; BITMAPS]);
        }
        if let Some(&Some(bitmap)) = self.bitmap_of.get(value) {
            self.blocks[heap / BLOCK][usize::from(bitmap)] |= 1 << (heap % BLOCK);
        }
    }

    /// Whether a probe shows that the heap after `values` can split to `value`.
    ///
    /// `is_exempt` names heaps, by parity alone, for which this value will not be asked.
    pub(super) fn show(
        &mut self,
        values: &[u32],
        takes: &[usize],
        value: usize,
        is_exempt: impl Fn(usize) -> bool,
    ) -> bool {
        let Some(search) = self.searches.get_mut(value) else {
            return false;
        };
        let (block, lane) = (values.len() / BLOCK, values.len() % BLOCK);
        if search.block != block {
            let exempt = |parity| if is_exempt(parity) { (u64::MAX / 3) << parity } else { 0 };
            let mut covered = exempt(0) | exempt(1) | ((1 << lane) - 1);
            let mut used = 0;
            loop {
                for &(shift, bitmap) in &search.probes[used..] {
                    let start = block * BLOCK - shift as usize;
                    let word = |block: usize| u128::from(self.blocks[block][usize::from(bitmap) % BITMAPS]);
                    covered |= ((word(start / BLOCK + 1) << BLOCK | word(start / BLOCK)) >> (start % BLOCK)) as u64;
                    if covered == u64::MAX {
                        break;
                    }
                }
                used = search.probes.len();
                // The small part is over a block, so the large one is known; and it is the smaller, so they differ.
                let part = BLOCK + 1 + search.parts_tried;
                if covered == u64::MAX || used >= MAX_PROBES || part + BLOCK > values.len() / 2 {
                    break;
                }
                search.parts_tried += 1;
                if let Some(&Some(bitmap)) = self.bitmap_of.get(values[part] as usize ^ value) {
                    search.probes.extend(takes.iter().map(|take| ((part + take) as u32, bitmap)));
                }
            }
            (search.block, search.covered) = (block, covered);
        }
        search.covered >> lane & 1 == 1
    }
}
