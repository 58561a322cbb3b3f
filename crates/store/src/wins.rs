//! Each name's wins and stickers, counted from the history.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rules::{Award, Counter, name_key};
use serde::{Serialize, Serializer};
use text::printable;

use super::Store;

/// One name's record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Wins {
    /// The name as it was first spelt. Show it through `shown_name`.
    pub name: String,
    pub wins: usize,
    pub games: usize,
    /// How often each award was given, the commonest first.
    #[serde(serialize_with = "as_object")]
    pub stickers: Vec<(Award, usize)>,
    /// The character last played, unless all the games are from before those were kept.
    pub counter: Option<Counter>,
}

fn as_object<S: Serializer>(stickers: &[(Award, usize)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(stickers.iter().copied())
}

impl Wins {
    fn add_sticker(&mut self, award: Award) {
        match self.stickers.iter_mut().find(|(held, _)| *held == award) {
            Some((_, count)) => *count += 1,
            None => self.stickers.push((award, 1)),
        }
        self.stickers.sort_by_key(|&(award, count)| (Reverse(count), award));
    }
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
                let nothing_yet = || Wins { name: printable(name), ..Wins::default() };
                let record = by_name.entry(key.clone()).or_insert_with(nothing_yet);
                record.games += 1;
                record.wins += usize::from(keys.get(game.winner) == Some(key));
                record.counter = game.counters.get(player).copied().or(record.counter);
                if let Some(awarded) = game.awards.get(player) {
                    record.add_sticker(awarded.award);
                }
            }
        }
        let mut table: Vec<Wins> = by_name.into_values().collect();
        table.sort_by_key(|record| (Reverse(record.wins), record.games));
        table
    }
}
