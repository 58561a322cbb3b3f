//! Scales a picture down as its rows arrive, so that the whole need never be held.

use image::RgbaImage;

use super::size::Size;

/// Each pixel of the result is the mean of the area that it covers.
pub(super) struct Shrinker {
    from: Size,
    to: Size,
    /// Bytes in a pixel that arrives: grey, grey and alpha, RGB, or RGBA.
    channels: usize,
    rows_taken: usize,
    /// The next row of the result, still at its first width.
    sums: Vec<f32>,
    rgba: Vec<u8>,
}

impl Shrinker {
    /// `to` is no larger than `from` either way.
    pub fn new(from: Size, channels: usize, to: Size) -> Self {
        let sums = vec![0.0; from.width * channels];
        let rgba = Vec::with_capacity(to.width * to.height * 4);
        Self { from, to, channels, rows_taken: 0, sums, rgba }
    }

    pub fn add_rows(&mut self, rows: &[u8]) {
        let mut cut = Cut::new(self.from.height, self.to.height, self.rows_taken);
        for row in rows.chunks_exact(self.sums.len()) {
            let (share, carried) = cut.next_shares();
            for (sum, &value) in self.sums.iter_mut().zip(row) {
                *sum += f32::from(value) * share;
            }
            if let Some(carried) = carried {
                match self.channels {
                    1 => self.finish_row(|[grey]| [grey, grey, grey, u8::MAX]),
                    2 => self.finish_row(|[grey, alpha]| [grey, grey, grey, alpha]),
                    3 => self.finish_row(|[red, green, blue]| [red, green, blue, u8::MAX]),
                    _ => self.finish_row(|rgba| rgba),
                }
                for (sum, &value) in self.sums.iter_mut().zip(row) {
                    *sum = f32::from(value) * carried;
                }
            }
            self.rows_taken += 1;
        }
    }

    /// `None` if some rows never came.
    pub fn finish(self) -> Option<RgbaImage> {
        RgbaImage::from_raw(self.to.width as u32, self.to.height as u32, self.rgba)
    }

    fn finish_row<const CHANNELS: usize>(&mut self, as_rgba: impl Fn([u8; CHANNELS]) -> [u8; 4]) {
        let mut cut = Cut::new(self.from.width, self.to.width, 0);
        let mut mean = [0.0; CHANNELS];
        for pixel in self.sums.as_chunks::<CHANNELS>().0 {
            let (share, carried) = cut.next_shares();
            mean = std::array::from_fn(|channel| mean[channel] + pixel[channel] * share);
            if let Some(carried) = carried {
                self.rgba.extend(as_rgba(mean.map(|value| (value + 0.5) as u8)));
                mean = pixel.map(|value| value * carried);
            }
        }
    }
}

/// Divides a line of pixels among fewer. Its units make every length whole, so no error builds up.
struct Cut {
    old_pixel: usize,
    new_pixel: usize,
    /// How much of the current new pixel is covered.
    filled: usize,
}

impl Cut {
    /// With `taken` of the old pixels already divided.
    fn new(from: usize, to: usize, taken: usize) -> Self {
        let filled = (taken as u64 * to as u64 % from as u64) as usize;
        Self { old_pixel: to, new_pixel: from, filled }
    }

    /// The next old pixel's share of the current new one and, if it completes that, of the next.
    fn next_shares(&mut self) -> (f32, Option<f32>) {
        let share_of = |length: usize| length as f32 / self.new_pixel as f32;
        self.filled += self.old_pixel;
        let Some(over) = self.filled.checked_sub(self.new_pixel) else {
            return (share_of(self.old_pixel), None);
        };
        self.filled = over;
        (share_of(self.old_pixel - over), Some(share_of(over)))
    }
}
