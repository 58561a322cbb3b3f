//! How a snake moves, as `time` goes from 0 to 1. It is described as if it looked right.

use std::f32::consts::TAU;

use art::Expression;
use ui::engine::animation::{easing, plateau, swell, wave};

use crate::prelude::*;

/// In board units: the length of one ripple, and of the neck that follows the head.
const RIPPLE_LENGTH: f32 = 150.0;
const NECK_LENGTH: f32 = 110.0;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct SnakePose {
    /// The head's angle in radians, chin up.
    pub turn: f32,
    /// How far out the tongue is, from 0 to 1.
    pub tongue: f32,
    pub has_eyes_shut: bool,
    /// This field and those below matter only to an `AnimatedSnake`.
    pub expression: Expression,
    /// How far the head has moved.
    pub reach: Vec2,
    pub head_size: f32,
    /// How far the body swings aside, and how many ripples have passed.
    pub(super) ripple: (f32, f32),
    /// The share of the way down that the ripples are greatest, if they are not even.
    pub(super) rider: Option<f32>,
}

impl SnakePose {
    /// The pose that the snake is painted in.
    pub const STILL: Self = Self {
        turn: 0.0,
        tongue: 1.0,
        has_eyes_shut: false,
        expression: Expression::Laughing,
        reach: Vec2::ZERO,
        head_size: 1.0,
        ripple: (0.0, 0.0),
        rider: None,
    };
    pub const ASLEEP: Self = Self { turn: -0.1, tongue: 0.0, has_eyes_shut: true, ..Self::STILL };

    /// How far the body is moved aside, `along` units from its head, and how much of the head's
    /// reach it shares there.
    pub fn bend(&self, along: f32, length: f32) -> (f32, f32) {
        let (swing, passed) = self.ripple;
        let near_rider = self.rider.map_or(1.0, |share| {
            0.3 + 0.7 * (-((along - share * length) / RIPPLE_LENGTH).powi(2)).exp()
        });
        let aside = swing * near_rider * (TAU * (along / RIPPLE_LENGTH - passed)).sin();
        let is_free = easing(along, 0.0, 0.5 * NECK_LENGTH);
        (aside * is_free, 1.0 - easing(along, 0.0, NECK_LENGTH.min(length)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SnakeAnimation {
    /// Rears, looks at the counter, and tosses it up with a lick.
    Lick,
    /// Ripples as the counter rides down it.
    Carry,
    /// Wriggles, as when tickled.
    Wriggle,
}

impl SnakeAnimation {
    pub(super) fn pose(self, time: f32) -> SnakePose {
        let held = plateau(time, 0.0, 1.0, 0.15);
        let laughing = SnakePose { turn: 0.16 * held * wave(time, 5.0), ..SnakePose::STILL };
        match self {
            Self::Lick => lick(time),
            Self::Carry => SnakePose {
                ripple: (15.0 * held, 4.0 * time),
                rider: Some(Animation::Slide.progress(time)),
                ..laughing
            },
            Self::Wriggle => SnakePose {
                reach: Vec2::new(0.0, 12.0 * held),
                head_size: 1.0 + 0.2 * held,
                ripple: (11.0 * held, 3.5 * time),
                ..laughing
            },
        }
    }
}

fn lick(time: f32) -> SnakePose {
    const LUNGES: f32 = Animation::TOSSED - 0.12;
    let reared = easing(time, 0.0, 0.25) - easing(time, 0.7, 1.0);
    let (dip, flick) = (
        swell(time, LUNGES - 0.04, Animation::TOSSED + 0.08),
        swell(time, Animation::TOSSED - 0.06, 0.9),
    );
    let eyeing = plateau(time, 0.15, Animation::TOSSED, 0.1);
    SnakePose {
        turn: 0.6 * flick - 0.3 * eyeing - 0.2 * dip,
        expression: match time {
            ..LUNGES => Expression::Eyeing,
            ..0.8 => Expression::Licking,
            _ => Expression::Laughing,
        },
        reach: Vec2::new(-16.0, 46.0) * reared + Vec2::new(24.0, -44.0) * dip,
        head_size: 1.0 + 0.4 * reared,
        ripple: (4.0 * reared, -1.5 * time),
        ..SnakePose::STILL
    }
}

pub(super) fn idle(time: f32) -> SnakePose {
    let flick = |from, to| plateau(time, from, to, 0.012) * (0.9 + 0.2 * wave(time, 48.0));
    SnakePose {
        turn: 0.075 * wave(time, 2.0) + 0.03 * wave(time, 3.0),
        tongue: flick(0.1, 0.2) + flick(0.58, 0.63) + flick(0.66, 0.71),
        has_eyes_shut: (0.38..0.398).contains(&time) || (0.88..0.898).contains(&time),
        ..SnakePose::STILL
    }
}
