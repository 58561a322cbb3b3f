//! Makes a layer look the same blended by a graphics card as it does within an SVG.
//!
//! SVG mixes sRGB values and a card mixes light, which would leave shadows faint, glows harsh and
//! numbers thin.

use std::sync::LazyLock;

use super::colour::Rgb;
use super::drawing::Raster;

/// How much red, green and blue count towards brightness.
const BRIGHTNESS: [f32; 3] = [0.2126, 0.7152, 0.0722];
/// Two colours nearer than this in brightness mix much the same either way.
const ALIKE: f32 = 0.02;

/// The linear light of each sRGB value.
pub(crate) static LIGHT_OF: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|value| match value as f32 / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    })
});

/// The sRGB value nearest to a linear light.
pub(crate) fn value_of(light: f32) -> u8 {
    let above = LIGHT_OF.partition_point(|&other| other < light).clamp(1, 255);
    let is_nearer_below = light - LIGHT_OF[above - 1] < LIGHT_OF[above] - light;
    (above - usize::from(is_nearer_below)) as u8
}

/// Adjusts a layer's translucent pixels. The match is exact over `ground`, and close over its like.
pub(crate) fn prepare_for_linear_blending(layer: &mut Raster, ground: Rgb) {
    // The last result is cached, since a shadow is one colour, pixel after pixel.
    let mut last = ([0; 4], [0; 4]);
    let pixels = layer.rgba.as_chunks_mut::<4>().0.iter_mut();
    for pixel in pixels.filter(|pixel| (1..u8::MAX).contains(&pixel[3])) {
        if last.0 != *pixel {
            last = (*pixel, matched(*pixel, ground));
        }
        *pixel = last.1;
    }
}

fn matched([red, green, blue, alpha]: [u8; 4], ground: Rgb) -> [u8; 4] {
    let (colour, share) = (Rgb([red, green, blue]), f32::from(alpha) / 255.0);
    let [own, under, wanted] = [colour, ground, ground.mix(colour, share)]
        .map(|Rgb(values)| values.map(|value| LIGHT_OF[usize::from(value)]));
    let above_ground = |light: [f32; 3]| -> f32 {
        (0..3).map(|channel| BRIGHTNESS[channel] * (light[channel] - under[channel])).sum()
    };
    let contrast = above_ground(own);
    let share = if contrast.abs() < ALIKE { share } else { above_ground(wanted) / contrast };
    let alpha = (255.0 * share).round().clamp(1.0, 255.0);
    let [red, green, blue] = std::array::from_fn(|channel| {
        value_of(under[channel] + (wanted[channel] - under[channel]) * 255.0 / alpha)
    });
    [red, green, blue, alpha as u8]
}
