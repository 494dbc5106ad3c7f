//! Counts subsets by their total, modulo a prime.

pub const MODULUS: u64 = 998_244_353;

/// How many things there are of some value, and how many of its negative.
///
/// Picking a positive thing and leaving a negative one both raise the total by one step. So `C(plus + minus, minus +
/// net)` subsets have `net` more positive things than negative ones.
#[derive(Clone, Copy, Default)]
pub struct Pair {
    pub plus: u64,
    pub minus: u64,
}

fn power(base: u64, exponent: u64) -> u64 {
    let step = |result: u64, bit: u32| result * result % MODULUS * [1, base][(exponent >> bit & 1) as usize] % MODULUS;
    (0..u64::BITS - exponent.leading_zeros()).rev().fold(1, step)
}

pub fn power_of_two(exponent: u64) -> u64 {
    power(2, exponent)
}

/// Adds a product of two residues to a sum of such, without dividing.
fn accumulate(sum: u64, product: u64) -> u64 {
    (sum + product).min((sum + product).wrapping_sub(8 * MODULUS * MODULUS))
}

#[derive(Default)]
pub struct Binomials {
    inverse_factorials: Vec<u32>,
}

/// One row of Pascal's triangle. Its terms leave out the common factor `n!`.
struct Row<'a>(&'a [u32]);

impl Row<'_> {
    fn size(&self) -> usize {
        self.0.len() - 1
    }

    fn term(&self, chosen: usize) -> u64 {
        self.size().checked_sub(chosen).map_or(0, |rest| u64::from(self.0[chosen]) * u64::from(self.0[rest]))
    }

    fn sum_below(&self, end: usize) -> u64 {
        let products =
            self.0.iter().zip(self.0.iter().rev()).map(|(&first, &second)| u64::from(first) * u64::from(second));
        (products.take(end).map(u128::from).sum::<u128>() % u128::from(MODULUS)) as u64
    }

    /// Puts the common factor back.
    fn scale(&self, sum: u64) -> u64 {
        sum % MODULUS * power(self.0[self.size()].into(), MODULUS - 2) % MODULUS
    }
}

impl Binomials {
    fn rows<const COUNT: usize>(&mut self, pairs: [Pair; COUNT]) -> [Row<'_>; COUNT] {
        let sizes = pairs.map(|pair| (pair.plus + pair.minus) as usize);
        let (known, needed) = (self.inverse_factorials.len(), sizes.iter().max().map_or(0, |size| size + 1));
        if needed > known {
            let start = self.inverse_factorials.last().map_or(1, |&inverse| power(inverse.into(), MODULUS - 2));
            let factorial = (known.max(1)..needed).fold(start, |product, factor| product * factor as u64 % MODULUS);
            let mut inverse = power(factorial, MODULUS - 2);
            self.inverse_factorials.resize(needed, 0);
            for factor in (known..needed).rev() {
                self.inverse_factorials[factor] = inverse as u32;
                inverse = inverse * factor as u64 % MODULUS;
            }
        }
        sizes.map(|size| Row(&self.inverse_factorials[..=size]))
    }

    /// How many subsets have a net count of at most -2, of -1, 0 and 1, and of at least 2.
    pub fn by_net_count(&mut self, things: Pair) -> [u64; 5] {
        let ([row], even) = (self.rows([things]), things.minus as usize);
        let one_under = even.checked_sub(1).map_or(0, |chosen| row.term(chosen));
        let sums = [row.sum_below(even.saturating_sub(1)), one_under, row.term(even), row.term(even + 1), 0];
        with_remainder(sums.map(|sum| row.scale(sum)), row.size())
    }

    /// How many subsets have a total below 0, of 0 and above 0.
    pub fn by_sign(&mut self, ones: Pair, halves: Pair) -> [u64; 3] {
        let even = (2 * ones.minus + halves.minus) as usize;
        let [ones, halves] = self.rows([ones, halves]);
        // With `chosen` steps of one, the total is 0 at `even - 2 * chosen` steps of a half. While that is more than
        // there are, it is negative whatever the halves do.
        let (first, last) = ((even + 1).saturating_sub(halves.size()) / 2, ones.size().min(even / 2));
        let mut fewer_halves = halves.sum_below(even - 2 * last);
        let (mut below, mut zero) = (0, 0);
        for chosen in (first..=last).rev() {
            let (ways, balancing) = (ones.term(chosen) % MODULUS, halves.term(even - 2 * chosen));
            below = accumulate(below, ways * fewer_halves);
            zero = accumulate(zero, ways * (balancing % MODULUS));
            fewer_halves = (fewer_halves + balancing + halves.term(even - 2 * chosen + 1)) % MODULUS;
        }
        let surely_below = ones.sum_below(first) * power_of_two(halves.size() as u64);
        let sums = [halves.scale(below) + surely_below, halves.scale(zero), 0];
        with_remainder(sums.map(|sum| ones.scale(sum)), ones.size() + halves.size())
    }
}

/// Fills in the last count, so that the counts cover all subsets of so many things.
fn with_remainder<const COUNT: usize>(mut counts: [u64; COUNT], things: usize) -> [u64; COUNT] {
    counts[COUNT - 1] = (power_of_two(things as u64) + MODULUS - counts.iter().sum::<u64>() % MODULUS) % MODULUS;
    counts
}
