//! Text can be read, and players told apart, by everyone.

use rules::Counter;
use rules::testing::classic;

use crate::blending::LIGHT_OF;
use crate::cost_map::pairs;
use crate::{Layout, Rgb, Theme, backdrop, counter_colour, tiles};

/// WCAG AA's least contrast for text, and for the parts of controls.
const TEXT: f32 = 4.5;
const CONTROL: f32 = 3.0;

type Matrix = [[f32; 3]; 3];

#[rustfmt::skip]
const XYZ_OVER_WHITE: Matrix = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

/// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
#[rustfmt::skip]
const BLINDNESSES: [(&str, Matrix); 3] = [
    ("protanopia", [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]]),
    ("deuteranopia", [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]]),
    ("tritanopia", [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]]),
];

fn linear(colour: Rgb) -> [f32; 3] {
    colour.0.map(|value| LIGHT_OF[usize::from(value)])
}

fn times(matrix: Matrix, colour: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row.iter().zip(colour).map(|(a, b)| a * b).sum::<f32>().clamp(0.0, 1.0))
}

fn contrast(a: Rgb, b: Rgb) -> f32 {
    let [a, b] = [a, b].map(|colour| times(XYZ_OVER_WHITE, linear(colour))[1] + 0.05);
    a.max(b) / a.min(b)
}

fn cielab(linear: [f32; 3]) -> [f32; 3] {
    let [x, y, z] = times(XYZ_OVER_WHITE, linear)
        .map(|t| if t > 0.008_856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

#[track_caller]
fn assert_contrast(theme: &Theme, front: Rgb, back: Rgb, least: f32) {
    let found = contrast(front, back);
    assert!(found >= least, "{}: {front} on {back} is {found}", theme.id);
}

#[test]
fn contrast_is_measured_as_wcag_does() {
    assert!((contrast(Rgb([0; 3]), Rgb::WHITE) - 21.0).abs() < 0.01);
    assert!((contrast(Rgb([0x76; 3]), Rgb::WHITE) - 4.54).abs() < 0.01);
}

#[test]
fn a_colour_is_a_hash_and_six_hex_digits() {
    let read = |text: &str| Rgb::try_from(text.to_owned()).ok();
    assert_eq!(read("#0aFf80"), Some(Rgb([10, 255, 128])));
    for wrong in ["", "0aff80", "#fff", "#+12345", "#12345g", "#ééé", "#1234567"] {
        assert_eq!(read(wrong), None);
    }
}

#[test]
fn the_garden_is_the_default_and_each_theme_is_found_by_its_id() {
    let found =
        ["garden", "night", "meadow", "jungle", "sea", "space", "contrast", "contrast-dark"]
            .map(Theme::named);
    assert!(found.into_iter().eq(Theme::all().iter().map(Some)));
}

#[test]
fn all_text_in_the_window_meets_wcag_aa() {
    for theme in Theme::all() {
        let ui = theme.ui;
        let others =
            [(ui.on_primary, ui.primary), (ui.on_button, ui.button), (ui.on_selected, ui.selected)];
        let inks = [ui.ink, ui.ink_soft, ui.ladder, ui.snake];
        for (text, fill) in pairs(inks, [ui.panel, ui.well, ui.field]).chain(others) {
            assert_contrast(theme, text, fill, TEXT);
        }
        assert_contrast(theme, ui.focus, ui.panel, CONTROL);
    }
}

#[test]
fn all_text_on_the_board_meets_wcag_aa() {
    let layout = Layout::new(&classic());
    for theme in &Vec::from_iter(Theme::all().iter().flat_map(|it| [it.clone(), it.at_rest()])) {
        let colours = &theme.board;
        for cell in 1..=100 {
            assert_contrast(theme, colours.number, tiles::colour(&layout, theme, cell), TEXT);
        }
        for tag in [colours.ladder_tag, colours.snake_tag] {
            assert_contrast(theme, colours.on_tag, tag, TEXT);
        }
    }
}

#[test]
fn in_high_contrast_ladders_stand_out_and_only_counters_have_strong_colours() {
    let chroma = |colour| cielab(linear(colour))[1].hypot(cielab(linear(colour))[2]);
    let weakest =
        Counter::ALL.map(|it| chroma(counter_colour(it))).into_iter().fold(f32::MAX, f32::min);
    for theme in ["contrast", "contrast-dark"].map(|id| Theme::named(id).unwrap()) {
        assert!(theme.is_high_contrast());
        for (ladder, tile) in pairs(theme.pieces.ladders, [theme.board.tile, theme.board.tints[0]])
        {
            assert_contrast(theme, ladder, tile, CONTROL);
        }
        let mut pieces = theme.pieces.snakes.iter().map(|it| it.body).chain(theme.pieces.ladders);
        assert!(pieces.all(|colour| chroma(colour) < weakest / 2.0), "{}", theme.id);
    }
    assert!(!Theme::worlds().iter().chain([Theme::low_ink()]).any(Theme::is_high_contrast));
}

/// Sampled in squares a little larger than a star.
#[test]
fn the_backdrop_is_opaque_and_the_focus_ring_shows_anywhere_on_it() {
    const SQUARE: u32 = 8;
    for (theme, (width, height)) in pairs(Theme::all(), [(480, 640), (1280, 800), (2560, 1440)]) {
        let scenery = backdrop(theme, width as f32, height as f32, crate::Hour::default());
        for &[red, green, blue, alpha] in
            scenery.rasterise(width / SQUARE, height / SQUARE).rgba.as_chunks().0
        {
            assert_eq!(alpha, u8::MAX);
            assert_contrast(theme, theme.ui.focus, Rgb([red, green, blue]), CONTROL);
        }
    }
}

#[test]
fn counters_stay_distinct_under_each_kind_of_colour_blindness() {
    // In CIELAB, where a difference of about 2 can just be seen.
    const PLAINLY_UNLIKE: f32 = 20.0;
    for (blindness, matrix) in BLINDNESSES {
        for (a, b) in pairs(Counter::ALL, Counter::ALL).filter(|(a, b)| a != b) {
            let [x, y] = [a, b].map(|who| cielab(times(matrix, linear(counter_colour(who)))));
            let difference = x.iter().zip(y).map(|(x, y)| (x - y).powi(2)).sum::<f32>().sqrt();
            assert!(difference >= PLAINLY_UNLIKE, "{blindness}: {a:?} and {b:?}: {difference}");
        }
    }
}
