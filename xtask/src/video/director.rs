//! Plays the game at a viewer's pace, and notes each click, key and caption as a cue.
//!
//! Seconds here are those of the finished film.

use std::time::{Duration, UNIX_EPOCH};

use anyhow::Result;
use window_driver::{Game, Point};

use super::cue::{Cue, CueSheet, Mark};

const GLIDE_SECONDS: f64 = 0.55;
/// The real pointer jumps as the drawn one reaches the control's edge.
const APPROACH_SECONDS: f64 = 0.47;
const HOVER_SECONDS: f64 = 0.18;
const HOLD_SECONDS: f64 = 0.08;
const KEYSTROKE_SECONDS: f64 = 0.24;

pub(super) struct Director<'a> {
    pub game: Game<'a>,
    /// How fast the game's clock runs.
    rate: f64,
    cues: CueSheet,
    pointer: Option<Point>,
    moves_awaited: usize,
}

impl<'a> Director<'a> {
    pub fn new(game: Game<'a>, rate: f64) -> Self {
        Self { game, rate, cues: CueSheet::default(), pointer: None, moves_awaited: 0 }
    }

    pub fn into_cues(self) -> CueSheet {
        self.cues
    }

    pub fn cue(&mut self, cue: Cue) {
        self.cues.0.push((UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64(), cue));
    }

    pub fn mark(&mut self, mark: Mark) {
        self.cue(Cue::Mark(mark));
    }

    pub fn caption(&mut self, text: &'static str) {
        self.cue(Cue::Caption(text));
        eprintln!("{text}");
    }

    pub fn pause(&self, seconds: f64) {
        std::thread::sleep(self.real_time(seconds));
    }

    fn real_time(&self, seconds: f64) -> Duration {
        Duration::from_secs_f64(seconds / self.rate)
    }

    /// Only the drawn pointer glides: the real one would make the game draw every step of the way.
    fn point_at(&mut self, label: &str) -> Result<()> {
        let place = self.game.place_of(label)?;
        if self.pointer.replace(place) != Some(place) {
            self.cue(Cue::Glide { to: place, seconds: GLIDE_SECONDS });
            self.pause(APPROACH_SECONDS);
            self.game.point_at(place)?;
            self.pause(HOVER_SECONDS);
        }
        Ok(())
    }

    pub fn press(&mut self, label: &str) -> Result<()> {
        self.point_at(label)?;
        self.cue(Cue::Click);
        self.game.xdotool(&["mousedown", "1"])?;
        self.pause(HOLD_SECONDS);
        Ok(self.game.xdotool(&["mouseup", "1"])?)
    }

    /// Presses a control, and lingers on what it brings up.
    pub fn choose(&mut self, label: &str, states: &str, seconds: f64) -> Result<()> {
        self.press(label)?;
        self.game.wait_for(states)?;
        self.pause(seconds);
        Ok(())
    }

    pub fn press_key(&mut self, keysym: &str, label: &'static str) -> Result<()> {
        self.cue(Cue::Key(label));
        Ok(self.game.key(keysym)?)
    }

    pub fn type_text(&mut self, text: &str) -> Result<()> {
        let delay = self.real_time(KEYSTROKE_SECONDS).as_millis().to_string();
        Ok(self.game.xdotool(&["type", "--delay", &delay, text])?)
    }

    /// Waits until one more move has been shown to its end.
    pub fn await_move(&mut self) -> Result<()> {
        self.moves_awaited += 1;
        Ok(self.game.wait_for_count("move", self.moves_awaited)?)
    }
}
