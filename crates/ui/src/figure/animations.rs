//! Every animation that a figure can play.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use art::Mood;
use bevy::prelude::*;
use rules::Counter;

use super::habits;
use super::stance::{AIRBORNE, ARMS_OUT, ARMS_UP, Aura, Stance};
use super::tricks::trick;
use crate::engine::NODDING_OFF;
use crate::engine::animation::{during, easing, plateau, swell, wave};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Animation {
    Idle,
    /// Waits for its roll, and now and then looks at the die with this gaze.
    Eager(Mood),
    /// Stands and looks.
    Look(Mood),
    Cheer,
    Applaud,
    /// Waves, as to a friend who is still on the way.
    Wave,
    Fret,
    Doze,
    /// The character's own response to a touch.
    Trick,
    /// No flourish: for making room, and for reduced motion.
    Glide,
    Hop,
    /// Little quick hops, back to the start of the next row.
    Scamper,
    Climb {
        rungs: u8,
    },
    /// Backs away from a snake, is licked, and somersaults onto the snake's back.
    Licked {
        facing: f32,
    },
    Slide,
    Dizzy,
    /// Shrugs and shakes its head.
    Refuse,
    /// Spins through the air.
    Tumble,
    /// Reaches for a lantern, and dangles from it.
    Carried,
}

impl Animation {
    /// Times within [`Animation::Licked`], from 0 to 1, which the snake's animation follows too.
    pub const BACKED_AWAY: f32 = 0.2;
    pub const TOSSED: f32 = 0.6;
    /// When, within [`Animation::Carried`], the figure leaves the ground and is set down.
    pub const CARRIED: [f32; 2] = [0.25, 0.85];

    /// The animation's usual length. A move of the game sets its own.
    pub fn length(self) -> Duration {
        Duration::from_secs_f32(match self {
            Self::Idle => 8.0,
            Self::Eager(_) => 9.0,
            Self::Applaud | Self::Wave => 4.4,
            Self::Doze => NODDING_OFF.as_secs_f32(),
            _ => 1.1,
        })
    }

    /// How far along its way a figure has come, from 0 to 1.
    pub fn progress(self, time: f32) -> f32 {
        match self {
            Self::Hop => during(time, 0.0, AIRBORNE),
            Self::Carried => easing(time, Self::CARRIED[0], Self::CARRIED[1]),
            Self::Slide => EaseFunction::QuadraticInOut.sample_clamped(time),
            Self::Climb { rungs } => {
                let rung = time * f32::from(rungs);
                (rung.floor() + easing(rung.fract(), 0.0, 0.85)) / f32::from(rungs)
            }
            // Halfway along its path is where it backs away to.
            Self::Licked { .. } => {
                (easing(time, 0.0, Self::BACKED_AWAY) + during(time, Self::TOSSED, 0.95)) / 2.0
            }
            _ => easing(time, 0.0, 1.0),
        }
    }

    /// A still stance that stands for the animation, as with reduced motion.
    pub(super) fn still(self) -> Stance {
        match self {
            Self::Idle | Self::Glide | Self::Hop | Self::Scamper | Self::Climb { .. } => {
                Stance::default()
            }
            Self::Look(gaze) => Stance::feeling(gaze),
            Self::Eager(_) => Stance::feeling(Mood::Eager),
            Self::Cheer | Self::Trick | Self::Carried => {
                Stance { arms: [ARMS_UP; 2], ..Stance::feeling(Mood::Happy) }
            }
            Self::Applaud => Stance::feeling(Mood::Happy),
            Self::Wave => Stance { arms: [0.0, ARMS_UP], ..Stance::feeling(Mood::Happy) },
            Self::Doze => habits::doze(1.0),
            Self::Slide => Stance { arms: [ARMS_UP; 2], ..Stance::feeling(Mood::Thrilled) },
            Self::Dizzy => Stance::feeling(Mood::Dizzy),
            Self::Fret | Self::Licked { .. } | Self::Refuse | Self::Tumble => habits::fret(0.0),
        }
    }

    pub(super) fn stance(self, counter: Counter, time: f32) -> Stance {
        match self {
            Self::Idle => habits::idle(time),
            Self::Eager(gaze) => habits::eager(time, gaze),
            Self::Cheer => habits::cheer(time),
            Self::Applaud => habits::applaud(time),
            Self::Wave => habits::waving(time),
            Self::Fret => habits::fret(time),
            Self::Doze => habits::doze(time),
            Self::Trick => trick(counter, time),
            Self::Glide | Self::Look(_) => self.still(),
            Self::Hop => hop(time),
            Self::Scamper => scamper(time),
            Self::Climb { rungs } => climb(time, rungs.into()),
            Self::Licked { facing } => licked(time, facing),
            Self::Slide => slide(time),
            Self::Dizzy => dizzy(time),
            Self::Refuse => refuse(time),
            Self::Tumble => tumble(time),
            Self::Carried => carried(time),
        }
    }
}

