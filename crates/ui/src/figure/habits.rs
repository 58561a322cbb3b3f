//! A figure's idle animations. Each plays once as `time` goes from 0 to 1.

use art::Mood;

use super::stance::{ARMS_OUT, ARMS_UP, Aura, Stance};
use crate::engine::animation::{during, easing, plateau, swell, wave};

fn breathing(mood: Mood, time: f32, breaths: f32) -> Stance {
    let breath = wave(time, breaths);
    Stance {
        squash: 0.022 * breath,
        // The head follows the chest a little late.
        head_drop: 0.9 * wave(time - 0.12 / breaths, breaths),
        arms: [0.1 - 0.08 * breath; 2],
        ..Stance::feeling(mood)
    }
}

fn blinking(mood: Mood, time: f32, at: &[f32], length: f32) -> Mood {
    if at.iter().any(|&start| (start..start + length).contains(&time)) {
        Mood::Blinking
    } else {
        mood
    }
}

pub(super) fn idle(time: f32) -> Stance {
    Stance {
        head_tilt: 0.1 * plateau(time, 0.3, 0.52, 0.05) - 0.07 * plateau(time, 0.72, 0.9, 0.05),
        tail: 0.3 * wave(time, 14.0) * swell(time, 0.05, 0.3) + 0.06 * wave(time, 3.0),
        ..breathing(blinking(Mood::Calm, time, &[0.2, 0.58, 0.62, 0.93], 0.016), time, 3.0)
    }
}

/// Bounces, then looks at the die with `gaze`, then waves at whoever is to roll.
pub(super) fn eager(time: f32, gaze: Mood) -> Stance {
    const BOUNCES_END: f32 = 0.42;
    if time < BOUNCES_END {
        let bounce = (8.0 * time / BOUNCES_END).fract();
        let arms = [0.45 + 0.7 * swell(bounce, 0.0, 0.8); 2];
        return Stance { arms, ..Stance::feeling(Mood::Eager) }.jumping(bounce, 11.0);
    }
    let (look, hello) = (plateau(time, 0.46, 0.76, 0.03), plateau(time, 0.8, 0.97, 0.025));
    let mood = match time {
        0.47..0.75 => gaze,
        0.8.. => Mood::Eager,
        _ => Mood::Calm,
    };
    let aside = f32::from(u8::from(gaze == Mood::LookingRight));
    let calm = breathing(blinking(mood, time, &[0.45, 0.77], 0.014), time, 4.0);
    Stance {
        tilt: 0.07 * look * aside - 0.05 * hello,
        head_tilt: 0.14 * look * aside - 0.1 * hello,
        head_drop: calm.head_drop + 2.5 * look * (1.0 - aside),
        arms: [calm.arms[0], look * ARMS_OUT + hello * (1.7 + 0.4 * wave(time, 24.0))],
        feet: [3.0 * look * wave(time, 26.0).max(0.0), 0.0],
        tail: 0.25 * wave(time, 20.0),
        ..calm
    }
}

pub(super) fn cheer(time: f32) -> Stance {
    let (jump, side) = ((2.0 * time).fract(), wave(time, 1.0));
    let flap = 0.25 * wave(time, 4.0);
    let stance = Stance {
        arms: [ARMS_UP + flap, ARMS_UP - flap],
        tilt: 0.1 * side,
        head_tilt: 0.1 * side,
        ..Stance::feeling(Mood::Happy)
    };
    stance.jumping(jump, 17.0)
}

/// Rocks from foot to foot and claps, with a wave now and then.
pub(super) fn applaud(time: f32) -> Stance {
    let (rock, hooray) = (wave(time, 4.0), plateau(time, 0.62, 0.98, 0.05));
    let clap = -0.55 + 0.5 * wave(time, 12.0);
    let arm = |side: f32| clap + hooray * (ARMS_UP + side * 0.25 * rock - clap);
    let mood = if (0.3..0.6).contains(&time) { Mood::Eager } else { Mood::Happy };
    Stance {
        tilt: 0.07 * rock,
        head_tilt: 0.09 * wave(time - 0.03, 4.0),
        squash: 0.03 * wave(time, 8.0),
        arms: [arm(1.0), arm(-1.0)],
        feet: [3.0 * rock.max(0.0), 3.0 * (-rock).max(0.0)],
        tail: 0.3 * wave(time, 8.0),
        ..Stance::feeling(mood)
    }
}

/// Waves one arm high, with a rest between.
pub(super) fn waving(time: f32) -> Stance {
    let hello = plateau(time, 0.0, 0.75, 0.06);
    let calm = breathing(if time < 0.75 { Mood::Happy } else { Mood::Calm }, time, 2.0);
    Stance {
        tilt: -0.05 * hello,
        head_tilt: -0.1 * hello,
        arms: [calm.arms[0], hello * (1.7 + 0.4 * wave(time, 12.0))],
        tail: 0.25 * wave(time, 8.0),
        ..calm
    }
}

/// Paws up to its chin.
pub(super) fn fret(time: f32) -> Stance {
    Stance {
        sway: 0.7 * wave(time, 8.0),
        squash: 0.05,
        head_drop: 2.0,
        arms: [-1.1; 2],
        tail: -0.25,
        ..Stance::feeling(Mood::Worried)
    }
}

/// A stretch and a yawn, and down goes the head.
pub(super) fn doze(time: f32) -> Stance {
    let (yawn, sink) = (plateau(time, 0.05, 0.42, 0.14), easing(time, 0.42, 0.7));
    let mood = match time {
        ..0.08 => Mood::Calm,
        ..0.4 => Mood::Blinking,
        _ => Mood::Asleep,
    };
    Stance {
        squash: 0.07 * sink - 0.09 * yawn,
        tilt: 0.04 * sink,
        head_tilt: 0.2 * sink - 0.08 * yawn,
        head_drop: 3.0 * sink - 1.0 * yawn,
        arms: [ARMS_UP * yawn - 0.25 * sink; 2],
        tail: 0.25 * sink,
        aura: (time > 0.5).then(|| (Aura::Zeds, during(time, 0.5, 0.95))),
        ..Stance::feeling(mood)
    }
}
