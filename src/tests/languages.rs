//! Choosing a language, and what follows from it.

use text::{Language, turn};

use super::tester::*;

#[test]
fn the_picker_changes_everything_in_mid_move_and_the_game_goes_on() {
    let mut tester = Tester::new(&format!("{TWO} --dice 4"));
    tester.roll_until(Turn::Moving);
    tester.click_through(&["Menu", "Language", "Русский", "Close", "Resume"]);
    tester.until_asked();
    assert_eq!((Language::in_use().tag(), tester.game().positions()), ("ru", &[14, 0][..]));
    tester.expect(&turn("Blue").to_string());
    let latin = tester.texts().concat().replace(|c: char| !c.is_ascii_alphabetic(), "");
    assert_eq!(latin.replace("Red", "").replace("Blue", ""), "");
}

#[test]
fn a_chosen_language_is_remembered_and_a_flags_is_not() {
    let mut tester = Tester::new("");
    tester.click_through(&["Menu", "Language", "Deutsch"]);
    tester.wait(1.0);
    let mut tester = tester.relaunch("--language ja_JP");
    assert_eq!(Language::in_use().tag(), "ja");
    tester.click("3 players");
    tester.wait(1.0);
    tester.relaunch("");
    assert_eq!(Language::in_use().tag(), "de");
}

#[test]
fn default_names_are_shown_translated_and_kept_in_english() {
    let mut tester = Tester::new("--language hi --dice 2");
    tester.click_through(&["1 player", "Start game"]);
    tester.play_rolls(1);
    tester.expect(&phrase!("name-computer").to_string());
    assert!(!tester.says("Computer") && !tester.says("Player"));
    let saved = &tester.store().unfinished_games()[0];
    assert_eq!((saved.game.seats()[0].name(), saved.board.name.as_str()), ("Player 1", "Classic"));
}

#[test]
fn arabic_turns_the_screen_round_but_not_the_board() {
    for (language, way) in [("en", 1.0), ("ar", -1.0)] {
        let mut tester = Tester::waiting(&format!("{TWO} --language {language}"));
        let [first, tenth] = [1, 10].map(|cell| tester.place_of_cell(cell).x);
        assert!(first < tenth);
        assert_eq!((tester.place_of("Roll dice").x - tenth).signum(), way);
        assert_eq!((tester.place_of("Menu").x - tester.place_of("Roll dice").x).signum(), way);
    }
}

#[test]
fn the_voice_speaks_the_language() {
    let mut tester = Tester::new("--language fr");
    tester.click("Voice");
    let voice = tester.voice.state();
    assert_eq!((voice.language, &voice.said[0]), ("fr", &phrase!("voice-hello").to_string()));
}

#[test]
fn the_keys_on_the_screen_spell_a_name_in_hindi() {
    let mut tester = Tester::new("--language hi");
    tester.click_through(&["Player 1's counter", "Name"]);
    tester.click_through(&["म", "More letters", "ी", "न", "More letters", "ा"]);
    tester.click_through(&["Done", "Start game"]);
    assert_eq!(tester.names()[0], "मीना");
}

#[test]
fn an_input_method_writes_a_name() {
    let mut tester = Tester::new("--language zh");
    tester.click("Player 1's name");
    assert!(tester.window_mut().ime_enabled);
    let window = tester.entities::<Window>()[0];
    tester.send(Ime::Preedit { window, value: "xiao ming".into(), cursor: None });
    tester.frames(3);
    tester.send(Ime::Commit { window, value: "小明".into() });
    tester.frames(3);
    tester.click("Start game");
    assert_eq!(tester.names()[0], "小明");
}
