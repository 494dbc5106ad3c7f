//! The definitions of Grundy value and outcome, with no theory and no tuning.

use lastmove::theory::Outcome;
use std::collections::HashMap;
use std::hash::Hash;

pub struct Oracle<State, Rules> {
    options: Rules,
    known: HashMap<State, u64>,
}

impl<State: Clone + Eq + Hash, Rules: Fn(&State) -> Vec<State>> Oracle<State, Rules> {
    pub fn new(options: Rules) -> Self {
        Oracle { options, known: HashMap::new() }
    }

    pub fn grundy(&mut self, state: &State) -> u64 {
        if let Some(&value) = self.known.get(state) {
            return value;
        }
        let values: Vec<u64> = (self.options)(state).iter().map(|option| self.grundy(option)).collect();
        let value = (0..).find(|value| !values.contains(value)).unwrap();
        self.known.insert(state.clone(), value);
        value
    }

    pub fn outcome(&mut self, state: &State) -> Outcome {
        if self.winning_options(state).is_empty() {
            Outcome::P
        } else {
            Outcome::N
        }
    }

    pub fn winning_options(&mut self, state: &State) -> Vec<State> {
        (self.options)(state).into_iter().filter(|option| self.grundy(option) == 0).collect()
    }
}
