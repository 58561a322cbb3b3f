//! The synthesiser: plays the sounding notes as sines from a table. Times are in seconds.

use std::f32::consts::TAU;

use super::arrangement::Note;
use super::timbres::Timbre;
use crate::instruments::note;
use crate::noise::Noise;
use crate::track::{RATE, ease};

/// Levels and pitches are worked out once for this many samples.
pub(super) const BLOCK: usize = 64;
pub(super) const BLOCK_TIME: f32 = BLOCK as f32 / RATE;

const TABLE_BITS: u32 = 13;
const TABLE: usize = 1 << TABLE_BITS;
/// One full cycle, in the units of a `u32` phase.
const TURN: f32 = (1_u64 << u32::BITS) as f32;
const MIDDLE_C: f32 = 60.0;
/// The most sines that sound at once. It bounds the work, and is more than any score asks for.
const MOST_PARTIALS: usize = 192;
const INAUDIBLE: f32 = 6e-5;
/// Partials are softened from about this pitch up, so that high notes are not shrill.
const MELLOW_ABOVE: f32 = 3_500.0;
/// What is left of a bend after each block.
const BEND_LEFT: f32 = 0.95;
const VIBRATO_RATE: f32 = 5.3;
/// How long vibrato takes to build up, as a player lets a note settle first.
const VIBRATO_ONSET: f32 = 0.5;

type Sines = [f32; TABLE];

pub(super) struct Band {
    sines: Box<Sines>,
    partials: Vec<Partial>,
    air: Noise,
}

struct Partial {
    timbre: Timbre,
    phase: u32,
    step: f32,
    bend: f32,
    age: f32,
    length: f32,
    /// The level before attack and breath are applied. The next two are its decay per block.
    body: f32,
    left_when_held: f32,
    left_when_released: f32,
    level: f32,
}

impl Band {
    pub fn new() -> Self {
        Self {
            sines: Box::new(std::array::from_fn(|at| (TAU * at as f32 / TABLE as f32).sin())),
            partials: Vec::with_capacity(MOST_PARTIALS),
            air: Noise::default(),
        }
    }

    pub fn start(&mut self, played: Note) {
        let timbre = played.instrument.timbre();
        let spare = MOST_PARTIALS - self.partials.len();
        for &(multiple, strength, decay) in timbre.partials.iter().take(spare) {
            let pitch = multiple * note(f32::from(played.key) - MIDDLE_C);
            self.partials.push(Partial {
                timbre,
                phase: 0,
                step: TURN * pitch / RATE,
                bend: timbre.bend,
                age: 0.0,
                length: played.length,
                body: played.gain * strength / (1.0 + (pitch / MELLOW_ABOVE).powi(2)),
                left_when_held: (-BLOCK_TIME / decay).exp(),
                left_when_released: (-BLOCK_TIME / decay - BLOCK_TIME / timbre.release).exp(),
                level: 0.0,
            });
        }
    }

    pub fn play(&mut self) -> [f32; BLOCK] {
        let mut block = [0.0; BLOCK];
        self.partials.retain_mut(|partial| {
            partial.add_to(&mut block, &self.sines, self.air.draw());
            partial.body > 0.0
        });
        block
    }
}

impl Partial {
    fn add_to(&mut self, block: &mut [f32; BLOCK], sines: &Sines, air: f32) {
        self.age += BLOCK_TIME;
        let left =
            if self.age < self.length { self.left_when_held } else { self.left_when_released };
        self.body = if self.body < INAUDIBLE { 0.0 } else { self.body * left };
        let Timbre { attack, vibrato, breath, .. } = self.timbre;
        let target = self.body * ease(self.age / attack) * (1.0 + breath * air);

        // A bend that shrank for ever would become a denormal number, and those are slow.
        self.bend = if self.bend.abs() < INAUDIBLE { 0.0 } else { self.bend * BEND_LEFT };
        let sway = sines[(self.age * VIBRATO_RATE * TABLE as f32) as usize % TABLE];
        let stretch = 1.0 + self.bend + vibrato * sway * ease(self.age / VIBRATO_ONSET);
        let step = (self.step * stretch) as u32;

        let (mut phase, mut level) = (self.phase, self.level);
        let rise = (target - level) / BLOCK as f32;
        for sample in block {
            *sample += level * sines[(phase >> (u32::BITS - TABLE_BITS)) as usize];
            phase = phase.wrapping_add(step);
            level += rise;
        }
        (self.phase, self.level) = (phase, target);
    }
}
