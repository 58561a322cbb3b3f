//! Setting a game up.

use bevy::input::ButtonState;
use proptest::prelude::*;
use rules::testing::{classic, seeded};
use rules::{Entry, Finish, Level, Mode};
use store::BoardSource;
use ui::engine::{Answer, FileChooser};

use super::tester::*;
use crate::board::{BoardMap, BoardSlot};
use crate::screens::{Draft, expected_preview, nameable};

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
    tester.click_through(&["3 players", "Player 1's name"]);
    tester.type_text("Big Red\tأزرق\t金");
    assert_eq!(tester.state(), GameState::Setup);
    tester.key(Key::Enter);
    tester.key(Key::Enter);
    assert_eq!(tester.names(), ["Big Red", "أزرق", "金"]);
}

#[test]
fn a_shortcut_within_one_frame_is_not_typed_as_a_letter() {
    let mut tester = Tester::new("");
    tester.fill_in("Player 1's name", "Wrong");
    tester.key_event(Key::Control, ButtonState::Pressed, false);
    tester.strike(Key::Character("a".into()));
    tester.key_event(Key::Control, ButtonState::Released, false);
    tester.type_text("Red");
    assert_eq!(tester.get::<Draft>().seats[0].name, "Red");
}

#[test]
fn a_name_stops_at_twenty_characters_as_a_person_counts_them() {
    let mut tester = Tester::new("");
    tester.fill_in("Player 1's name", &"e\u{301}".repeat(25));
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
    tester.click_through(&["Player 3's counter", "Computer"]);
    assert_eq!(computers(&tester), [false, false, true, false]);
}

#[test]
fn taking_a_rivals_counter_swaps_them() {
    let mut tester = Tester::new("");
    tester.click_through(&["Player 1's counter", "Frog", "Done", "Start game"]);
    let counters: Vec<Counter> = tester.game().seats().iter().map(Seat::counter).collect();
    assert_eq!(counters, [Counter::Frog, Counter::Fox]);
}

#[test]
fn shuffle_plays_the_board_that_it_previews() {
    let mut tester = Tester::new("--seed 7");
    tester.choose_board("Shuffle");
    assert_eq!(*tester.get::<Draft>().board.board(), Board::shuffle(7));
    tester.click("Shuffle again");
    let previewed = tester.get::<Draft>().board.board().clone();
    assert_ne!(previewed, Board::shuffle(7));
    tester.click("Start game");
    assert_eq!(*tester.game().board(), previewed);
    assert_eq!(Board::shuffle(tester.game().seed()), previewed);
    assert_eq!(*tester.game().rules(), Mode::Shuffle.rules());
}

#[test]
fn house_rules_reach_the_game_and_how_to_play() {
    let mut tester = Tester::new("");
    tester.click_through(&["House rules", "Starting", "Dice", "Computer", "Close"]);
    tester.click_through(&["1 player", "Start game"]);
    tester.click_through(&["Menu", "How to play"]);
    let rules = *tester.game().rules();
    assert_eq!((rules.entry, rules.pick), (Entry::Six, true));
    assert_eq!(tester.game().seats()[1].level(), Some(Level::Easy));
    tester.until(|it| {
        it.click("Next page");
        it.says("until you roll a six")
    });
}

#[test]
fn a_chosen_finish_outlasts_a_change_of_mode_and_one_that_was_not_chosen_follows_it() {
    let finish_after = |route: &[&str]| {
        let mut tester = Tester::new("");
        tester.click_through(route);
        tester.get::<Draft>().rules.finish
    };
    let choose_any_high_roll = ["House rules", "Finishing", "Finishing", "Close"];
    let there_and_back = ["Boards", "Shuffle", "Boards", "Classic"];
    assert_eq!(finish_after(&[&choose_any_high_roll[..], &there_and_back].concat()), Finish::Pass);
    assert_eq!(finish_after(&there_and_back), Finish::Exact);
}

#[test]
fn the_open_button_adds_a_board_or_says_that_there_is_no_dialog() {
    let mut tester = Tester::new("");
    tester.app.insert_resource(FileChooser(|_, workers| workers.start(|| Answer::NoDialog)));
    tester.click_through(&["Boards", "Open a file"]);
    tester.until(|it| it.says("no dialog for choosing a file"));
    const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/boards/bunny-hop.toml");
    tester
        .app
        .insert_resource(FileChooser(|_, workers| workers.start(|| Answer::Chosen(SAMPLE.into()))));
    tester.click("Open a file");
    tester.until(|it| it.says("Added the board") && it.menu() == Menu::Closed);
    assert!(matches!(tester.get::<Draft>().board.named().source, BoardSource::File(_)));
}

