//! Folds a canonical form from its leaves up, without recursion. A subgame that occurs many times is visited once.

use super::{Game, Player};
use crate::theory::store::{Account, Ticker};
use crate::theory::Limit;
use std::{collections::HashMap, mem::size_of};

/// The result that a fold computes for each subgame.
pub trait Fold: Clone {
    /// The memory that it holds beyond its own size.
    fn owned_bytes(&self) -> usize {
        0
    }
}

impl Fold for u128 {}
impl Fold for Game {}
impl Fold for Option<Game> {}

/// The result for `root`. Where `base_case` gives none, `from_options` makes it of the results of both players'
/// options.
pub fn fold<T: Fold>(
    root: Game,
    base_case: impl Fn(Game) -> Result<Option<T>, Limit>,
    from_options: impl Fn(Game, [Vec<T>; 2]) -> Result<T, Limit>,
) -> Result<T, Limit> {
    if let Some(result) = base_case(root)? {
        return Ok(result);
    }
    // Each game on the path has its options, and how many of them have been looked at.
    let entered = |game: Game| {
        let options = [game.options(Player::Left)?, game.options(Player::Right)?];
        Ok((game, options, 0))
    };
    let (mut path, mut results) = (vec![entered(root)?], HashMap::<Game, T>::new());
    let (mut account, mut ticker) = (Account::default(), Ticker::default());
    while let Some((game, options, seen)) = path.last_mut() {
        ticker.tick()?;
        let (game, result) = match options.iter().flatten().nth(*seen) {
            Some(&option) => {
                *seen += 1;
                if results.contains_key(&option) {
                    continue;
                }
                let known = base_case(option)?;
                match known {
                    Some(result) => (option, result),
                    None if path.len() >= Limit::MAX_DEPTH as usize => return Err(Limit::Depth),
                    None => {
                        path.push(entered(option)?);
                        continue;
                    }
                }
            }
            None => {
                let of = |side: &[Game]| side.iter().map(|game| results[game].clone()).collect();
                let done = (
                    *game,
                    from_options(*game, [of(&options[0]), of(&options[1])])?,
                );
                path.pop();
                done
            }
        };
        // While a map grows it holds its old and its new slots, which come to over three for each entry.
        account.charge(4 * size_of::<(Game, T)>() + result.owned_bytes())?;
        results.insert(game, result);
    }
    Ok(results[&root].clone())
}
