//! A game as an onlooker knows it: everything but the dice to come.

use std::ops::Deref;

use rules::{Dice, Ending, Face, Game, GameParts, Move};
use serde::{Deserialize, Serialize};
use text::Phrase;

use super::event::{Awaited, News, OutOfStep};

/// A copy of a [`Game`] that only events can change. It has no dice, so its seed reads as 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "GameParts", try_from = "GameParts")]
pub struct Replica(Game);

impl Replica {
    pub fn of(game: &Game) -> Self {
        Self(game.clone().with_dice(Dice::unknown()))
    }
}

impl News {
    /// Brings `game`, which has had every earlier event, up to this one.
    pub fn apply_to(&self, Replica(game): &mut Replica) -> Result<(), OutOfStep> {
        let fits = match self {
            Self::Started { game: start, .. } => {
                game.clone_from(&start.0);
                true
            }
            Self::Awaiting(Awaited { player, .. }) => game.next() == *player,
            Self::RolledTwo { player, dice } => game.next() == *player && offer(game, *dice),
            Self::RolledForTeam { player, face } => {
                game.next() == *player && game.offer_roll(*face)
            }
            Self::ChoseCounter { counter } => game.choose_counter(*counter).is_ok(),
            Self::Proceeded(underway) => game.proceed(*underway),
            Self::Asked { player, .. } => game.next() == *player && game.can_be_asked(),
            Self::Answered(reply) => {
                game.next() == reply.player
                    && (game.jump_ahead().is_some() || game.answer_for_a_star(reply.is_right()))
            }
            Self::Moved(made) => repeat(game, made),
            Self::Missed { player } => *player < game.seats().len(),
            Self::Won { player, .. } => game.winner() == Some(*player),
            Self::PlayingOn => game.play_on().is_ok(),
            Self::Finished { player, place } => {
                game.finishers().into_iter().zip(1..).any(|it| it == (*player, *place))
            }
            Self::DayEnded { home } => {
                game.ending() == Some(if *home { Ending::TeamHome } else { Ending::Nightfall })
            }
            Self::Ended => game.end().is_ok(),
            Self::Over { .. } => game.is_over(),
        };
        fits.then_some(()).ok_or(OutOfStep)
    }
}

/// Lays two dice down, and tells whether they could have been rolled.
fn offer(game: &mut Game, dice: [Face; 2]) -> bool {
    let fits = !game.is_over() && game.rules().pick && game.choice().is_none();
    let fits = fits && dice.iter().all(|&face| game.rules().die.shows(face));
    if fits {
        game.offer(dice);
    }
    fits
}

/// Makes a move again, and tells whether it could have been made.
fn repeat(game: &mut Game, made: &Move) -> bool {
    // Only a move that was under way can have stopped short of a jump.
    let jumps = match game.underway() {
        Some(_) => made.jumps.len(),
        None => game.preview(made.roll).jumps.len(),
    };
    let fits = game.can_play(made.roll)
        && game.underway().is_none_or(|it| it.face == made.roll && it.jumps <= jumps)
        && game.preview_within(made.roll, jumps) == *made;
    if fits {
        game.play_within(made.roll, jumps);
    }
    fits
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
