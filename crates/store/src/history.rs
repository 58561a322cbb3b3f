//! The finished games.

use rules::{Awarded, Counter, Mode, Rules, Seat, awards};
use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::format::{FileKind, Format};
use super::notices::Outcome;
use super::saved_game::SavedGame;

const HISTORY: &str = "history.json";

#[derive(Default, Serialize, Deserialize)]
struct History {
    games: Vec<FinishedGame>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FinishedGame {
    id: String,
    finished_at_ms: u64,
    pub players: Vec<String>,
    pub winner: usize,
    rolls: usize,
    board: String,
    mode: Mode,
    rules: Rules,
    seed: u64,
    /// One for each player, or none in a game from version 1.
    #[serde(default)]
    pub counters: Vec<Counter>,
    #[serde(default)]
    pub awards: Vec<Awarded>,
}

impl Format for History {
    const KIND: FileKind = FileKind::History;
    const VERSION: u64 = 2;
}

impl Folder<'_> {
    pub(crate) fn finished_games(&self) -> Outcome<Vec<FinishedGame>> {
        Ok(self.read::<History>(&self.path(HISTORY))?.unwrap_or_default().games)
    }

    /// Adds a won game, unless it is there already.
    pub(crate) fn add_to_history(&self, saved: &SavedGame, winner: usize) -> Outcome<()> {
        let mut games = self.finished_games()?;
        let game = &saved.game;
        let rolls = game.moves_to_the_win().len();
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
            counters: game.seats().iter().map(Seat::counter).collect(),
            awards: awards(game),
        });
        self.rewrite(&self.path(HISTORY), &self.encode(&History { games })?)
    }
}
