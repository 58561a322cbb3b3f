//! The game's sounds, at the volume that is set. Trigger [`Play`].

use std::time::Duration;

use bevy::prelude::*;
use sounds::Sound;

use super::prefs::Prefs;

/// The length of a short fade: quick enough to follow a button, and slow enough not to click.
pub const QUICK_FADE: Duration = Duration::from_millis(400);
/// A sound that has waited longer than this would belong to the wrong move.
pub const LATEST_START: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_volume);
}

#[derive(Event)]
pub struct Play(pub Sound);

/// A sound for the speaker to play, with the volume setting applied.
#[derive(Event, Clone, Copy)]
pub struct Audible {
    pub sound: Sound,
    pub gain: f32,
}

fn set_volume(play: On<Play>, mut commands: Commands, prefs: Res<Prefs>) {
    if let Some(gain) = gain(&prefs) {
        commands.trigger(Audible { sound: play.0, gain });
    }
}

/// The gain for the volume setting. `None` is silence.
pub(super) fn gain(prefs: &Prefs) -> Option<f32> {
    // Squared, so that equal steps of the setting sound about equal.
    (!prefs.muted && prefs.volume > 0).then(|| (f32::from(prefs.volume) / 100.0).powi(2))
}
