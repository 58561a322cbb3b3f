//! Plays the game's sounds. Trigger [`Play`].

use bevy::prelude::*;

use super::prefs::Prefs;
use super::speaker::Speaker;
use crate::sounds::Sound;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Speaker::new()).add_observer(play);
}

#[derive(Event)]
pub(crate) struct Play(pub Sound);

fn play(sound: On<Play>, prefs: Res<Prefs>, speaker: Res<Speaker>) {
    if !prefs.muted && prefs.volume > 0 {
        debug!(target: "sound", "{:?}", sound.0);
        // Squared, so that equal steps of the setting sound about equal.
        speaker.play(sound.0, (f32::from(prefs.volume) / 100.0).powi(2));
    }
}
