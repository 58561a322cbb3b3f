//! Plays the game at a viewer's pace, and notes each click, key, caption and sound as a cue.
//!
//! Seconds here are those of the game's clock.

use std::time::{Duration, UNIX_EPOCH};

use anyhow::Result;
use window_driver::{Game, Point};

use super::clock::GameClock;
use super::cue::{Cue, CueSheet, Mark};
use super::game_log::{self, Entry};

const GLIDE_SECONDS: f64 = 0.55;
/// The real pointer jumps as the drawn one reaches the control's edge.
const APPROACH_SECONDS: f64 = 0.47;
const HOVER_SECONDS: f64 = 0.18;
const HOLD_SECONDS: f64 = 0.08;
const KEYSTROKE_SECONDS: f64 = 0.2;
const POLL: Duration = Duration::from_millis(20);

pub(super) struct Director<'a> {
    pub game: Game<'a>,
    /// How fast the game's clock runs.
    rate: f64,
    clock: GameClock,
    lines_read: usize,
    cues: CueSheet,
    pointer: Option<Point>,
    moves_awaited: usize,
}

impl<'a> Director<'a> {
    pub fn new(game: Game<'a>, rate: f64) -> Self {
        let (clock, cues) = (GameClock::new(rate), CueSheet::default());
        Self { game, rate, clock, lines_read: 0, cues, pointer: None, moves_awaited: 0 }
    }

    pub fn finish(self) -> (CueSheet, GameClock) {
        (self.cues, self.clock)
    }

    /// Catches up with the game's log, and tells the time by it.
    fn now(&mut self) -> Result<f64> {
        let real_time = UNIX_EPOCH.elapsed()?.as_secs_f64();
        let lines = &self.game.log()?[self.lines_read..];
        self.lines_read += lines.len();
        for (logged, entry) in lines.iter().filter_map(|line| game_log::parse(line, real_time)) {
            let time = self.clock.at(logged);
            match entry {
                Entry::Frame => self.clock.note_frame(logged),
                Entry::Sound(name) => self.cues.0.push((time, Cue::Sound(name))),
                Entry::Music(piece) => self.cues.0.push((time, Cue::Music(piece))),
            }
        }
        Ok(self.clock.at(real_time))
    }

    pub fn cue(&mut self, cue: Cue) -> Result<()> {
        let now = self.now()?;
        self.cues.0.push((now, cue));
        Ok(())
    }

    pub fn mark(&mut self, mark: Mark) -> Result<()> {
        self.cue(Cue::Mark(mark))
    }

    pub fn caption(&mut self, text: &'static str) -> Result<()> {
        eprintln!("{:5.1} {text}", self.now()?);
        self.cue(Cue::Caption(text))
    }

    pub fn pause(&mut self, seconds: f64) -> Result<()> {
        let until = self.now()? + seconds;
        while self.now()? < until {
            std::thread::sleep(POLL);
        }
        Ok(())
    }

    /// Only the drawn pointer glides: the real one would make the game draw every step of the way.
    fn point_at(&mut self, label: &str) -> Result<()> {
        let place = self.game.place_of(label)?;
        if self.pointer.replace(place) != Some(place) {
            self.cue(Cue::Glide { to: place, seconds: GLIDE_SECONDS })?;
            self.pause(APPROACH_SECONDS)?;
            self.game.point_at(place)?;
            self.pause(HOVER_SECONDS)?;
        }
        Ok(())
    }

    pub fn press(&mut self, label: &str) -> Result<()> {
        self.point_at(label)?;
        self.cue(Cue::Click)?;
        self.game.xdotool(&["mousedown", "1"])?;
        self.pause(HOLD_SECONDS)?;
        Ok(self.game.xdotool(&["mouseup", "1"])?)
    }

    /// Presses a control, and lingers on what it brings up.
    pub fn choose(&mut self, label: &str, states: &str, seconds: f64) -> Result<()> {
        self.press(label)?;
        self.game.wait_for(states)?;
        self.pause(seconds)
    }

    pub fn press_key(&mut self, keysym: &str, label: &'static str) -> Result<()> {
        self.cue(Cue::Key(label))?;
        Ok(self.game.key(keysym)?)
    }

    pub fn type_text(&mut self, text: &str) -> Result<()> {
        let delay = format!("{:.0}", 1000.0 * KEYSTROKE_SECONDS / self.rate);
        Ok(self.game.xdotool(&["type", "--delay", &delay, text])?)
    }

    /// Waits until one more move has been shown to its end.
    pub fn await_move(&mut self) -> Result<()> {
        self.moves_awaited += 1;
        Ok(self.game.wait_for_count("move", self.moves_awaited)?)
    }
}
