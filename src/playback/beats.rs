//! Beats: the steps that a game is shown in, and how long each lasts. Whatever they show is already
//! decided, so skipping one changes nothing.

use rules::Ending;
use session::{Awaited, Task};

use super::pacing::{self, Pace};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Beat {
    /// The game is starting, or going on.
    Greet,
    Await(Awaited),
    Throw([Face; 2]),
    /// Real dice, already rolled, are shown without a tumble.
    Lay([Face; 2]),
    /// A team has chosen this counter.
    StepForward,
    /// The roll is read out, and the move begins.
    SetOff {
        spurned_die: Option<usize>,
    },
    /// The `count`th step of the walk.
    Hop {
        last: Cell,
        cell: Cell,
        count: u8,
    },
    /// The walk is over. `is_a_sum` is false if it did not end on start plus roll, as in a bounce.
    Land {
        is_a_sum: bool,
    },
    /// A moment before a question.
    Wonder,
    /// The right answer is shown, with this many letters, or dots, to take in.
    Judge {
        is_right: bool,
        letters: usize,
    },
    /// A right answer before a roll. It is brief, since one comes at almost every turn.
    Praise {
        makes_a_charm: bool,
    },
    /// An answer or a charm has kept the counter off this jump.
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
    /// One of a team is home.
    ComeHome,
    /// The game ends with no player's win.
    Close(Ending),
    /// A counter that is still out is brought to the others.
    Fetch {
        by_lantern: bool,
    },
    PlayOn,
    /// Nobody is left to roll.
    End {
        seed: u64,
    },
}

impl Beat {
    /// How long the beat lasts. With `has_people`, a move stays a moment even at instant speed.
    pub(super) fn time(self, board: &Board, has_people: bool, pace: &Pace) -> Duration {
        pace.of(match self {
            Self::Greet => return pace.glimpse_or(pacing::STARTING_ALERT),
            Self::Await(Awaited { by_person: true, .. } | Awaited { task: Task::Ask, .. }) => 0.0,
            Self::Await(Awaited { task: Task::Choose | Task::ChooseCounter, .. }) => {
                pacing::COMPUTER_CHOICE
            }
            Self::Await(_) if has_people => return pace.glimpse_or(pacing::COMPUTER_PAUSE),
            Self::Await(_) => pacing::COMPUTER_PAUSE,
            Self::Throw(_) => pacing::TUMBLE,
            Self::Lay(_) | Self::SetOff { .. } | Self::Land { .. } => 0.0,
            Self::PlayOn | Self::End { .. } => 0.0,
            Self::Wonder => pacing::BEFORE_QUESTION,
            Self::Judge { is_right, letters } => return pacing::verdict(is_right, letters),
            Self::Praise { .. } => return pacing::BRIEF_PRAISE,
            Self::Stay(_) => pacing::STAYING,
            Self::StepForward => pacing::STEPPING_FORWARD,
            Self::Hop { last, cell, .. } => pacing::step(board, [last, cell]),
            Self::Meet(jump) if jump.is_ladder() => pacing::BEFORE_CLIMB,
            Self::Meet(_) => pacing::LICK,
            Self::Take(jump) => pacing::taking(board, jump),
            Self::Recover => pacing::DIZZY,
            Self::Close(Ending::Nightfall) => pacing::NIGHTFALL,
            Self::Finish { .. } | Self::ComeHome | Self::Close(_) => pacing::REJOICING,
            Self::Fetch { by_lantern: true } => pacing::FETCHING_BY_LANTERN,
            Self::Fetch { .. } => pacing::FETCHING,
            Self::Refuse => pacing::BLOCKED,
            Self::GoHome => pacing::SENT_HOME,
            Self::Undergo(_) | Self::SitOut => pacing::SPECIAL,
            Self::Read => pacing::READING,
            Self::Arrive => pacing::AFTER_MOVE,
        })
    }

    /// Whether the beat lasts until the voice stops. A person need not hear it out before acting.
    pub(super) fn waits_for_the_voice(self) -> bool {
        !matches!(
            self,
            Self::Await(Awaited { by_person: true, .. }) | Self::Praise { .. } | Self::End { .. }
        )
    }
}
