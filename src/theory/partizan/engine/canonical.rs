//! Reduces `{L | R}` to its canonical form: no option is dominated, and none is reversible.

use super::{side, stop, Engine, Form, Id, Stop};
use crate::theory::partizan::{Dyadic, NumberUpStar, Player};
use crate::theory::search::table::{tag, Tag};
use crate::theory::search::Limit;
use std::ops::Bound;

/// A form that equals no number, while it is being simplified and has no id to be compared by.
struct Draft<'a> {
    form: &'a Form,
    stops: [Stop; 2],
    keys: [stop::Key; 2],
    nimber: u64,
    serial: u64,
}

impl Engine {
    pub fn canonical(&mut self, options: impl IntoIterator<Item = (Player, Id)>) -> Result<Id, Limit> {
        let mut form = std::mem::take(&mut self.spare_form);
        form.iter_mut().for_each(Vec::clear);
        for (player, option) in options {
            self.keep_undominated(&mut form[player as usize], player, option)?;
        }
        let game = self.look_up(&mut form, Engine::simplify);
        self.spare_form = form;
        game
    }

    /// The game of a form that is known to be canonical, and not that of a number with ups and a nimber.
    pub(super) fn intern(&mut self, form: &mut Form) -> Result<Id, Limit> {
        self.look_up(form, Engine::create)
    }

    /// The game that `form` was found to equal before, or else the one that `find` gives.
    #[inline]
    fn look_up(&mut self, form: &mut Form, find: fn(&mut Engine, &Form) -> Result<Id, Limit>) -> Result<Id, Limit> {
        form.iter_mut().for_each(|options| options.sort_unstable());
        let tag = tag(form);
        if let Some(game) = self.find_form(tag, form) {
            return Ok(game);
        }
        let game = find(self, form)?;
        let span = self.store(form)?;
        self.forms.add(tag, (span, game))?;
        Ok(game)
    }

    #[inline]
    fn find_form(&self, tag: Tag, form: &Form) -> Option<Id> {
        let is_same = |span, player| self.pool.items[side(span, player)].iter().eq(&form[player as usize]);
        let found = self.forms.find(tag, |&(span, _)| is_same(span, Player::Left) && is_same(span, Player::Right));
        found.map(|&(_, game)| game)
    }

    #[inline(always)]
    fn keep_undominated(&mut self, kept: &mut Vec<Id>, player: Player, option: Id) -> Result<(), Limit> {
        let mut place = 0;
        while let Some(&rival) = kept.get(place) {
            if self.beats(player, rival, option)? {
                return Ok(());
            } else if self.beats(player, option, rival)? {
                kept.swap_remove(place);
            } else {
                place += 1;
            }
        }
        kept.push(option);
        Ok(())
    }

    /// The game of a form with no dominated option.
    fn simplify(&mut self, form: &Form) -> Result<Id, Limit> {
        // The game is the simplest number that no Left option reaches from below and no Right option from above.
        let stops = Player::BOTH.map(|player| self.best_stop(form, player));
        let [low, high] = Player::BOTH.map(|player| match stops[player as usize] {
            Some(Stop { number, is_won: true }) => Bound::Excluded(player.view(number)),
            Some(Stop { number, is_won: false }) => Bound::Included(player.view(number)),
            None => Bound::Unbounded,
        });
        if let Some(parts) = Dyadic::simplest_in((low, high))?.map(NumberUpStar::from).or_else(|| self.recognise(form))
        {
            return self.closed_form(parts);
        }

        self.forms_simplified += 1;
        let stops = stops.map(|stop| stop.expect("a game in which a player has no option is a number"));
        let (keys, nimber) = (stops.map(Stop::key), self.largest_nimber(form));
        let draft = Draft { form, stops, keys, nimber, serial: self.forms_simplified };
        let mut simpler = [self.bypass(&draft, Player::Left)?, self.bypass(&draft, Player::Right)?];
        simpler.iter_mut().for_each(|options| options.sort_unstable());
        if simpler == *form {
            self.create(form)
        } else if let Some(parts) = self.recognise(&simpler) {
            self.closed_form(parts)
        } else {
            self.intern(&mut simpler)
        }
    }

    fn recognise(&self, form: &Form) -> Option<NumberUpStar> {
        let parts = |options: &Vec<Id>| options.iter().map(|&option| self.node(option).parts()).collect::<Option<_>>();
        NumberUpStar::recognise(&[parts(&form[0])?, parts(&form[1])?])
    }

    /// `player`'s options, with each reversible one replaced by the moves that follow its reversing reply.
    fn bypass(&mut self, draft: &Draft, player: Player) -> Result<Vec<Id>, Limit> {
        let (mut unchecked, mut kept) = (draft.form[player as usize].clone(), Vec::new());
        'options: while let Some(option) = unchecked.pop() {
            for place in self.options_against(option, player.opponent(), draft.stops, draft.nimber)? {
                let reply = self.pool.items[place];
                if self.draft_beats(draft, player, reply)? {
                    unchecked.extend(self.list_options(reply, player)?);
                    continue 'options;
                }
            }
            self.keep_undominated(&mut kept, player, option)?;
        }
        Ok(kept)
    }

    /// Whether the draft is at least as good for `player` as `other`.
    fn draft_beats(&mut self, draft: &Draft, player: Player, other: Id) -> Result<bool, Limit> {
        let keys = self.keys.items[other as usize];
        let (low, high) = if player == Player::Left { (keys, draft.keys) } else { (draft.keys, keys) };
        if let Some(result) = stop::compare(low, high) {
            return Ok(result);
        }
        let verdict = self.node(other).verdicts[player as usize];
        if verdict / 2 == draft.serial {
            return Ok(verdict % 2 == 1);
        }
        let result = self.deeper(|engine| {
            for &option in &draft.form[player.opponent() as usize] {
                if engine.beats(player, other, option)? {
                    return Ok(false);
                }
            }
            for place in engine.options_against(other, player, draft.stops, draft.nimber)? {
                if engine.draft_beats(draft, player.opponent(), engine.pool.items[place])? {
                    return Ok(false);
                }
            }
            Ok(true)
        })?;
        self.nodes.items[other as usize].verdicts[player as usize] = 2 * draft.serial + u64::from(result);
        Ok(result)
    }

    fn best_stop(&self, form: &Form, player: Player) -> Option<Stop> {
        let stop_after = |&option: &Id| self.node(option).stops[player.opponent() as usize].for_mover();
        form[player as usize].iter().map(stop_after).max()
    }

    fn largest_nimber(&self, form: &Form) -> u64 {
        form.iter().flatten().map(|&option| self.node(option).nimber).max().unwrap_or(0)
    }

    fn create(&mut self, form: &Form) -> Result<Id, Limit> {
        let depth = 1 + form.iter().flatten().map(|&option| self.node(option).depth).max().unwrap_or(0);
        if depth > Limit::MAX_DEPTH {
            return Err(Limit::Depth);
        }
        let stops = Player::BOTH.map(|player| self.best_stop(form, player).expect("the game is not a number"));
        let mut printed = form.clone();
        printed.iter_mut().for_each(|options| options.sort_unstable_by(|&game, &other| self.print_order(game, other)));
        let span = self.store(&printed)?;
        self.add_node(stops, depth, 0, self.largest_nimber(form), Some(span))
    }
}
