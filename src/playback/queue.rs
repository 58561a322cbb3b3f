//! The events that are still to be shown, however many, and the beat that is playing.

use std::collections::VecDeque;

use session::{Awaited, Event as GameEvent, News, Task};
use ui::engine::{Say, StopSaying, UserActivity, Voice, stay_awake};

use super::beats::Beat;
use super::cues::{Cue, cues};
use super::narration::narration;
use super::pacing::Pace;
use super::shown::Shown;
use super::soundtrack::sounds;
use crate::game::{Advance, GameBegan, Happened, WasShown};
use crate::prelude::*;

const MOST_GOES_BEHIND: usize = 4;
/// How many times faster a screen is while it catches up.
const HASTE: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_game)
        .add_observer(|happened: On<Happened>, mut playback: ResMut<Playback>| {
            playback.events.push_back(happened.0.clone());
        })
        .add_systems(OnEnter(GameState::Setup), end_game)
        .add_systems(
            Update,
            (play, stay_awake)
                .in_set(PlayBeats)
                .in_set(Stage::Play)
                .run_if(in_state(Menu::Closed))
                .run_if(|it: Option<Res<Playback>>| it.is_some_and(|it| !it.events.is_empty())),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct PlayBeats;

/// A beat has begun, for sprites to animate. At instant speed `time` is zero.
#[derive(Event)]
pub(crate) struct BeatBegan {
    pub player: usize,
    pub beat: Beat,
    pub time: Duration,
}

#[derive(Resource, Default)]
struct Playback {
    /// The events to show, of which the first is being shown.
    events: VecDeque<GameEvent>,
    /// The first event's cues, of which the first is playing. Empty until that event begins.
    cues: VecDeque<Cue>,
    /// What is left of the beat that is playing.
    countdown: Duration,
    /// The beat's sounds that are still to start, each with the `countdown` at which it does.
    sounds: VecDeque<(Duration, Sound)>,
    /// Whether the voice has been given words since this frame began.
    has_spoken: bool,
    has_people: bool,
}

fn begin_game(began: On<GameBegan>, mut commands: Commands) {
    if let Some(News::Started { game, has_people }) = began.opening.first().map(|it| &it.news) {
        let events = began.opening.iter().cloned().collect();
        commands.insert_resource(Playback { events, has_people: *has_people, ..default() });
        commands.insert_resource(Shown::new(
            began.board.clone(),
            (**game).clone(),
            began.elsewhere.clone(),
        ));
    }
}

fn end_game(mut commands: Commands) {
    commands.remove_resource::<Playback>();
    commands.remove_resource::<Shown>();
    commands.trigger(StopSaying);
}

fn play(
    mut commands: Commands,
    mut playback: ResMut<Playback>,
    mut shown: ResMut<Shown>,
    time: Res<Time>,
    pace: Pace,
    voice: Res<Voice>,
) {
    playback.has_spoken = false;
    playback.countdown = playback.countdown.saturating_sub(time.delta());
    playback.start_sounds(&mut commands);
    while playback.countdown.is_zero() && !playback.waits_for(&voice) {
        playback.end_beat(&mut shown, &mut commands);
        let Some(event) = playback.events.front() else { return };
        if playback.cues.is_empty() {
            let reply = if let News::Answered(reply) = &event.news { Some(reply) } else { None };
            shown.asking.iter_mut().for_each(|asking| asking.reply = reply.cloned());
            playback.cues = cues(&event.news, &shown).into();
        }
        playback.begin_beat(&mut shown, &mut commands, &pace, &voice);
    }
}

impl Playback {
    fn waits_for(&self, voice: &Voice) -> bool {
        let is_speaking = voice.is_speaking() || (voice.is_on() && self.has_spoken);
        is_speaking && self.cues.front().is_some_and(|cue| cue.beat.waits_for_the_voice())
    }

    /// Whether many turns wait to be shown: a room played on while this screen was slow or paused.
    fn is_far_behind(&self) -> bool {
        let is_a_go = |event: &&GameEvent| {
            matches!(event.news, News::Awaiting(Awaited { task: Task::Roll, by_person: true, .. }))
        };
        self.events.iter().filter(is_a_go).nth(MOST_GOES_BEHIND).is_some()
    }

    fn start_sounds(&mut self, commands: &mut Commands) {
        while let Some((_, sound)) = self.sounds.pop_front_if(|(left, _)| self.countdown <= *left) {
            commands.trigger(Play(sound));
        }
    }

    fn begin_beat(
        &mut self,
        shown: &mut Shown,
        commands: &mut Commands,
        pace: &Pace,
        voice: &Voice,
    ) {
        let haste = if self.is_far_behind() { HASTE } else { 1 };
        let Some(cue) = self.cues.front_mut() else { return };
        let (player, beat) = (cue.player, cue.beat);
        if cue.starts_report {
            shown.report.clear();
        }
        let remarks = std::mem::take(&mut cue.remarks);
        shown.report.extend_from_slice(&remarks);
        beat.begin(player, shown);
        self.countdown = beat.time(shown.game.board(), self.has_people, pace) / haste;
        commands.trigger(BeatBegan { player, beat, time: self.countdown });
        commands.trigger(UserActivity);
        let time = self.countdown;
        let timed = |(share, sound): (f32, Sound)| (time - time.mul_f32(share).min(time), sound);
        self.sounds = sounds(beat, player, self.countdown, shown).into_iter().map(timed).collect();
        if let Some(words) = narration(beat, time, &remarks, shown).filter(|_| voice.is_on()) {
            // The characters keep quiet while the voice speaks.
            self.sounds.retain(|(_, sound)| !matches!(sound, Sound::Voice(..)));
            self.has_spoken = true;
            commands.trigger(Say(words));
        }
        self.start_sounds(commands);
        if let Some(words) = beat.announcement(shown) {
            commands.trigger(Announce(words));
        }
        // The start is on the screen from its first moment.
        if let (Beat::Greet, Some(event)) = (beat, self.events.front()) {
            commands.trigger(WasShown(event.number));
        }
    }

    fn end_beat(&mut self, shown: &mut Shown, commands: &mut Commands) {
        let Some(Cue { player, beat, .. }) = self.cues.pop_front() else { return };
        beat.end(player, shown);
        let is_last = self.cues.is_empty();
        let Some(GameEvent { number, news }) = self.events.pop_front_if(|_| is_last) else {
            return;
        };
        if news.apply_to(&mut shown.game).is_err() {
            error!("event {number} does not follow from those before it");
        }
        shown.take_in(&news);
        shown.seen = number;
        commands.trigger(WasShown(number));
        match news {
            News::Awaiting(Awaited { by_person: false, .. }) if self.events.is_empty() => {
                commands.trigger(Advance);
            }
            News::Over { .. } => commands.set_state(GameState::Won),
            News::PlayingOn => commands.set_state_if_neq(GameState::Playing),
            _ => {}
        }
    }
}
