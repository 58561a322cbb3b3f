//! `snl board export`.

use std::fs;

use resvg::usvg::roxmltree::Document;

use crate::harness::Home;

const ODD_NAME: &str = "<b>&\"";

/// A home with `odd.toml`, a small board with markup for a name.
fn home() -> Home {
    let home = Home::new();
    home.write(
        "odd.toml",
        format!("name = '{ODD_NAME}'\ncolumns = 5\nrows = 3\nladders = [[3, 11]]"),
    );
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
fn a_png_is_large_enough_to_print_and_has_the_name_as_its_title() {
    let png = exported(&home(), "board.PNG", "--board odd.toml");
    assert_eq!(image::load_from_memory(&png).unwrap().width(), 2600);
    assert!(holds(&png, &format!("iTXtTitle\0\0\0\0\0{ODD_NAME}")));
}

#[test]
fn a_pdf_is_one_a4_page_turned_to_suit_the_board() {
    let home = home();
    for (flags, page, title) in [
        ("", "[0 0 595.276 841.89]", "Classic"),
        ("--board odd.toml", "[0 0 841.89 595.276]", ODD_NAME),
    ] {
        let pdf = exported(&home, "board.pdf", flags);
        for part in ["%PDF-", "/Count 1", page, &format!("({title})")] {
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
    let home = Home::new();
    home.write("board.svg", "old");
    home.snl("board export board.gif").refused(".svg, .png or .pdf");
    home.snl("board export board.svg --theme sepia").refused("sepia");
    home.snl("board export board.svg --board missing.toml").refused("missing.toml");
    home.snl("board export nowhere/board.svg").refused("cannot write nowhere/board.svg");
    assert_eq!(fs::read(home.path("board.svg")).unwrap(), b"old");
}
