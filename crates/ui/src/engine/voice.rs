//! The voice that reads the game out. Trigger [`Say`].

use std::sync::Arc;

use bevy::a11y::AccessibilityRequested;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use platform::{Narrator, NoSpeech, Speech};
use text::{Language, Phrase, phrase};

use super::prefs::Prefs;
use super::sleep::stay_awake;
use super::sound::gain;
use crate::{Announce, Notice, Stage};

pub(super) fn plugin(app: &mut App) {
    let is_speaking = |voice: Res<Voice>| voice.is_speaking();
    app.init_resource::<Voice>().add_observer(say).add_observer(read_out);
    app.add_observer(stop_saying).add_systems(
        Update,
        (switch, listen, stay_awake.run_if(is_speaking)).chain().in_set(Stage::Receive),
    );
}

/// Speaks a phrase, cutting off whatever is being said. Does nothing while the voice is off.
#[derive(Event)]
pub struct Say(pub Phrase);

/// Speaks the name of something that has been touched to find out what it is, even while the voice
/// is off. A screen reader gets it as news.
#[derive(Event)]
pub struct ReadOut(pub Phrase);

#[derive(Event)]
pub struct StopSaying;

/// Opens the system's speech. Called once, for the first sentence, so others start nothing.
#[derive(Resource, Clone)]
pub struct OpenSpeech(pub Arc<dyn Fn() -> Box<dyn Speech> + Send + Sync>);

#[derive(Resource, Default)]
pub struct Voice {
    narrator: Narrator,
    is_on: bool,
}

impl Voice {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// Whether there is a sentence to wait for.
    pub fn is_speaking(&self) -> bool {
        self.narrator.is_awaited()
    }
}

fn switch(
    mut commands: Commands,
    mut voice: ResMut<Voice>,
    mut prefs: ResMut<Prefs>,
    reader: Res<AccessibilityRequested>,
    mut was_asked_for: Local<Option<bool>>,
    mut has_been_pressed: Local<bool>,
) {
    let is_pressed = *was_asked_for == Some(false) && prefs.voice;
    *has_been_pressed |= is_pressed;
    // Any program that reads windows, such as a touch keyboard, counts as a screen reader until the
    // game ends. So the voice gives way only if it is on from an earlier launch.
    if prefs.voice && reader.get() && !*has_been_pressed {
        prefs.voice = false;
        commands.trigger(Notice(phrase!("voice-gives-way")));
    }
    *was_asked_for = Some(prefs.voice);
    let was_on = std::mem::replace(&mut voice.is_on, prefs.voice && volume(&prefs).is_some());
    if was_on && !voice.is_on {
        voice.narrator.stop();
    }
    if is_pressed {
        commands.trigger(Say(phrase!("voice-hello")));
    }
}

fn listen(
    mut commands: Commands,
    mut voice: ResMut<Voice>,
    mut prefs: ResMut<Prefs>,
    time: Res<Time<Real>>,
) {
    let why = match voice.narrator.listen(time.elapsed()) {
        Ok(()) => return,
        Err(_) if !voice.is_on => return,
        Err(NoSpeech::Broken) => phrase!("voice-broken"),
        Err(NoSpeech::NotInThisLanguage) => phrase!("voice-not-in-this-language"),
        Err(NoSpeech::Missing) if cfg!(target_os = "linux") => phrase!("voice-missing-on-linux"),
        Err(NoSpeech::Missing) => phrase!("voice-missing"),
    };
    voice.is_on = false;
    prefs.voice = false;
    commands.trigger(Notice(why));
}

/// Speech takes a volume, and not a gain.
fn volume(prefs: &Prefs) -> Option<f32> {
    gain(prefs, prefs.voice_volume).map(f32::sqrt)
}

#[derive(SystemParam)]
struct Speaker<'w> {
    voice: ResMut<'w, Voice>,
    open: Res<'w, OpenSpeech>,
    prefs: Res<'w, Prefs>,
    time: Res<'w, Time<Real>>,
}

impl Speaker<'_> {
    fn speak(&mut self, words: &Phrase) {
        let (words, volume) = (words.to_string(), volume(&self.prefs).unwrap_or(0.0));
        debug!(target: "voice", "{words}");
        let sentence = (words.as_str(), Language::in_use().tag());
        self.voice.narrator.say(|| self.open.0(), sentence, volume, self.time.elapsed());
    }
}

fn say(request: On<Say>, mut speaker: Speaker) {
    if speaker.voice.is_on {
        speaker.speak(&request.0);
    }
}

fn read_out(
    request: On<ReadOut>,
    mut commands: Commands,
    mut speaker: Speaker,
    reader: Res<AccessibilityRequested>,
) {
    if speaker.voice.is_on || (!reader.get() && volume(&speaker.prefs).is_some()) {
        speaker.speak(&request.0);
    } else {
        commands.trigger(Announce(request.0.clone()));
    }
}

fn stop_saying(_: On<StopSaying>, mut voice: ResMut<Voice>) {
    voice.narrator.stop();
}
