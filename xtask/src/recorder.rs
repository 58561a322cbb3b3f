//! Records a part of the display.

use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result};
use window_driver::{Desktop, Point, Process, Size};

use crate::tools::{ffmpeg, words};

pub struct Recorder(Process);

pub struct Recording<'a> {
    pub corner: Point,
    pub size: Size,
    pub frames_a_second: f64,
    /// ffmpeg's options for the output.
    pub encoding: &'a str,
    /// A file, or a pattern for one file a frame.
    pub output: &'a Path,
}

impl Recording<'_> {
    pub fn start(&self, desktop: &Desktop) -> Result<Recorder> {
        let Self { corner: Point { x, y }, size, frames_a_second, encoding, output } = self;
        let input = format!(
            "-f x11grab -draw_mouse 0 -framerate {frames_a_second:.3} -video_size {size} \
             -i {}+{x},{y} -fps_mode passthrough",
            desktop.display()
        );
        let mut ffmpeg = ffmpeg()?;
        ffmpeg.args(words(&input)).args(words(encoding)).arg(output).stdin(Stdio::piped());
        Ok(Recorder(Process::spawn(&mut ffmpeg)?))
    }
}

impl Recorder {
    pub fn wait_until_written(&mut self, file: &Path) -> Result<()> {
        let is_written = || Ok(file.metadata().ok().filter(|file| file.len() > 0).map(drop));
        self.0.wait_until("the first frame", is_written).context("ffmpeg")
    }

    /// Asks ffmpeg to quit, so that it finishes its file.
    pub fn stop(self) -> Result<()> {
        self.0.finish_with("q").context("ffmpeg")
    }
}
