//! The finished games, and each name's wins.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::folder::{Folder, Format, encode};
use super::{SavedGame, Store, printable};
use crate::rules::{Mode, Rules};

const HISTORY: &str = "history.json";

/// One name's record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Wins {
    pub name: String,
    pub wins: usize,
    pub games: usize,
}

#[derive(Default, Serialize, Deserialize)]
struct History {
    games: Vec<FinishedGame>,
}

#[derive(Serialize, Deserialize)]
struct FinishedGame {
    id: String,
    finished_at_ms: u64,
    players: Vec<String>,
    winner: usize,
    rolls: usize,
    board: String,
    mode: Mode,
    rules: Rules,
    seed: u64,
}

impl Format for History {
    const VERSION: u64 = 1;
    const TITLE: &str = "The history of finished games";
}

impl Folder<'_> {
    /// Adds a won game, unless it is there already.
    pub(super) fn add_to_history(&self, saved: &SavedGame, winner: usize) -> io::Result<()> {
        let path = self.path(HISTORY);
        let mut history: History = self.read(&path)?.unwrap_or_default();
        let game = &saved.game;
        let rolls = game.moves().len();
        // Two copies that resume one game can play it to different ends, and then both count.
        let is_known =
            |past: &FinishedGame| (&past.id, past.winner, past.rolls) == (&saved.id, winner, rolls);
        if history.games.iter().any(is_known) {
            return Ok(());
        }
        history.games.push(FinishedGame {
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
        self.replace(&path, &encode(&history)?)
    }
}

impl Store {
    /// Everybody who has finished a game, most wins first.
    pub fn wins(&self) -> Vec<Wins> {
        // Reading the saves moves any win that was cut short into the history.
        self.unfinished_games();
        let read = self.lock().read::<History>(&self.path(HISTORY));
        let history = self.or_warn(read).flatten().unwrap_or_default();

        let mut by_name = BTreeMap::new();
        for game in &history.games {
            for (player, name) in game.players.iter().enumerate() {
                let nothing_yet = || Wins { name: printable(name), wins: 0, games: 0 };
                let record = by_name.entry(name).or_insert_with(nothing_yet);
                record.games += 1;
                record.wins += usize::from(player == game.winner);
            }
        }
        let mut table: Vec<Wins> = by_name.into_values().collect();
        table.sort_by_key(|record| (Reverse(record.wins), record.games));
        table
    }
}
