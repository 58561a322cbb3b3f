//! The finished games.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::LazyLock;

use art::{Scenery, Theme};
use platform::milliseconds_since_1970;
use rules::{Awarded, Counter, Ending, MAX_SEATS, Mode, Rules, Seat, awards};
use serde::{Deserialize, Serialize};

use super::built_in::{SHUFFLE, SURPRISE};
use super::folder::Folder;
use super::format::{FileKind, Format};
use super::named_board::{BoardSource, NamedBoard};
use super::notices::Outcome;
use super::players::PlayerId;
use super::saved_game::SavedGame;

pub(crate) const HISTORY: &str = "history.json";

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct History {
    pub games: Vec<FinishedGame>,
}

/// A game as it stood at its win, or at its end if no one player won it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinishedGame {
    pub id: String,
    pub(crate) finished_at_ms: u64,
    pub players: Vec<String>,
    /// `None` for a team game, or one that was ended early.
    pub winner: Option<usize>,
    /// Whether a team got everybody home.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub team_won: bool,
    rolls: usize,
    pub(crate) board: String,
    mode: Mode,
    rules: Rules,
    seed: u64,
    /// One for each player, or none in a game from version 1.
    #[serde(default)]
    pub counters: Vec<Counter>,
    #[serde(default)]
    pub awards: Vec<Awarded>,
    /// For each seat, the person who had it at this device. Empty in a game from before version 3.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    people: Vec<Option<Person>>,
    /// The id of the theme of the world that it was played in, from version 3.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    world: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) own_board: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Person {
    /// As it was typed. A room may have added a number to the name in the game.
    name: String,
    player: Option<PlayerId>,
}

impl Format for History {
    const KIND: FileKind = FileKind::History;
    const VERSION: u64 = 3;
}

impl Folder<'_> {
    pub(crate) fn finished_games(&self) -> Outcome<Vec<FinishedGame>> {
        Ok(self.read::<History>(&self.path(HISTORY))?.unwrap_or_default().games)
    }

    /// Adds games that have just been won here, each with its players and the chosen world.
    pub(crate) fn record_wins(&self, won: impl IntoIterator<Item = FinishedGame>) -> Outcome<()> {
        let players = self.store.or_warn(self.stored_players()).flatten().unwrap_or_default();
        let chosen = world_called(&self.settings_at_a_glance().theme);
        let marked = won.into_iter().map(|mut game| {
            players.mark(&mut game);
            FinishedGame { world: chosen.map(str::to_owned).or(game.world), ..game }
        });
        self.add_to_history(marked).map(drop)
    }

    /// Adds the games that are not there already, and returns how many those were.
    pub(crate) fn add_to_history(
        &self,
        won: impl IntoIterator<Item = FinishedGame>,
    ) -> Outcome<usize> {
        let mut history = History { games: self.finished_games()? };
        let before = history.games.len();
        if history.add(won) {
            self.write(&self.path(HISTORY), &history)?;
        }
        Ok(history.games.len() - before)
    }
}

impl History {
    /// Adds the games that are not there already, and tells whether anything has changed.
    pub fn add(&mut self, won: impl IntoIterator<Item = FinishedGame>) -> bool {
        // Two copies that resume one game can play it to different ends, and then both count.
        let key = |game: &FinishedGame| (game.id.clone(), game.winner, game.team_won, game.rolls);
        let mut known: HashMap<_, _> = self.games.iter().map(key).zip(0..).collect();
        let mut has_changed = false;
        for game in won {
            match known.entry(key(&game)) {
                Entry::Occupied(same) => has_changed |= self.games[*same.get()].add_people(game),
                Entry::Vacant(new) => {
                    new.insert(self.games.len());
                    self.games.push(game);
                    has_changed = true;
                }
            }
        }
        self.games.sort_by_key(|game| game.finished_at_ms);
        has_changed
    }
}

/// The id, if it is that of a world. High contrast is none.
fn world_called(id: &str) -> Option<&'static str> {
    Theme::named(id).filter(|theme| theme.scenery != Scenery::Plain).map(|theme| &*theme.id)
}

fn world_of(board: Option<&NamedBoard>) -> &'static str {
    board.and_then(|board| world_called(board.theme.as_deref()?)).unwrap_or(&Theme::all()[0].id)
}

