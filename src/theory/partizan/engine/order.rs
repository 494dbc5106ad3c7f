//! The partial order of games, and the total order in which options are printed.

use super::{side, stop, Engine, Id, Stop};
use crate::theory::partizan::{NumberUpStar, Player};
use crate::theory::search::Limit;
use std::{cmp::Ordering, ops::Range};

impl Engine {
    /// Whether `game` is at least as good for `player` as `other`.
    #[inline(always)]
    pub fn beats(&mut self, player: Player, game: Id, other: Id) -> Result<bool, Limit> {
        let (low, high) = if player == Player::Left { (other, game) } else { (game, other) };
        match stop::compare(self.keys.items[low as usize], self.keys.items[high as usize]) {
            Some(result) => Ok(result),
            None if low == high => Ok(true),
            None => self.is_at_most(low, high),
        }
    }

    fn is_at_most(&mut self, low: Id, high: Id) -> Result<bool, Limit> {
        if let Some(result) = self.comparisons.get(&(low, high)) {
            return Ok(result);
        }
        if let (Some(low), Some(high)) = (self.node(low).parts(), self.node(high).parts()) {
            return Ok(low.is_at_most(high));
        }
        // Left must have no good move in `low`, and Right none in `high`.
        let result = self.deeper(|engine| {
            for (player, game, other) in [(Player::Left, low, high), (Player::Right, high, low)] {
                let against = engine.node(other);
                for place in engine.options_against(game, player, against.stops, against.nimber)? {
                    if engine.beats(player, engine.pool.items[place], other)? {
                        return Ok(false);
                    }
                }
            }
            Ok(true)
        })?;
        self.comparisons.insert((low, high), result)?;
        Ok(result)
    }

    /// Enough of `player`'s options to see if any beats a game that has these `stops` and this largest `nimber`.
    #[inline]
    pub(super) fn options_against(
        &mut self,
        mut game: Id,
        player: Player,
        stops: [Stop; 2],
        nimber: u64,
    ) -> Result<Range<usize>, Limit> {
        if let Some(star @ NumberUpStar { ups: 0, nimber: 4.., .. }) = self.node(game).parts() {
            // Away from this player's stop a game cannot tell nimbers apart, and at it no two remote ones.
            let is_at_stop = player.view(star.number) == stops[player as usize].number;
            let enough = if is_at_stop { (nimber | 1).saturating_add(2) } else { 1 };
            game = self.closed_form(NumberUpStar { nimber: star.nimber.min(enough), ..star })?;
        }
        self.options(game, player)
    }

    /// Closed forms first, by their parts, and then the other games by their options, as words in a dictionary.
    pub(super) fn print_order(&self, mut game: Id, mut other: Id) -> Ordering {
        'descend: loop {
            let rank = |game| self.node(game).parts().map(|parts| (parts.number, parts.ups, parts.nimber)).ok_or(());
            let (Err(()), Err(())) = (rank(game), rank(other)) else {
                return rank(game).cmp(&rank(other));
            };
            for player in Player::BOTH {
                let options = |game| &self.pool.items[side(self.node(game).options.unwrap_or_default(), player)];
                let (options, others) = (options(game), options(other));
                if let Some((&option, &rival)) = options.iter().zip(others).find(|(option, rival)| option != rival) {
                    (game, other) = (option, rival);
                    continue 'descend;
                }
                if options.len() != others.len() {
                    return options.len().cmp(&others.len());
                }
            }
            return Ordering::Equal;
        }
    }
}
