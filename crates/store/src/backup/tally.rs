//! How much a backup holds, or a restore added, in figures and in words.

use std::path::Path;

use serde::Serialize;
use text::{Phrase, comma_list, phrase};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// With the unfinished ones.
    pub boards: usize,
    pub deleted_boards: usize,
    pub photos: usize,
    pub players: usize,
    /// Those that are unfinished.
    pub games: usize,
    pub finished_games: usize,
    pub answers: usize,
    /// Sets of questions.
    pub questions: usize,
    pub lessons: usize,
    pub translations: usize,
    pub settings: bool,
}

impl Tally {
    /// What to tell a player after a restore.
    pub fn as_restored(&self) -> Phrase {
        let added = |things: Phrase| phrase!("backup-restored", things = things);
        self.things().map_or(phrase!("backup-nothing-new"), added)
    }

    /// What to tell a player after a backup.
    pub fn as_written_to(&self, file: &Path) -> Phrase {
        let holds = |things: Phrase| phrase!("backup-written", file = file, things = things);
        self.things().map_or(phrase!("backup-written-empty", file = file), holds)
    }

    fn things(&self) -> Option<Phrase> {
        let some = |count: usize, words: fn(usize) -> Phrase| (count > 0).then(|| words(count));
        let things = [
            some(self.boards, |count| phrase!("backup-boards", count = count)),
            some(self.deleted_boards, |count| phrase!("backup-deleted-boards", count = count)),
            some(self.photos, |count| phrase!("backup-photos", count = count)),
            some(self.players, |count| phrase!("backup-players", count = count)),
            some(self.games, |count| phrase!("backup-games", count = count)),
            some(self.finished_games, |count| phrase!("backup-finished-games", count = count)),
            some(self.answers, |count| phrase!("backup-answers", count = count)),
            some(self.questions, |count| phrase!("backup-questions", count = count)),
            some(self.lessons, |count| phrase!("lesson-count", count = count)),
            some(self.translations, |count| phrase!("backup-translations", count = count)),
            self.settings.then(|| phrase!("backup-settings")),
        ];
        (*self != Self::default()).then(|| comma_list(things.into_iter().flatten()))
    }
}
