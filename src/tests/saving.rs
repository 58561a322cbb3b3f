//! What outlasts the window.

use std::sync::Arc;

use rules::Mode;
use store::Speed;

use super::tester::*;
use crate::screens::Draft;

fn killed_while_the_die_tumbles(flags: &str) -> Tester {
    let mut tester = Tester::new(flags);
    tester.roll();
    assert_eq!(tester.turn(), Some(Turn::Rolling));
    tester.relaunch("")
}

#[test]
fn a_roll_is_saved_before_it_is_shown_and_continue_has_the_dice_to_come() {
    let mut tester = killed_while_the_die_tumbles(&format!("{TWO} --dice 4,6"));
    tester.expect("14");
    tester.key(Key::Enter);
    tester.roll();
    assert_eq!(tester.game().positions(), [14, 6]);
}

#[test]
fn quitting_during_a_choice_does_not_roll_again() {
    let mut tester = killed_while_the_die_tumbles(&format!("{TWO} --pick --dice 2,5"));
    tester.click("Continue");
    tester.until_asked();
    assert_eq!(tester.turn(), Some(Turn::Choosing));
    tester.expect("Red rolled 2 and 5");
}

#[test]
fn a_new_game_asks_first_and_the_old_one_can_be_had_back() {
    let mut tester = killed_while_the_die_tumbles(&format!("{TWO} --dice 4"));
    tester.click("New game");
    assert_eq!((tester.state(), tester.menu()), (GameState::Setup, Menu::ConfirmNewGame));
    tester.agree("Start new");
    tester.roll();
    assert_eq!(tester.names(), ["Player 1", "Player 2"]);
    tester.click_through(&["Menu", "Earlier games", "Continue game 2"]);
    assert_eq!(tester.names(), ["Red", "Blue"]);
    assert_eq!(tester.game().positions(), [14, 0]);
}

#[test]
fn a_win_goes_to_the_history_and_leaves_nothing_to_continue() {
    let mut tester = Tester::new(&format!("{TWO} {QUICK_WIN} --speed instant"));
    tester.play_out(|it| it.key(Key::Enter));
    tester.click("Change players");
    assert_eq!(tester.get::<Draft>().seats[1].name, "Blue");
    assert!(!tester.says("Continue"));
    tester.click_through(&["Player 1's counter", "Album"]);
    tester.expect("1 win in 1 game");
}

#[test]
fn choices_are_remembered_but_flags_are_not_and_keep_their_meaning() {
    let mut tester = Tester::new("--speed instant");
    tester.fill_in("Player 2's name", "Blue");
    let night = &art::Theme::all()[1];
    tester.click_through(&["Player 2's counter", "Cat", "Done"]);
    tester.click_through(&["Boards", "Shuffle"]);
    tester.click_through(&["Menu", "Settings", &night.name().to_string(), "Quieter", "Mute"]);
    tester.wait(0.5);
    tester = tester.relaunch("");
    let (prefs, draft) = (tester.get::<Prefs>(), tester.get::<Draft>());
    assert_eq!(
        (&prefs.theme, prefs.volume, prefs.muted, prefs.speed),
        (&night.id, 60, true, Speed::Normal)
    );
    assert_eq!(
        (draft.seats[1].name.as_str(), draft.seats[1].counter, draft.mode),
        ("Blue", Counter::Cat, Mode::Shuffle)
    );
    assert_eq!(*tester.relaunch(TWO).game().rules(), Mode::Classic.rules());
}

#[test]
fn a_damaged_save_is_set_aside_and_the_player_is_told() {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("save.json"), "{ half a sa").unwrap();
    Tester::in_folder(folder, "").expect("set aside");
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_the_game_goes_on() {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    std::fs::remove_dir(folder.path()).unwrap();
    std::fs::write(folder.path(), "a file where the folder should be").unwrap();
    let mut tester = Tester::in_folder(folder, &format!("{TWO} --speed instant"));
    (0..3).for_each(|_| tester.roll());
    assert_eq!(tester.game().moves().len(), 3);
    assert_eq!(tester.texts().iter().filter(|text| text.contains("Cannot save")).count(), 1);
    std::fs::remove_file(tester.folder.path()).unwrap();
}

#[test]
fn an_earlier_game_can_be_deleted_once_that_is_confirmed() {
    let mut tester = Tester::new(TWO);
    tester.play_rolls(1);
    let mut tester = tester.relaunch("");
    tester.click_through(&["Menu", "Earlier games", "Delete game 1"]);
    assert_eq!(tester.store().unfinished_games().len(), 1);
    tester.agree("Delete");
    tester.frames(4);
    tester.close_dialogs();
    assert_eq!((tester.store().unfinished_games().len(), tester.says("Continue")), (0, false));
}
