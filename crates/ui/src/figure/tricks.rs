//! Each character's own answer to a touch, as `time` goes from 0 to 1.

use std::f32::consts::TAU;

use art::Mood;
use rules::Counter;

use super::stance::{ARMS_OUT, ARMS_UP, Aura, Stance};
use crate::engine::animation::{during, easing, plateau, swell, wave};

pub(super) fn trick(counter: Counter, time: f32) -> Stance {
    let held = plateau(time, 0.0, 1.0, 0.15);
    let happy = Stance { aura: Some((Aura::Hearts, time)), ..Stance::feeling(Mood::Happy) };
    let crouching = Stance { squash: 0.2 * swell(time, 0.0, 0.2), ..happy };
    let leap = during(time, 0.16, 0.9);
    match counter {
        // A back flip.
        Counter::Fox => {
            let spin = -TAU * easing(time, 0.18, 0.7);
            Stance { spin, arms: [ARMS_OUT * held; 2], ..crouching }.jumping(leap, 38.0)
        }
        // One great star jump.
        Counter::Frog => {
            let air = swell(time, 0.16, 0.72);
            let stance = Stance { arms: [ARMS_UP * air; 2], feet: [2.0 * air; 2], ..crouching };
            stance.jumping(leap, 58.0)
        }
        // It almost flies.
        Counter::Chick => Stance {
            lift: 26.0 * plateau(time, 0.05, 0.95, 0.35) + 2.0 * held * wave(time, 7.0),
            arms: [held * (1.3 + 0.9 * wave(time, 7.0)); 2],
            feet: [3.0 * held * wave(time, 4.0), -3.0 * held * wave(time, 4.0)],
            ..happy
        },
        // Three hops, from side to side.
        Counter::Bunny => {
            let side = wave(time, 1.5) * held;
            let stance =
                Stance { sway: 9.0 * side, head_tilt: -0.2 * side, arms: [-held; 2], ..happy };
            stance.jumping((3.0 * time).fract(), 20.0)
        }
        // A long stretch, and a swish of the tail.
        Counter::Cat => Stance {
            squash: -0.16 * swell(time, 0.0, 0.6) + 0.1 * swell(time, 0.6, 1.0),
            tilt: 0.16 * wave(time, 1.0) * held,
            head_tilt: 0.2 * wave(time - 0.08, 1.0) * held,
            arms: [ARMS_UP * plateau(time, 0.0, 0.7, 0.25); 2],
            tail: 0.35 * wave(time, 4.0),
            ..happy
        },
        // A dance in jerks.
        Counter::Robot => {
            let jerk = (4.0 * wave(time, 2.5)).clamp(-1.0, 1.0) * held;
            Stance {
                sway: 5.0 * jerk,
                head_tilt: 0.22 * jerk,
                arms: [held * ARMS_OUT + jerk, held * ARMS_OUT - jerk],
                feet: [3.0 * jerk.max(0.0), 3.0 * (-jerk).max(0.0)],
                ..happy
            }
        }
    }
}
