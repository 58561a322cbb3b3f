//! Each name's wins, counted from the history.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::Store;
use crate::rules::name_key;
use crate::text::printable;

/// One name's record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Wins {
    /// As it was first spelt. Show it through `shown_name`.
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
            let keys: Vec<String> = game.players.iter().map(|name| name_key(name)).collect();
            for (player, (name, key)) in game.players.iter().zip(&keys).enumerate() {
                // An older release could seat two spellings of one name in one game.
                if keys[..player].contains(key) {
                    continue;
                }
                let nothing_yet = || Wins { name: printable(name), wins: 0, games: 0 };
                let record = by_name.entry(key.clone()).or_insert_with(nothing_yet);
                record.games += 1;
                record.wins += usize::from(keys.get(game.winner) == Some(key));
            }
        }
        let mut table: Vec<Wins> = by_name.into_values().collect();
        table.sort_by_key(|record| (Reverse(record.wins), record.games));
        table
    }
}
