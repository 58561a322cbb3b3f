//! What the window remembers from one launch to the next.

use std::ops::RangeInclusive;

use rules::{Accessory, Ask, Counter, Level, Mode, QuestionSet, Rules, Seat, WayOfMoving};
use serde::{Deserialize, Serialize};

use super::named_board::BoardSource;
use super::players::Choices;
use super::question_file::QuestionFile;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Settings {
    /// One to four.
    pub seats: Vec<SeatSettings>,
    /// The level of the computer that joins a lone player.
    pub opponent: Level,
    pub mode: Mode,
    pub rules: Rules,
    pub real_die: bool,
    /// Whether those who would watch their counters hop them by hand, as First Steps suggests.
    pub hop_by_hand: bool,
    pub ask: Ask,
    pub question_file: Option<QuestionFile>,
    /// `None` for the mode's own board.
    pub board: Option<BoardSource>,
    /// A theme's id. An empty one means the board's own world.
    pub theme: String,
    /// The `theme` to go back to when high contrast is turned off.
    pub theme_before_contrast: String,
    /// A language's tag. An empty one means the system's.
    pub language: String,
    /// 0 to 100.
    pub volume: u8,
    /// The percentages of `volume` that these have.
    pub voice_volume: u8,
    pub effects_volume: u8,
    pub music_volume: u8,
    pub muted: bool,
    pub music: bool,
    pub voice: bool,
    pub speed: Speed,
    pub reduced_motion: bool,
    /// A percentage within [`Self::TEXT_SIZES`]. `None` follows the system.
    pub text_size: Option<u8>,
    /// Whether the view stays close on whoever is moving.
    pub close_view: bool,
    /// How many accessibility switches the game is played with: none, one or two.
    pub switches: u8,
    /// How long each choice is lit for one switch, within [`Self::SWITCH_SECONDS`].
    pub switch_seconds: u8,
    pub show_chances: bool,
    /// Width and height in logical pixels.
    pub window_size: Option<[u32; 2]>,
    pub fullscreen: bool,
    /// Where the game is on the web, as it was typed. Links to boards begin with it.
    pub site: String,
    /// The server that Invite opens a room on, as it was typed. An empty one means the home server.
    pub server: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SeatSettings {
    /// As it was typed, so perhaps empty.
    pub name: String,
    pub counter: Counter,
    /// `None` for a person.
    pub computer: Option<Level>,
    pub moving: WayOfMoving,
    pub questions: Option<QuestionSet>,
    /// It is stored with the player, and not with the seat.
    #[serde(skip)]
    pub wearing: Option<Accessory>,
}

impl From<&Seat> for SeatSettings {
    fn from(seat: &Seat) -> Self {
        Self {
            name: seat.name().to_owned(),
            counter: seat.counter(),
            computer: seat.level(),
            moving: seat.moving(),
            questions: seat.questions(),
            wearing: seat.outfit().wearing,
        }
    }
}

impl SeatSettings {
    pub fn person(counter: Counter) -> Self {
        let moving = WayOfMoving::Watch;
        Self {
            name: String::new(),
            counter,
            computer: None,
            moving,
            questions: None,
            wearing: None,
        }
    }

    pub fn choices(&self) -> Choices {
        let Self { counter, wearing, moving, questions, .. } = *self;
        Choices { counter, wearing, moving, questions }
    }

    pub fn take(&mut self, choices: Choices) {
        Choices {
            counter: self.counter,
            wearing: self.wearing,
            moving: self.moving,
            questions: self.questions,
        } = choices;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Relaxed,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Settings {
    pub const VOLUMES: RangeInclusive<u8> = 0..=100;
    pub const TEXT_SIZES: RangeInclusive<u8> = 100..=200;
    pub const SWITCH_SECONDS: RangeInclusive<u8> = 1..=8;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            seats: [Counter::Fox, Counter::Frog].map(SeatSettings::person).into(),
            opponent: Level::default(),
            mode: Mode::default(),
            rules: Rules::default(),
            real_die: false,
            hop_by_hand: false,
            ask: Ask::Turn,
            question_file: None,
            board: None,
            theme: String::new(),
            theme_before_contrast: String::new(),
            language: String::new(),
            volume: 70,
            voice_volume: 100,
            effects_volume: 100,
            music_volume: 100,
            muted: false,
            music: true,
            voice: false,
            speed: Speed::default(),
            reduced_motion: false,
            text_size: None,
            close_view: false,
            switches: 0,
            switch_seconds: 2,
            show_chances: false,
            window_size: None,
            fullscreen: false,
            site: String::new(),
            server: String::new(),
        }
    }
}
