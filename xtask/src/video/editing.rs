//! Cuts the footage into the video and the animation.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use window_driver::output_of;

use super::clock::GameClock;
use super::cue::{CueSheet, Mark};
use super::format::{FILM, FRAMES_A_SECOND};
use super::overlay;
use super::soundtrack::{self, SAMPLE_RATE};
use crate::project;
use crate::scratch::Scratch;
use crate::tools::{FFPROBE, ffmpeg, words};

const VIDEO_ENCODING: &str = "-c:v libx264 -preset slow -tune animation -crf 28 \
    -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -movflags +faststart";
const SOUND_ENCODING: &str = "-c:a aac -b:a 80k";
const SECONDS_BETWEEN_KEYFRAMES: f64 = 20.0;
/// Few and small, because the scenery moves in every one.
const GIF_FRAMES_A_SECOND: f64 = 12.5;
const GIF_WIDTH: u32 = 720;
const GIF_PALETTE: &str = "split[a][b];[a]palettegen=max_colors=128[palette];\
    [b][palette]paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle";

pub(super) struct Cut<'a> {
    pub scratch: &'a Scratch,
    pub footage: &'a Path,
    pub cues: &'a CueSheet,
    pub clock: &'a GameClock,
    /// Seconds of film to a second of the game.
    pub scale: f64,
}

impl Cut<'_> {
    pub fn make_video(&self, snl: &Path) -> Result<PathBuf> {
        fs::write(self.scratch.path("overlay.ass"), overlay::subtitles(self.cues, self.scale)?)?;
        fs::create_dir(self.scratch.path("fonts"))?;
        fs::copy(project::font(), self.scratch.path("fonts/captions.ttf"))?;
        let sound = soundtrack::mix(self.cues, self.scale, snl)?;
        let bytes = Vec::from_iter(sound.into_iter().flat_map(f32::to_le_bytes));
        fs::write(self.scratch.path("sound.raw"), bytes)?;
        let filters = format!(
            "{},pad={}:{},ass=overlay.ass:fontsdir=fonts,\
             scale=out_color_matrix=bt709,format=yuv420p",
            self.retimed(Mark::Begin, Mark::End, FRAMES_A_SECOND)?,
            FILM.width,
            FILM.height
        );
        let keyframes = (SECONDS_BETWEEN_KEYFRAMES * FRAMES_A_SECOND).to_string();
        let file = self.scratch.path("video.mp4");
        let mut ffmpeg = self.ffmpeg("video.filters", &filters)?;
        ffmpeg.args(words(&format!("-f f32le -ar {SAMPLE_RATE} -ac 1 -i sound.raw")));
        ffmpeg.args(["-g", &keyframes]).args(words(VIDEO_ENCODING)).args(words(SOUND_ENCODING));
        output_of(ffmpeg.arg(&file))?;
        Ok(file)
    }

    pub fn make_gif(&self) -> Result<PathBuf> {
        let filters = format!(
            "{},scale={GIF_WIDTH}:-1:flags=area,{GIF_PALETTE}",
            self.retimed(Mark::GifBegin, Mark::GifEnd, GIF_FRAMES_A_SECOND)?
        );
        let file = self.scratch.path("play.gif");
        output_of(self.ffmpeg("gif.filters", &filters)?.args(["-loop", "0"]).arg(&file))?;
        Ok(file)
    }

    /// It runs beside the overlay and the font, so that no path has to be escaped for a filter.
    fn ffmpeg(&self, script: &str, filters: &str) -> Result<Command> {
        // They are too long for a command line.
        fs::write(self.scratch.path(script), filters)?;
        let mut ffmpeg = ffmpeg()?;
        ffmpeg.current_dir(self.scratch.path("")).args(["-filter_complex_script", script]);
        ffmpeg.args(["-copyts", "-i"]).arg(self.footage);
        Ok(ffmpeg)
    }

    /// The filters that put the footage on the game's clock, and cut out a part.
    fn retimed(&self, from: Mark, to: Mark, frames_a_second: f64) -> Result<String> {
        let (from, to, scale) = (self.cues.time_of(from)?, self.cues.time_of(to)?, self.scale);
        let (time, length) = (self.clock.time_on_show(), (to - from) * scale);
        Ok(format!(
            "settb=AVTB,setpts='({time}-{from:.4})*{scale}/TB',fps={frames_a_second}:start_time=0,\
             tpad=stop=-1:stop_mode=clone,trim=end={length:.4}"
        ))
    }
}

/// How long and how large a finished file may be.
pub(super) struct Limits {
    pub seconds: RangeInclusive<f64>,
    pub megabytes: f64,
}

impl Limits {
    pub fn check(&self, file: &Path) -> Result<()> {
        let query = words("-loglevel error -show_entries format=duration -of csv=p=0");
        let length = output_of(FFPROBE.command()?.args(query).arg(file))?;
        let seconds: f64 = length.trim().parse().context("ffprobe gave no length")?;
        let megabytes = file.metadata()?.len() as f64 / 1e6;
        let name = file.file_name().unwrap_or_default().display();
        eprintln!("{name}: {seconds:.1} s, {megabytes:.2} MB");
        let (shortest, longest) = (self.seconds.start(), self.seconds.end());
        let fits = self.seconds.contains(&seconds);
        ensure!(fits, "{name} must last from {shortest} to {longest} seconds");
        ensure!(megabytes < self.megabytes, "{name} must be under {} MB", self.megabytes);
        Ok(())
    }
}
