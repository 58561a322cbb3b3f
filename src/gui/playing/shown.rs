//! The game as the players have seen it so far. The real one runs a move ahead, and nothing on the
//! screen may give that away.

use bevy::prelude::*;

use crate::art::Mood;
use crate::gui::widgets::Tone;
use crate::rules::{Cell, Face, Game, Jump};

#[derive(Resource)]
pub(in crate::gui) struct Shown {
    pub positions: Vec<Cell>,
    /// Whose turn it is, or who has won.
    pub player: usize,
    /// The counter that is between cells.
    pub acting: Option<usize>,
    pub moods: Vec<Mood>,
    pub dice: [Face; 2],
    /// The one of two dice that was not chosen.
    pub spurned_die: Option<usize>,
    /// The jump being taken.
    pub jump: Option<Jump>,
    /// What has been said of the latest roll, in order.
    pub report: Vec<(String, Tone)>,
    /// Each player's chance to win, once it has been worked out, and whether it is exact.
    pub chances: Option<(Vec<f64>, bool)>,
}

impl Shown {
    pub fn of(game: &Game) -> Self {
        let last_dice = game.moves().last().map(|made| made.dice.unwrap_or([made.roll; 2]));
        Self {
            positions: game.positions().to_vec(),
            player: game.next(),
            acting: None,
            moods: vec![Mood::Calm; game.seats().len()],
            dice: game.choice().or(last_dice).unwrap_or([Face::ALL[4], Face::ALL[2]]),
            spurned_die: None,
            jump: None,
            report: Vec::new(),
            chances: None,
        }
    }
}
