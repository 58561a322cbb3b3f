//! What each beat changes on the screen, as it begins and as it ends.

use session::{Awaited, Task};

use super::beats::Beat;
use super::counting::Counting;
use super::shown::Shown;
use crate::state::Turn;

impl Beat {
    pub(super) fn begin(self, player: usize, shown: &mut Shown) {
        match self {
            Self::Await(Awaited { task, by_person, .. }) => {
                let is_here = shown.device_of(player).is_none();
                (shown.player, shown.awaits_a_person) = (player, by_person);
                // In a room the computer may take a seat over in the middle of a move.
                if !by_person {
                    (shown.asking, shown.counting) = (None, None);
                }
                shown.turn = match task {
                    Task::Roll | Task::Enter => Turn::Waiting,
                    Task::Ask => Turn::Answering,
                    Task::Choose | Task::ChooseCounter => Turn::Choosing,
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
                // The computer rolls too soon for a task to be read, let alone done.
                shown.task.take_if(|_| shown.awaits_a_person);
            }
            Self::StepForward => shown.turn = Turn::Moving,
            Self::SetOff { spurned_die } => {
                (shown.turn, shown.spurned_die) = (Turn::Moving, spurned_die);
                shown.acting = Some(player);
            }
            Self::Hop { .. } => {
                shown.acting = Some(player);
                shown.counting.iter_mut().for_each(|counting| counting.is_new = false);
            }
            Self::Land { .. } => (shown.turn, shown.counting) = (Turn::Moving, None),
            Self::Judge { .. } if shown.game.underway().is_some() => shown.turn = Turn::Moving,
            Self::Meet(jump) => (shown.jump, shown.acting) = (Some(jump), Some(player)),
            Self::Wonder => (shown.jump, shown.acting) = (None, None),
            Self::Read => {
                let words = text::words_on(shown.game.board(), shown.positions[player]);
                (shown.acting, shown.task) = (None, words.map(|words| (player, words)));
            }
            Self::Arrive | Self::Undergo(_) | Self::ComeHome => shown.acting = None,
            Self::Close(_) => {
                (shown.turn, shown.acting, shown.jump) = (Turn::Over, None, None);
                (shown.asking, shown.counting, shown.entered) = (None, None, None);
            }
            Self::Fetch { .. } => shown.acting = Some(player),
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
            Self::Fetch { .. } => {
                (shown.positions[player], shown.acting) = (shown.game.board().cells(), None)
            }
            Self::Judge { .. } | Self::Praise { .. } => shown.asking = None,
            Self::Recover | Self::Arrive => shown.jump = None,
            _ => {}
        }
    }
}
