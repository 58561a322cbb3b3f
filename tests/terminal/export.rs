//! `snl board export`.

use std::fs;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, RgbImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::roxmltree::Document;
use resvg::usvg::{Options, Tree};

use crate::harness::Home;

const ODD_NAME: &str = "<b>&\"";

/// A home with `odd.toml`, a small board with markup for a name.
fn home() -> Home {
    Home::with(
        "odd.toml",
        format!("name = '{ODD_NAME}'\ncolumns = 5\nrows = 3\nladders = [[3, 11]]"),
    )
}

/// A home with `attic.toml`, whose photo is stored on its side: upright, it is tall, and red above
/// blue.
fn home_with_photo() -> Home {
    const TURN_CLOCKWISE: &[u8] =
        b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let photo =
        RgbImage::from_fn(160, 48, |x, _| Rgb(if x < 80 { [255, 0, 0] } else { [0, 0, 255] }));
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(TURN_CLOCKWISE.to_vec()).unwrap();
    photo.write_with_encoder(encoder).unwrap();
    let home = Home::with("attic.png", bytes);
    home.write("attic.toml", "picture = 'attic.png'\nmargin = 0.1");
    home
}

fn exported(home: &Home, file: &str, flags: &str) -> Vec<u8> {
    home.snl(&format!("board export {file} {flags}")).ok().says(&["Wrote", file]);
    fs::read(home.path(file)).unwrap()
}

fn holds(file: &[u8], text: &str) -> bool {
    file.windows(text.len()).any(|part| part == text.as_bytes())
}

#[test]
fn an_svg_has_the_name_as_text_and_needs_no_font() {
    let svg = String::from_utf8(exported(&home(), "board.svg", "--board odd.toml")).unwrap();
    let document = Document::parse(&svg).unwrap();
    let find = |tag| document.descendants().find(|node| node.has_tag_name(tag));
    assert_eq!(find("title").unwrap().text(), Some(ODD_NAME));
    assert!(find("b").is_none() && find("text").is_none());
}

#[test]
fn a_board_is_drawn_in_its_own_world_unless_a_theme_is_given() {
    let home = Home::new();
    let drawn = |theme| exported(&home, "board.svg", &format!("--board star-voyage {theme}"));
    assert!(drawn("") == drawn("--theme space") && drawn("") != drawn("--theme garden"));
}

#[test]
fn a_png_is_large_enough_to_print_and_has_the_name_as_its_title() {
    let png = exported(&home(), "board.PNG", "--board odd.toml");
    assert_eq!(image::load_from_memory(&png).unwrap().width(), 2600);
    assert!(holds(&png, &format!("iTXtTitle\0\0\0\0\0{ODD_NAME}")));
}

#[test]
fn a_pdf_is_one_a4_page_turned_to_suit_the_board() {
    let home = home();
    for (flags, page, title) in [
        ("--paper a4", [595, 842], "Classic"),
        ("--board odd.toml --paper a4", [842, 595], ODD_NAME),
    ] {
        let pdf = exported(&home, "board.pdf", flags);
        assert_eq!(pages_of(&pdf), [page]);
        for part in ["%PDF-", &format!("({title})")] {
            assert!(holds(&pdf, part), "no {part}");
        }
    }
}

#[test]
fn the_seed_and_the_theme_fix_the_picture() {
    let home = Home::new();
    let picture = |flags| exported(&home, "board.svg", &format!("--mode shuffle {flags}"));
    let first = picture("--seed 1");
    assert!(first == picture("--seed 1 --theme Garden"));
    assert!(first != picture("--seed 2"));
    assert!(first != picture("--seed 1 --theme night"));
}

#[test]
fn a_refused_export_names_the_cause_and_leaves_the_old_file() {
    let home = Home::with("board.svg", "old");
    home.snl("board export board.gif").refused(".svg, .png or .pdf");
    home.snl("board export board.svg --theme sepia").refused("sepia");
    home.snl("board export board.svg --board missing.toml").refused("missing.toml");
    home.snl("board export nowhere/board.svg")
        .refused("nowhere/board.svg: there is no such folder");
    assert_eq!(fs::read(home.path("board.svg")).unwrap(), b"old");
}

#[test]
fn a_board_with_a_picture_is_printed_as_that_picture_upright() {
    let home = home_with_photo();
    let file = |name| exported(&home, name, "--board attic.toml");
    let png = image::load_from_memory(&file("board.png")).unwrap().into_rgb8();
    let tree = Tree::from_data(&file("board.svg"), &Options::default()).unwrap();
    let mut svg = Pixmap::new(tree.size().width() as u32, tree.size().height() as u32).unwrap();
    resvg::render(&tree, Transform::identity(), &mut svg.as_mut());
    let svg = image::load_from_memory(&svg.encode_png().unwrap()).unwrap().into_rgb8();
    for page in [png, svg] {
        let at = |tenths: u32| page.get_pixel(page.width() / 2, page.height() * tenths / 10);
        assert!(page.height() > 3 * page.width());
        assert!(matches!([at(3).0, at(8).0], [[240..=255, _, 0..15], [0..15, _, 240..=255]]));
    }
    let pdf = file("board.pdf");
    assert!(["/Image", "/Width 48", "/Height 160"].iter().all(|part| holds(&pdf, part)));
}

