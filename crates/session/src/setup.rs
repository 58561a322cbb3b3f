//! What a game is set up with, here or in a room.

use platform::random_number;
use rules::{Ask, Dice, Game, GameError, Mode, QuestionSet, Rules, Seat, WayOfMoving};
use serde::{Deserialize, Serialize};
use store::{NamedBoard, QuestionFile, SavedGame};

use crate::seeds::well_spread_seed;
use crate::setup_record::SetupRecord;

/// All that is chosen for a game, apart from its players and its dice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "SetupRecord", from = "SetupRecord")]
pub struct GameSetup {
    pub mode: Mode,
    pub rules: Rules,
    /// The chosen board. Without one, each game is played on its mode's board.
    pub board: Option<NamedBoard>,
    /// Whether the others go on after the win without being asked.
    pub play_on: bool,
    /// Whether people enter their rolls. A room is never told of this.
    pub real_die: bool,
    /// Whether those who would watch their counters hop them by hand.
    pub hop_by_hand: bool,
    /// A team's day in rolls, if it has been worked out ahead for these very players and rules.
    pub day: Option<u32>,
    /// What everybody is asked, in place of what their seats say.
    pub questions: Option<QuestionSet>,
    pub ask: Ask,
    /// Whether the seed was named, and so fixes the order of the questions. A room's never is.
    pub is_seed_named: bool,
    /// For the seats that are asked [`QuestionSet::OWN`].
    pub question_file: Option<QuestionFile>,
}

impl GameSetup {
    /// The seat with the questions that it will be asked, and the way that it will move.
    pub fn applied_to(&self, seat: &Seat) -> Seat {
        let hops = self.hop_by_hand && seat.moving() == WayOfMoving::Watch;
        let moving = if hops { WayOfMoving::Hop } else { seat.moving() };
        seat.clone().with_questions(self.questions.or(seat.questions())).with_moving(moving)
    }

    /// Starts a game. A Shuffle board drawn here has its own seed, so as not to reveal the dice.
    pub fn start(&self, seats: Vec<Seat>, dice: Dice) -> Result<SavedGame, GameError> {
        let board = match (self.board.clone(), self.mode) {
            (Some(board), _) => board,
            (None, Mode::Shuffle) => NamedBoard::of_mode(self.mode, well_spread_seed()),
            (None, _) => NamedBoard::of_mode(self.mode, 0),
        };
        let mut game = Game::with_day(board.board.clone(), self.rules, seats, dice, self.day)?;
        if self.real_die {
            game.use_real_die();
        }
        if self.ask == Ask::Turn {
            game.ask_every_turn();
        }
        let is_adaptive = game.has_questions() && !self.is_seed_named;
        let mut state = SavedGame::new(random_number(), game, self.mode, board);
        (state.question_file, state.play_on) = (self.question_file.clone(), self.play_on);
        state.quiz.is_adaptive = is_adaptive;
        Ok(state)
    }

    /// The set-up for another game like this one.
    pub fn of(SavedGame { game, mode, board, play_on, question_file, .. }: &SavedGame) -> Self {
        Self {
            mode: *mode,
            rules: *game.rules(),
            board: Some(board.clone()),
            play_on: *play_on,
            real_die: game.has_real_die(),
            ask: game.asks().unwrap_or_default(),
            question_file: question_file.clone(),
            ..Self::default()
        }
    }
}
