//! A question every turn: right answers earn stars, and five make a charm against a snake.

use serde::{Deserialize, Serialize};

use super::{Ask, Game, MAX_SEATS};

/// The stars that make a charm. A player who holds one earns no more until it is spent.
pub const STARS_FOR_A_CHARM: u8 = 5;

/// What a game with a question every turn has that others do not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stars {
    /// For each seat.
    pub earned: [u8; MAX_SEATS],
    /// Whether this turn has had its question, or gone on without one.
    pub is_answered: bool,
}

impl Game {
    /// Has people asked before each turn's first roll, and not at ladders and snakes.
    pub fn ask_every_turn(&mut self) {
        self.0.stars = self.has_questions().then(Stars::default);
    }

    /// When people are asked, if anybody is.
    pub fn asks(&self) -> Option<Ask> {
        let when = if self.0.stars.is_some() { Ask::Turn } else { Ask::Jumps };
        self.has_questions().then_some(when)
    }

    /// A player's stars, if they can earn any.
    pub fn stars(&self, player: usize) -> Option<u8> {
        self.seats()[player].questions().and(self.0.stars).map(|stars| stars.earned[player])
    }

    pub fn has_a_charm(&self, player: usize) -> bool {
        self.stars(player) == Some(STARS_FOR_A_CHARM)
    }

    pub fn has_answered_this_turn(&self) -> bool {
        self.0.stars.is_some_and(|stars| stars.is_answered)
    }

    /// Whether the player to roll is to be asked a question first.
    pub fn is_question_due(&self) -> bool {
        let is_settled = self.has_answered_this_turn() || self.has_rolled() || self.is_over();
        self.stars(self.next()).is_some() && !is_settled
    }

    /// Takes the answer to this turn's question. Returns false, changing nothing, if none is due.
    pub fn answer_for_a_star(&mut self, is_right: bool) -> bool {
        let is_due = self.is_question_due();
        if let Some(Stars { earned, is_answered }) = self.0.stars.as_mut().filter(|_| is_due) {
            let own = &mut earned[self.0.next];
            (*own, *is_answered) = ((*own + u8::from(is_right)).min(STARS_FOR_A_CHARM), true);
        }
        is_due
    }
}
