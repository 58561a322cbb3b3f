//! Making a board, with each device.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::touch::TouchPhase;

use super::tester::*;
use crate::board::{BoardMap, Piece};
use crate::screens::{Document, Draft, Mark};

pub(super) fn editing(flags: &str) -> Tester {
    let mut tester = Tester::new(flags);
    tester.find_in_picker("Make a board");
    tester
}

impl Tester {
    pub fn made(&self) -> Board {
        self.get::<Document>().board().clone()
    }

    fn jumps(&self) -> Vec<[u16; 2]> {
        self.made().jumps().map(Into::into).collect()
    }

    fn chord(&mut self, letter: &str, code: KeyCode) {
        self.key_event(Key::Control, Pressed, false);
        self.key_at(code, Key::Character(letter.into()), Pressed, false);
        self.key_at(code, Key::Character(letter.into()), Released, false);
        self.key_event(Key::Control, Released, false);
        self.take_input();
    }
}

#[test]
fn dragging_up_makes_a_ladder_and_down_a_snake_even_to_the_start() {
    let mut tester = editing("");
    [(4, 25), (40, 3), (57, 0), (71, 100)]
        .into_iter()
        .for_each(|(from, to)| tester.drag_cells(from, to));
    assert_eq!(tester.jumps(), [[4, 25], [40, 3], [57, 0], [71, 100]]);
    tester.frames(3);
    assert_eq!(tester.count::<Piece>(), 4);
}

#[test]
fn two_taps_make_a_jump_and_two_more_move_either_end() {
    let mut tester = editing("");
    for (taps, jump) in
        [([4, 25], [4, 25]), ([25, 47], [4, 47]), ([4, 18], [18, 47]), ([9, 9], [18, 47])]
    {
        taps.into_iter().for_each(|cell| tester.tap_cell(cell));
        assert_eq!(tester.jumps(), [jump]);
    }
}

#[test]
fn a_ladder_never_turns_into_a_snake() {
    let mut tester = editing("");
    for (from, to) in [(24, 45), (24, 66), (45, 3)] {
        tester.drag_cells(from, to);
    }
    assert_eq!(tester.jumps(), [[24, 45], [45, 3]]);
}

#[test]
fn surprise_me_keeps_every_special_square() {
    let mut tester = editing("");
    tester.click("Miss a turn");
    (2..40).for_each(|cell| tester.tap_cell(cell));
    tester.click("Surprise me");
    tester.until(|it| !it.jumps().is_empty());
    assert!((2..40).all(|cell| tester.made().special_on(cell).is_some()));
}

#[test]
fn a_drag_that_leaves_the_board_and_a_pinch_make_nothing() {
    let mut tester = editing("");
    let [from, to] = [45, 76].map(|cell| tester.place_of_cell(cell));
    let beside = tester.place_of("Menu");
    tester.drag(from, beside);
    tester.click("Miss a turn");
    for phase in [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended] {
        for (finger, place) in [(1, from), (2, to)] {
            tester.finger(finger, phase, place);
            tester.frames(2);
        }
    }
    assert_eq!(tester.made(), Board::new(10, 10, [], []).unwrap());
}

#[test]
fn nothing_starts_on_the_last_square_and_the_hint_says_why() {
    let mut tester = editing("");
    tester.drag_cells(100, 5);
    tester.expect("The last square is the finish");
    assert_eq!(tester.jumps(), [[0; 2]; 0]);
}

#[test]
fn the_rubber_takes_a_snake_by_its_middle_and_undo_and_redo_follow() {
    let mut tester = editing("");
    tester.drag_cells(85, 5);
    tester.click("Rub out");
    let spine = tester.get::<BoardMap>().path(Jump::new(85, 5));
    let middle = tester.place_on_board(spine[spine.len() / 2]);
    tester.touch(middle, 1);
    let mut counts = vec![tester.jumps().len()];
    for button in ["Undo", "Undo", "Undo", "Redo", "Redo", "Redo"] {
        tester.click(button);
        counts.push(tester.jumps().len());
    }
    assert_eq!(counts, [0, 1, 0, 0, 1, 0, 0]);
}

#[test]
fn words_and_a_name_are_typed_and_each_is_undone_at_once() {
    let mut tester = editing("");
    tester.fill_in("Board's name", "Class 2");
    tester.click("Words");
    tester.tap_cell(7);
    tester.frames(2);
    tester.type_text("a big cat");
    tester.key(Key::Enter);
    assert_eq!((tester.menu(), tester.made().words()[&7].as_str()), (Menu::Closed, "a big cat"));
    tester.tap_cell(8);
    tester.frames(2);
    tester.click_through(&["o", "x", "Done"]);
    assert_eq!(tester.made().words()[&8], "ox");
    tester.click_through(&["Undo", "Undo"]);
    assert_eq!(
        (tester.made().words().len(), tester.get::<Document>().design().name.as_str()),
        (0, "Class 2")
    );
}

