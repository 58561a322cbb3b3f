//! The finished games.

use std::io;

use serde::{Deserialize, Serialize};

use super::folder::{Folder, Format, Unreadable, encode};
use super::saved_game::SavedGame;
use crate::rules::{Mode, Rules};
use crate::text::{Phrase, phrase};

const HISTORY: &str = "history.json";

#[derive(Default, Serialize, Deserialize)]
struct History {
    games: Vec<FinishedGame>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct FinishedGame {
    id: String,
    finished_at_ms: u64,
    pub players: Vec<String>,
    pub winner: usize,
    rolls: usize,
    board: String,
    mode: Mode,
    rules: Rules,
    seed: u64,
}

impl Format for History {
    const VERSION: u64 = 1;

    fn complaint(fault: Unreadable) -> Phrase {
        match fault {
            Unreadable::Damaged(detail) => phrase!("stored-history-damaged", detail = detail),
            Unreadable::Newer => phrase!("stored-history-newer"),
        }
    }
}

impl Folder<'_> {
    pub(super) fn finished_games(&self) -> io::Result<Vec<FinishedGame>> {
        Ok(self.read::<History>(&self.path(HISTORY))?.unwrap_or_default().games)
    }

    /// Adds a won game, unless it is there already.
    pub(super) fn add_to_history(&self, saved: &SavedGame, winner: usize) -> io::Result<()> {
        let mut games = self.finished_games()?;
        let game = &saved.game;
        let rolls = game.moves().len();
        // Two copies that resume one game can play it to different ends, and then both count.
        let is_known =
            |past: &FinishedGame| (&past.id, past.winner, past.rolls) == (&saved.id, winner, rolls);
        if games.iter().any(is_known) {
            return Ok(());
        }
        games.push(FinishedGame {
            id: saved.id.clone(),
            finished_at_ms: saved.saved_at_ms,
            players: game.seats().iter().map(|seat| seat.name().to_owned()).collect(),
            winner,
            rolls,
            board: saved.board.name.clone(),
            mode: saved.mode,
            rules: *game.rules(),
            seed: game.seed(),
        });
        self.replace(&self.path(HISTORY), &encode(&History { games })?)
    }
}
