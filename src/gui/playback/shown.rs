//! The game as the players have seen it so far.

use bevy::prelude::*;

use crate::art::Mood;
use crate::gui::game::Act;
use crate::gui::state::Turn;
use crate::gui::ui::{Act as FigureAct, Tone};
use crate::rules::{Cell, Counter, Face, Jump, Move};
use crate::session::{Action, Replica, Request};
use crate::store::NamedBoard;
use crate::text::{self, Phrase, phrase};

/// What the dice show before anybody has rolled.
const UNROLLED: [Face; 2] = [Face::ALL[4], Face::ALL[2]];

#[derive(Resource)]
pub(crate) struct Shown {
    pub board: NamedBoard,
    /// The game up to the last event that has been shown to its end.
    pub game: Replica,
    /// That event's number.
    pub seen: u64,
    pub turn: Turn,
    /// Whose turn it is, or who has won.
    pub player: usize,
    /// Whether the latest roll or choice that was asked for is a person's.
    pub is_persons_go: bool,
    /// Where the counters are, hop by hop.
    pub positions: Vec<Cell>,
    /// The counter that is between cells.
    pub acting: Option<usize>,
    pub dice: [Face; 2],
    /// The one of two dice that was not chosen.
    pub spurned_die: Option<usize>,
    /// The jump being taken.
    pub jump: Option<Jump>,
    /// What has been said of the latest roll, in order.
    pub report: Vec<Remark>,
    /// If they are wanted, and have been worked out.
    pub chances: Option<Chances>,
    /// Known once the game is over.
    pub seed: Option<u64>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Remark(pub Phrase, pub Tone);

/// Each player's chance to win.
#[derive(Clone, PartialEq)]
pub(crate) struct Chances {
    pub win: Vec<f64>,
    pub are_exact: bool,
    pub after_moves: usize,
}

impl Shown {
    pub(super) fn new(board: NamedBoard, game: Replica) -> Self {
        let last_dice = game.moves().last().map(|made| made.dice.unwrap_or([made.roll; 2]));
        Self {
            seen: 0,
            turn: Turn::Starting,
            player: game.next(),
            is_persons_go: false,
            positions: game.positions().to_vec(),
            acting: None,
            dice: game.choice().or(last_dice).unwrap_or(UNROLLED),
            spurned_die: None,
            jump: None,
            report: Vec::new(),
            chances: None,
            seed: None,
            board,
            game,
        }
    }

    pub fn name(&self, player: usize) -> Phrase {
        text::shown_name(self.game.seats()[player].name())
    }

    pub fn counter(&self, player: usize) -> Counter {
        self.game.seats()[player].counter()
    }

    /// What a player's character does by itself. `gaze` is towards the die.
    pub fn manner(&self, player: usize, gaze: Mood) -> FigureAct {
        let has_finished = self.positions.get(player) == Some(&self.game.board().cells());
        match (self.turn, self.jump) {
            (Turn::Over, _) => FigureAct::Cheer,
            (_, Some(jump)) if jump.is_ladder() => FigureAct::Cheer,
            (_, Some(_)) => FigureAct::Fret,
            (Turn::Waiting | Turn::Choosing, _) if player == self.player => FigureAct::Eager(gaze),
            _ if has_finished => FigureAct::Applaud,
            _ => FigureAct::Idle,
        }
    }

    pub fn dice_count(&self) -> usize {
        if self.game.rules().pick { 2 } else { 1 }
    }

    pub fn awaits_person(&self, turn: Turn) -> bool {
        self.turn == turn && self.is_persons_go
    }

    /// Whether a die has been thrown in a game that is not over.
    pub fn is_unfinished(&self) -> bool {
        let is_first_move = matches!(self.turn, Turn::Rolling | Turn::Moving);
        self.turn != Turn::Over && (self.game.has_begun() || is_first_move)
    }

    /// Where each of two dice would lead, while they wait to be chosen between.
    pub fn options(&self) -> Option<[Move; 2]> {
        let dice = self.game.choice().filter(|_| self.turn == Turn::Choosing)?;
        Some(dice.map(|face| self.game.preview(face)))
    }

    /// What the player on the screen asks for. The session alone says whether they may.
    pub fn request(&self, action: Action) -> Act {
        Act(Request { seat: self.player, action, seen: self.seen })
    }

    pub fn greeting(&self) -> Phrase {
        if self.game.moves().is_empty() { text::starting() } else { text::resuming() }
    }

    /// For the end of the game.
    pub fn congratulations(&self) -> Phrase {
        text::winner(self.name(self.player))
    }

    /// Whose turn it is, and why if it is theirs again.
    pub fn headline(&self) -> Phrase {
        let again = self.game.moves().last().and_then(|made| text::rolls_again(&self.game, made));
        match self.turn {
            Turn::Starting => phrase!("play-get-ready"),
            Turn::Over if self.game.is_playing_on() => {
                phrase!("play-well-done", name = self.name(self.player))
            }
            Turn::Over => self.congratulations(),
            _ => again.unwrap_or_else(|| text::turn(self.name(self.player))),
        }
    }
}
