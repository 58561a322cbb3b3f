//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::drawing::{Drawing, put};
use super::geometry::rect;

/// What version 25 holds. A finer code cannot be read off a screen across a room.
pub const MOST_QR_BYTES: usize = 1273;
/// The standard asks for this many blank modules on every side.
const QUIET_ZONE: f32 = 4.0;

/// Black on white in every theme, which is what cameras expect. `None` if the text is too long.
pub fn qr_code(text: &str) -> Option<Drawing> {
    let fitting = Some(text.as_bytes()).filter(|bytes| bytes.len() <= MOST_QR_BYTES)?;
    let code = QrCode::encode_binary(fitting, QrCodeEcc::Low).ok()?;
    let bounds = rect(0.0, 0.0, code.size() as f32, code.size() as f32).grown(QUIET_ZONE);
    let mut svg = format!("<rect {bounds} rx='2' fill='#fff'/><path d='");
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            put!(&mut svg, "M{x},{y}h1v1h-1z");
        }
    }
    Some(Drawing::new(bounds, svg + "'/>"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_finest_code_is_version_25() {
        let finest = qr_code(&"x".repeat(MOST_QR_BYTES)).unwrap();
        assert_eq!(finest.bounds.width, 117.0 + 2.0 * QUIET_ZONE);
        assert!(qr_code(&"x".repeat(MOST_QR_BYTES + 1)).is_none());
    }
}
