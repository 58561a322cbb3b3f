//! A printed title reads properly in any script. These need the system's fonts, or Noto's core set.

use std::collections::HashSet;

use proptest::prelude::*;
use rules::testing::seeded;
use rustybuzz::ttf_parser::GlyphId;

use crate::fonts::Fonts;
use crate::geometry::{Rect, rect};
use crate::shaping::{Glyphs, runs};
use crate::title::title;
use crate::typeset::{EM, typeset};
use crate::*;

const BOARD: Rect = rect(0.0, 0.0, 1000.0, 1000.0);

/// Each run's text and glyphs, the leftmost first.
fn shaped(text: &str) -> Vec<(&str, Glyphs)> {
    let fonts = Fonts::for_text(text);
    let shaped = runs(text, 0..text.len(), &fonts).into_iter().map(|run| {
        (&text[run.range.clone()], fonts.with_face(run.font, |face| run.shape(text, face)).unwrap())
    });
    shaped.collect()
}

fn glyph_ids(text: &str) -> Vec<GlyphId> {
    shaped(text).into_iter().flat_map(|(_, glyphs)| glyphs.placed).map(|(id, _)| id).collect()
}

fn width(text: &str) -> f32 {
    shaped(text).iter().map(|(_, glyphs)| glyphs.advance).sum()
}

fn titled(text: &str) -> Drawing {
    let fonts = Fonts::for_text(text);
    title(&fonts.sift(text).0, &fonts, BOARD)
}

/// The font size of each line.
fn line_sizes(title: &Drawing) -> Vec<f32> {
    let scales = title.elements.split(") scale(").skip(1);
    scales.map(|rest| rest.split(')').next().unwrap().parse::<f32>().unwrap() * EM).collect()
}

#[test]
fn every_letter_of_a_title_in_mixed_scripts_has_a_glyph() {
    for text in
        ["साँप सीढ़ी", "कक्षा 2 Maths", "لعبة Year 3", "בית ספר", "บันไดงู ป.1", "Φίδι Łódź Змея"]
    {
        assert_eq!(Fonts::for_text(text).sift(text), (text.to_owned(), String::new()));
        let drawn: usize = shaped(text).iter().map(|(run, _)| run.len()).sum();
        assert_eq!(drawn, text.len(), "{text}");
        assert!(!glyph_ids(text).contains(&GlyphId(0)), "{text} has a box");
    }
}

#[test]
fn a_vowel_sign_takes_room_beside_its_letter() {
    assert!(width("सा") > width("स") + 0.1);
    assert!(width("सीसी") > 2.0 * width("स") + 0.2);
}

#[test]
fn letters_join_as_their_script_requires_even_after_another_script() {
    assert_eq!(glyph_ids("Aक्ष").len(), 2, "three characters make one conjunct");
    let forms: HashSet<GlyphId> = glyph_ids("ععع").into_iter().collect();
    assert_eq!(forms.len(), 3, "first, middle and last forms");
}

#[test]
fn the_first_letter_decides_which_way_a_title_runs() {
    let words = |text| {
        let runs = shaped(text).into_iter().map(|(run, _)| run.trim());
        runs.filter(|run| !run.is_empty()).collect::<Vec<_>>()
    };
    assert_eq!(words("لعبة سلم Maths"), ["Maths", "سلم", "لعبة"]);
    assert_eq!(words("Maths لعبة سلم"), ["Maths", "سلم", "لعبة"]);
    assert_eq!(words("כיתה 12"), ["12", "כיתה"]);
    assert_eq!(glyph_ids("אב"), [glyph_ids("ב"), glyph_ids("א")].concat());
}

#[test]
fn a_letter_looks_the_same_composed_or_not() {
    assert_eq!(titled("Zo\u{eb}").elements, titled("Zoe\u{308}").elements);
}

#[test]
fn what_no_font_has_is_left_out_and_named() {
    let text = "Mum's 🐍 🐍 board 뱀";
    let (shown, lacking) = Fonts::ours_for(text).sift(text);
    assert_eq!((shown.as_str(), lacking.as_str()), ("Mum's board", "🐍 뱀"));
}

#[test]
fn an_emoji_is_drawn_wherever_a_font_has_it() {
    let fonts = Fonts::for_text("🐍");
    let (shown, lacking) = fonts.sift("🐍");
    let pixels = typeset(&shown, 0..shown.len(), &fonts).rasterise(32, 32).rgba;
    assert_eq!(pixels.iter().any(|&value| value > 0), lacking.is_empty());
}

#[test]
fn a_long_title_wraps_to_stay_readable() {
    assert_eq!(line_sizes(&titled("Our Garden")).len(), 1);
    for text in ["Snakes and more ladders ".repeat(8), "งูและบันได".repeat(20), "W".repeat(200)]
    {
        let sizes = line_sizes(&titled(&text));
        assert!(sizes.len() > 1 && sizes[0] > 18.0, "{text}: {sizes:?}");
    }
}

#[test]
fn a_title_stays_above_the_board_and_within_its_width() {
    let piled = format!("Z{}oe", "\u{301}\u{323}".repeat(90));
    for text in [piled, "\u{fdfd}".repeat(20), "ที่นี่ ฎุ ၍ ཧྐྵྨླྺྼྻྂ".to_owned(), "jW".repeat(100)]
    {
        let title = titled(&text);
        assert!(title.bounds.height < 300.0 && title.bounds.at(0.0, 1.0).y <= 0.01, "{text}");
        let ink = title.tree().unwrap().root().abs_bounding_box();
        assert!(ink.left() > -1.0 && ink.right() < title.bounds.width + 1.0, "{text}");
        assert!(ink.top() > -1.0 && ink.bottom() < title.bounds.height, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_name_makes_a_well_formed_file(
        name in "(\\PC|[ <&'\\x00\\n\u{200d}\u{200f}\u{202e}\u{2029}\u{fe0f}\u{301}אع्क🐍]){0,24}"
    ) {
        let board = Drawing::new(BOARD, "");
        let file = export(&name, &board, &Theme::all()[0], Format::Svg, Paper::A4, &[]).unwrap().0;
        prop_assert!(resvg::usvg::Tree::from_data(&file, &Default::default()).is_ok());
    }
}
