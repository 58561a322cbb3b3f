//! Cuts the footage into the video and the animation.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use window_driver::output_of;

use super::cue::{CueSheet, Mark};
use super::format::{FILM, FRAMES_A_SECOND};
use super::overlay;
use crate::project;
use crate::scratch::Scratch;
use crate::tools::{FFPROBE, ffmpeg, words};

const VIDEO_ENCODING: &str = "-c:v libx264 -preset veryfast -tune animation -crf 22 \
    -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -movflags +faststart";
const SECONDS_BETWEEN_KEYFRAMES: f64 = 10.0;
const GIF_FRAMES_A_SECOND: u32 = 25;
const GIF_WIDTH: u32 = 1024;
const GIF_PALETTE: &str = "split[a][b];[a]palettegen[palette];\
    [b][palette]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle";

pub(super) struct Cut<'a> {
    pub scratch: &'a Scratch,
    pub footage: &'a Path,
    pub cues: &'a CueSheet,
    /// Seconds of film to a second of footage.
    pub scale: f64,
}

impl Cut<'_> {
    pub fn make_video(&self) -> Result<PathBuf> {
        fs::write(self.scratch.path("overlay.ass"), overlay::subtitles(self.cues, self.scale)?)?;
        fs::create_dir(self.scratch.path("fonts"))?;
        fs::copy(project::font(), self.scratch.path("fonts/captions.ttf"))?;
        let filters = format!(
            "{},fps={FRAMES_A_SECOND}:start_time=0,pad={}:{},ass=overlay.ass:fontsdir=fonts,\
             scale=out_color_matrix=bt709,format=yuv420p",
            self.retimed(Mark::Begin, Mark::End)?,
            FILM.width,
            FILM.height
        );
        let keyframes = (SECONDS_BETWEEN_KEYFRAMES * FRAMES_A_SECOND).to_string();
        let file = self.scratch.path("video.mp4");
        let mut ffmpeg = self.ffmpeg()?;
        ffmpeg.args(["-vf", &filters, "-g", &keyframes]).args(words(VIDEO_ENCODING));
        output_of(ffmpeg.arg(&file))?;
        Ok(file)
    }

    pub fn make_gif(&self) -> Result<PathBuf> {
        let filters = format!(
            "{},fps={GIF_FRAMES_A_SECOND}:start_time=0,scale={GIF_WIDTH}:-1:flags=lanczos,\
             {GIF_PALETTE}",
            self.retimed(Mark::GifBegin, Mark::GifEnd)?
        );
        let file = self.scratch.path("play.gif");
        output_of(self.ffmpeg()?.args(["-filter_complex", &filters, "-loop", "0"]).arg(&file))?;
        Ok(file)
    }

    /// It runs beside the overlay and the font, so that no path has to be escaped for a filter.
    fn ffmpeg(&self) -> Result<Command> {
        let mut ffmpeg = ffmpeg()?;
        ffmpeg.current_dir(self.scratch.path("")).args(["-copyts", "-i"]).arg(self.footage);
        Ok(ffmpeg)
    }

    /// The filters that cut out a part and scale its times.
    fn retimed(&self, from: Mark, to: Mark) -> Result<String> {
        let (from, to, scale) = (self.cues.time_of(from)?, self.cues.time_of(to)?, self.scale);
        Ok(format!("trim=start={from:.6}:end={to:.6},settb=AVTB,setpts=(PTS-{from:.6}/TB)*{scale}"))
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
