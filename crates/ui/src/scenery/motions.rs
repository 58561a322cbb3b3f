//! How each thing in the scenery moves, as `time` goes from 0 to 1. Every movement starts and ends
//! at rest.

use std::f32::consts::TAU;
use std::time::Duration;

use art::{IdleMotion, PropFrame, Thing};
use bevy::prelude::*;

use crate::engine::animation::{during, easing, plateau, swell, wave};

/// How far a thing is from its resting place, in its own units, with y pointing down.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(super) struct PropPose {
    pub offset: Vec2,
    pub angle: f32,
    pub scale: Vec2,
    pub opacity: f32,
    pub frame: PropFrame,
}

impl PropPose {
    pub const AT_REST: Self = Self {
        offset: Vec2::ZERO,
        angle: 0.0,
        scale: Vec2::ONE,
        opacity: 1.0,
        frame: PropFrame::Usual,
    };
    pub const ASLEEP: Self = Self { frame: PropFrame::Asleep, ..Self::AT_REST };
    pub const POKED: Self = Self { frame: PropFrame::Poked, ..Self::AT_REST };

    /// Part of the way from here to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self {
            offset: self.offset.lerp(other.offset, share),
            angle: self.angle.lerp(other.angle, share),
            scale: self.scale.lerp(other.scale, share),
            opacity: self.opacity.lerp(other.opacity, share),
            frame: other.frame,
        }
    }
}

pub(super) const ANSWER: Duration = Duration::from_millis(1300);

pub(super) fn period(motion: IdleMotion) -> Duration {
    Duration::from_secs(match motion {
        IdleMotion::Drift => 18,
        IdleMotion::Swim => 12,
        IdleMotion::Flutter | IdleMotion::Rise => 7,
        _ => 6,
    })
}

fn squashed(by: f32) -> Vec2 {
    Vec2::new(1.0 + by, 1.0 - by)
}

pub(super) fn motion(motion: IdleMotion, time: f32) -> PropPose {
    let flicks = |count: f32| (count * time).fract() > 0.5;
    let is_other = match motion {
        IdleMotion::Flutter => flicks(35.0),
        IdleMotion::Swim => flicks(16.0),
        _ => (0.62..0.655).contains(&time),
    };
    let rest = PropPose {
        frame: if is_other { PropFrame::Other } else { PropFrame::Usual },
        ..PropPose::AT_REST
    };
    match motion {
        IdleMotion::Drift => {
            PropPose { offset: Vec2::new(40.0 * wave(time, 1.0), 2.0 * wave(time, 3.0)), ..rest }
        }
        IdleMotion::Float => PropPose {
            offset: Vec2::Y * 7.0 * wave(time, 1.0),
            angle: 0.04 * wave(time, 2.0),
            ..rest
        },
        IdleMotion::Flutter => PropPose {
            offset: Vec2::new(
                22.0 * wave(time, 1.0),
                10.0 * wave(time, 2.0) + 1.5 * wave(time, 17.0),
            ),
            angle: 0.18 * wave(time, 2.0),
            ..rest
        },
        IdleMotion::Swim => PropPose {
            offset: Vec2::new(30.0 * wave(time, 1.0), 4.0 * wave(time, 3.0)),
            scale: Vec2::new((6.0 * (TAU * time).cos()).clamp(-1.0, 1.0), 1.0),
            ..rest
        },
        IdleMotion::Sway => {
            PropPose { angle: 0.055 * wave(time, 2.0) + 0.015 * wave(time, 5.0), ..rest }
        }
        IdleMotion::Hop => {
            let air = swell(time, 0.2, 0.27) + swell(time, 0.29, 0.36);
            let crouch = swell(time, 0.15, 0.2) + swell(time, 0.36, 0.41);
            let scale = squashed(0.015 * wave(time, 3.0) + 0.14 * crouch - 0.07 * air);
            PropPose { offset: Vec2::Y * -18.0 * air, scale, ..rest }
        }
        IdleMotion::Twinkle => PropPose {
            scale: Vec2::splat(1.0 + 0.1 * wave(time, 3.0)),
            angle: 0.08 * wave(time, 1.0),
            ..rest
        },
        IdleMotion::Rise => {
            // It fades out at the top, and in again at the bottom.
            let (risen, back) = (during(time, 0.0, 0.85), time > 0.85);
            let offset =
                if back { Vec2::ZERO } else { Vec2::new(7.0 * wave(risen, 2.0), -120.0 * risen) };
            PropPose {
                offset,
                opacity: 1.0 - easing(time, 0.65, 0.85) + easing(time, 0.87, 1.0),
                ..rest
            }
        }
        IdleMotion::Sit => PropPose {
            scale: squashed(0.02 * wave(time, 2.0)),
            angle: 0.02 * wave(time, 1.0),
            ..rest
        },
    }
}

pub(super) fn answer(thing: Thing, time: f32) -> PropPose {
    use Thing::*;
    let (poked, dying) = (PropPose::POKED, (1.0 - time).powi(2));
    let jelly = squashed(0.22 * dying * wave(time, 4.0));
    match thing {
        // Two jumps for joy.
        Alien | Bunny | Carrot | Crab | Octopus | Owl | Parrot => {
            let air = swell(time, 0.08, 0.5) + 0.45 * swell(time, 0.55, 0.85);
            let crouch = swell(time, 0.0, 0.1) + swell(time, 0.83, 1.0);
            PropPose {
                offset: Vec2::Y * -38.0 * air,
                scale: squashed(0.18 * crouch - 0.08 * air),
                ..poked
            }
        }
        // A loop in the air.
        Bee | Bird | Butterfly | Comet | Firefly | Fish => {
            let turn = TAU * easing(time, 0.0, 0.9);
            let angle = if time < 0.9 { -turn } else { 0.0 };
            PropPose { offset: 30.0 * Vec2::new(turn.sin(), turn.cos() - 1.0), angle, ..poked }
        }
        // Up, and gently down again.
        Balloon | Jellyfish | Rocket => {
            let height = easing(time, 0.1, 0.45) - easing(time, 0.45, 1.0);
            PropPose {
                offset: Vec2::new(2.0 * dying * wave(time, 12.0), -70.0 * height),
                scale: jelly,
                ..poked
            }
        }
        // A good shake.
        Flower | Leaf | Monkey | Seaweed | Tree => {
            PropPose { angle: 0.3 * dying * wave(time, 3.5), ..poked }
        }
        // It swells and rocks.
        Moon | Planet | Star | Sun => {
            let scale = Vec2::splat(1.0 + 0.2 * plateau(time, 0.0, 0.9, 0.2));
            PropPose { scale, angle: 0.4 * dying * wave(time, 3.0), ..poked }
        }
        Cloud | Elephant | Toadstool => PropPose { scale: jelly, ..poked },
        // It bursts, and another grows.
        Bubble if time < 0.4 => PropPose {
            scale: Vec2::splat(1.0 + time),
            opacity: 1.0 - easing(time, 0.15, 0.4),
            ..poked
        },
        Bubble => PropPose { scale: Vec2::splat(easing(time, 0.6, 1.0)), ..PropPose::AT_REST },
    }
}