fn hop(time: f32) -> Stance {
    let arms = [0.2 + 1.2 * swell(time, 0.0, 0.9); 2];
    Stance { arms, ..Stance::feeling(Mood::Eager) }.jumping(time, 44.0)
}

fn scamper(time: f32) -> Stance {
    let arms = [0.6; 2];
    Stance { arms, ..Stance::feeling(Mood::Happy) }.jumping((5.0 * time).fract(), 14.0)
}

fn carried(time: f32) -> Stance {
    let [lifts, lands] = Animation::CARRIED;
    let aloft = plateau(time, lifts, lands, 0.08);
    Stance {
        tilt: 0.1 * aloft * wave(time, 2.0),
        squash: -0.06 * aloft,
        arms: [ARMS_UP * plateau(time, 0.1, 1.0, 0.12); 2],
        feet: [2.0 * aloft * wave(time, 4.0), -2.0 * aloft * wave(time, 4.0)],
        ..Stance::feeling(Mood::Happy)
    }
}

/// Seen from behind, hand over hand.
fn climb(time: f32, rungs: f32) -> Stance {
    let reach = (PI * time * rungs).sin();
    Stance {
        is_turned_away: true,
        tilt: 0.07 * reach,
        head_tilt: -0.06 * reach,
        squash: -0.04 * reach.abs(),
        arms: [1.8 + 0.5 * reach, 1.8 - 0.5 * reach],
        feet: [-3.5 * reach, 3.5 * reach],
        tail: -0.3 * reach,
        ..Stance::feeling(Mood::Happy)
    }
}

fn licked(time: f32, facing: f32) -> Stance {
    if time < Animation::TOSSED {
        let cowering = easing(time, Animation::BACKED_AWAY, 0.4);
        let stance = Stance { tilt: 0.16 * facing * cowering, ..habits::fret(time) };
        return stance.jumping(during(time, 0.0, Animation::BACKED_AWAY / AIRBORNE), 20.0);
    }
    let flight = during(time, Animation::TOSSED, 1.0);
    Stance {
        lift: 85.0 * 4.0 * flight * (1.0 - flight),
        spin: -facing * TAU * EaseFunction::SineOut.sample_clamped(flight),
        squash: -0.15 * swell(flight, 0.0, 0.4),
        arms: [ARMS_UP; 2],
        feet: [2.5; 2],
        ..Stance::feeling(Mood::Thrilled)
    }
}

fn slide(time: f32) -> Stance {
    let flutter = 0.22 * wave(time, 7.0);
    Stance {
        squash: 0.07,
        head_tilt: 0.08 * wave(time, 3.0),
        arms: [ARMS_UP + flutter, ARMS_UP - flutter],
        feet: [3.0; 2],
        tail: 0.3 * wave(time, 9.0),
        ..Stance::feeling(Mood::Thrilled)
    }
}

/// It lands with a bump, reels, and shakes it off.
fn dizzy(time: f32) -> Stance {
    let (reeling, shake) = (plateau(time, 0.0, 0.85, 0.12), swell(time, 0.82, 1.0));
    Stance {
        squash: 0.24 * swell(time, 0.0, 0.16),
        tilt: 0.17 * reeling * wave(time, 2.0),
        head_tilt: 0.22 * reeling * wave(time - 0.1, 2.0) + 0.2 * shake * wave(time, 11.0),
        arms: [1.0, -1.0].map(|side| reeling * (0.9 + 0.4 * side * wave(time, 2.0))),
        aura: (time < 0.85).then_some((Aura::Stars, time)),
        ..Stance::feeling(if time < 0.85 { Mood::Dizzy } else { Mood::Blinking })
    }
}

fn refuse(time: f32) -> Stance {
    let shrug = plateau(time, 0.0, 1.0, 0.2);
    Stance {
        head_tilt: 0.22 * shrug * wave(time, 3.0),
        head_drop: 2.5 * shrug,
        arms: [ARMS_OUT * 1.3 * shrug; 2],
        ..Stance::feeling(Mood::Worried)
    }
}

fn tumble(time: f32) -> Stance {
    Stance {
        lift: 80.0 * swell(time, 0.0, 1.0),
        spin: 2.0 * TAU * easing(time, 0.0, 1.0),
        arms: [ARMS_UP; 2],
        feet: [2.5; 2],
        ..Stance::feeling(Mood::Thrilled)
    }
}
