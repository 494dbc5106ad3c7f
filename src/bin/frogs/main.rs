//! Frogs: each board is worth 0, a star, or plus or minus 1, 1/2 or up. So a subset's outcome depends only on the sign
//! of its number, on its ups as far as 2 either way, and on the parity of its stars.

mod counting;

use counting::{power_of_two, Binomials, Pair, MODULUS};
use lastmove::judge::{self, Natural, OrFail, Token};
use lastmove::theory::partizan::{toads::Strip, Dyadic, Game, NumberUpStar, Outcome, Player};
use proconio::input;
use std::collections::HashMap;

const HELP: &str = "\
Frogs (UOJ 342): Toads and Frogs on boards of 5 cells. Left's `L` go right and Right's `R` go left, by a step into the
gap or a hop over one opposing piece. Count the subsets of the boards by the outcome of playing them side by side.
Input:  a test number, which is ignored, and the number of cases. For each case the number of kinds of board, then
        `board copies` for each. A board is any that play from `LL_RR` can reach.
Output: how many subsets Left wins, Right wins, the first player wins and the second player wins, mod 998244353.
Limit:  20,000,000 boards in a case.";

const MAX_BOARDS: u64 = 20_000_000;

/// Every board that play can reach, with its value.
fn board_values() -> HashMap<Strip, NumberUpStar> {
    let (mut values, mut unvisited) = (HashMap::new(), vec!["LL_RR".parse::<Strip>().or_fail()]);
    while let Some(board) = unvisited.pop() {
        unvisited.extend(Player::BOTH.into_iter().flat_map(|player| board.options(player)));
        let value = board.value().or_fail().parts().expect("each board is a number with ups and a star");
        values.insert(board, value);
    }
    values
}

/// How many boards there are of each value.
#[derive(Default)]
struct Boards {
    ones: Pair,
    halves: Pair,
    ups: Pair,
    stars: u64,
    zeros: u64,
}

impl Boards {
    fn add(&mut self, NumberUpStar { number, ups, nimber }: NumberUpStar, copies: u64) {
        *match (number.numerator(), number.exponent(), ups, nimber) {
            (1, 0, 0, 0) => &mut self.ones.plus,
            (-1, 0, 0, 0) => &mut self.ones.minus,
            (1, 1, 0, 0) => &mut self.halves.plus,
            (-1, 1, 0, 0) => &mut self.halves.minus,
            (0, 0, 1, 0) => &mut self.ups.plus,
            (0, 0, -1, 0) => &mut self.ups.minus,
            (0, 0, 0, 1) => &mut self.stars,
            (0, 0, 0, 0) => &mut self.zeros,
            _ => unreachable!("no board has another value"),
        } += copies;
    }

    fn count_by_outcome(&self, binomials: &mut Binomials) -> [u64; 4] {
        let by_sign = binomials.by_sign(self.ones, self.halves);
        let by_ups = binomials.by_net_count(self.ups);
        let by_parity = self.stars.checked_sub(1).map_or([1, 0], |others| [power_of_two(others); 2]);
        let mut counts = [0; 4];
        for (sign, with_sign) in (-1..).zip(by_sign) {
            for (ups, with_ups) in (-2..).zip(by_ups) {
                for (nimber, with_parity) in (0..).zip(by_parity) {
                    let sum = Game::from_parts(NumberUpStar { number: Dyadic::from(sign), ups, nimber }).or_fail();
                    let column = match sum.outcome() {
                        Outcome::L => 0,
                        Outcome::R => 1,
                        Outcome::N => 2,
                        Outcome::P => 3,
                    };
                    counts[column] += with_sign * with_ups % MODULUS * with_parity % MODULUS;
                }
            }
        }
        counts.map(|count| count % MODULUS * power_of_two(self.zeros) % MODULUS)
    }
}

fn main() {
    judge::run_with_help(HELP, |io| {
        let (values, mut binomials) = (board_values(), Binomials::default());
        let board = Token("a board that LL_RR can reach", |token: &str| values.get(&token.parse().ok()?).copied());
        input! { from &mut *io, _test: Natural, cases: Natural }
        for _ in 0..cases {
            input! { from &mut *io, kinds: Natural }
            let (mut boards, mut room) = (Boards::default(), MAX_BOARDS);
            for _ in 0..kinds {
                input! { from &mut *io, value: with board, copies: Natural }
                room = room.checked_sub(copies).ok_or("more boards than the limit of 20,000,000 in a case").or_fail();
                boards.add(value, copies);
            }
            let [left, right, first, second] = boards.count_by_outcome(&mut binomials);
            io.answer(format_args!("{left} {right} {first} {second}"));
        }
    })
}
