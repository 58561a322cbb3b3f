//! Each player's chance to win, in the game as it has been shown.

use platform::Portable;
use session::{Adviser, News, Replica};
use ui::engine::Job;

use super::queue::PlayBeats;
use super::shown::{Chances, Shown};
use crate::game::GameBegan;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_game).add_systems(
        Update,
        follow_game.in_set(Stage::Play).after(PlayBeats).run_if(resource_exists::<Shown>),
    );
}

/// Works out odds for the game, in the background.
#[derive(Resource)]
pub(crate) struct Advice {
    adviser: Adviser,
    workers: Workers,
    /// The job that works out the chances, and the number of moves that they come after.
    chances: Option<(usize, Job<Chances>)>,
    /// Builds the oracle before a computer has to choose.
    _head_start: Option<Job<()>>,
}

impl Advice {
    pub fn ask<T: Portable>(
        &self,
        game: &Replica,
        question: fn((Adviser, Replica)) -> T,
    ) -> Job<T> {
        self.workers.think((self.adviser.clone(), game.clone()), question)
    }
}

fn begin_game(began: On<GameBegan>, mut commands: Commands, workers: Res<Workers>) {
    let (adviser, workers) = (began.adviser.clone(), workers.clone());
    let mut advice = Advice { adviser, workers, chances: None, _head_start: None };
    if let Some(News::Started { game, has_people }) = began.opening.first().map(|it| &it.news)
        && game.rules().pick
        && (!has_people || game.seats().iter().any(Seat::is_computer))
    {
        advice._head_start = Some(advice.ask(game, |(adviser, game)| _ = adviser.oracle(&game)));
    }
    commands.insert_resource(advice);
}

fn follow_game(mut advice: ResMut<Advice>, mut shown: ResMut<Shown>, prefs: Res<Prefs>) {
    let moves = shown.game.moves().len();
    // Those who play on for the other places have no chance to win.
    let is_open = shown.turn != Turn::Over && !shown.game.is_playing_on();
    let has_odds = !shown.game.has_questions() && shown.game.team().is_none();
    let is_wanted = prefs.show_chances && is_open && has_odds;
    if let Some(chances) = advice.chances.as_ref().and_then(|(_, job)| job.take()) {
        shown.chances = Some(chances);
    }
    // The last answer stands for one move, so that the figures do not blink between two.
    if shown.chances.as_ref().is_some_and(|it| !is_wanted || it.after_moves + 1 < moves) {
        shown.chances = None;
    }
    if !is_wanted {
        advice.chances = None;
    } else if advice.chances.as_ref().is_none_or(|(asked, _)| *asked != moves) {
        advice.chances = Some((moves, advice.ask(&shown.game, chances)));
    }
}

fn chances((adviser, game): (Adviser, Replica)) -> Chances {
    let (oracle, after_moves) = (adviser.oracle(&game), game.moves().len());
    Chances { win: oracle.chances(&game), are_exact: oracle.is_exact(), after_moves }
}
