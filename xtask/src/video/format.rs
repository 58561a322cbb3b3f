//! The finished film's measures.

use window_driver::Size;

pub(super) const FILM: Size = Size::USUAL;
/// The band of captions, beneath the window.
pub(super) const BAND_HEIGHT: u32 = 64;
pub(super) const WINDOW: Size = Size { width: FILM.width, height: FILM.height - BAND_HEIGHT };
pub(super) const FRAMES_A_SECOND: f64 = 30.0;
