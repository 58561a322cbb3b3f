//! Says how long the game being set up will take.

use bevy::prelude::*;

use super::Draft;
use crate::gui::jobs::{Job, Workers};
use crate::gui::pacing::seconds_per_roll;
use crate::gui::prefs::Prefs;
use crate::gui::screen::Shape;
use crate::gui::widgets::*;
use crate::gui::{GameState, Stage};
use crate::narration::window as words;
use crate::odds::expected_rolls;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Estimate>().add_systems(
        Update,
        (estimate.run_if(any_match_filter::<Added<LengthText>>), show_length)
            .chain()
            .in_set(Stage::Show)
            .run_if(in_state(GameState::Setup)),
    );
}

/// The rolls in a whole game. The last answer stands until the next is ready.
#[derive(Resource, Default)]
struct Estimate {
    rolls: Option<f64>,
    job: Option<Job<f64>>,
}

#[derive(Component)]
struct LengthText;

pub(super) fn spawn_length(parent: &mut Parent, shape: Shape) {
    let line = plaque(shape.pick(32.0, 24.0, 26.0));
    let size = shape.pick(Size::Body, Size::Snug, Size::Snug);
    parent.spawn((line, children![(LengthText, fitted("", size, Tone::Ink))]));
}

fn estimate(draft: Res<Draft>, workers: Res<Workers>, mut estimate: ResMut<Estimate>) {
    let (board, rules, seats) = (draft.board.clone(), draft.rules, draft.seats.len().max(2));
    estimate.job = Some(workers.start(move || expected_rolls(board.board(), &rules, seats)));
}

fn show_length(
    mut text: Single<&mut Text, With<LengthText>>,
    mut estimate: ResMut<Estimate>,
    (draft, prefs): (Res<Draft>, Res<Prefs>),
) {
    estimate.rolls = estimate.job.as_ref().and_then(Job::take).or(estimate.rolls);
    let people = draft.seats.iter().filter(|seat| seat.computer.is_none()).count();
    let share = people as f32 / draft.seats.len().max(2) as f32;
    let each = f64::from(seconds_per_roll(prefs.speed, share, draft.rules.pick));
    let seconds = estimate.rolls.map(|rolls| if rolls.is_finite() { rolls * each } else { rolls });
    set_text(&mut text, &words::board_and_length(&draft.board.named().name, seconds));
}
