//! Everything known about one board under one set of rules, and the best play on it.

use rules::{MAX_SEATS, Rules};

use super::OddsError;
use super::duel::Duel;
use super::solo::Solo;
use super::table::{State, Table};

#[derive(Debug)]
pub(crate) struct Model {
    pub rules: Rules,
    pub table: Table,
    pub solo: Solo,
    pub duel: Option<Duel>,
}

/// How the chances to win are found.
pub(crate) enum Method<'a> {
    /// Exactly, from when each counter would finish alone.
    Race,
    /// Exactly, from every pair of positions.
    Duel(&'a Duel),
    /// Roughly, by playing games.
    Sample,
}

impl Model {
    /// A model in which everybody plays as if alone.
    pub fn new(table: Table, rules: &Rules) -> Self {
        Self { rules: *rules, solo: Solo::new(&table, rules.pick), table, duel: None }
    }

    /// Solves the game for two, if that is how many play and they affect each other.
    pub fn for_players(self, players: usize) -> Self {
        let is_duel = players == 2 && self.interacts(players);
        Self { duel: is_duel.then(|| Duel::new(&self.table, self.rules.pick)), ..self }
    }

    /// Whether one player's moves depend on where the others are.
    pub fn interacts(&self, players: usize) -> bool {
        (self.rules.bump && players >= 2) || (self.rules.pick && players == 2)
    }

    pub fn method(&self, players: usize) -> Method<'_> {
        match &self.duel {
            Some(duel) if players == 2 && duel.is_exact => Method::Duel(duel),
            _ if self.interacts(players) => Method::Sample,
            _ => Method::Race,
        }
    }

    /// The better of two faces, counted from 0, for the player `mover` of those in `states`.
    pub fn choose(&self, states: &[State], mover: usize, [a, b]: [usize; 2]) -> usize {
        let (low, high, state) = (a.min(b), a.max(b), states[mover]);
        let lower_is_better = match &self.duel {
            Some(duel) if states.len() == 2 => {
                let hops = self.table.hops(state);
                duel.prefers(&self.table, states[1 - mover], hops[low], hops[high])
            }
            _ => self.solo.weights[state][low] > self.solo.weights[state][high],
        };
        if lower_is_better { low } else { high }
    }
}

/// Checks that the game is a race, between as many as can play.
pub(crate) fn check_race(rules: &Rules, players: usize) -> Result<(), OddsError> {
    match players {
        _ if rules.team.is_some() => Err(OddsError::Team),
        1..=MAX_SEATS => Ok(()),
        _ => Err(OddsError::Players(players)),
    }
}
