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
    if let Some(gain) = gain(&prefs, prefs.effects_volume) {
        commands.trigger(Audible { sound: play.0, gain });
    }
}

/// The gain for a sound that has `percent` of the volume setting. `None` is silence.
pub(super) fn gain(prefs: &Prefs, percent: u8) -> Option<f32> {
    // Squared, so that equal steps of a setting sound about equal.
    let gain = (f32::from(prefs.volume) / 100.0 * f32::from(percent) / 100.0).powi(2);
    (!prefs.muted && gain > 0.0).then_some(gain)
}
