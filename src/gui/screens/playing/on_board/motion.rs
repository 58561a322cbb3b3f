//! The ways a counter can move, as tween lenses.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_tweening::Lens;

use crate::art::CELL;

/// How a counter stands, in the board's units.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    /// The spot on the board that it is over.
    pub at: Vec2,
    pub lift: f32,
    /// Above 0 it is squat and wide; below, tall and thin.
    pub squash: f32,
    pub tilt: f32,
    /// 1 for a counter with a cell to itself; 0 off the board.
    pub size: f32,
}

impl Pose {
    pub fn standing(at: Vec2, size: f32) -> Self {
        Self { at, lift: 0.0, squash: 0.0, tilt: 0.0, size }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gait {
    /// No flourish: for making room, and for reduced motion.
    Glide,
    Hop,
    Climb,
    Slide,
    /// Shakes its head.
    Refuse,
    /// Shivers before a snake.
    Tremble,
    /// Spins away, off the board.
    Vanish,
    /// Bounces on the spot.
    Cheer,
}

/// Takes a counter along `path`, whose points are evenly spaced.
pub(super) struct Travel {
    pub path: Vec<Vec2>,
    pub gait: Gait,
    pub sizes: (f32, f32),
}

/// The share of a hop spent in the air; the rest is the landing.
const AIRBORNE: f32 = 0.74;

impl Lens<Pose> for Travel {
    fn lerp(&mut self, mut target: Mut<Pose>, time: f32) {
        let eased = |ease: EaseFunction| ease.sample_clamped(time);
        let progress = match self.gait {
            Gait::Hop => (time / AIRBORNE).min(1.0),
            Gait::Slide => eased(EaseFunction::QuadraticInOut),
            _ => eased(EaseFunction::SineInOut),
        };
        let mut pose =
            Pose::standing(self.point_at(progress), self.sizes.0.lerp(self.sizes.1, progress));
        let heading =
            (self.point_at(progress + 0.03) - self.point_at(progress - 0.03)).normalize_or_zero();
        // Rises from 0 and returns to it, so that every gait starts and ends at rest.
        let swell = (PI * time).sin();
        match self.gait {
            Gait::Glide => {}
            Gait::Hop => {
                bounce(&mut pose, time, 0.42 * CELL);
                pose.tilt = -0.16 * heading.x * (PI * progress).sin();
            }
            Gait::Cheer => bounce(&mut pose, (4.0 * time).fract(), 0.4 * CELL),
            Gait::Climb => {
                let rung = (progress * self.length() / (0.45 * CELL) * PI).sin();
                pose.tilt = 0.2 * rung * swell.sqrt().max(0.0);
                pose.lift = 0.08 * CELL * rung.abs() * swell;
            }
            Gait::Slide => {
                pose.tilt = 0.7 * heading.x * swell;
                pose.squash = 0.1 * swell;
            }
            Gait::Refuse => pose.tilt = 0.26 * (3.0 * TAU * time).sin() * swell,
            Gait::Tremble => {
                pose.at.x += 0.035 * CELL * (6.0 * TAU * time).sin() * swell;
                pose.lift = 0.5 * CELL * swell.max(0.0).sqrt();
                pose.squash = -0.12 * swell;
            }
            Gait::Vanish => {
                pose.tilt = 2.0 * TAU * progress;
                pose.lift = 0.8 * CELL * swell;
            }
        }
        *target = pose;
    }
}

/// One arc, stretched in the air and squashed on landing.
fn bounce(pose: &mut Pose, time: f32, height: f32) {
    if time < AIRBORNE {
        let flight = time / AIRBORNE;
        pose.lift = height * 4.0 * flight * (1.0 - flight);
        pose.squash = -0.12 * (PI * flight).sin();
    } else {
        pose.squash = 0.2 * (PI * (time - AIRBORNE) / (1.0 - AIRBORNE)).sin();
    }
}

impl Travel {
    fn point_at(&self, progress: f32) -> Vec2 {
        let last = self.path.len() - 1;
        let place = progress.clamp(0.0, 1.0) * last as f32;
        let index = place as usize;
        self.path[index].lerp(self.path[(index + 1).min(last)], place.fract())
    }

    fn length(&self) -> f32 {
        self.path.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    }
}
