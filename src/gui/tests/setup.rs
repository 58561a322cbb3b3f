//! Setting a game up.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use proptest::prelude::*;

use super::tester::*;
use crate::gui::board::BoardMap;
use crate::gui::engine::{Answer, FileChooser};
use crate::gui::screens::{Draft, nameable};
use crate::rules::testing::{classic, seeded};
use crate::rules::{Board, Counter, Entry, Finish, Level, Mode, Seat};
use crate::store::BoardSource;

#[test]
fn the_defaults_start_a_classic_game_in_one_click() {
    let mut tester = Tester::new("");
    tester.expect("Classic: about");
    tester.click("Start game");
    assert_eq!(tester.state(), GameState::Playing);
    assert_eq!(tester.names(), ["Player 1", "Player 2"]);
    assert_eq!(*tester.game().board(), classic());
}

#[test]
fn tab_goes_from_name_to_name_even_within_one_frame_and_space_is_a_space() {
    let mut tester = Tester::new("");
    tester.click("3 players");
    tester.click("Player 1's name");
    tester.type_text("Big Red\tأزرق\t金");
    assert_eq!(tester.state(), GameState::Setup);
    tester.key(Key::Enter);
    tester.key(Key::Enter);
    assert_eq!(tester.names(), ["Big Red", "أزرق", "金"]);
}

#[test]
fn a_shortcut_within_one_frame_is_not_typed_as_a_letter() {
    let mut tester = Tester::new("");
    tester.click("Player 1's name");
    tester.type_text("Wrong");
    tester.key_event(Key::Control, ButtonState::Pressed, false);
    tester.strike(Key::Character("a".into()));
    tester.key_event(Key::Control, ButtonState::Released, false);
    tester.type_text("Red");
    assert_eq!(tester.get::<Draft>().seats[0].name, "Red");
}

#[test]
fn a_name_stops_at_twenty_characters_as_a_person_counts_them() {
    let mut tester = Tester::new("");
    tester.click("Player 1's name");
    tester.type_text(&"e\u{301}".repeat(25));
    assert_eq!(tester.get::<Draft>().seats[0].name, "e\u{301}".repeat(20));
}

proptest! {
    #![proptest_config(seeded(256))]
    #[test]
    fn whatever_is_typed_or_pasted_becomes_a_valid_name(typed in any::<Vec<char>>()) {
        let name = nameable(&String::from_iter(typed));
        prop_assert!(Seat::person(&name).is_ok());
        prop_assert_eq!(nameable(&name), name);
    }
}

#[test]
fn one_person_alone_gets_a_computer_and_any_seat_can_be_one() {
    let mut tester = Tester::new("");
    tester.click("1 player");
    tester.expect("The computer will play");
    let computers = |it: &Tester| {
        it.get::<Draft>().players().unwrap().iter().map(Seat::is_computer).collect::<Vec<_>>()
    };
    assert_eq!(computers(&tester), [false, true]);
    tester.click("4 players");
    tester.click("Player 3 is a computer");
    assert_eq!(computers(&tester), [false, false, true, false]);
}

#[test]
fn taking_a_rivals_counter_swaps_them() {
    let mut tester = Tester::new("");
    tester.click("Player 1's counter");
    tester.click("Frog");
    tester.click("Start game");
    let counters: Vec<Counter> = tester.game().seats().iter().map(Seat::counter).collect();
    assert_eq!(counters, [Counter::Frog, Counter::Fox]);
}

#[test]
fn shuffle_plays_the_board_that_it_previews() {
    let mut tester = Tester::new("--seed 7");
    tester.click("Shuffle");
    assert_eq!(*tester.get::<Draft>().board.board(), Board::shuffle(7));
    tester.click("Shuffle");
    let previewed = tester.get::<Draft>().board.board().clone();
    tester.click("Start game");
    assert_eq!(*tester.game().board(), previewed);
    assert_eq!(Board::shuffle(tester.game().seed()), previewed);
    assert_eq!(*tester.game().rules(), Mode::Shuffle.rules());
}

#[test]
fn house_rules_reach_the_game_and_how_to_play() {
    let mut tester = Tester::new("");
    for control in [
        "House rules",
        "Starting",
        "Dice",
        "Computer",
        "Close",
        "1 player",
        "Start game",
        "Menu",
        "How to play",
    ] {
        tester.click(control);
    }
    let rules = *tester.game().rules();
    assert_eq!((rules.entry, rules.pick), (Entry::Six, true));
    assert_eq!(tester.game().seats()[1].level(), Some(Level::Easy));
    tester.expect("until you roll a six");
}

