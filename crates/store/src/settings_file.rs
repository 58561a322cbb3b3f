//! The settings as JSON. People edit it, so each key is read on its own, and generously.

use std::ops::RangeInclusive;

use platform::{locked, storage};
use rules::{Ask, Counter, Die, MAX_SEATS, Rules};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value, json};
use text::{comma_list, phrase};

use super::Store;
use super::folder::Folder;
use super::format::{FileKind, Format, decode};
use super::loose_json::{Fields, number, text, word, yes_or_no};
use super::named_board::BoardSource;
use super::notices::Outcome;
use super::settings::{SeatSettings, Settings};
use super::spelling::theme_id;

pub(crate) const SETTINGS: &str = "settings.json";

#[derive(Debug, Default, PartialEq, Serialize)]
pub(crate) struct SettingsFile {
    #[serde(flatten)]
    pub settings: Settings,
    /// The keys that we do not know, written back as they were found.
    #[serde(flatten)]
    unknown: Map<String, Value>,
    /// The keys whose values made no sense.
    #[serde(skip)]
    misread: Vec<&'static str>,
}

impl Store {
    /// The remembered settings, with the default for any that is missing or makes no sense.
    pub fn settings(&self) -> Settings {
        let (folder, path) = (self.lock(), self.path(SETTINGS));
        folder.recall_unseen_notices();
        let SettingsFile { settings, misread, .. } =
            self.or_warn(folder.read(&path)).flatten().unwrap_or_default();
        if !misread.is_empty() {
            let (count, keys) = (misread.len(), comma_list(misread.into_iter().map(Into::into)));
            self.notify(phrase!(
                "stored-settings-misread",
                count = count,
                keys = keys,
                file = &*path
            ));
        }
        *locked(&self.0.settings_seen) = Some(settings.clone());
        settings
    }

    /// Writes those settings that differ from the last that this copy read or saved, so that it
    /// undoes nothing that another copy has changed.
    pub fn save_settings(&self, settings: &Settings) {
        self.or_warn(self.write_settings(settings));
    }

    fn write_settings(&self, settings: &Settings) -> Outcome<()> {
        let (folder, path) = (self.lock_to_write()?, self.path(SETTINGS));
        // Reading also sets aside a file that must not be overwritten.
        let old = folder.read::<SettingsFile>(&path)?;
        let mut seen = locked(&self.0.settings_seen);
        let merged = match (&old, &*seen) {
            (Some(old), Some(seen)) => with_changes(&old.settings, seen, settings),
            _ => settings.clone(),
        };
        if old.as_ref().is_none_or(|old| old.settings != merged) {
            folder.write(&path, &SettingsFile { settings: merged, ..old.unwrap_or_default() })?;
        }
        *seen = Some(settings.clone());
        Ok(())
    }
}

impl Folder<'_> {
    /// The settings, or the usual ones. Any fault in their file is left for the window to report.
    pub(crate) fn settings_at_a_glance(&self) -> Settings {
        let bytes = storage::read(&self.path(SETTINGS)).unwrap_or_default();
        decode::<SettingsFile>(&bytes).unwrap_or_default().settings
    }
}

/// `stored`, with each key that differs between `before` and `now`. Each rule counts as a key.
fn with_changes(stored: &Settings, before: &Settings, now: &Settings) -> Settings {
    fn merge(stored: &mut Value, before: &Value, now: &Value) {
        // A key that has its usual value may be left out of either.
        for (key, _) in [before, now].into_iter().filter_map(Value::as_object).flatten() {
            if key == "rules" {
                merge(&mut stored[key], &before[key], &now[key]);
            } else if before[key] != now[key] {
                stored[key] = now[key].clone();
            }
        }
    }
    let mut merged = json!(stored);
    merge(&mut merged, &json!(before), &json!(now));
    SettingsFile::deserialize(merged).map_or_else(|_| now.clone(), |file| file.settings)
}

impl Format for SettingsFile {
    const KIND: FileKind = FileKind::Settings;
    const VERSION: u64 = 7;

    /// A file that was written by hand may have no version, and then counts as current.
    fn version_of(text: &str) -> serde_json::Result<u64> {
        let version = Fields::of(serde_json::from_str(text)?).take("version");
        Ok(version.as_ref().and_then(number).map_or(Self::VERSION, |it| it.ceil() as u64))
    }
}

