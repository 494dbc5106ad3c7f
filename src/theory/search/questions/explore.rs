//! Finds every position that play can reach, for the questions that allow cycles.

use crate::theory::recursion::VERY_DEEP;
use crate::theory::search::listing::{End, Listing};
use crate::theory::search::{Error, Feature, Positions, Rules, Turn};
use crate::theory::store::{Id, Register, Stack};
use crate::theory::{check_deadline, Limit};
use std::hash::Hash;

impl<State, F, Set> Rules<State, F, Set>
where
    State: Clone + Eq + Hash,
    F: FnMut(&State, &mut Turn<State, Set>),
    Set: Positions<State>,
{
    /// Numbers `root`, which is new, and each new position that it leads to.
    ///
    /// It shows each of them to `visit` in turn, with its ending, its moves and the numbers of the positions that they go to.
    pub(super) fn explore(
        &mut self,
        register: &mut Register<State>,
        root: &State,
        allowed: &[Feature],
        mut visit: impl FnMut(&State, Option<End>, &Listing<State>, &[Id]) -> Result<(), Error<State>>,
    ) -> Result<(), Error<State>> {
        let (mut listing, mut targets) = (Listing::new(), Stack::default());
        let mut next = register.id(root)? as usize;
        let (mut depth, mut next_level) = (0, next + 1);
        while next < register.keys().len() {
            let state = register.keys()[next].clone();
            if next == next_level {
                (depth, next_level) = (depth + 1, register.keys().len());
            }
            let mut step = || {
                check_deadline()?;
                let ending = self.list(&state, allowed, &mut listing)?;
                targets.items.clear();
                for (target, _) in &listing.parts.items {
                    targets.push(register.id(target)?)?;
                }
                visit(&state, ending, &listing, &targets.items)
            };
            let stepped = step();
            match stepped {
                Err(Error::Limit(Limit::Memory)) if depth >= VERY_DEEP => {
                    return Err(Error::TooDeep(state, depth))
                }
                result => result?,
            }
            next += 1;
        }
        Ok(())
    }
}