impl FinishedGame {
    /// The record of a game, if it has been won, or has come to another end that counts.
    pub fn of(saved: &SavedGame) -> Option<Self> {
        let game = Some(&saved.game).filter(|game| game.counts())?;
        let person = |seat: &Seat| {
            (!seat.is_computer()).then(|| Person { name: seat.name().to_owned(), player: None })
        };
        Some(Self {
            winner: game.winner(),
            team_won: game.ending() == Some(Ending::TeamHome),
            id: saved.id.clone(),
            finished_at_ms: saved.saved_at_ms,
            players: game.seats().iter().map(|seat| seat.name().to_owned()).collect(),
            rolls: game.moves_to_the_win().len(),
            board: saved.board.name.clone(),
            mode: saved.mode,
            rules: *game.rules(),
            seed: game.seed(),
            counters: game.seats().iter().map(Seat::counter).collect(),
            awards: awards(game),
            people: game.seats().iter().map(person).collect(),
            world: Some(world_of(Some(&saved.board)).to_owned()),
            own_board: matches!(saved.board.source, BoardSource::File(_)),
        })
    }

    /// The record of a room's game that has just been won, with each seat's name as it was typed.
    /// Every device knows it by its seed.
    pub fn in_a_room(won: &SavedGame, typed: &[String]) -> Option<Self> {
        let id = format!("{:016x}", won.game.seed());
        let mut game = Self { id, finished_at_ms: milliseconds_since_1970(), ..Self::of(won)? };
        for (person, name) in game.people.iter_mut().zip(typed) {
            person.iter_mut().for_each(|person| person.name.clone_from(name));
        }
        Some(game)
    }

    /// A room's record as one device keeps it: with only the people who sat there.
    #[must_use]
    pub fn at_a_device(mut self, has_seat: impl Fn(usize) -> bool) -> Self {
        for (seat, person) in self.people.iter_mut().enumerate() {
            person.take_if(|_| !has_seat(seat));
        }
        self
    }

    /// The typed name and any player of a seat, if a person had it at this device. A game from
    /// before version 3 does not say, so there every seat counts.
    pub(crate) fn person(&self, seat: usize) -> Option<(&str, Option<PlayerId>)> {
        if self.people.is_empty() {
            return Some((self.players.get(seat)?, None));
        }
        self.people.get(seat)?.as_ref().map(|person| (&*person.name, person.player))
    }

    pub(crate) fn typed_names(&self) -> impl Iterator<Item = &str> {
        (0..self.players.len().min(MAX_SEATS)).filter_map(|seat| Some(self.person(seat)?.0))
    }

    /// Gives each [`Self::person`] the player that `find` finds.
    pub(crate) fn mark_people(
        &mut self,
        find: impl Fn((&str, Option<PlayerId>)) -> Option<PlayerId>,
    ) {
        let marked = |person: (&str, _)| Person { name: person.0.to_owned(), player: find(person) };
        self.people = (0..self.players.len()).map(|seat| self.person(seat).map(marked)).collect();
    }

    /// The worlds that it counts for, and whether its board was the family's own. Before version 3
    /// only the board's name tells. A built-in board's own world counts even if another was chosen
    /// in Settings, since the album sends a child to that board.
    pub(crate) fn place(&self) -> (Vec<&str>, bool) {
        static BUILT_IN: LazyLock<Vec<NamedBoard>> = LazyLock::new(NamedBoard::built_in);
        let built_in = BUILT_IN.iter().find(|board| board.name == self.board && !self.own_board);
        let Some(world) = self.world.as_deref() else {
            let is_own = built_in.is_none() && ![SHUFFLE, SURPRISE].contains(&&*self.board);
            return (vec![world_of(built_in)], is_own);
        };
        let boards_own = built_in.map(|it| world_of(Some(it))).filter(|&it| it != world);
        ([world].into_iter().chain(boards_own).collect(), self.own_board)
    }

    /// Adds the people of another device's record of this game, and tells whether any were new.
    /// Two devices of a room may share a data folder, or swap backups.
    fn add_people(&mut self, other: Self) -> bool {
        let seats = self.people.iter_mut().zip(other.people);
        let new = seats.filter(|(ours, theirs)| ours.is_none() && theirs.is_some());
        new.map(|(ours, theirs)| *ours = theirs).count() > 0
    }
}
