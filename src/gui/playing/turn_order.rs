//! The running game, which is up to a move ahead of the screen.

use bevy::prelude::*;

use crate::gui::board_art::BoardArt;
use crate::narration::window as words;
use crate::rules::{Game, Move, Seat};
use crate::session::Session;

/// The running game: seats, positions and whose roll it is.
#[derive(Resource)]
pub(in crate::gui) struct TurnOrder {
    pub session: Session,
    pub art: BoardArt,
    /// Rolls for everybody.
    pub auto: bool,
    /// Prints each event as it is shown.
    pub json: bool,
    /// The move that has been made and saved, and is still to be shown.
    pub unshown: Option<Move>,
}

impl TurnOrder {
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// The seat whose roll it is.
    pub fn seat(&self) -> &Seat {
        &self.game().seats()[self.game().next()]
    }

    /// A player's name, safe to put in a sentence.
    pub fn name(&self, player: usize) -> String {
        words::in_sentence(self.game().seats()[player].name())
    }

    pub fn is_persons_roll(&self) -> bool {
        !self.auto && !self.seat().is_computer()
    }

    pub fn dice_count(&self) -> usize {
        if self.game().rules().pick { 2 } else { 1 }
    }

    /// A reader that has gone away must not stop the game.
    pub fn print(&self, event: impl FnOnce(&Game) -> std::io::Result<()>) {
        if self.json {
            event(self.game()).ok();
        }
    }
}
