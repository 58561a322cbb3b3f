//! A board as a link, on a computer. The clipboard is left to the tests of the real window.

use store::Site;

use super::tester::*;

const ADDRESS: &str = "The game's web address";

#[test]
fn there_is_a_link_once_the_site_is_known_and_that_is_remembered() {
    let mut tester = Tester::new("");
    tester.click_through(&["Boards", "Change Classic", "Share"]);
    tester.expect("type the address");
    tester.fill_in(ADDRESS, "example.org/snakes/");
    tester.wait(1.0);
    tester.expect("Scan the code");
    tester.key(Key::Escape);
    assert_eq!((tester.state(), tester.menu()), (GameState::Editing, Menu::Closed));

    let mut tester = tester.relaunch("");
    tester.click_through(&["Boards", "More", "Share"]);
    tester.expect("Scan the code");
}

#[test]
fn a_board_of_many_words_has_no_code_and_its_link_still_starts_a_game() {
    let mut parts = rules::BoardParts::new(20, 20);
    parts.words = (1..400).map(|cell| (cell, u64::from(cell).pow(5).to_string())).collect();
    let board = NamedBoard::new("Wordy", parts.try_into().unwrap());
    let link = board.link_at(&Site::typed("example.org").unwrap()).unwrap();
    let mut tester = Tester::new(&format!("--board {link}"));
    tester.prefs().site = "example.org".into();
    tester.click_through(&["Boards", "More", "Share"]);
    tester.expect("too long for a code");
    tester.click_through(&["Close", "Start game"]);
    assert_eq!(*tester.game().board(), board.board);
}

#[test]
fn the_picker_shares_its_own_board_while_another_game_waits() {
    let mut tester = Tester::new(&format!("{TWO} --board bunny-hop"));
    tester.roll();
    let mut tester = tester.relaunch("");
    tester.prefs().site = "example.org".into();
    tester.click_through(&["Boards", "More", "Share"]);
    assert_eq!((tester.says("Classic"), tester.menu()), (true, Menu::Share));
}

#[test]
fn a_board_that_cannot_be_played_has_no_code_and_its_sender_is_told() {
    let mut tester = super::editor::editing("");
    tester.prefs().site = "example.org".into();
    (94..100).for_each(|cell| tester.drag_cells(cell, cell - 50));
    tester.click("Share");
    tester.frames(2);
    assert!(tester.says("cannot be played yet") && !tester.says("Scan the code"));
}
