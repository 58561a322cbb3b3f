//! A player's album: her stickers, worlds, boards and accessories, worked out from the history.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use rules::{Accessory, Award, Counter, Goal, Mode};

use super::built_in::SHUFFLE;
use super::folder::Folder;
use super::owners::{Owner, PlayedSeat};
use super::players::{Player, PlayerId, Players};
use super::{BoardSource, NamedBoard, Store};

/// The seed of the board that stands for all of Shuffle's.
const SHUFFLE_EXAMPLE: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Album {
    pub games: usize,
    pub wins: usize,
    /// The team games in which everybody got home. They are not among `wins`.
    pub team_wins: usize,
    pub(crate) stickers: BTreeMap<Award, usize>,
    /// `None` if all her games are from before characters were kept.
    pub(crate) last_counter: Option<Counter>,
    /// In the order in which they were earned.
    pub(crate) earned: Vec<Accessory>,
    counters: HashSet<Counter>,
    has_played_shuffle: bool,
    has_played_own_board: bool,
    worlds: BTreeMap<String, World>,
    own_boards: Vec<NamedBoard>,
}

/// What a player has finished in one world.
#[derive(Clone, Debug, Default, PartialEq)]
struct World {
    games: usize,
    /// Each board's name, and whether it was the family's own.
    names: BTreeSet<(String, bool)>,
    boards: Vec<NamedBoard>,
}

impl Album {
    pub fn times_given(&self, award: Award) -> usize {
        self.stickers.get(&award).copied().unwrap_or(0)
    }

    /// The boards that she has finished in the world of this theme, and that can still be drawn.
    pub fn boards_in(&self, world: &str) -> &[NamedBoard] {
        self.worlds.get(world).map_or(&[], |world| &world.boards)
    }

    pub fn games_in(&self, world: &str) -> usize {
        self.worlds.get(world).map_or(0, |world| world.games)
    }

    /// The boards in the boards folder that she has made or finished.
    pub fn own_boards(&self) -> &[NamedBoard] {
        &self.own_boards
    }

    /// How many more games or characters will earn it. It is 0 once it is hers.
    pub fn left_for(&self, accessory: Accessory) -> usize {
        match accessory.goal() {
            _ if self.earned.contains(&accessory) => 0,
            Goal::Games(games) => games.saturating_sub(self.games),
            Goal::Characters(count) => count.saturating_sub(self.counters.len()),
            Goal::World(world) => usize::from(self.games_in(world) == 0),
            Goal::Shuffle => usize::from(!self.has_played_shuffle),
            Goal::OwnBoard => usize::from(!self.has_played_own_board),
        }
    }

    /// The album of whoever had these seats, without boards to draw.
    pub(crate) fn counted(seats: &[PlayedSeat]) -> Self {
        let mut album = Self::default();
        // After a merge, two seats of one game may be one player's.
        for in_one_game in seats.chunk_by(|(one, _), (other, _)| std::ptr::eq(*one, *other)) {
            in_one_game.iter().for_each(|&seat| album.count_seat(seat));
            let (game, _) = in_one_game[0];
            let (worlds, is_own_board) = game.place();
            album.games += 1;
            album.team_wins += usize::from(game.team_won);
            album.has_played_own_board |= is_own_board;
            album.has_played_shuffle |= !is_own_board && game.board == SHUFFLE;
            for world in worlds {
                let world = album.worlds.entry(world.to_owned()).or_default();
                world.games += 1;
                world.names.insert((game.board.clone(), is_own_board));
            }
            for accessory in Accessory::ALL {
                if album.left_for(accessory) == 0 {
                    album.earn(accessory);
                }
            }
        }
        album
    }

    fn count_seat(&mut self, (game, seat): PlayedSeat) {
        self.wins += usize::from(game.winner == Some(seat));
        self.counters.extend(game.counters.get(seat));
        self.last_counter = game.counters.get(seat).copied().or(self.last_counter);
        if let Some(awarded) = game.awards.get(seat) {
            *self.stickers.entry(awarded.award).or_default() += 1;
        }
    }

    fn earn(&mut self, accessory: Accessory) {
        if !self.earned.contains(&accessory) {
            self.earned.push(accessory);
        }
    }

    fn find_boards(&mut self, mut own: Vec<NamedBoard>, made: &HashSet<&String>) {
        let shuffle = NamedBoard::of_mode(Mode::Shuffle, SHUFFLE_EXAMPLE);
        let all = [NamedBoard::built_in(), vec![shuffle], own.clone()].concat();
        for world in self.worlds.values_mut() {
            world.boards = all.iter().filter(|board| world.has(board)).cloned().collect();
        }
        own.retain(|it| made.contains(&it.name) || self.worlds.values().any(|world| world.has(it)));
        self.own_boards = own;
    }
}

impl World {
    fn has(&self, board: &NamedBoard) -> bool {
        self.names.contains(&(board.name.clone(), matches!(board.source, BoardSource::File(_))))
    }
}

impl Store {
    /// It reads the whole history, so it is no part of a launch.
    pub fn album(&self, id: PlayerId) -> Album {
        let (players, mut albums) = self.lock().caught_up().count_albums(&[id]);
        let mut album = albums.pop().unwrap_or_default();
        let merged = with_merged(&players, id);
        // What she has been given stays hers, even if games are lost or a merge is undone.
        merged.iter().flat_map(|player| &player.given).for_each(|&given| album.earn(given));
        album.find_boards(
            self.sound_own_boards().collect(),
            &merged.iter().flat_map(|it| &it.boards).collect(),
        );
        album
    }

    /// Gives each player what she has earned and not yet been given, and puts the last of it on her.
    /// Returns the gifts in the order of `ids`.
    pub fn give_accessories(&self, ids: &[PlayerId]) -> Vec<Vec<Accessory>> {
        let (_, albums) = self.lock().caught_up().count_albums(ids);
        let give = |players: &mut Players, id, mut new: Vec<Accessory>| {
            let merged = with_merged(players, id);
            new.retain(|accessory| merged.iter().all(|it| !it.given.contains(accessory)));
            let player = players.get_mut(id)?;
            player.given.extend(&new);
            player.choices.wearing = Some(*new.last()?);
            Some(new)
        };
        let give_all = |players: &mut Players| {
            let gifts = ids.iter().zip(albums).map(|(&id, album)| give(players, id, album.earned));
            gifts.map(Option::unwrap_or_default).collect()
        };
        self.change_players(give_all).unwrap_or_else(|| vec![Vec::new(); ids.len()])
    }
}

impl Folder<'_> {
    fn count_albums(&self, ids: &[PlayerId]) -> (Players, Vec<Album>) {
        let games = self.store.or_warn(self.finished_games()).unwrap_or_default();
        let players = self.known_players();
        let seats = players.seats_by_owner(&games);
        let album = |&id| Album::counted(seats.get(&Owner::Player(id)).map_or(&[], Vec::as_slice));
        (players, ids.iter().map(album).collect())
    }
}

/// A player, and all who have been merged into her.
fn with_merged(players: &Players, id: PlayerId) -> Vec<&Player> {
    let merges = players.after_merges();
    players.all().iter().filter(|player| merges.get(&player.id) == Some(&id)).collect()
}
