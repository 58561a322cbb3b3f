//! What happened during filming, and when.

use anyhow::{Context, Result};
use window_driver::Point;

use super::game_log::Piece;

#[derive(Debug, PartialEq)]
pub(super) enum Cue {
    Mark(Mark),
    /// Words between stars are gold.
    Caption(&'static str),
    Glide {
        to: Point,
        seconds: f64,
    },
    Click,
    Key(&'static str),
    Sound(String),
    /// `None` is silence.
    Music(Option<Piece>),
    /// Covers the picture until the end.
    Card {
        title: &'static str,
        subtitle: &'static str,
    },
}

/// A place to cut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Begin,
    End,
    GifBegin,
    GifEnd,
}

/// Cues, each with its time on the game's clock. Those of one kind are in order.
#[derive(Default)]
pub(super) struct CueSheet(pub Vec<(f64, Cue)>);

impl CueSheet {
    pub fn time_of(&self, mark: Mark) -> Result<f64> {
        let found = self.0.iter().find(|(_, cue)| *cue == Cue::Mark(mark));
        Ok(found.with_context(|| format!("no scene marked {mark:?}"))?.0)
    }
}