impl<'de> Deserialize<'de> for SettingsFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut fields = Fields::of(Map::deserialize(deserializer)?);
        let mut it = Settings::default();
        fields.take("version");
        fields.read_nested("seats", &mut it.seats, seats);
        fields.read("opponent", &mut it.opponent, word);
        fields.read("mode", &mut it.mode, word);
        fields.read_nested("rules", &mut it.rules, rules);
        fields.read("real_die", &mut it.real_die, yes_or_no);
        fields.read("hop_by_hand", &mut it.hop_by_hand, yes_or_no);
        // Before version 7 questions were always at ladders and snakes.
        if it.seats.iter().any(|seat| seat.questions.is_some()) {
            it.ask = Ask::Jumps;
        }
        fields.read("ask", &mut it.ask, word);
        fields.read("question_file", &mut it.question_file, |value| {
            Deserialize::deserialize(value).ok()
        });
        fields.read("board", &mut it.board, |value| board(value).map(Some));
        fields.read("theme", &mut it.theme, |value| theme_id(value.as_str()?));
        fields.read("theme_before_contrast", &mut it.theme_before_contrast, |value| {
            theme_id(value.as_str()?)
        });
        fields.read("language", &mut it.language, |value| value.as_str().map(str::to_owned));
        fields.read("volume", &mut it.volume, within(Settings::VOLUMES));
        fields.read("voice_volume", &mut it.voice_volume, within(Settings::VOLUMES));
        fields.read("effects_volume", &mut it.effects_volume, within(Settings::VOLUMES));
        fields.read("music_volume", &mut it.music_volume, within(Settings::VOLUMES));
        fields.read("muted", &mut it.muted, yes_or_no);
        fields.read("music", &mut it.music, yes_or_no);
        fields.read("voice", &mut it.voice, yes_or_no);
        fields.read("speed", &mut it.speed, word);
        fields.read("reduced_motion", &mut it.reduced_motion, yes_or_no);
        fields.read("text_size", &mut it.text_size, |value| {
            within(Settings::TEXT_SIZES)(value).map(Some)
        });
        fields.read("close_view", &mut it.close_view, yes_or_no);
        fields.read("switches", &mut it.switches, within(0..=2));
        fields.read("switch_seconds", &mut it.switch_seconds, within(Settings::SWITCH_SECONDS));
        fields.read("show_chances", &mut it.show_chances, yes_or_no);
        fields.read("window_size", &mut it.window_size, |value| size(value).map(Some));
        fields.read("fullscreen", &mut it.fullscreen, yes_or_no);
        fields.read("site", &mut it.site, |value| value.as_str().map(str::to_owned));
        fields.read("server", &mut it.server, |value| value.as_str().map(str::to_owned));
        fields.misread.sort_unstable();
        fields.misread.dedup();
        Ok(Self { settings: it, unknown: fields.unread, misread: fields.misread })
    }
}

fn seats(value: &Value, misread: &mut Vec<&'static str>) -> Option<Vec<SeatSettings>> {
    let read = |(value, counter): (&Value, Counter)| {
        // A seat may be just a name.
        let name = text(value).unwrap_or_default();
        let mut seat = SeatSettings { name, ..SeatSettings::person(counter) };
        let mut fields = Fields::of(value.as_object().cloned().unwrap_or_default());
        fields.read("name", &mut seat.name, text);
        fields.read("counter", &mut seat.counter, word);
        fields.read("computer", &mut seat.computer, word_or_yes);
        fields.read("moving", &mut seat.moving, word);
        fields
            .read("questions", &mut seat.questions, |value| value.as_str()?.parse().ok().map(Some));
        misread.append(&mut fields.misread);
        seat
    };
    let given = value.as_array()?.iter().take(MAX_SEATS);
    let seats: Vec<_> = given.zip(Counter::ALL).map(read).collect();
    Some(if seats.is_empty() { Settings::default().seats } else { seats })
}

/// One of a setting's words, or yes for its usual one, or no.
fn word_or_yes<T: DeserializeOwned + Default>(value: &Value) -> Option<Option<T>> {
    word(value).map(Some).or_else(|| Some(yes_or_no(value)?.then(T::default)))
}

fn rules(value: &Value, misread: &mut Vec<&'static str>) -> Option<Rules> {
    let (mut fields, mut rules) = (Fields::of(value.as_object()?.clone()), Rules::default());
    fields.read("finish", &mut rules.finish, word);
    fields.read("jumps", &mut rules.jumps, word);
    fields.read("entry", &mut rules.entry, word);
    fields.read("sixes", &mut rules.sixes, word);
    fields.read("bump", &mut rules.bump, yes_or_no);
    fields.read("pick", &mut rules.pick, yes_or_no);
    fields.read("die", &mut rules.die, |value| {
        Die::ALL.into_iter().find(|&die| number(value) == Some(u8::from(die).into()))
    });
    fields.read("team", &mut rules.team, word_or_yes);
    misread.append(&mut fields.misread);
    Some(rules)
}

fn board(value: &Value) -> Option<BoardSource> {
    if let Some(name) = value.as_str() {
        return word(value).or_else(|| Some(BoardSource::BuiltIn(name.to_owned())));
    }
    let mut fields = Fields::of(value.as_object()?.clone());
    match fields.take("file") {
        Some(path) => Some(BoardSource::File(path.as_str()?.into())),
        None => Some(BoardSource::BuiltIn(fields.take("built-in")?.as_str()?.to_owned())),
    }
}

/// Reads a number as the nearest whole one in `range`.
fn within(range: RangeInclusive<u8>) -> impl Fn(&Value) -> Option<u8> {
    move |value| Some((number(value)?.round() as u8).clamp(*range.start(), *range.end()))
}

/// `[1280, 800]` or `"1280x800"`.
fn size(value: &Value) -> Option<[u32; 2]> {
    let sides = match value.as_str() {
        Some(typed) => typed.split(['x', 'X', '×']).map(Value::from).collect(),
        None => value.as_array()?.clone(),
    };
    let side = |it| number(it).filter(|side| *side >= 1.0).map(|side| side.round() as u32);
    let [width, height] = &sides[..] else { return None };
    Some([side(width)?, side(height)?])
}
