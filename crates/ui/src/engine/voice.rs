//! The voice that reads the game out. Trigger [`Say`].

use std::sync::Arc;
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use platform::{NoSpeech, Speech};
use text::{Language, Phrase, phrase};

use super::prefs::Prefs;
use super::sleep::stay_awake;
use super::sound::gain;
use crate::Stage;

/// Speech that takes longer than this, and so much more for each letter, has hung.
const PATIENCE: Duration = Duration::from_secs(7);
const PATIENCE_A_LETTER: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    let is_speaking = |voice: Res<Voice>| voice.is_speaking();
    app.init_resource::<Voice>().add_observer(say).add_observer(stop_saying).add_systems(
        Update,
        (switch, listen, stay_awake.run_if(is_speaking)).chain().in_set(Stage::Receive),
    );
}

/// Speaks a phrase, cutting off whatever is being said. Does nothing while the voice is off.
#[derive(Event)]
pub struct Say(pub Phrase);

#[derive(Event)]
pub struct StopSaying;

/// Why a voice that was asked for is not heard.
#[derive(Event)]
pub struct VoiceIsSilent(pub Phrase);

/// Opens the system's speech. Called only once the voice is wanted, so others start nothing.
#[derive(Resource, Clone)]
pub struct OpenSpeech(pub Arc<dyn Fn() -> Box<dyn Speech> + Send + Sync>);

#[derive(Resource, Default)]
pub struct Voice {
    speech: Option<Box<dyn Speech>>,
    /// When the sentence that is being said must have ended.
    deadline: Option<Duration>,
}

impl Voice {
    pub fn is_on(&self) -> bool {
        self.speech.is_some()
    }

    pub fn is_speaking(&self) -> bool {
        self.deadline.is_some()
    }

    fn stop(&mut self) {
        if let Some((speech, _)) = self.speech.as_mut().zip(self.deadline.take()) {
            speech.stop();
        }
    }

    fn close(&mut self) {
        self.stop();
        self.speech = None;
    }
}

fn switch(
    mut commands: Commands,
    mut voice: ResMut<Voice>,
    prefs: Res<Prefs>,
    open: Res<OpenSpeech>,
    reader: Res<AccessibilityRequested>,
    mut was_asked_for: Local<Option<bool>>,
    mut gave_way: Local<bool>,
) {
    let can_be_replaced = prefs.voice && reader.get();
    if can_be_replaced && !*gave_way {
        commands.trigger(VoiceIsSilent(phrase!("voice-gives-way")));
    }
    *gave_way = can_be_replaced;
    match (prefs.voice && !can_be_replaced && gain(&prefs).is_some(), voice.is_on()) {
        (true, false) => voice.speech = Some(open.0()),
        (false, true) => voice.close(),
        _ => {}
    }
    if was_asked_for.replace(prefs.voice) == Some(false) && prefs.voice {
        commands.trigger(Say(phrase!("voice-hello")));
    }
}

fn listen(
    mut commands: Commands,
    mut voice: ResMut<Voice>,
    mut prefs: ResMut<Prefs>,
    time: Res<Time<Real>>,
) {
    let Some(speech) = &voice.speech else { return };
    let is_overdue = voice.deadline.is_some_and(|deadline| deadline < time.elapsed());
    let why = match speech.is_speaking() {
        Ok(false) => return voice.deadline = None,
        Ok(true) if !is_overdue => return,
        Ok(true) | Err(NoSpeech::Broken) => phrase!("voice-broken"),
        Err(NoSpeech::Missing) if cfg!(target_os = "linux") => phrase!("voice-missing-on-linux"),
        Err(NoSpeech::Missing) => phrase!("voice-missing"),
    };
    voice.close();
    prefs.voice = false;
    commands.trigger(VoiceIsSilent(why));
}

fn say(request: On<Say>, mut voice: ResMut<Voice>, prefs: Res<Prefs>, time: Res<Time<Real>>) {
    let Some(speech) = &mut voice.speech else { return };
    let words = request.0.to_string();
    debug!(target: "voice", "{words}");
    speech.say(&words, Language::in_use().tag(), f32::from(prefs.volume) / 100.0);
    let patience = PATIENCE + PATIENCE_A_LETTER * words.chars().count() as u32;
    voice.deadline = Some(time.elapsed() + patience);
}

fn stop_saying(_: On<StopSaying>, mut voice: ResMut<Voice>) {
    voice.stop();
}
