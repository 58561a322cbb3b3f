//! Games in this process, watched as the window would watch them.

mod endings;
mod learning;
mod practice;
mod real_die;
mod team;
mod turns;

use rules::testing::{classic, face};
use rules::{Board, Dice, Game, Refusal, Rules, Seat};
use session::*;
use store::{NamedBoard, Store};
use tempfile::TempDir;

use crate::LocalHost;

const AUTO: bool = true;
const BY_HAND: bool = false;

fn red() -> Seat {
    Seat::person("Red").unwrap()
}

fn dice(rolls: &[u8]) -> Dice {
    Dice::new(1).starting_with(rolls.iter().copied().map(face))
}

fn setup_on(board: Board, rules: Rules) -> GameSetup {
    GameSetup { board: Some(NamedBoard::new("Test", board)), rules, ..GameSetup::default() }
}

/// A host, and all that it has told.
struct Watched {
    host: LocalHost,
    events: Vec<Event>,
    store: Store,
    _folder: TempDir,
}

impl Watched {
    fn new(rules: Rules, seats: Vec<Seat>, dice: Dice, is_auto: bool) -> Self {
        Self::of(setup_on(classic(), rules), &seats, dice, is_auto)
    }

    fn of(setup: GameSetup, seats: &[Seat], dice: Dice, is_auto: bool) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::at(folder.path());
        let mut host = LocalHost::new(&store, &setup, seats, dice, is_auto).unwrap();
        Self { events: host.session.open(), host, store, _folder: folder }
    }

    /// A person, then a computer.
    fn rolling(rules: Rules, rolls: &[u8]) -> Self {
        Self::new(rules, vec![red()], dice(rolls), BY_HAND)
    }

    /// Leaves, and goes on from the save as another launch would.
    fn resume(&mut self, is_auto: bool) {
        self.store = Store::at(self.store.data_dir());
        self.host = LocalHost::resume(&self.store, self.store.saved_game().unwrap(), is_auto);
        self.events = self.host.session.open();
    }

    fn game(&self) -> &Game {
        &self.host.session.state.game
    }

    /// Another game like this one, with the same data folder.
    fn another(&self) -> LocalHost {
        let setup = GameSetup::of(&self.host.session.state);
        LocalHost::new(&self.store, &setup, self.game().seats(), Dice::new(2), BY_HAND).unwrap()
    }

    fn request(&self, seat: usize, action: Action) -> Request {
        Request { seat, action, seen: self.events.last().unwrap().number }
    }

    fn act(&mut self, seat: usize, action: Action) -> Result<(), Refused> {
        let events = self.host.act(self.request(seat, action))?;
        self.events.extend(events);
        Ok(())
    }

    fn advance(&mut self) {
        self.events.extend(self.host.advance(None));
    }

    fn awaited(&self) -> Option<(usize, Task, bool)> {
        match self.events.last().unwrap().news {
            News::Awaiting(Awaited { player, task, by_person }) => Some((player, task, by_person)),
            _ => None,
        }
    }
}
