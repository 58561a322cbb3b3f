//! One shower of confetti, over everything.

use std::f32::consts::TAU;

use bevy_tweening::TweenAnim;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use rules::Ending;
use ui::engine::animation::animation;

use crate::playback::{Pace, Shown};
use crate::prelude::*;

const PIECES: usize = 140;
const SHOWER: Duration = Duration::from_secs(4);
/// The size and corner radius of each kind of piece.
const DISC: (Vec2, f32) = (Vec2::splat(11.0), 6.0);
const STRIP: (Vec2, f32) = (Vec2::new(15.0, 9.0), 2.0);
const OVER_DIALOGS: GlobalZIndex = GlobalZIndex(5);

pub(super) fn plugin(app: &mut App) {
    let is_a_party = |pace: Pace, shown: Res<Shown>| {
        pace.is_lively() && shown.game.ending() != Some(Ending::Nightfall)
    };
    app.add_systems(OnEnter(GameState::Won), throw_confetti.run_if(is_a_party))
        .add_systems(OnExit(Menu::Closed), despawn_all::<Confetti>);
}

#[derive(Component)]
struct Confetti;

/// The path of one piece: up from a bottom corner, then fluttering down. In percent of the window.
fn flight(from_x: f32, random: &mut SmallRng) -> TweenAnim {
    let peak = Vec2::new(random.random_range(0.0..100.0), random.random_range(-15.0..45.0));
    let delay: f32 = random.random_range(0.0..0.18);
    let flutter: f32 = random.random_range(2.0..5.0);
    animation(SHOWER, move |piece: &mut UiTransform, time| {
        let age = ((time - delay) / (1.0 - delay)).max(0.0);
        let shot = 1.0 - (-14.0 * age).exp();
        let wobble = flutter * TAU * age;
        let x = from_x.lerp(peak.x, shot) + 1.5 * shot * wobble.sin();
        let y = 105.0.lerp(peak.y, shot) + 130.0 * age.powf(1.6);
        piece.translation = Val2::new(vw(x), vh(y));
        piece.rotation = Rot2::radians(0.7 * wobble);
        piece.scale = Vec2::new(1.0, 0.6 + 0.4 * (2.0 * wobble).cos());
    })
}

fn throw_confetti(mut commands: Commands) {
    let mut random = SmallRng::seed_from_u64(0);
    for index in 0..PIECES {
        let flying = flight(if index % 2 == 0 { 0.0 } else { 100.0 }, &mut random);
        let (size, radius) = if index % 3 == 0 { DISC } else { STRIP };
        let node = floating().wide(size.x).high(size.y).rounded(radius);
        commands.spawn((
            (Confetti, node, OVER_DIALOGS, DespawnOnExit(GameState::Won)),
            BackgroundColor(Color::hsl(random.random_range(0.0..360.0), 0.9, 0.6)),
            UiTransform::from_translation(Val2::new(px(0), vh(105))),
            flying,
        ));
    }
}
