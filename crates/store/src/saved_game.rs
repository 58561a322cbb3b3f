//! A game as the store keeps it.

use std::path::PathBuf;
use std::time::Duration;

use platform::time_since;
use rules::{Game, Mode, Quiz};

use super::named_board::NamedBoard;
use super::question_file::QuestionFile;

/// A game with all that is needed to go on with it.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub game: Game,
    pub mode: Mode,
    pub board: NamedBoard,
    /// Whether the others go on after the win without being asked.
    pub play_on: bool,
    pub quiz: Quiz,
    pub question_file: Option<QuestionFile>,
    /// The same for the whole of a game, so that the history takes it only once.
    pub(crate) id: String,
    pub(crate) saved_at_ms: u64,
    pub(crate) on_disk: Option<SaveIdentity>,
}

/// What identifies the file that a game was last saved as.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SaveIdentity {
    pub fingerprint: u64,
    /// Where it lies, or will be put, among the earlier games.
    pub earlier_path: PathBuf,
}

impl SaveIdentity {
    pub fn file_name(fingerprint: u64) -> String {
        format!("{fingerprint:016x}.json")
    }
}

impl SavedGame {
    /// A game that is not yet on disk. No other may have its `id`.
    pub fn new(id: u64, game: Game, mode: Mode, board: NamedBoard) -> Self {
        let id = format!("{id:016x}");
        Self {
            game,
            mode,
            board,
            play_on: false,
            quiz: Quiz::default(),
            question_file: None,
            id,
            saved_at_ms: 0,
            on_disk: None,
        }
    }

    /// Whether this is the same game as `other`, and has every roll that `other` has.
    pub(crate) fn goes_on_from(&self, other: &Self) -> bool {
        let progress = |game: &Game| {
            let is_choosing =
                game.choice().is_some() || game.team().is_some_and(|it| it.rolled.is_some());
            let stage = (
                game.is_playing_on(),
                game.was_ended_early(),
                game.has_answered_this_turn(),
                is_choosing,
            );
            (game.moves().len(), stage, game.underway())
        };
        self.id == other.id
            && self.game.moves().starts_with(other.game.moves())
            && progress(&self.game) >= progress(&other.game)
    }

    /// How long ago it was last played.
    pub fn age(&self) -> Duration {
        time_since(self.saved_at_ms)
    }
}
