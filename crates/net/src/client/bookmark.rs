//! A record of an unfinished game in a room, kept on its ticket for the window to offer.

use std::cmp::Reverse;
use std::time::Duration;

use platform::{milliseconds_since_1970, time_since};
use rules::{Game, Mode};
use serde::{Deserialize, Serialize};
use session::Replica;
use store::{NamedBoard, SavedGame, Store};

use super::state::ClientState;
use super::ticket::{Credentials, Ticket};
use crate::link::RoomLink;
use crate::protocol::GAMES_ARE_KEPT;
use crate::roster::Roster;

/// An unfinished game as this device last heard of it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bookmark {
    link: String,
    game: Replica,
    board: String,
    theme: Option<String>,
    heard_at_ms: u64,
    /// Whether Continue no longer offers it: another has been played since, or its room was not found.
    pub is_earlier: bool,
}

impl Bookmark {
    pub(super) fn of(state: &ClientState, link: &RoomLink) -> Option<Self> {
        let game = state.game().filter(|_| state.has_a_part())?;
        let Roster { board, theme, .. } = state.roster.clone();
        let (link, game) = (link.to_string(), Replica::of(game));
        let heard_at_ms = milliseconds_since_1970();
        Some(Self { link, game, board, theme, heard_at_ms, is_earlier: false })
    }

    /// The bookmarks that no program is using and whose rooms should still exist, latest first.
    pub fn all(store: &Store) -> Vec<Self> {
        let marked = Ticket::free(store, |_| true, |credentials| credentials.bookmark.is_some());
        let bookmarks = marked.filter_map(|ticket| ticket.credentials.bookmark);
        let mut all = Vec::from_iter(bookmarks.filter(|it| it.age() < GAMES_ARE_KEPT));
        all.sort_by_key(|it| Reverse(it.heard_at_ms));
        all
    }

    /// The game that was played last, if that was in a room.
    pub fn latest(store: &Store) -> Option<Self> {
        Self::all(store).into_iter().find(|it| !it.is_earlier)
    }

    pub(super) fn put_all_aside(store: &Store) {
        let is_latest = |credentials: &Credentials| {
            credentials.bookmark.as_ref().is_some_and(|it| !it.is_earlier)
        };
        for mut ticket in Ticket::free(store, |_| true, is_latest) {
            ticket.credentials.bookmark.iter_mut().for_each(|it| it.is_earlier = true);
            // If this fails, the game is only offered once more.
            ticket.write().ok();
        }
    }

    /// Takes the game at this link off the list. Its seats are kept, and the link leads back to them.
    pub fn delete(store: &Store, link: &RoomLink) {
        let is_its = |credentials: &Credentials| {
            credentials.bookmark.as_ref().and_then(Self::link).as_ref() == Some(link)
        };
        for mut ticket in Ticket::free(store, |_| true, is_its) {
            ticket.credentials.bookmark = None;
            ticket.write().ok();
        }
    }

    pub fn link(&self) -> Option<RoomLink> {
        RoomLink::typed(&self.link)
    }

    /// The game, for display only: it has no dice.
    pub fn game(&self) -> SavedGame {
        let board = NamedBoard::from_elsewhere(&self.board, self.game.board(), self.theme.clone());
        SavedGame::new(0, Game::clone(&self.game), Mode::Classic, board)
    }

    pub fn age(&self) -> Duration {
        time_since(self.heard_at_ms)
    }
}
