//! A game as an onlooker knows it: everything but the dice to come.

use std::ops::Deref;

use rules::{Dice, Face, Game, GameParts, Move, Underway};
use serde::{Deserialize, Serialize};
use text::Phrase;

/// A copy of a [`Game`] that only events can change. It has no dice, so its seed reads as 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "GameParts", try_from = "GameParts")]
pub struct Replica(Game);

impl Replica {
    pub fn of(game: &Game) -> Self {
        Self(game.clone().with_dice(Dice::unknown()))
    }

    /// Lays two dice down, and tells whether they could have been rolled.
    pub(crate) fn offer(&mut self, dice: [Face; 2]) -> bool {
        let fits = !self.is_over() && self.rules().pick && self.choice().is_none();
        let fits = fits && dice.iter().all(|&face| self.rules().die.shows(face));
        if fits {
            self.0.offer(dice);
        }
        fits
    }

    /// Makes a move again, and tells whether it could have been made.
    pub(crate) fn repeat(&mut self, made: &Move) -> bool {
        // Only a move that was under way can have stopped short of a jump.
        let jumps = match self.underway() {
            Some(_) => made.jumps.len(),
            None => self.preview(made.roll).jumps.len(),
        };
        let fits = self.can_play(made.roll)
            && self.underway().is_none_or(|it| it.face == made.roll && it.jumps <= jumps)
            && self.preview_within(made.roll, jumps) == *made;
        if fits {
            self.0.play_within(made.roll, jumps);
        }
        fits
    }

    pub(crate) fn offer_roll(&mut self, face: Face) -> bool {
        self.0.offer_roll(face)
    }

    pub(crate) fn choose_counter(&mut self, counter: usize) -> bool {
        self.0.choose_counter(counter).is_ok()
    }

    pub(crate) fn answer(&mut self, is_right: bool) -> bool {
        self.jump_ahead().is_some() || self.0.answer_for_a_star(is_right)
    }

    pub(crate) fn end(&mut self) -> bool {
        self.0.end().is_ok()
    }

    pub(crate) fn proceed(&mut self, to: Underway) -> bool {
        self.0.proceed(to)
    }

    /// Goes on after the win, and tells whether it could.
    pub(crate) fn play_on(&mut self) -> bool {
        self.0.play_on().is_ok()
    }
}

impl Deref for Replica {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.0
    }
}

impl From<Replica> for GameParts {
    fn from(replica: Replica) -> Self {
        replica.parts().clone()
    }
}

impl TryFrom<GameParts> for Replica {
    type Error = Phrase;

    fn try_from(parts: GameParts) -> Result<Self, Phrase> {
        Game::from_parts(parts).map(Self).map_err(|error| (&error).into())
    }
}
