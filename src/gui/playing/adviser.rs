//! Asks the odds for the computer's choices and the live chances, always off the main thread.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

use super::{Shown, Turn, TurnOrder};
use crate::gui::jobs::{Job, Workers};
use crate::gui::prefs::Prefs;
use crate::gui::{GameState, Stage};
use crate::odds::Oracle;
use crate::rules::{Face, Game};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (ask_for_chances.run_if(in_state(Turn::Waiting)), show_chances)
            .in_set(Stage::Play)
            .run_if(in_state(GameState::Playing)),
    );
}

/// One game's oracle, which is built when it is first needed.
#[derive(Resource, Default)]
pub(in crate::gui) struct Adviser {
    oracle: Arc<OnceLock<Oracle>>,
    pub(super) choice: Option<Job<Face>>,
    /// The chances after this many moves.
    chances: Option<(usize, Job<(Vec<f64>, bool)>)>,
}

impl Adviser {
    pub fn ask<T: Send + 'static>(
        &self,
        workers: &Workers,
        game: &Game,
        question: fn(&Oracle, &Game) -> T,
    ) -> Job<T> {
        let (oracle, game) = (self.oracle.clone(), game.clone());
        workers.start(move || {
            question(
                oracle.get_or_init(|| Oracle::new(game.board(), game.rules(), game.seats().len())),
                &game,
            )
        })
    }
}

fn ask_for_chances(
    mut adviser: ResMut<Adviser>,
    (turns, prefs): (Res<TurnOrder>, Res<Prefs>),
    workers: Res<Workers>,
) {
    let moves = turns.game().moves().len();
    let is_asked = adviser.chances.as_ref().is_some_and(|(asked, _)| *asked == moves);
    // A move that is still to be shown must not move the odds.
    if prefs.show_chances && !is_asked && turns.unshown.is_none() {
        adviser.chances = Some((
            moves,
            adviser.ask(&workers, turns.game(), |oracle, game| {
                (oracle.chances(game), oracle.is_exact())
            }),
        ));
    }
}

fn show_chances(adviser: Res<Adviser>, mut shown: ResMut<Shown>) {
    if let Some(chances) = adviser.chances.as_ref().and_then(|(_, job)| job.take()) {
        shown.chances = Some(chances);
    }
}
