//! A world's piece of music, as it is written in `assets/music`.

use std::collections::BTreeMap;

use art::Scenery;
use serde::Deserialize;

use super::notation::{Bar, Key, Pattern};
use super::timbres::Instrument;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Score {
    /// Eighth notes a minute.
    pace: f32,
    /// The steps of a bar on which a beat falls.
    pub beats: Vec<usize>,
    /// How late every second step is, as a share of a step.
    #[serde(default)]
    swing: f32,
    /// The reverberation time in seconds.
    pub echo: f32,
    pub gain: f32,
    /// The instruments that take turns with the tune.
    pub leads: Vec<Instrument>,
    pub form: Vec<Section>,
    pub players: BTreeMap<String, Player>,
    tunes: BTreeMap<String, Vec<Bar>>,
}

/// One playing of a tune.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Section {
    tune: String,
    /// Which of the leads has it in the first pass.
    #[serde(default)]
    pub lead: usize,
    /// Whether the next lead plays along below it in the first pass.
    #[serde(default)]
    pub duet: bool,
    /// The players who accompany it, the least needed last.
    pub with: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Player {
    pub instrument: Instrument,
    pub lowest: Key,
    pub gain: f32,
    /// Whether notes ring until the chord changes.
    #[serde(default)]
    pub rings: bool,
    /// A bar each, in turn.
    pub patterns: Vec<Pattern>,
    /// The pattern for the last bar of a section, where the accompaniment eases off.
    pub ending: Pattern,
}

impl Score {
    pub fn of(scenery: Scenery) -> Self {
        let source = match scenery {
            Scenery::Garden | Scenery::Plain => {
                include_str!("../../../../assets/music/garden.toml")
            }
            Scenery::Night => include_str!("../../../../assets/music/night.toml"),
            Scenery::Meadow => include_str!("../../../../assets/music/meadow.toml"),
            Scenery::Jungle => include_str!("../../../../assets/music/jungle.toml"),
            Scenery::Sea => include_str!("../../../../assets/music/sea.toml"),
            Scenery::Space => include_str!("../../../../assets/music/space.toml"),
        };
        toml::from_str(source).expect("embedded scores are valid")
    }

    /// The section at `index`, wrapping round at the end of the form.
    pub fn section(&self, index: usize) -> &Section {
        &self.form[index % self.form.len()]
    }

    pub fn bars(&self, section: usize) -> &[Bar] {
        &self.tunes[&self.section(section).tune]
    }

    /// Seconds from the start of a bar to this step.
    pub fn time_of(&self, step: usize) -> f32 {
        (step as f32 + self.swing * (step % 2) as f32) * 60.0 / self.pace
    }
}