#[test]
fn the_picker_offers_a_short_board_and_a_surprise() {
    let mut tester = Tester::new("");
    tester.click_through(&["Boards", "Bunny Hop"]);
    tester.frames(2);
    assert!(
        (3..=7).any(|minutes| tester.says(&format!("about {minutes} minutes"))),
        "{:?}",
        tester.texts()
    );
    tester.click_through(&["Boards", "Surprise me", "Long"]);
    tester.until(|it| it.menu() == Menu::Closed);
    tester.click("Start game");
    assert!(tester.game().board().cells() > 100);
}

/// The labels of the buttons of this kind, sorted.
fn labels_of(tester: &mut Tester, wanted: ButtonKind) -> Vec<String> {
    let found = tester.query::<(&Spoken, &ButtonKind)>().filter(|(_, kind)| **kind == wanted);
    let mut labels: Vec<_> = found.map(|(spoken, _)| spoken.label.to_string()).collect();
    labels.sort();
    labels
}

#[test]
fn the_picker_lights_the_chosen_board_alone_and_says_how_long_each_takes_and_whom_it_suits() {
    let mut tester = Tester::new("");
    tester.choose_board("Bunny Hop");
    tester.click("Boards");
    tester.frames(3);
    assert_eq!(tester.focused(), "Bunny Hop");
    assert_eq!(labels_of(&mut tester, ButtonKind::Selected), ["2 players", "Bunny Hop"]);
    tester.expect("min · Little ones");
}

#[test]
fn the_small_childrens_board_suggests_a_finish_that_is_not_exact_and_takes_it_away_again() {
    let mut tester = Tester::new("");
    for (board, finish) in [("Bunny Hop", Finish::Pass), ("Classic", Finish::Exact)] {
        tester.choose_board(board);
        assert_eq!(tester.get::<Draft>().rules.finish, finish);
    }
}

#[test]
fn the_main_button_always_plays_the_board_in_the_preview() {
    let mut tester = Tester::new(&format!("{TWO} --board jungle-trek"));
    tester.roll();
    for (choice, main, board) in
        [(None, "Continue", "Jungle Trek"), (Some("Bunny Hop"), "New game", "Bunny Hop")]
    {
        tester = tester.relaunch("");
        choice.into_iter().for_each(|board| tester.choose_board(board));
        tester.frames(4);
        assert_eq!(tester.get::<BoardMap>().art().named().name, board);
        assert_eq!(labels_of(&mut tester, ButtonKind::Primary), [main]);
    }
}

#[test]
fn a_dropped_board_is_chosen_and_a_bad_one_is_explained() {
    let mut tester = Tester::new("");
    tester.drop_file(tester.write("bad.toml", "ladders = [[9, 2]]"));
    tester.expect("must go up");
    tester.drop_file(tester.write("tiny.toml", "name = 'Tiny'\ncolumns = 3\nrows = 3"));
    tester.expect("Tiny:");
    assert!(tester.store().boards().iter().any(|board| board.name == "Tiny"));
}

#[test]
fn rules_that_make_a_board_unplayable_are_refused_with_the_reason() {
    let mut tester = Tester::new("--jumps chain");
    tester.drop_file(tester.write("loop.toml", "ladders = [[5, 15]]\nsnakes = [[15, 5]]"));
    tester.frames(2);
    tester.expect("cannot be finished");
    tester.wait(3.0);
    tester.click("Start game");
    tester.frames(2);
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
        format!("{TWO} --board {}", tester.write("scan.toml", "picture = 'scan.png'").display());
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

#[test]
fn the_board_that_is_painted_before_the_window_opens_fits_the_preview() {
    let mut tester = Tester::new("");
    for size in [[1280, 800], [1280, 720], [1920, 1080], [960, 640]] {
        tester.resize(size[0] as f32, size[1] as f32);
        let world = tester.app.world_mut();
        let slot = world.query_filtered::<&ComputedNode, With<BoardSlot>>().single(world).unwrap();
        assert_eq!(expected_preview(size.into(), 1.0), Some(slot.size.as_uvec2()), "{size:?}");
    }
}
