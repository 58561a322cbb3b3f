//! What a game is set up with.

use crate::platform::random_number;
use crate::rules::{Dice, Game, GameError, Mode, Rules, Seat};
use crate::store::{NamedBoard, QuestionFile, SavedGame};

/// All that is chosen for a game, apart from its dice.
#[derive(Clone, Debug)]
pub(crate) struct GamePlan {
    pub mode: Mode,
    pub board: NamedBoard,
    pub rules: Rules,
    pub seats: Vec<Seat>,
    pub real_die: bool,
    /// For the seats that are asked the game's own questions.
    pub question_file: Option<QuestionFile>,
}

impl GamePlan {
    /// A game with no real die and no question file.
    pub fn new(mode: Mode, board: NamedBoard, rules: Rules, seats: Vec<Seat>) -> Self {
        Self { mode, board, rules, seats, real_die: false, question_file: None }
    }

    pub fn into_game(self, dice: Dice) -> Result<SavedGame, GameError> {
        let mut game = Game::new(self.board.board.clone(), self.rules, self.seats, dice)?;
        if self.real_die {
            game.use_real_die();
        }
        let mut state = SavedGame::new(random_number(), game, self.mode, self.board);
        state.question_file = self.question_file;
        Ok(state)
    }

    /// Turns the order of seats so that whoever came last in `game`, which had these seats, starts.
    #[must_use]
    pub fn with_last_first(mut self, game: &Game) -> Self {
        if let Some(last) = game.standings().pop().filter(|&last| last < self.seats.len()) {
            self.seats.rotate_left(last);
        }
        self
    }
}
