//! Whose turn comes next, when some have a turn to miss.

use super::{Cell, Face, Game, Motion, Move, Rules, Sixes, Special};

impl Game {
    /// Who rolls after `player`, and who is skipped on the way. Those in `owing` must miss a turn.
    pub(crate) fn hand_on(
        &self,
        player: usize,
        positions: &[Cell],
        owing: &[usize],
    ) -> (usize, Vec<usize>) {
        // In a team, those who are home go on rolling for the others.
        let is_playing =
            |seat: &usize| self.team().is_some() || positions[*seat] != self.board().cells();
        let round = (0..positions.len()).cycle().skip(player + 1).take(2 * positions.len());
        let mut missed = Vec::new();
        for seat in round.filter(is_playing) {
            if !owing.contains(&seat) || missed.contains(&seat) {
                return (seat, missed);
            }
            missed.push(seat);
        }
        (player, missed)
    }

    /// The players whose next turn will pass without a roll.
    pub fn owing_a_turn(&self) -> &[usize] {
        &self.0.owing
    }

    /// Whose turns would pass at once, were the game played on.
    pub fn missed_by_playing_on(&self) -> Vec<usize> {
        self.winner()
            .map(|winner| self.hand_on(winner, self.positions(), &self.0.owing).1)
            .unwrap_or_default()
    }
}

impl Move {
    /// Who has a turn to miss after this move, given who had one before it.
    pub fn owing_after(&self, before: &[usize]) -> Vec<usize> {
        let is_caught = self.special == Some(Special::MissTurn) && self.day_left.is_none();
        let caught = is_caught.then_some(self.player);
        let is_let_off =
            |player: &usize| self.bumped.contains(player) || self.missed.contains(player);
        before.iter().copied().chain(caught).filter(|player| !is_let_off(player)).collect()
    }

    /// Whether the same turn goes on, with another roll.
    pub fn rolls_again(&self, rules: &Rules) -> bool {
        // Somebody who plays on alone is always next, but each roll is then a new turn.
        let is_earned = match self.special {
            Some(special) => special == Special::RollAgain,
            None => {
                self.roll == Face::SIX
                    && rules.sixes != Sixes::Normal
                    && self.motion != Motion::SentHome
            }
        };
        is_earned && self.next == Some(self.player) && self.missed.is_empty()
    }
}
