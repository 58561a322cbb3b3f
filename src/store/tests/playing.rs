//! Short games, for tests to play.

use crate::rules::testing::{board, face};
use crate::rules::{Dice, Mode, Rules, Seat};
use crate::session::{Action, GamePlan, Request, Rollers, Session};
use crate::store::{NamedBoard, SavedGame, Store};

/// A game that `name` wins on the third roll.
pub(super) fn start(store: &Store, name: &str) -> Session {
    let board = NamedBoard::new("Tiny", board(3, 3, &[], &[]));
    let seats = vec![Seat::person(name).unwrap()];
    let dice = Dice::new(0).starting_with([4, 1, 5].map(face));
    let plan = GamePlan::new(Mode::Classic, board, Rules::default(), seats);
    let mut session = Session::new(store, plan, dice, Rollers::People).unwrap();
    session.claim_save();
    session
}

pub(super) fn rolled(mut session: Session, times: usize) -> Session {
    for _ in 0..times {
        if session.advance().is_empty() {
            let seen = session.open().last().unwrap().number;
            session.act(Request { seat: 0, action: Action::Roll, seen }).unwrap();
        }
    }
    session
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
