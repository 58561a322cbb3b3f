//! What the window remembers from one launch to the next.

use std::io;

use serde::{Deserialize, Serialize};

use super::folder::{Format, Unreadable, encode};
use super::{BoardSource, Store};
use crate::rules::{Counter, Level, MAX_SEATS, Mode, Rules};
use crate::text::{Phrase, phrase};

const SETTINGS: &str = "settings.json";
const MAX_VOLUME: u8 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// One to four.
    pub seats: Vec<SeatSettings>,
    /// The level of the computer that joins a lone player.
    pub opponent: Level,
    pub mode: Mode,
    pub rules: Rules,
    /// `None` for the mode's own board.
    pub board: Option<BoardSource>,
    /// A theme's id. An empty or unknown one means the default theme.
    pub theme: String,
    /// 0 to 100.
    pub volume: u8,
    pub muted: bool,
    pub speed: Speed,
    pub reduced_motion: bool,
    pub show_chances: bool,
    /// Width and height in logical pixels.
    pub window_size: Option<[u32; 2]>,
    pub fullscreen: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeatSettings {
    /// As it was typed, so perhaps empty.
    pub name: String,
    pub counter: Counter,
    /// `None` for a person.
    pub computer: Option<Level>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Speed {
    Relaxed,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Default for Settings {
    fn default() -> Self {
        let person = |counter| SeatSettings { name: String::new(), counter, computer: None };
        Self {
            seats: vec![person(Counter::Fox), person(Counter::Frog)],
            opponent: Level::default(),
            mode: Mode::default(),
            rules: Rules::default(),
            board: None,
            theme: String::new(),
            volume: 70,
            muted: false,
            speed: Speed::default(),
            reduced_motion: false,
            show_chances: false,
            window_size: None,
            fullscreen: false,
        }
    }
}

impl Format for Settings {
    const VERSION: u64 = 1;

    fn complaint(fault: Unreadable) -> Phrase {
        match fault {
            Unreadable::Damaged(detail) => phrase!("stored-settings-damaged", detail = detail),
            Unreadable::Newer => phrase!("stored-settings-newer"),
        }
    }
}

impl Settings {
    /// Brings what was edited by hand back into range.
    fn within_limits(mut self) -> Self {
        self.seats.truncate(MAX_SEATS);
        if self.seats.is_empty() {
            self.seats = Self::default().seats;
        }
        self.volume = self.volume.min(MAX_VOLUME);
        self
    }
}

impl Store {
    /// The remembered settings, or the defaults.
    pub fn settings(&self) -> Settings {
        let read = self.lock().read::<Settings>(&self.path(SETTINGS));
        self.or_warn(read).flatten().unwrap_or_default().within_limits()
    }

    pub fn save_settings(&self, settings: &Settings) {
        self.or_warn(self.write_settings(settings));
    }

    fn write_settings(&self, settings: &Settings) -> io::Result<()> {
        let (folder, path) = (self.lock_to_write()?, self.path(SETTINGS));
        // Reading also sets aside a file that must not be overwritten.
        if folder.read(&path)?.as_ref() == Some(settings) {
            return Ok(());
        }
        folder.replace(&path, &encode(settings)?)
    }
}
