//! How a figure holds itself at one moment. Lengths are hundredths of its height.

use std::f32::consts::{PI, TAU};

use art::Mood;
use bevy::prelude::*;

use crate::engine::animation::{during, swell};

/// Angles of an arm from rest: held out, and held up.
pub(super) const ARMS_OUT: f32 = 1.0;
pub(super) const ARMS_UP: f32 = 1.9;
/// The share of a jump spent in the air; the rest is the landing.
pub(super) const AIRBORNE: f32 = 0.74;

/// A figure's pose. Angles are radians, clockwise unless said otherwise.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Stance {
    pub mood: Mood,
    pub is_turned_away: bool,
    pub lift: f32,
    pub sway: f32,
    /// Above 0 it is squat and wide; below, tall and thin.
    pub squash: f32,
    /// Rotation about its feet.
    pub tilt: f32,
    /// Rotation about its middle.
    pub spin: f32,
    pub head_tilt: f32,
    pub head_drop: f32,
    /// How far each is raised outwards, the left of the screen first.
    pub arms: [f32; 2],
    /// How far each is off the ground.
    pub feet: [f32; 2],
    pub tail: f32,
    /// The stars, hearts or Zs over its head, and their progress from 0 to 1.
    pub aura: Option<(Aura, f32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aura {
    Stars,
    Zeds,
    Hearts,
}

impl Stance {
    pub(super) fn feeling(mood: Mood) -> Self {
        Self { mood, ..default() }
    }

    /// Adds one arc, stretched in the air and squashed on landing.
    pub(super) fn jumping(mut self, time: f32, height: f32) -> Self {
        let (flight, landing) = (during(time, 0.0, AIRBORNE), swell(time, AIRBORNE, 1.0));
        let (air, vigour) = (swell(flight, 0.0, 1.0), (height / 40.0).sqrt().min(1.1));
        self.lift += height * 4.0 * flight * (1.0 - flight);
        self.squash += vigour * (0.2 * landing - 0.11 * air);
        self.head_drop += vigour * 3.0 * landing;
        self.feet = self.feet.map(|foot| foot + vigour * 2.0 * air);
        self.tail += 0.3 * (air - landing);
        self
    }

    /// The stance `share` of the way from `before` to this, so no animation starts with a jerk.
    pub(super) fn eased_from(self, before: Self, share: f32) -> Self {
        let mix = |before: f32, now: f32| before.lerp(now, share);
        let pair = |[a, b]: [f32; 2], [c, d]: [f32; 2]| [mix(a, c), mix(b, d)];
        let least_spin = (before.spin + PI).rem_euclid(TAU) - PI;
        Self {
            lift: mix(before.lift, self.lift),
            sway: mix(before.sway, self.sway),
            squash: mix(before.squash, self.squash),
            tilt: mix(before.tilt, self.tilt),
            spin: mix(least_spin, self.spin),
            head_tilt: mix(before.head_tilt, self.head_tilt),
            head_drop: mix(before.head_drop, self.head_drop),
            arms: pair(before.arms, self.arms),
            feet: pair(before.feet, self.feet),
            tail: mix(before.tail, self.tail),
            ..self
        }
    }
}
