//! One shower of confetti, over everything.

use std::f32::consts::TAU;

use bevy_tweening::{Lens, Tween, TweenAnim};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::playback::Pace;
use crate::prelude::*;

const PIECES: usize = 140;
const SHOWER: Duration = Duration::from_secs(4);
/// The size and corner radius of each kind of piece.
const DISC: (Vec2, f32) = (Vec2::splat(11.0), 6.0);
const STRIP: (Vec2, f32) = (Vec2::new(15.0, 9.0), 2.0);
const OVER_DIALOGS: GlobalZIndex = GlobalZIndex(5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Won), throw_confetti.run_if(|pace: Pace| pace.is_lively()))
        .add_systems(OnExit(Menu::Closed), despawn_all::<Confetti>);
}

#[derive(Component)]
struct Confetti;

/// The path of one piece: up from a bottom corner, then fluttering down. In percent of the window.
struct Flight {
    from_x: f32,
    peak: Vec2,
    delay: f32,
    flutter: f32,
}

impl Lens<UiTransform> for Flight {
    fn lerp(&mut self, mut piece: Mut<UiTransform>, time: f32) {
        let age = ((time - self.delay) / (1.0 - self.delay)).max(0.0);
        let shot = 1.0 - (-14.0 * age).exp();
        let wobble = self.flutter * TAU * age;
        let x = self.from_x.lerp(self.peak.x, shot) + 1.5 * shot * wobble.sin();
        let y = 105.0.lerp(self.peak.y, shot) + 130.0 * age.powf(1.6);
        piece.translation = Val2::new(vw(x), vh(y));
        piece.rotation = Rot2::radians(0.7 * wobble);
        piece.scale = Vec2::new(1.0, 0.6 + 0.4 * (2.0 * wobble).cos());
    }
}

fn throw_confetti(mut commands: Commands) {
    let mut random = SmallRng::seed_from_u64(0);
    for index in 0..PIECES {
        let flight = Flight {
            from_x: if index % 2 == 0 { 0.0 } else { 100.0 },
            peak: Vec2::new(random.random_range(0.0..100.0), random.random_range(-15.0..45.0)),
            delay: random.random_range(0.0..0.18),
            flutter: random.random_range(2.0..5.0),
        };
        let (size, radius) = if index % 3 == 0 { DISC } else { STRIP };
        let node = floating().wide(size.x).high(size.y).rounded(radius);
        commands.spawn((
            (Confetti, node, OVER_DIALOGS, DespawnOnExit(GameState::Won)),
            BackgroundColor(Color::hsl(random.random_range(0.0..360.0), 0.9, 0.6)),
            UiTransform::from_translation(Val2::new(px(0), vh(105))),
            TweenAnim::new(Tween::new(EaseFunction::Linear, SHOWER, flight)),
        ));
    }
}
