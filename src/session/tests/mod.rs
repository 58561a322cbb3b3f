//! Sessions, watched as the window would watch them.

mod endings;
mod turns;

use tempfile::TempDir;

use super::request::Refused;
use super::*;
use crate::rules::testing::{classic, face};
use crate::rules::{Dice, Mode, Refusal, Rules, Seat};
use crate::store::{NamedBoard, Store};

/// A session, and all that it has told.
struct Watched {
    session: Session,
    events: Vec<Event>,
    store: Store,
    _folder: TempDir,
}

impl Watched {
    fn new(rules: Rules, seats: Vec<Seat>, dice: Dice, rollers: Rollers) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::at(folder.path());
        let board = NamedBoard::new("Test", classic());
        let plan = GamePlan { mode: Mode::Classic, board, rules, seats };
        let mut session = Session::new(&store, plan, dice, rollers).unwrap();
        Self { events: session.open(), session, store, _folder: folder }
    }

    /// A person, then a computer.
    fn rolling(rules: Rules, rolls: &[u8]) -> Self {
        let dice = Dice::new(1).starting_with(rolls.iter().copied().map(face));
        Self::new(rules, vec![Seat::person("Red").unwrap()], dice, Rollers::People)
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
