//! Numbers and signs, written to fit.

use crate::drawing::put;
use crate::lettering::{CAP_HEIGHT, Lettering};
use crate::{Rect, Rgb};

/// Writes `text` in the middle of `room`, with its digits as high as that, or less if too wide.
pub(super) fn write(svg: &mut String, text: impl ToString, room: Rect, colour: Rgb) {
    let lettering = Lettering::new(&text.to_string());
    let size = (room.height / CAP_HEIGHT).min(room.width / lettering.width(1.0));
    put!(svg, "<path d='{}' fill='{colour}'/>", lettering.centred(room.centre(), size));
}