#[test]
fn keys_alone_make_a_board() {
    let mut tester = editing("");
    let keys = [
        Key::ArrowRight,
        Key::Space,
        Key::ArrowUp,
        Key::ArrowUp,
        Key::Enter,
        Key::ArrowRight,
        Key::Space,
    ];
    keys.into_iter().for_each(|key| tester.key(key));
    (0..3).for_each(|_| tester.key(Key::ArrowDown));
    tester.key(Key::Space);
    assert_eq!(tester.jumps(), [[2, 22], [23, 0]]);
    tester.chord("я", KeyCode::KeyZ);
    assert_eq!(tester.jumps(), [[2, 22]]);
    tester.chord("y", KeyCode::KeyY);
    [Key::Character("3".into()), Key::Space].into_iter().for_each(|key| tester.key(key));
    assert_eq!((tester.jumps().len(), tester.made().special_on(1)), (2, Some(Special::RollAgain)));
}

#[test]
fn escape_lets_go_before_it_opens_the_menu() {
    let mut tester = editing("");
    tester.tap_cell(4);
    tester.key(Key::Escape);
    tester.tap_cell(25);
    tester.key(Key::Escape);
    assert_eq!((tester.menu(), tester.jumps().len()), (Menu::Closed, 0));
    tester.key(Key::Escape);
    assert_eq!(tester.menu(), Menu::Pause);
}

#[test]
fn a_pad_alone_makes_a_board_and_finishes_it() {
    use GamepadButton::*;
    let mut tester = editing("");
    [South, DPadUp, South, RightTrigger, DPadRight, South, West, North]
        .into_iter()
        .for_each(|it| tester.press_pad(it));
    (0..9).for_each(|_| tester.press_pad(DPadRight));
    tester.pad_to("Done");
    tester.frames(4);
    let board = tester.get::<Draft>().board.board().clone();
    assert_eq!(
        (board.jump_from(1), board.special_on(19)),
        (Some(Jump::new(1, 20)), Some(Special::MissTurn))
    );
}

#[test]
fn a_smaller_size_loses_nothing_until_it_is_left_so() {
    let mut tester = editing("");
    tester.drag_cells(98, 3);
    tester.click_through(&["Size", "Up: fewer", "Up: fewer"]);
    assert_eq!((tester.made().cells(), tester.jumps().len()), (80, 0));
    tester.click_through(&["Up: more", "Up: more", "Last square: more", "OK"]);
    assert_eq!(
        (tester.made().rows(), tester.made().cells(), tester.jumps()),
        (11, 101, vec![[98, 3]])
    );
}

#[test]
fn a_surprise_keeps_the_size_and_the_world_shows_at_once() {
    let mut tester = editing("");
    tester.click_through(&["Size", "Across: fewer", "OK", "Surprise me", "World", "Under the sea"]);
    tester.frames(2);
    assert_eq!((tester.made().cells(), tester.get::<CurrentTheme>().id.as_str()), (90, "sea"));
    assert!(tester.made().ladders().count() > 2 && tester.made().snakes().count() > 2);
}

#[test]
fn the_length_follows_the_board_and_a_wall_of_snakes_is_marked() {
    let mut tester = editing("");
    let length =
        |it: &mut Tester| it.texts().into_iter().find(|text| text.starts_with("A game: about"));
    let bare = length(&mut tester).unwrap();
    (94..99).for_each(|head| tester.drag_cells(head, 3));
    tester.frames(3);
    assert_ne!(length(&mut tester).unwrap(), bare);
    tester.drag_cells(99, 4);
    tester.expect("Nobody can get past");
    let marked =
        tester.all::<Mark>().into_iter().filter(|it| matches!(it, Mark::ErrorFrame(94..=99)));
    assert_eq!(marked.count(), 6);
    tester.click("Done");
    tester.expect("cannot be played yet");
    assert_eq!(
        (tester.get::<Draft>().board.named().name.as_str(), tester.store().drafts().len()),
        ("Classic", 1)
    );
}

#[test]
fn a_change_shows_without_waiting_for_any_painting_on_the_fullest_board() {
    let jumps = |first: i32, by: i32| {
        Vec::from_iter((0..75).map(|it| [first + 4 * it, first + 4 * it + by]))
    };
    let text = format!(
        "columns = 20\nrows = 20\nladders = {:?}\nsnakes = {:?}",
        jumps(50, 41),
        jumps(52, -39)
    );
    let mut tester = Tester::with_file("--board", "full.toml", &text);
    tester.click_through(&["Boards", "Change full"]);
    tester.frames(4);
    tester.workers.hold();
    tester.disk.hold();
    tester.drag_cells(2, 398);
    assert!(tester.all::<Mark>().contains(&Mark::Jump(Jump::new(2, 398))));
    tester.click("Rub out");
    tester.tap_cell(50);
    let pieces = tester.query::<(&Piece, &Visibility)>();
    let hidden = Vec::from_iter(pieces.filter(|it| it.1 == Visibility::Hidden).map(|it| it.0.0));
    assert_eq!((hidden, tester.jumps().len()), (vec![Jump::new(50, 91)], 150));
}
