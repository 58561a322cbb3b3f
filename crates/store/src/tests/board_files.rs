//! Reading and writing board files.

use proptest::prelude::*;
use rules::testing::{any_board, board, fancy, in_straight_rows, seeded};
use rules::{Jumps, Rules};

use crate::{BoardFileError, NamedBoard, board_file};

const CLEAN: &str =
    "name = \"Zoë\"\ncolumns = 5\nrows = 4\nladders = [[3, 11], [6, 17]]\nsnakes = [[14, 4]]\n";

fn parse(bytes: impl AsRef<[u8]>) -> Result<NamedBoard, BoardFileError> {
    board_file::parse(bytes.as_ref(), "mine.toml".as_ref())
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let utf_16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let forms: [Vec<u8>; 10] = [
        marked.clone().into(),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
        CLEAN.chars().map(|c| c as u8).collect(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace("name", "Name").replace("ladders", "LADDERS").into(),
        CLEAN.replace('\n', "  # note\n\n\t").into(),
        CLEAN.replace("[[", "[\n  [").replace("]]", "],\n]").into(),
        CLEAN.replace("\"Zoë\"", "“Zoë”").into(),
        CLEAN.replace(' ', "\u{a0}").into(),
    ];
    for form in forms {
        let read = parse(&form).unwrap();
        assert_eq!(read.name, "Zoë", "{form:?}");
        assert_eq!(read.board, board(5, 4, &[[3, 11], [6, 17]], &[[14, 4]]));
    }
    let unmarked: Vec<u8> = utf_16(CLEAN, u16::to_le_bytes);
    assert!(parse(&unmarked).unwrap_err().to_string().contains("UTF-16 needs its mark"));
}

/// The same board in each form that is read.
const FORMS: [&str; 9] = [
    "ladders = 4-25, 8-20\nsnakes = 40-3",
    "Ladders: 4 to 25; 8 to 20\nSnakes: 40 to 3",
    "ladders = 4 -> 25, 8 → 20\nsnakes = 40 – 3",
    "from,to\n4,25\n8,20\n40,3\n",
    "4;25\r\n40;3\r\n\r\n8;20",
    "Start\tEnd\n4\t25\n8\t20\n40\t3",
    r#"{"snakes": {"40": "3"}, "ladders": {"4": 25, "8": 20}}"#,
    r#"{"cells": 100, "ladders": [[4, 25], [8, 20]], "snakes": [[40, 3]]}"#,
    "snakes = [[40, 3]]\n[ladders]\n4 = 25\n8 = 20",
];
const FANCY: &str = include_str!("../../../../tests/formats/board-3.toml");

#[test]
fn jumps_are_read_as_people_write_them() {
    for form in FORMS {
        let read = parse(form).map(|read| read.board).map_err(|why| why.to_string());
        assert_eq!(read, Ok(board(10, 10, &[[4, 25], [8, 20]], &[[40, 3]])), "{form}");
    }
}

#[test]
fn a_board_file_of_version_3_has_special_squares_and_words() {
    assert_eq!(parse(FANCY).unwrap().board, fancy());
}

#[test]
fn a_board_is_written_in_the_oldest_version_that_holds_it() {
    assert!(!parse(CLEAN).unwrap().to_file_text().contains("version"));
    assert!(parse(FANCY).unwrap().to_file_text().contains("version = 3"));
    for new in ["rows = 2", "path = 'rows'"] {
        assert!(parse(new).unwrap().to_file_text().contains("version = 4"));
    }
}

/// The same board of two straight rows in each form that is read.
const STRAIGHT_FORMS: [&str; 6] = [
    include_str!("../../../../tests/formats/board-4.toml"),
    "Columns: 6\nRows: 2\nPath: Left to right\nLadders: 2-9\nSnakes: 11-4",
    "columns = 6\nrows = 2\nladders = 2-9\nsnakes = 11-4\n[words]\npath = straight # as in a book",
    r#"{"columns": 6, "rows": 2, "path": "ROWS", "ladders": [[2, 9]], "snakes": [[11, 4]]}"#,
    "Columns,6\nRows,2\nPath,Rows\n\nfrom,to\n2,9\n11,4\n",
    "2;9\r\n11;4\r\ncolumns;6\r\nrows;2\r\npath;straight rows",
];

#[test]
fn straight_rows_are_read_as_people_write_them() {
    for form in STRAIGHT_FORMS {
        let read = parse(form).map(|read| read.board).map_err(|why| why.to_string());
        assert_eq!(read, Ok(in_straight_rows(board(6, 2, &[[2, 9]], &[[11, 4]]))), "{form}");
    }
}

#[test]
fn a_sheets_title_that_looks_like_path_is_passed_over() {
    assert_eq!(parse("Math: week 2\n4,25").unwrap().board, board(10, 10, &[[4, 25]], &[]));
}

#[test]
fn a_board_is_ten_by_ten_and_named_after_its_file_unless_it_says_otherwise() {
    let read = parse("ladders = []").unwrap();
    assert_eq!((read.name.as_str(), read.own_name(), read.board.cells()), ("mine", None, 100));
}

#[test]
fn a_world_is_read_in_any_case_and_written_back() {
    for (typed, id) in [("JUNGLE", Some("jungle")), (" Under the sea", Some("sea")), ("", None)] {
        let read = parse(format!("{CLEAN}theme = '{typed}'")).unwrap();
        assert_eq!(read.theme.as_deref(), id);
        assert_eq!(parse(read.to_file_text()), Ok(read));
    }
}

#[test]
fn a_mistake_gets_its_file_line_and_cause() {
    for (text, line, cause) in [
        ("rows = 4\nladers = []", 2, "unknown key `laders`; did you mean `ladders`?"),
        ("\n[board]\nrows = 4", 2, "unknown key `board`; the keys are"),
        ("rows = 4\n\nROWS = 5", 3, "given twice, here and on line 1"),
        ("from,to\n4,25\n#REF!,46", 3, "each row needs two squares"),
        ("rows = 4\nrows = 5", 2, "given twice"),
        ("ladders = [\n[2, 9],\n[30, 12],\n]", 3, "the ladder from 30 to 12 must go up"),
        ("ladders = [[2, 9]]\nsnakes = [[12, 30]]", 2, "the snake from 12 to 30 must go down"),
        ("ladders = [[5, 5]]", 1, "must go up"),
        ("ladders = [[5, 9]]\nsnakes = [[5, 2]]", 2, "square 5: to 9 on line 1, and to 2 here"),
        ("ladders = [\n[5, 9],\n[5, 9]]", 3, "two jumps start on square 5"),
        ("\nladders = [[5, 101]]", 2, "squares are 1 to 100"),
        ("squares = 85", 1, "top row, from 91 to 100, not 85"),
        ("ladders = 3-11\nmiss_turn = 3", 2, "square 3 can do only one thing"),
        ("roll_again = 7, 101", 1, "no square 101"),
        ("[words]\n5 = 'a'\n200 = 'b'", 3, "no square 200"),
        ("ladders = 3-11, 8", 1, "such as"),
        ("{\"ladders\": {\"4\": 25}", 1, "A board in JSON looks like this"),
        ("from,to\n4,25\n7,x", 3, "each row needs two squares"),
        ("snakes = [[100, 3]]", 1, "the last square"),
        ("snakes = [[5, -1]]", 1, "not -1"),
        ("snakes = [[70000, 1]]", 1, "not 70000"),
        ("snakes = [[5.5, 1]]", 1, "not 5.5"),
        ("snakes = [[9, 5, 1]]", 1, "a pair such as [16, 6], not [9, 5, 1]"),
        ("snakes = [9, 5]", 1, "a pair such as"),
        ("snakes = 9", 1, "a list of pairs"),
        ("\ncolumns = 21", 2, "from 3 to 20, not 21"),
        ("rows = 0", 1, "from 1 to 20, not 0"),
        ("columns = 3\nrows = 2", 2, "at least 7 squares"),
        ("rows = 1\nsquares = 6", 2, "from 7 to 10, not 6"),
        ("\npath = 'spiral'", 2, "`path` is \"winding\", or \"rows\""),
        ("4,25\npath,spiral", 2, "not spiral"),
        ("rows = 2\npaths = 'rows'", 2, "did you mean `path`?"),
        ("rows = four", 1, "whole number"),
        ("rows = 4\nname = \"Tiny", 2, "never closed"),
        ("rows = 4\nladders = [[2, 9]\n\n", 2, "never closed"),
        ("name = \"\\u001b[2J\"", 1, "control character"),
        ("picture = \"scans\\tiny.png\"", 1, "with / after any folder"),
        ("margin = 4", 1, "such as 0.04"),
        ("margin = nan", 1, "such as 0.04"),
        ("portals = []\nversion = 99", 2, "newer version"),
        ("\ntheme = 'mars'", 2, "one of garden, night, meadow, jungle, sea, space"),
        ("theme = 3", 1, "in quotes, not 3"),
        ("# nothing yet\n", 1, "empty"),
    ] {
        let error = parse(text).expect_err(text).to_string();
        assert!(error.starts_with(&format!("mine.toml:{line}: ")), "{error}");
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_file_of_another_kind_is_called_what_it_is() {
    assert!(parse(b"\x89PNG\r\n\x1a\n\0\0").unwrap_err().to_string().contains("is a picture"));
    assert!(parse("{\\rtf1\\ansi").unwrap_err().to_string().contains("plain text"));
}

#[test]
fn a_loop_is_a_mistake_only_when_jumps_chain() {
    let read = parse("ladders = [\n[2, 9],\n[5, 20]]\nsnakes = [[20, 5]]").unwrap();
    assert_eq!(read.check_playable(&Rules::default()), Ok(()));
    let error =
        read.check_playable(&Rules { jumps: Jumps::Chain, ..Rules::default() }).unwrap_err();
    assert!(error.to_string().starts_with("mine.toml:3: the jumps on squares 5, 20"), "{error}");
}

#[test]
fn a_board_that_cannot_be_finished_points_at_the_snakes_in_the_way() {
    let wall = "[94, 3], [95, 3], [96, 3], [97, 3], [98, 3], [99, 3]";
    let read = parse(format!("ladders = [[2, 100]]\nsnakes = [[50, 9],\n{wall}]")).unwrap();
    let error = read.check_playable(&Rules::default()).unwrap_err().to_string();
    assert!(error.starts_with("mine.toml:3: the board cannot be finished"), "{error}");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_board_reads_back_as_it_was_written(board in any_board(), name in "x[\\PC\"'\\\\“]{0,30}x") {
        prop_assume!(!name.contains(['\u{2028}', '\u{2029}']));
        let read = parse(NamedBoard::new(&name, board.clone()).to_file_text()).unwrap();
        prop_assert_eq!((read.name, read.board), (name, board));
    }

    #[test]
    fn any_slip_is_read_or_refused_in_one_printable_line(
        place: prop::sample::Index,
        removed in 0..4_usize,
        added in prop::collection::vec(any::<u8>(), 0..4),
    ) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        let at = place.index(bytes.len() - removed);
        bytes.splice(at..at + removed, added);
        let shown = parse(bytes).map_or_else(|error| error.to_string(), |read| read.name);
        prop_assert!(!shown.is_empty() && !shown.contains(char::is_control), "{shown:?}");
    }

    #[test]
    fn any_form_with_slips_is_refused_in_one_line_or_gives_a_board_that_can_be_written(
        form in prop::sample::select([&FORMS[..], &STRAIGHT_FORMS, &[FANCY]].concat()),
        slips in prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, "[-0-9,;:=\\[\\]{}\"'\n\t .#a→é]{0,3}"), 1..5),
    ) {
        let mut letters: Vec<char> = form.chars().collect();
        for (place, removed, added) in slips {
            let at = place.index(letters.len() - removed);
            letters.splice(at..at + removed, added.chars());
        }
        match parse(String::from_iter(letters)) {
            Ok(read) => prop_assert_eq!(parse(read.to_file_text()).unwrap().board, read.board),
            Err(why) => prop_assert!(!why.to_string().contains(char::is_control), "{why}"),
        }
    }
}
