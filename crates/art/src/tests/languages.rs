//! No language needs a font from the system.

use std::collections::BTreeSet;

use rustybuzz::ttf_parser::Face;
use text::Language;

use crate::*;

#[test]
fn every_character_of_every_language_has_a_glyph_in_that_languages_own_typefaces() {
    let [hindi, bengali, arabic, chinese, japanese] = SCRIPT_FONTS;
    for language in Language::built_in() {
        let own = match language.tag() {
            "hi" => hindi,
            "bn" => bengali,
            "ar" => arabic,
            "zh" => chinese,
            "ja" => japanese,
            _ => WIDER_FONT,
        };
        let faces = [FONT, own].map(|it| Face::parse(it, 0).unwrap());
        let messages = language.source().lines().filter(|line| !line.starts_with('#'));
        let wider = Face::parse(WIDER_FONT, 0).unwrap();
        let is_lacking = |&c: &char| {
            let mut faces = faces.iter().chain(c.is_lowercase().then_some(&wider));
            faces.all(|face| face.glyph_index(c).is_none())
        };
        let lacking: BTreeSet<char> = messages.flat_map(str::chars).filter(is_lacking).collect();
        assert_eq!(lacking, BTreeSet::new(), "{language:?}: run scripts/subset-fonts");
    }
}

#[test]
fn the_typefaces_for_other_scripts_add_at_most_three_megabytes() {
    assert!(SCRIPT_FONTS.iter().map(|it| it.len()).sum::<usize>() <= 3_000_000);
}

#[test]
fn each_language_has_a_logo_of_its_own_and_nothing_of_it_is_cut_off() {
    let mut logos = BTreeSet::new();
    for language in Language::built_in() {
        language.put_in_use_on_this_thread();
        let logo = logo(&Theme::all()[0]);
        let (width, height) = (logo.bounds.width as usize, logo.bounds.height as usize);
        let pixels = logo.rasterise(width as u32, height as u32).rgba;
        let rows = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let mut rim = rows.chain((0..height).map(|y| (width - 1, y)));
        assert!(rim.all(|(x, y)| pixels[4 * (y * width + x) + 3] < 128), "{language:?}");
        assert!(logos.insert(pixels));
    }
}
