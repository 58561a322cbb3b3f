//! The moments that a game is shown in: what each changes, says and sounds like, and for how long.
//! Whatever they show is already decided, so skipping one changes nothing.

use std::time::Duration;

use bevy::math::U16Vec2;

use super::pacing::{self, Pace};
use super::shown::Shown;
use crate::art::Mood;
use crate::gui::state::Turn;
use crate::rules::{Board, Cell, Face, Jump};
use crate::session::{Awaited, Task};
use crate::sounds::Sound;
use crate::text::{self, Phrase, phrase, sentences};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Beat {
    /// The game is starting, or going on.
    Greet,
    Await(Awaited),
    Throw([Face; 2]),
    /// The die is read.
    SetOff {
        spurned_die: Option<usize>,
    },
    /// The `count`th step of the walk.
    Hop {
        cell: Cell,
        count: u8,
    },
    /// A moment to see what the counter has landed on.
    Meet(Jump),
    Take(Jump),
    /// The roll cannot be used.
    Refuse,
    GoHome,
    Arrive,
    Win {
        seed: u64,
    },
}

impl Beat {
    /// `has_people` is whether anybody needs a moment to see their own move, even at instant speed.
    pub(super) fn time(self, board: &Board, has_people: bool, pace: &Pace) -> Duration {
        pace.of(match self {
            Self::Greet => return pace.glimpse_or(pacing::STARTING_ALERT),
            Self::Await(Awaited { by_person: true, .. }) => 0.0,
            Self::Await(Awaited { task: Task::Choose, .. }) => pacing::COMPUTER_CHOICE,
            Self::Await(_) if has_people => return pace.glimpse_or(pacing::COMPUTER_PAUSE),
            Self::Await(_) => pacing::COMPUTER_PAUSE,
            Self::Throw(_) => pacing::TUMBLE,
            Self::SetOff { .. } | Self::Win { .. } => 0.0,
            Self::Hop { .. } => pacing::HOP,
            Self::Meet(_) => pacing::BEFORE_JUMP,
            Self::Take(jump) => pacing::JUMP + pacing::JUMP_PER_CELL * span(board, jump),
            Self::Refuse => pacing::BLOCKED,
            Self::GoHome => pacing::SENT_HOME,
            Self::Arrive => pacing::AFTER_MOVE,
        })
    }

    pub(super) fn begin(self, player: usize, shown: &mut Shown) {
        match self {
            Self::Await(Awaited { task, by_person, .. }) => {
                shown.turn = if task == Task::Roll { Turn::Waiting } else { Turn::Choosing };
                (shown.player, shown.is_persons_go) = (player, by_person);
            }
            Self::Throw(dice) => {
                (shown.turn, shown.dice, shown.spurned_die) = (Turn::Rolling, dice, None);
                shown.moods.fill(Mood::Calm);
            }
            Self::SetOff { spurned_die } => {
                (shown.turn, shown.spurned_die) = (Turn::Moving, spurned_die);
                shown.acting = Some(player);
            }
            Self::Meet(jump) => {
                shown.jump = Some(jump);
                shown.moods[player] = if jump.is_ladder() { Mood::Happy } else { Mood::Worried };
            }
            Self::Refuse | Self::GoHome => shown.moods[player] = Mood::Worried,
            Self::Arrive => shown.acting = None,
            Self::Win { seed } => {
                (shown.turn, shown.player, shown.seed) = (Turn::Over, player, Some(seed));
                shown.moods.fill(Mood::Calm);
                shown.moods[player] = Mood::Happy;
            }
            Self::Greet | Self::Hop { .. } | Self::Take(_) => {}
        }
    }

    pub(super) fn end(self, player: usize, shown: &mut Shown) {
        match self {
            Self::Hop { cell, .. } => shown.positions[player] = cell,
            Self::Take(jump) => shown.positions[player] = jump.to,
            Self::GoHome => shown.positions[player] = 0,
            Self::Arrive => shown.jump = None,
            _ => {}
        }
    }

    /// Where a beat takes no time, only what a person did or should know is heard.
    pub(super) fn sound(self, time: Duration, shown: &Shown) -> Option<Sound> {
        match self {
            Self::Await(_) if shown.awaits_person(Turn::Waiting) => Some(Sound::Turn),
            Self::Throw(_) if shown.is_persons_go || !time.is_zero() => Some(Sound::Roll),
            Self::Hop { count, .. } if !time.is_zero() => Some(Sound::Hop(count - 1)),
            Self::Take(jump) if jump.is_ladder() => Some(Sound::Ladder),
            Self::Meet(jump) if !jump.is_ladder() => Some(Sound::Snake),
            Self::Refuse => Some(Sound::Blocked),
            Self::GoHome => Some(Sound::Bump),
            Self::Win { .. } => Some(Sound::Win),
            _ => None,
        }
    }

    /// What a screen reader says once it has begun: what the last roll did, and what comes next.
    pub(super) fn announcement(self, shown: &Shown) -> Option<Phrase> {
        let next = match (self, shown.options()) {
            (Self::Greet, _) => vec![shown.greeting()],
            (Self::Await(_), Some(_)) if !shown.is_persons_go => Vec::new(),
            (Self::Await(_), Some([first, second])) => {
                vec![phrase!("play-pick-a-die"), text::option(&first), text::option(&second)]
            }
            (Self::Await(_), None) => vec![shown.headline()],
            (Self::Win { .. }, _) => vec![shown.congratulations()],
            _ => return None,
        };
        Some(sentences(shown.report.iter().map(|remark| remark.0.clone()).chain(next)))
    }
}

/// In cells, as the crow flies.
fn span(board: &Board, jump: Jump) -> f32 {
    let place = |cell| U16Vec2::from(board.place_of(cell).unwrap_or_default()).as_vec2();
    place(jump.from).distance(place(jump.to))
}