#[test]
fn a_picture_that_cannot_be_printed_is_named_and_nothing_is_written() {
    let home = home_with_photo();
    let export = || home.snl("board export board.pdf --board attic.toml");
    let photo = fs::read(home.path("attic.png")).unwrap();
    home.write("attic.png", &photo[..photo.len() - 20]);
    export().refused("attic.png cannot be printed: it is damaged");
    fs::remove_file(home.path("attic.png")).unwrap();
    export().refused("attic.png cannot be printed: there is no such file");
    assert!(!home.path("board.pdf").exists());
}

#[test]
fn an_export_never_replaces_the_picture_that_it_shows() {
    let home = home_with_photo();
    let photo = fs::read(home.path("attic.png")).unwrap();
    home.snl("board export ./attic.png --board attic.toml").refused("the board's own picture");
    assert_eq!(fs::read(home.path("attic.png")).unwrap(), photo);
}

#[test]
fn every_run_writes_the_same_bytes() {
    let home = home_with_photo();
    home.write("mixed.toml", "name = 'कक्षा 2 🐍 لعبة'\ncolumns = 3\nrows = 3\nsnakes = [[8, 2]]");
    for flags in ["--board mixed.toml", "--board attic.toml"] {
        for file in ["board.svg", "board.pdf"] {
            assert!(exported(&home, file, flags) == exported(&home, file, flags), "{file} {flags}");
        }
    }
}

#[test]
fn a_letter_that_no_font_has_is_left_out_with_a_warning() {
    // Unicode has given this one no meaning.
    const UNASSIGNED: char = '\u{50000}';
    let home = Home::with("odd.toml", format!("name = 'Our {UNASSIGNED} board'"));
    let run = home.snl("board export board.svg --board odd.toml").ok();
    assert!(run.stderr.contains(&format!("no font on this computer has: {UNASSIGNED}")), "{run:?}");
}

/// The size of each page, in whole points.
fn pages_of(pdf: &[u8]) -> Vec<[u32; 2]> {
    let text = String::from_utf8_lossy(pdf);
    let sides = |after: &str| {
        let numbers =
            after.split(']').next().unwrap().trim_start_matches([' ', '[']).split_whitespace();
        let sides: Vec<u32> =
            numbers.skip(2).map(|it| it.parse::<f32>().unwrap().round() as u32).collect();
        sides.try_into().unwrap()
    };
    text.split("/MediaBox").skip(1).map(sides).collect()
}

#[test]
fn a_kit_has_three_pages_of_the_paper_asked_for() {
    for (paper, size) in [("a4", [595, 842]), ("A3", [842, 1191]), ("letter", [612, 792])] {
        assert_eq!(
            pages_of(&exported(&home(), "kit.pdf", &format!("--kit --paper {paper}"))),
            [size; 3]
        );
    }
    home().snl("board export kit.png --kit").refused("must end in .pdf");
}

#[cfg(target_os = "linux")]
#[test]
fn the_paper_is_the_locales_unless_one_is_named() {
    for (locale, size) in [
        ("en_US.UTF-8", [612, 792]),
        ("fr_CA", [612, 792]),
        ("en_GB.UTF-8", [595, 842]),
        ("C", [595, 842]),
    ] {
        let home = home();
        crate::harness::Run::of(home.command("board export it.pdf").env("LC_ALL", locale), "").ok();
        assert_eq!(pages_of(&fs::read(home.path("it.pdf")).unwrap()), [size], "{locale}");
    }
}

#[test]
fn low_ink_takes_less_than_half_the_ink_of_a_dark_world() {
    let ink = |flags| {
        let picture =
            image::load_from_memory(&exported(&home(), "it.png", flags)).unwrap().into_rgb8();
        picture.iter().map(|&value| u64::from(u8::MAX - value)).sum::<u64>()
    };
    assert!(2 * ink("--board star-voyage --low-ink") < ink("--board star-voyage"));
}

#[test]
fn words_on_a_square_stay_text_in_an_svg() {
    let home = home();
    home.write("words.toml", format!("[words]\n5 = '</g>{ODD_NAME}'"));
    let svg = String::from_utf8(exported(&home, "board.svg", "--board words.toml")).unwrap();
    assert!(Document::parse(&svg).unwrap().descendants().all(|node| !node.has_tag_name("b")));
}