#[test]
fn a_chosen_finish_outlasts_a_change_of_mode_and_one_that_was_not_chosen_follows_it() {
    let finish_after = |route: &[&str]| {
        let mut tester = Tester::new("");
        route.iter().for_each(|control| tester.click(control));
        tester.get::<Draft>().rules.finish
    };
    let choose_any_high_roll = ["House rules", "Finishing", "Finishing", "Close"];
    let there_and_back = ["Shuffle", "Classic"];
    assert_eq!(finish_after(&[&choose_any_high_roll[..], &there_and_back].concat()), Finish::Pass);
    assert_eq!(finish_after(&there_and_back), Finish::Exact);
}

#[test]
fn the_open_button_adds_a_board_or_says_that_there_is_no_dialog() {
    let mut tester = Tester::new("");
    tester.app.insert_resource(FileChooser(|| Answer::NoDialog));
    tester.click("Boards");
    tester.click("Open a file");
    tester.until(|it| it.says("no dialog for choosing a file"));
    const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/boards/bunny-hop.toml");
    tester.app.insert_resource(FileChooser(|| Answer::Chosen(SAMPLE.into())));
    tester.click("Open a file");
    tester.until(|it| it.says("Added the board") && it.menu() == Menu::Closed);
    assert!(matches!(tester.get::<Draft>().board.named().source, BoardSource::File(_)));
}

#[test]
fn the_picker_offers_a_short_board_and_a_surprise() {
    let mut tester = Tester::new("");
    tester.click("Boards");
    tester.click("Bunny Hop");
    tester.frames(2);
    assert!(
        (3..=7).any(|minutes| tester.says(&format!("about {minutes} minutes"))),
        "{:?}",
        tester.texts()
    );
    for control in ["Boards", "Surprise me", "Long"] {
        tester.click(control);
    }
    tester.until(|it| it.menu() == Menu::Closed);
    tester.click("Start game");
    assert!(tester.game().board().cells() > 100);
}

fn write(tester: &Tester, name: &str, contents: &str) -> std::path::PathBuf {
    let path = tester.folder.path().join(name);
    std::fs::write(&path, contents).unwrap();
    path
}

#[test]
fn a_dropped_board_is_chosen_and_a_bad_one_is_explained() {
    let mut tester = Tester::new("");
    tester.drop_file(write(&tester, "bad.toml", "ladders = [[9, 2]]"));
    tester.expect("must go up");
    tester.drop_file(write(&tester, "tiny.toml", "name = 'Tiny'\ncolumns = 3\nrows = 3"));
    tester.expect("Tiny:");
    assert!(tester.store().boards().iter().any(|board| board.name == "Tiny"));
}

#[test]
fn rules_that_make_a_board_unplayable_are_refused_with_the_reason() {
    let mut tester = Tester::new("--jumps chain");
    tester.drop_file(write(&tester, "loop.toml", "ladders = [[5, 15]]\nsnakes = [[15, 5]]"));
    tester.expect("cannot be finished");
    tester.click("Start game");
    tester.expect("form a loop");
    assert_eq!(tester.state(), GameState::Setup);
}

#[test]
fn a_boards_picture_is_played_on_and_a_damaged_one_falls_back() {
    let mut tester = Tester::new("");
    let scan = tester.folder.path().join("scan.png");
    image::RgbaImage::from_fn(300, 200, |x, y| [x as u8, (x * y) as u8, y as u8, 255].into())
        .save(&scan)
        .unwrap();
    let flags =
        format!("{TWO} --board {}", write(&tester, "scan.toml", "picture = 'scan.png'").display());
    tester = tester.relaunch(&flags);
    tester.until_asked();
    let size = tester.get::<BoardMap>().size();
    assert!(tester.get::<BoardMap>().is_photograph() && (size.x / size.y - 1.5).abs() < 0.01);

    let bytes = std::fs::read(&scan).unwrap();
    std::fs::write(&scan, &bytes[..bytes.len() / 2]).unwrap();
    tester = tester.relaunch(&flags);
    tester.until_asked();
    assert!(!tester.get::<BoardMap>().is_photograph());
    tester.expect("scan.png");
}
