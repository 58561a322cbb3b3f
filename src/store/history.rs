//! The finished games.

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::format::{Format, Kind};
use super::notices::Outcome;
use super::saved_game::SavedGame;
use crate::rules::{Mode, Rules};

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
    const KIND: Kind = Kind::History;
    const VERSION: u64 = 1;
}

impl Folder<'_> {
    pub(super) fn finished_games(&self) -> Outcome<Vec<FinishedGame>> {
        Ok(self.read::<History>(&self.path(HISTORY))?.unwrap_or_default().games)
    }

    /// Adds a won game, unless it is there already.
    pub(super) fn add_to_history(&self, saved: &SavedGame, winner: usize) -> Outcome<()> {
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
        self.rewrite(&self.path(HISTORY), &self.encode(&History { games })?)
    }
}
