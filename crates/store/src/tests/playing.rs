//! Short games, for tests to play.

use rules::testing::{board, face, play_roll};
use rules::{Dice, Game, Mode, Rules, Seat};

use crate::{NamedBoard, SavedGame, Store};

/// A game that is saved at each roll.
pub(super) struct Playing {
    store: Store,
    saved: SavedGame,
    pub is_saved: bool,
}

/// A game that `name` wins on the third roll. It takes no unfinished game's place before its first.
pub(super) fn start(store: &Store, name: &str) -> Playing {
    let board = NamedBoard::new("Tiny", board(3, 3, &[], &[]));
    let seats = vec![Seat::person(name).unwrap()];
    let dice = Dice::new(0).starting_with([4, 1, 5].map(face));
    let game = Game::new(board.board.clone(), Rules::default(), seats, dice).unwrap();
    let mut saved = SavedGame::new(platform::random_number(), game, Mode::Classic, board);
    let is_saved = store.game_to_continue().is_none() && store.save_game(&mut saved);
    Playing { store: store.clone(), saved, is_saved }
}

pub(super) fn resume(store: &Store, saved: SavedGame) -> Playing {
    Playing { store: store.clone(), saved, is_saved: true }
}

pub(super) fn rolled(mut playing: Playing, times: usize) -> Playing {
    for _ in 0..times {
        play_roll(&mut playing.saved.game);
        playing.is_saved = playing.store.save_game(&mut playing.saved);
    }
    playing
}

/// Each unfinished game's first player and number of rolls, the saved game first.
pub(super) fn unfinished(store: &Store) -> Vec<String> {
    let describe =
        |SavedGame { game, .. }| format!("{} {}", game.seats()[0].name(), game.moves().len());
    store.unfinished_games().into_iter().map(describe).collect()
}

pub(super) fn wins_of(store: &Store, name: &str) -> usize {
    store.wins().iter().find(|record| record.name == name).map_or(0, |record| record.wins)
}
