//! Each name's wins, counted from the history.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::Store;
use crate::text::printable;

/// One name's record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Wins {
    pub name: String,
    pub wins: usize,
    pub games: usize,
}

impl Store {
    /// Everybody who has finished a game, most wins first.
    pub fn wins(&self) -> Vec<Wins> {
        // Reading the saves moves any win that was cut short into the history.
        self.unfinished_games();
        let read = self.lock().finished_games();
        let history = self.or_warn(read).unwrap_or_default();

        let mut by_name = BTreeMap::new();
        for game in &history {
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
