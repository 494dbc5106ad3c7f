//! The outcome of a sum that may be too large to form.

use super::{Dyadic, Game, Limit, Outcome, Player};
use std::collections::HashMap;

/// Distinct games, each with its number of copies.
type Tally = Vec<(Game, i64)>;

/// Who wins `games` played side by side. The sum is formed only if nothing cheaper decides.
///
/// 1. Play stops within the hottest part's temperature of the total mean, so a total beyond that decides. If each
///    part is a number plus an infinitesimal, any total of the numbers but 0 does.
/// 2. If each part is a number plus an all-small game, a total atomic weight of at least 2, or at most -2, decides.
///
/// ```
/// use lastmove::theory::partizan::{outcome_of_sum, Game, Outcome};
///
/// let parts: [Game; 3] = ["1 + {^2|v}".parse()?, "-1*".parse()?, "{0|*,*2}".parse()?];
/// assert_eq!(outcome_of_sum(parts.repeat(10_000))?, Outcome::L);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn outcome_of_sum(games: impl IntoIterator<Item = Game>) -> Result<Outcome, Limit> {
    let games = tally(games.into_iter().map(|game| (game, 1)));
    if let Some(player) = ahead_on_means(&games, 0)? {
        return Ok(Outcome::won_by(player));
    }
    if let Some(weights) = weights(&games)? {
        if let Some(player) = ahead_on_means(&weights, 2)? {
            return Ok(Outcome::won_by(player));
        }
        let weight = sum(&weights)?;
        for player in Player::BOTH {
            if weight.beats(player, Game::number(player.view(2).into())?)? {
                return Ok(Outcome::won_by(player));
            }
        }
    }
    Ok(sum(&games)?.outcome())
}

fn tally(games: impl IntoIterator<Item = (Game, i64)>) -> Tally {
    let (mut tally, mut places) = (Tally::new(), HashMap::new());
    for (game, copies) in games {
        let place = *places.entry(game).or_insert(tally.len());
        tally.resize(places.len(), (game, 0));
        tally[place].1 += copies;
    }
    tally
}

/// The player whose lead in the sum is sure to be more than `margin`.
fn ahead_on_means(games: &Tally, margin: i32) -> Result<Option<Player>, Limit> {
    let (mut mean, mut hottest) = (Dyadic::ZERO, Dyadic::ZERO);
    for &(game, copies) in games {
        let mast = game.thermograph()?.mast();
        mean = mean.checked_add(mast.value.checked_mul(copies.into())?)?;
        hottest = hottest.max(mast.temperature);
    }
    let needed = hottest.checked_add(margin.into())?;
    Ok(Player::BOTH.into_iter().find(|player| player.view(mean) > needed))
}

/// The atomic weights of the games without their numbers, if all have one.
fn weights(games: &Tally) -> Result<Option<Tally>, Limit> {
    let mut weights = Tally::new();
    for &(game, copies) in games {
        let Some(weight) = game.checked_sub(Game::number(game.stop(Player::Left))?)?.atomic_weight()? else {
            return Ok(None);
        };
        weights.push((weight, copies));
    }
    Ok(Some(tally(weights)))
}

fn sum(games: &Tally) -> Result<Game, Limit> {
    // Closed forms are added apart from the rest, so that their ups and nimbers can cancel before they are expanded.
    let mut sums = [Game::ZERO; 2];
    for &(game, copies) in games {
        let sum = &mut sums[usize::from(game.parts().is_some())];
        *sum = sum.checked_add(game.checked_mul(copies)?)?;
    }
    sums[0].checked_add(sums[1])
}
