//! The moments that a game is shown in: what each changes and says, and for how long.
//! Whatever they show is already decided, so skipping one changes nothing.

use std::time::Duration;

use super::counting::Counting;
use super::pacing::{self, Pace};
use super::shown::Shown;
use crate::gui::state::Turn;
use crate::rules::{Board, Cell, Face, Jump, Special};
use crate::session::{Awaited, Task};
use crate::text::{self, Phrase, phrase, sentences};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Beat {
    /// The game is starting, or going on.
    Greet,
    Await(Awaited),
    Throw([Face; 2]),
    /// Real dice have been rolled already.
    Lay([Face; 2]),
    /// The die is read.
    SetOff {
        spurned_die: Option<usize>,
    },
    /// The `count`th step of the walk.
    Hop {
        cell: Cell,
        count: u8,
    },
    /// The walk is over. It may not have been a plain sum, at the last cell.
    Land {
        is_a_sum: bool,
    },
    /// A moment before a question.
    Wonder,
    /// The right answer is shown, with this many letters to read.
    Judge {
        is_right: bool,
        letters: usize,
    },
    /// An answer has kept the counter off this jump.
    Stay(Jump),
    /// A moment to see what the counter has landed on.
    Meet(Jump),
    Take(Jump),
    /// The counter reels after a slide.
    Recover,
    /// The roll cannot be used.
    Refuse,
    GoHome,
    /// The square that the counter has stopped on does something.
    Undergo(Special),
    /// A moment to read what is written there.
    Read,
    /// A turn passes without a roll.
    SitOut,
    Arrive,
    /// The counter has its place, counted from 1.
    Finish {
        place: usize,
    },
    /// The last counter is brought to the others.
    Fetch,
    PlayOn,
    /// Nobody is left to roll.
    End {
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
            Self::Lay(_) | Self::SetOff { .. } | Self::Land { .. } => 0.0,
            Self::PlayOn | Self::End { .. } => 0.0,
            Self::Wonder => pacing::BEFORE_QUESTION,
            Self::Judge { is_right, letters } => return pacing::verdict(is_right, letters),
            Self::Stay(_) => pacing::STAYING,
            Self::Hop { .. } => pacing::HOP,
            Self::Meet(jump) if jump.is_ladder() => pacing::BEFORE_CLIMB,
            Self::Meet(_) => pacing::LICK,
            Self::Take(jump) => pacing::taking(board, jump),
            Self::Recover => pacing::DIZZY,
            Self::Finish { .. } => pacing::REJOICING,
            Self::Fetch => pacing::FETCHING,
            Self::Refuse => pacing::BLOCKED,
            Self::GoHome => pacing::SENT_HOME,
            Self::Undergo(_) | Self::SitOut => pacing::SPECIAL,
            Self::Read => pacing::READING,
            Self::Arrive => pacing::AFTER_MOVE,
        })
    }

    /// A person need not hear the voice out before acting. Every other beat lasts as long as it does.
    pub(super) fn waits_for_the_voice(self) -> bool {
        !matches!(self, Self::Await(Awaited { by_person: true, .. }) | Self::End { .. })
    }

    pub(super) fn begin(self, player: usize, shown: &mut Shown) {
        match self {
            Self::Await(Awaited { task, by_person, .. }) => {
                let is_here = shown.device_of(player).is_none();
                (shown.player, shown.is_persons_go) = (player, by_person && is_here);
                shown.is_anybodys_go = by_person;
                // In a room the computer may take a seat over in the middle of a move.
                if !by_person {
                    (shown.asking, shown.counting) = (None, None);
                }
                shown.turn = match task {
                    Task::Roll | Task::Enter => Turn::Waiting,
                    Task::Choose => Turn::Choosing,
                    _ if !by_person => Turn::Moving,
                    Task::Hop | Task::Point if is_here => Turn::Counting,
                    Task::Hop | Task::Point => Turn::Moving,
                    Task::Answer => Turn::Answering,
                };
                shown.entered = (task == Task::Enter).then(Vec::new);
                if shown.turn == Turn::Counting && shown.counting.is_none() {
                    let (steps, hops) =
                        (shown.game.underway().map_or(0, |it| it.steps), task == Task::Hop);
                    shown.counting =
                        shown.game.whole_move().map(|it| Counting::new(it, steps, hops));
                }
            }
            Self::Throw(dice) | Self::Lay(dice) => {
                (shown.turn, shown.dice, shown.spurned_die) = (Turn::Rolling, dice, None);
                shown.entered = None;
            }
            Self::SetOff { spurned_die } => {
                (shown.turn, shown.spurned_die) = (Turn::Moving, spurned_die);
                shown.acting = Some(player);
            }
            Self::Hop { .. } => {
                shown.acting = Some(player);
                shown.counting.iter_mut().for_each(|counting| counting.is_new = false);
            }
            Self::Land { .. } => (shown.turn, shown.counting) = (Turn::Moving, None),
            Self::Judge { .. } => shown.turn = Turn::Moving,
            Self::Meet(jump) => (shown.jump, shown.acting) = (Some(jump), Some(player)),
            Self::Wonder => (shown.jump, shown.acting) = (None, None),
            Self::Arrive | Self::Read | Self::Undergo(_) => shown.acting = None,
            Self::Fetch => shown.acting = Some(player),
            Self::Finish { .. } => (shown.turn, shown.player) = (Turn::Over, player),
            Self::PlayOn => shown.seed = None,
            Self::End { seed } => {
                (shown.turn, shown.player, shown.seed) = (Turn::Over, player, Some(seed))
            }
            _ => {}
        }
    }

    pub(super) fn end(self, player: usize, shown: &mut Shown) {
        match self {
            Self::Hop { cell, .. } => shown.positions[player] = cell,
            Self::Take(jump) => shown.positions[player] = jump.to,
            Self::GoHome => shown.positions[player] = 0,
            Self::Fetch => {
                (shown.positions[player], shown.acting) = (shown.game.board().cells(), None)
            }
            Self::Judge { .. } => shown.asking = None,
            Self::Recover | Self::Arrive => shown.jump = None,
            _ => {}
        }
    }

    /// What a screen reader says once it has begun: what the last roll did, and what comes next.
    pub(super) fn announcement(self, shown: &Shown) -> Option<Phrase> {
        let next = match (self, shown.options()) {
            (Self::Greet, _) => vec![shown.greeting()],
            (Self::Await(_), Some(_)) if !shown.is_persons_go => Vec::new(),
            (Self::Await(_), Some(_)) if shown.outlooks().is_none() => {
                vec![phrase!("play-pick-a-die")]
            }
            (Self::Await(_), Some([first, second])) => {
                vec![phrase!("play-pick-a-die"), text::option(&first), text::option(&second)]
            }
            (Self::Await(Awaited { task: Task::Hop | Task::Point | Task::Answer, .. }), _) => {
                vec![shown.instructions()?]
            }
            (Self::Await(_), None) => vec![shown.headline()],
            (Self::Hop { cell, .. }, _) if shown.counting.as_ref().is_some_and(|it| it.hops) => {
                return Some(cell.into());
            }
            (Self::Judge { .. }, _) => return shown.report.last().map(|remark| remark.0.clone()),
            (Self::End { .. }, _) => Vec::new(),
            _ => return None,
        };
        Some(sentences(shown.report.iter().map(|remark| remark.0.clone()).chain(next)))
    }
}
