//! Plays the game's sounds. Trigger [`Play`].

use std::sync::Arc;
use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source, Volume};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::prefs::Prefs;
use crate::sounds::{SAMPLE_RATE, Sound};

/// The frames within which a sound starts, if it ever does.
const LONGEST_WAIT: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    // Without that plugin no sound device is opened, and sounds go unheard.
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Clip>();
    } else {
        app.init_asset::<Clip>();
    }
    app.add_observer(play).add_systems(First, drop_unheard);
}

#[derive(Event)]
pub(crate) struct Play(pub Sound);

#[derive(Asset, TypePath)]
struct Clip(Arc<[f32]>);

fn play(
    sound: On<Play>,
    mut commands: Commands,
    prefs: Res<Prefs>,
    mut clips: ResMut<Assets<Clip>>,
    mut made: Local<HashMap<Sound, Handle<Clip>>>,
) {
    if prefs.muted || prefs.volume == 0 {
        return;
    }
    let clip = made.entry(sound.0).or_insert_with(|| clips.add(Clip(sound.0.samples().into())));
    // Squared, so that equal steps of the setting sound about equal.
    let volume = Volume::Linear((f32::from(prefs.volume) / 100.0).powi(2));
    commands.spawn((
        AudioPlayer(clip.clone()),
        PlaybackSettings::DESPAWN.with_volume(volume),
        Age(0),
    ));
}

/// Frames for which a sound has waited to start.
#[derive(Component)]
struct Age(u8);

/// With no sound device a sound never starts, and so would never be despawned.
fn drop_unheard(
    mut commands: Commands,
    mut waiting: Query<(Entity, &mut Age), Without<AudioSink>>,
) {
    for (entity, mut age) in &mut waiting {
        age.0 += 1;
        if age.0 > LONGEST_WAIT {
            commands.entity(entity).despawn();
        }
    }
}

struct Playhead {
    samples: Arc<[f32]>,
    next: usize,
}

impl Decodable for Clip {
    type Decoder = Playhead;

    fn decoder(&self) -> Playhead {
        Playhead { samples: self.0.clone(), next: 0 }
    }
}

impl Iterator for Playhead {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.next += 1;
        self.samples.get(self.next - 1).copied()
    }
}

impl Source for Playhead {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
