//! Everybody's wins and stickers, counted from the history.

use std::cmp::Reverse;

use rules::{Award, Counter, name_key};
use serde::{Serialize, Serializer};
use text::printable;

use super::owners::{Owner, PlayedSeat};
use super::{Album, Store};

/// The record of a player, or of a name that is no player's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Wins {
    /// A player's present name, or another as it was first spelt. Show it through `shown_name`.
    pub name: String,
    pub wins: usize,
    pub games: usize,
    /// How often each award was given, the commonest first.
    #[serde(serialize_with = "as_object")]
    pub stickers: Vec<(Award, usize)>,
    /// The character last played, unless all the games are from before those were kept.
    pub counter: Option<Counter>,
    /// The team games in which everybody got home. They are not among `wins`.
    #[serde(skip_serializing_if = "is_zero")]
    pub team_wins: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

fn as_object<S: Serializer>(stickers: &[(Award, usize)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(stickers.iter().copied())
}

impl Wins {
    fn of(name: &str, seats: &[PlayedSeat]) -> Self {
        let Album { wins, team_wins, games, stickers, last_counter: counter, .. } =
            Album::counted(seats);
        let mut stickers = Vec::from_iter(stickers);
        stickers.sort_by_key(|&(award, count)| (Reverse(count), award));
        Self { name: printable(name), wins, games, stickers, counter, team_wins }
    }
}

impl Store {
    /// Everybody who has finished a game, except removed players, most wins first.
    pub fn wins(&self) -> Vec<Wins> {
        // Reading the saves moves any win that was cut short into the history.
        self.unfinished_games();
        let folder = self.lock();
        let games = self.or_warn(folder.finished_games()).unwrap_or_default();
        let players = folder.known_players();
        let mut seats = players.seats_by_owner(&games);

        let mut table = Vec::new();
        for player in players.present() {
            let own = seats.remove(&Owner::Player(player.id));
            table.extend(own.map(|own| Wins::of(&player.name, &own)));
        }
        for (_, own) in seats.iter().filter(|(owner, _)| matches!(owner, Owner::Other(_))) {
            table.extend(own.first().map(|&(game, seat)| Wins::of(&game.players[seat], own)));
        }
        table.sort_by_cached_key(|it| (Reverse(it.wins), it.games, name_key(&it.name)));
        table
    }
}
