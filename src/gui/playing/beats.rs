//! Shows a move one beat at a time. The move is already made, so skipping a beat changes nothing.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::turn::{Advance, Countdown};
use super::{Shown, Turn, TurnOrder};
use crate::art::{CELL, Mood};
use crate::gui::GameState;
use crate::gui::board_map::BoardMap;
use crate::gui::pacing::{self, Pace};
use crate::gui::sound::Play;
use crate::gui::widgets::Tone;
use crate::rules::{Cell, Game, Jump, Motion, Move};
use crate::sounds::Sound;
use crate::{events, narration};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Script>()
        .add_systems(OnEnter(Turn::Moving), write_script)
        .add_systems(Update, play_script.in_set(Advance).run_if(in_state(Turn::Moving)));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::gui) enum Beat {
    /// The `count`th step of the walk.
    Hop {
        cell: Cell,
        count: u8,
    },
    /// A moment to see what the counter has landed on.
    Notice(Jump),
    Take(Jump),
    /// The roll cannot be used.
    Refuse,
    GoHome,
    Arrive,
}

/// Sprites act out a beat when they hear this. At instant speed `time` is zero.
#[derive(Event)]
pub(in crate::gui) struct BeatBegan {
    pub player: usize,
    pub beat: Beat,
    pub time: Duration,
}

/// A beat, whose counter acts it, and what is said as it begins.
struct Cue {
    player: usize,
    beat: Beat,
    lines: Vec<(String, Tone)>,
}

#[derive(Resource, Default)]
struct Script {
    playing: Option<(usize, Beat)>,
    to_come: VecDeque<Cue>,
}

fn cues(game: &Game, made: &Move) -> VecDeque<Cue> {
    let cue = |beat| Cue { player: made.player, beat, lines: Vec::new() };
    let mut cues: VecDeque<Cue> =
        made.walk.iter().zip(1..).map(|(&cell, count)| cue(Beat::Hop { cell, count })).collect();
    match made.motion {
        Motion::SentHome => cues.push_back(cue(Beat::GoHome)),
        motion if !motion.walked() => cues.push_back(cue(Beat::Refuse)),
        _ => {}
    }
    for &jump in &made.jumps {
        let line =
            (narration::jump(jump), if jump.is_ladder() { Tone::Ladder } else { Tone::Snake });
        cues.extend([Cue { lines: vec![line], ..cue(Beat::Notice(jump)) }, cue(Beat::Take(jump))]);
    }
    let mut bump = narration::bumped(game, made)
        .map(|line| (narration::window::in_sentence(&line), Tone::Snake));
    for &player in &made.bumped {
        cues.push_back(Cue {
            player,
            beat: Beat::GoHome,
            lines: bump.take().into_iter().collect(),
        });
    }
    cues.push_back(cue(Beat::Arrive));
    // The sum waits until the last step has been counted.
    let tone = if made.motion == Motion::Walked { Tone::Ink } else { Tone::Snake };
    cues[made.walk.len()].lines.insert(0, (narration::motion(game, made), tone));
    cues
}

fn write_script(
    (turns, mut shown): (Res<TurnOrder>, ResMut<Shown>),
    mut script: ResMut<Script>,
    mut countdown: ResMut<Countdown>,
) {
    let Some(made) = &turns.unshown else { return };
    let tell = if made.dice.is_some() { narration::chose } else { narration::rolled };
    shown.report = vec![(tell(&turns.name(made.player), made.roll), Tone::Ink)];
    shown.spurned_die = made.dice.and_then(|dice| dice.iter().position(|&face| face != made.roll));
    shown.acting = Some(made.player);
    *script = Script { playing: None, to_come: cues(turns.game(), made) };
    countdown.0 = Duration::ZERO;
}

fn play_script(
    mut commands: Commands,
    (mut script, mut countdown): (ResMut<Script>, ResMut<Countdown>),
    (mut turns, mut shown): (ResMut<TurnOrder>, ResMut<Shown>),
    (map, pace): (Res<BoardMap>, Pace),
) {
    while countdown.0.is_zero() {
        if let Some((player, beat)) = script.playing.take() {
            beat.end(player, &mut shown);
        }
        let Some(Cue { player, beat, lines }) = script.to_come.pop_front() else {
            return pass_turn(&mut commands, &mut turns);
        };
        countdown.0 = pace.of(beat.seconds(&map));
        script.playing = Some((player, beat));
        shown.report.extend(lines);
        beat.begin(player, &mut shown);
        commands.trigger(BeatBegan { player, beat, time: countdown.0 });
        if let Some(sound) = beat.sound(countdown.0) {
            commands.trigger(Play(sound));
        }
    }
}

fn pass_turn(commands: &mut Commands, turns: &mut TurnOrder) {
    let Some(made) = turns.unshown.take() else { return };
    turns.print(|_| events::moved(&made));
    match made.next {
        Some(_) => commands.set_state(Turn::Waiting),
        None => commands.set_state(GameState::Won),
    }
}

impl Beat {
    fn seconds(self, map: &BoardMap) -> f32 {
        match self {
            Self::Hop { .. } => pacing::HOP,
            Self::Notice(_) => pacing::BEFORE_JUMP,
            Self::Take(jump) => {
                let cells = map.centre(jump.from).distance(map.centre(jump.to)) / CELL;
                pacing::JUMP + pacing::JUMP_PER_CELL * cells
            }
            Self::Refuse => pacing::BLOCKED,
            Self::GoHome => pacing::SENT_HOME,
            Self::Arrive => pacing::AFTER_MOVE,
        }
    }

    fn sound(self, time: Duration) -> Option<Sound> {
        match self {
            Self::Hop { count, .. } if !time.is_zero() => Some(Sound::Hop(count - 1)),
            Self::Take(jump) if jump.is_ladder() => Some(Sound::Ladder),
            Self::Notice(jump) if !jump.is_ladder() => Some(Sound::Snake),
            Self::Refuse => Some(Sound::Blocked),
            Self::GoHome => Some(Sound::Bump),
            _ => None,
        }
    }

    fn begin(self, player: usize, shown: &mut Shown) {
        match self {
            Self::Notice(jump) => {
                shown.jump = Some(jump);
                shown.moods[player] = if jump.is_ladder() { Mood::Happy } else { Mood::Worried };
            }
            Self::Refuse | Self::GoHome => shown.moods[player] = Mood::Worried,
            Self::Arrive => shown.acting = None,
            Self::Hop { .. } | Self::Take(_) => {}
        }
    }

    fn end(self, player: usize, shown: &mut Shown) {
        match self {
            Self::Hop { cell, .. } => shown.positions[player] = cell,
            Self::Take(jump) => shown.positions[player] = jump.to,
            Self::GoHome => shown.positions[player] = 0,
            Self::Arrive => shown.jump = None,
            Self::Notice(_) | Self::Refuse => {}
        }
    }
}
