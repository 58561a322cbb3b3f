//! Decides whether the world's music is to be heard, and how loud.

use art::Scenery;
use bevy::prelude::*;

use super::idle::Wakefulness;
use super::prefs::Prefs;
use super::sound::gain;
use super::voice::Voice;
use crate::CurrentTheme;

/// The share of its loudness that the music keeps while there is a voice to be heard over it.
const UNDER_A_VOICE: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AudibleMusic>().add_systems(PostUpdate, decide);
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum AudibleMusic {
    #[default]
    Silent,
    Playing(Scenery, f32),
    /// Fading out slowly, as the characters nod off.
    Fading,
}

fn decide(
    mut audible: ResMut<AudibleMusic>,
    theme: Res<CurrentTheme>,
    wakefulness: Res<Wakefulness>,
    prefs: Res<Prefs>,
    voice: Res<Voice>,
) {
    let share = if voice.is_on() { UNDER_A_VOICE } else { 1.0 };
    audible.set_if_neq(
        match (gain(&prefs, prefs.music_volume).filter(|_| prefs.music), *wakefulness) {
            (Some(gain), Wakefulness::Awake) => AudibleMusic::Playing(theme.scenery, gain * share),
            (Some(_), Wakefulness::Drowsy) => AudibleMusic::Fading,
            _ => AudibleMusic::Silent,
        },
    );
}
