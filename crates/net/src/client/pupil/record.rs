//! All that a pupil's device stores of a class. It is part of the device's ticket, so one write
//! saves a step of the game together with its answer, and nothing reaches the device's own players.

use platform::milliseconds_since_1970;
use rules::{Progress, Prompt, Reply, Seat};
use serde::{Deserialize, Serialize};
use session::GameSetup;
use store::SavedGame;

use crate::class::{Answer, Child, ChildId, ClassStatus};
use crate::link::RoomCode;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PupilRecord {
    pub code: RoomCode,
    pub lesson: GameSetup,
    /// As it was last heard.
    pub status: ClassStatus,
    pub game: Option<SavedGame>,
    /// The child in each of the game's seats. A computer has none.
    pub seated: Vec<Option<ChildId>>,
    /// The questions of each game, this one last: who was asked, what, and whether they were right.
    pub asked: Vec<Vec<(ChildId, Prompt, bool)>>,
    /// The answers that the server has not confirmed, with their numbers.
    pub outbox: Vec<(u64, Answer)>,
    /// The highest number that an answer has had.
    pub latest: u64,
}

impl PupilRecord {
    pub fn new(code: RoomCode, lesson: GameSetup) -> Self {
        let (status, game, seated, asked, outbox, latest) = Default::default();
        Self { code, lesson, status, game, seated, asked, outbox, latest }
    }

    pub fn child_typed_as(&self, seat: &Seat) -> Option<&Child> {
        let is_it = |child: &&Child| !seat.is_computer() && child.was_typed_as(seat.name());
        self.status.children.iter().find(is_it)
    }

    pub fn child_at(&self, seat: usize) -> Option<&Child> {
        let id = (*self.seated.get(seat)?)?;
        self.status.children.iter().find(|child| child.id == id)
    }

    /// The name of the child in each seat, unless they have been removed.
    pub fn names(&self) -> Vec<Option<String>> {
        let name = |seat| self.child_at(seat).filter(|it| !it.is_removed).map(|it| it.name.clone());
        (0..self.seated.len()).map(name).collect()
    }

    /// Puts an answer in the outbox, and returns it with its number. That follows the clock, so a
    /// device that has lost its last writes does not use a number twice.
    pub fn add_answer(&mut self, reply: &Reply) -> Option<(u64, Answer)> {
        let child = self.child_at(reply.player)?.id;
        self.asked.last_mut()?.push((child, reply.prompt.clone(), reply.is_right()));
        self.latest = self.latest.saturating_add(1).max(milliseconds_since_1970());
        self.outbox.push((self.latest, Answer::of(child, reply)));
        self.outbox.last().cloned()
    }

    /// What a child has shown in this lesson.
    pub fn progress_of(&self, child: ChildId) -> Progress {
        let mut progress = Progress::default();
        for game in &self.asked {
            let own = game.iter().filter(|(id, ..)| *id == child);
            progress.add_game(own.map(|(_, prompt, is_right)| (prompt, *is_right)));
        }
        progress
    }
}
