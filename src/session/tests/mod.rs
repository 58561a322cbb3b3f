//! Sessions, watched as the window would watch them.

mod endings;
mod learning;
mod real_die;
mod turns;

use tempfile::TempDir;

use super::request::Refused;
use super::*;
use crate::rules::testing::{classic, face};
use crate::rules::{Board, Dice, Mode, Refusal, Rules, Seat};
use crate::store::{NamedBoard, Store};

fn red() -> Seat {
    Seat::person("Red").unwrap()
}

fn dice(rolls: &[u8]) -> Dice {
    Dice::new(1).starting_with(rolls.iter().copied().map(face))
}

fn plan_on(board: Board, rules: Rules, seats: Vec<Seat>) -> GamePlan {
    GamePlan::new(Mode::Classic, NamedBoard::new("Test", board), rules, seats)
}

/// A session, and all that it has told.
struct Watched {
    session: Session,
    events: Vec<Event>,
    store: Store,
    _folder: TempDir,
}

impl Watched {
    fn new(rules: Rules, seats: Vec<Seat>, dice: Dice, rollers: Rollers) -> Self {
        Self::of(plan_on(classic(), rules, seats), dice, rollers)
    }

    fn of(plan: GamePlan, dice: Dice, rollers: Rollers) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::at(folder.path());
        let mut session = Session::new(&store, plan, dice, rollers).unwrap();
        Self { events: session.open(), session, store, _folder: folder }
    }

    /// A person, then a computer.
    fn rolling(rules: Rules, rolls: &[u8]) -> Self {
        Self::new(rules, vec![red()], dice(rolls), Rollers::People)
    }

    /// Leaves, and goes on from the save as another launch would.
    fn resume(&mut self, rollers: Rollers) {
        self.store = Store::at(self.store.data_dir());
        self.session = Session::resume(&self.store, self.store.saved_game().unwrap(), rollers);
        self.events = self.session.open();
    }

    fn request(&self, seat: usize, action: Action) -> Request {
        Request { seat, action, seen: self.events.last().unwrap().number }
    }

    fn act(&mut self, seat: usize, action: Action) -> Result<(), Refused> {
        let events = self.session.act(self.request(seat, action))?;
        self.events.extend(events);
        Ok(())
    }

    fn advance(&mut self) {
        self.events.extend(self.session.advance());
    }

    fn awaited(&self) -> Option<(usize, Task, bool)> {
        match self.events.last().unwrap().news {
            News::Awaiting(Awaited { player, task, by_person }) => Some((player, task, by_person)),
            _ => None,
        }
    }
}
