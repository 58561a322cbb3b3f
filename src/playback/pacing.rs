//! How long everything takes, at each speed.

use bevy::ecs::system::SystemParam;
use bevy::math::U16Vec2;
use rules::Rules;
use store::Speed;

use crate::prelude::*;

// Seconds at normal speed.
pub(crate) const STARTING_ALERT: f32 = 1.7;
pub(crate) const COMPUTER_PAUSE: f32 = 0.6;
pub(crate) const COMPUTER_CHOICE: f32 = 1.1;
pub(crate) const TUMBLE: f32 = 0.7;
pub(crate) const HOP: f32 = 0.28;
pub(crate) const WAY_BACK: f32 = 1.2;
pub(crate) const BEFORE_CLIMB: f32 = 0.4;
pub(crate) const RUNG: f32 = 0.125;
pub(crate) const LICK: f32 = 1.5;
const SLIDE: f32 = 0.75;
const SLIDE_PER_CELL: f32 = 0.16;
pub(crate) const DIZZY: f32 = 1.0;
pub(crate) const REJOICING: f32 = 1.4;
pub(crate) const FETCHING: f32 = 1.4;
pub(crate) const FETCHING_BY_LANTERN: f32 = 2.8;
pub(crate) const NIGHTFALL: f32 = 2.0;
pub(crate) const STEPPING_FORWARD: f32 = 0.3;
pub(crate) const DAY_PASSING: f32 = 0.5;
const RUNGS_PER_CELL: f32 = 3.7;
/// A longer ladder is climbed more than a rung at a time.
const MOST_RUNGS: f32 = 26.0;
pub(crate) const BLOCKED: f32 = 0.9;
pub(crate) const SENT_HOME: f32 = 0.8;
pub(crate) const SPECIAL: f32 = 1.3;
pub(crate) const READING: f32 = 0.8;
pub(crate) const AFTER_MOVE: f32 = 0.35;
pub(crate) const BEFORE_QUESTION: f32 = 0.5;
pub(crate) const STAYING: f32 = 1.3;
pub(crate) const MAKE_ROOM: f32 = 0.18;
/// An allowance for a person to notice their turn, take the mouse and press.
const REACHING_FOR_THE_DIE: f32 = 6.0;
const WEIGHING_A_CHOICE: f32 = 3.0;
/// Even at instant speed an alert, or a person's own move, stays long enough to be seen.
const GLIMPSE: Duration = Duration::from_millis(350);
/// How long a verdict on an answer stays. It has to be read, so no speed shortens these.
const PRAISE: Duration = Duration::from_millis(1200);
pub(super) const BRIEF_PRAISE: Duration = Duration::from_millis(750);
const CORRECTION: Duration = Duration::from_millis(3000);
const READING_A_LETTER: Duration = Duration::from_millis(50);
/// A slower frame than this slows the game down, so that a hop is never skipped.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    let mut clock = app.world_mut().resource_mut::<Time<Virtual>>();
    clock.set_max_delta(LONGEST_FRAME);
    // Lets a slow machine record smooth video.
    let rate = std::env::var("SNL_CLOCK_RATE").ok().and_then(|rate| rate.parse().ok());
    if let Some(rate) = rate.filter(|rate| (0.01..=100.0).contains(rate)) {
        clock.set_relative_speed(rate);
    }
}

#[derive(SystemParam)]
pub(crate) struct Pace<'w> {
    prefs: Res<'w, Prefs>,
}

impl Pace<'_> {
    /// Scales `seconds` by the speed. Zero at instant speed, where nothing may start a tween.
    pub fn of(&self, seconds: f32) -> Duration {
        Duration::from_secs_f32(seconds * factor(self.prefs.speed))
    }

    pub fn glimpse_or(&self, seconds: f32) -> Duration {
        self.of(seconds).max(GLIMPSE)
    }

    /// Whether things may bounce, tumble and sparkle.
    pub fn is_lively(&self) -> bool {
        !self.prefs.reduced_motion && self.prefs.speed != Speed::Instant
    }
}

fn factor(speed: Speed) -> f32 {
    match speed {
        Speed::Relaxed => 1.5,
        Speed::Normal => 1.0,
        Speed::Fast => 0.5,
        Speed::Instant => 0.0,
    }
}

/// How long an answered question stays, when it leaves this many letters to read.
pub(super) fn verdict(is_right: bool, letters: usize) -> Duration {
    let least = if is_right && letters == 0 { PRAISE } else { CORRECTION };
    least + READING_A_LETTER * letters as u32
}

/// The seconds that one step of a walk takes.
pub(crate) fn step(board: &Board, [last, cell]: [Cell; 2]) -> f32 {
    if board.goes_back_after(last.min(cell)) { WAY_BACK } else { HOP }
}

/// How many steps a climb takes.
pub(crate) fn rungs(board: &Board, ladder: Jump) -> u8 {
    (span(board, ladder) * RUNGS_PER_CELL).round().clamp(2.0, MOST_RUNGS) as u8
}

/// The seconds that a climb or a slide takes.
pub(crate) fn taking(board: &Board, jump: Jump) -> f32 {
    match jump.is_ladder() {
        true => RUNG * f32::from(rungs(board, jump)),
        false => SLIDE + SLIDE_PER_CELL * span(board, jump),
    }
}

/// The length of a jump in cells, in a straight line.
fn span(board: &Board, jump: Jump) -> f32 {
    let place = |cell| U16Vec2::from(board.place_of(cell).unwrap_or_default()).as_vec2();
    place(jump.from).distance(place(jump.to))
}

/// Roughly how long a roll takes, from one to the next, when this share of the seats are people.
pub(crate) fn seconds_per_roll(speed: Speed, people: f32, rules: &Rules) -> f32 {
    let hops = (rules.die.faces().len() + 1) as f32 / 2.0;
    // About one roll in five ends on a jump some three cells long.
    let climb = BEFORE_CLIMB + 3.0 * RUNGS_PER_CELL * RUNG;
    let jump = 0.1 * (climb + LICK + SLIDE + 3.0 * SLIDE_PER_CELL + DIZZY);
    let choices = f32::from(u8::from(rules.pick || rules.team.is_some()));
    let computer = (COMPUTER_PAUSE + choices * COMPUTER_CHOICE) * factor(speed);
    let person = REACHING_FOR_THE_DIE + choices * WEIGHING_A_CHOICE;
    (TUMBLE + hops * HOP + jump + AFTER_MOVE) * factor(speed) + computer.lerp(person, people)
}
