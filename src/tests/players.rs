//! Known players: what they bring to a seat, what they earn, their albums, and a parent's changes.

use rules::{Accessory, Topic, WayOfMoving};

use super::tester::*;
use crate::game::CurrentRoom;
use crate::screens::Draft;

const FIRST_SEAT: &str = "Player 1's counter";

/// Setup, after Maya has beaten Leo once.
fn after_a_game() -> Tester {
    let flags = format!("--player Maya --player Leo --seed 1 {QUICK_WIN} --speed instant");
    let mut tester = Tester::new(&flags);
    tester.play_out(|it| it.key(Key::Enter));
    tester.wait(2.0);
    tester.click("Change players");
    tester
}

fn seats(tester: &Tester) -> Vec<Seat> {
    tester.get::<Draft>().own_players().unwrap()
}

fn names(tester: &Tester) -> Vec<String> {
    seats(tester).iter().map(|seat| seat.name().to_owned()).collect()
}

/// What each character wears that can be seen.
fn worn(tester: &mut Tester) -> Vec<Option<Accessory>> {
    let figures = tester.query::<(&Figure, &InheritedVisibility)>();
    figures.filter(|(_, it)| it.get()).map(|(figure, _)| figure.0.wearing).collect()
}

fn retype(tester: &mut Tester, field: &str, name: &str) {
    tester.click(field);
    tester.key(Key::End);
    (0..8).for_each(|_| tester.key(Key::Backspace));
    tester.type_text(name);
    tester.frames(2);
}

#[test]
fn a_family_that_types_no_names_meets_no_faces_and_no_ceremony() {
    let mut tester = Tester::new(&format!("--seed 1 {QUICK_WIN} --speed instant"));
    tester.click_through(&["2 players", "Start game"]);
    tester.play_out(|it| it.key(Key::Enter));
    tester.wait(2.0);
    assert!(!tester.says("New!") && worn(&mut tester) == [None, None]);
    tester.click_through(&["Change players", FIRST_SEAT]);
    assert_eq!(tester.menu(), Menu::Player(0));
}

#[test]
fn the_first_game_gives_winner_and_loser_a_hat_that_they_wear_from_then_on() {
    let flags = format!("--player Maya --player Leo --seed 1 {QUICK_WIN} --speed instant");
    let mut tester = Tester::new(&flags);
    tester.play_out(|it| it.key(Key::Enter));
    tester.wait(2.0);
    let hats = [Some(Accessory::PartyHat); 2];
    assert_eq!(tester.texts().iter().filter(|text| *text == "New!").count(), 2);
    assert_eq!(worn(&mut tester), hats);

    tester = tester.relaunch("");
    tester.until_asked();
    assert_eq!(worn(&mut tester), hats, "after a reload on the podium");
    tester.click("Play again");
    tester.until_asked();
    assert!(worn(&mut tester).iter().all(|it| *it == hats[0]));
    assert_eq!(Vec::from_iter(tester.game().seats().iter().map(|it| it.outfit().wearing)), hats);

    tester = tester.relaunch("--player leo");
    assert_eq!(
        (tester.names()[0].as_str(), tester.game().seats()[0].outfit().wearing),
        ("Leo", hats[0])
    );
}

#[test]
fn a_player_brings_her_own_choices_to_any_seat_and_leaves_none_behind() {
    let mut tester = after_a_game();
    tester.click_through(&["Player 2's counter", "Character", "Cat", "Hop it myself", "Done"]);
    tester.click_through(&["Learn", "Leo's questions", "Count the dots", "Close"]);
    let leo = seats(&tester)[1].clone();
    assert_eq!((leo.moving(), leo.questions()), (WayOfMoving::Hop, Some(Topic::Dots.into())));

    tester = tester.relaunch("");
    tester.click_through(&["1 player", FIRST_SEAT, "Leo", "Done"]);
    assert_eq!(seats(&tester), std::slice::from_ref(&leo));
    tester.click("2 players");
    assert_eq!(names(&tester), ["Leo", ""]);

    retype(&mut tester, "Player 1's name", "Leonie");
    let leonie = seats(&tester)[0].clone();
    assert_eq!((leonie.outfit().wearing, leonie.moving()), (None, WayOfMoving::Watch));
    retype(&mut tester, "Player 2's name", "lEO");
    assert_eq!(seats(&tester)[1], leo);
}

#[test]
fn choosing_somebody_who_is_seated_swaps_the_two() {
    let mut tester = after_a_game();
    let before = seats(&tester);
    tester.click_through(&[FIRST_SEAT, "Leo"]);
    assert_eq!(seats(&tester), [before[1].clone(), before[0].clone()]);
}

#[test]
fn a_new_seats_character_stays_when_another_seat_changes_its_own() {
    let mut tester = Tester::new("");
    tester.click("4 players");
    let before = seats(&tester);
    tester.click_through(&[FIRST_SEAT, "Cat"]);
    assert_eq!(seats(&tester)[1..], before[1..]);
}

#[test]
fn a_game_that_was_left_before_a_rename_is_still_hers() {
    let mut tester =
        Tester::new(&format!("--player Maya --player Leo --seed 1 {QUICK_WIN} --speed instant"));
    tester.roll();
    tester = tester.relaunch("--speed instant");
    tester.click_through(&[FIRST_SEAT, "Maya", "Album", "Rename, merge or remove"]);
    tester.click_through(&["Rename", "Rub out"]);
    tester.click_through(&["Close", "Rename", "Rub out", "Done", "Continue"]);
    tester.play_out(|it| it.key(Key::Enter));
    tester.wait(2.0);
    assert_eq!(worn(&mut tester), [Some(Accessory::PartyHat); 2]);
    tester.click("Play again");
    assert!(tester.names().contains(&"May".to_owned()));
    assert_eq!(tester.store().players().present().count(), 2);
}

#[test]
fn the_album_can_be_reached_and_worn_by_a_pad() {
    let mut tester = after_a_game();
    for control in [FIRST_SEAT, "Album", "Party hat", "Worlds", "Meadow"] {
        tester.pad_to(control);
        tester.wait(0.6);
    }
    assert_eq!(seats(&tester)[0].outfit().wearing, None);
    tester.expect("Finish a game on Bunny Hop.");
}

#[test]
fn questions_from_a_flag_are_not_kept_as_a_players_own() {
    let tester = after_a_game().relaunch("--player Maya --questions sums-10");
    assert_eq!(tester.game().seats()[0].questions(), Some(Topic::Sums(10).into()));
    assert_eq!(tester.store().players().named("Maya").unwrap().choices.questions, None);
}

#[test]
fn the_album_says_what_is_touched_and_lends_only_what_has_been_earned() {
    let mut tester = after_a_game();
    tester.click_through(&[FIRST_SEAT, "Album"]);
    tester.expect("Next: Bow tie");
    tester.click("Pirate's hat");
    assert_eq!(tester.voice.state().said, ["Pirate's hat. Finish 16 more games."]);
    assert!(worn(&mut tester).contains(&Some(Accessory::PirateHat)));
    let wearing = |it: &Tester| it.store().players().named("Maya").unwrap().choices.wearing;
    assert_eq!(wearing(&tester), Some(Accessory::PartyHat));

    tester.prefs().muted = true;
    tester.click("Party hat");
    assert_eq!((wearing(&tester), tester.voice.state().said.len()), (None, 1));
    tester.click_through(&["Worlds", "Garden"]);
    tester.expect("1 game: Classic.");
}

#[test]
fn a_board_is_in_the_albums_of_those_who_made_it() {
    let mut tester = after_a_game();
    tester.click_through(&["1 player", FIRST_SEAT, "Album", "Boards", "Make a board"]);
    tester.drag_cells(3, 45);
    tester.click("Done");
    tester.frames(3);
    let store = tester.store();
    let boards = |name| store.album(store.players().named(name).unwrap().id).own_boards().len();
    assert_eq!([boards("Maya"), boards("Leo")], [1, 0]);
}

#[test]
fn renaming_merging_and_removing_change_the_seats_and_can_be_undone() {
    let mut tester = after_a_game();
    let change = [FIRST_SEAT, "Album", "Rename, merge or remove"];
    tester.click_through(&[&change[..], &["Rename", "Rub out", "Done"]].concat());
    tester.frames(3);
    assert_eq!(names(&tester), ["May", "Leo"]);

    tester.click_through(&[&["1 player"], &change[..], &["Merge with another", "Leo"]].concat());
    tester.frames(3);
    assert_eq!((names(&tester), tester.menu()), (vec!["Leo".to_owned()], Menu::Who(0)));
    tester.click("Album");
    tester.expect("1 win in 1 game");

    tester.click_through(&["Rename, merge or remove", "Remove"]);
    tester.frames(3);
    assert_eq!(names(&tester), [""]);
    for name in ["May", "Leo"] {
        tester.click_through(&["Removed players", name]);
        tester.frames(3);
    }
    tester.click_through(&["Leo", "Album"]);
    tester.expect("0 wins in 1 game");
}

#[test]
fn a_guest_brings_her_hat_and_her_questions_to_a_room() {
    let mut guest = after_a_game();
    guest.click_through(&["Learn", "Sums to 10", "Close"]);
    let mut host = Tester::hosting("");
    let mut guest = guest.relaunch(&format!("--join {} --player maya", host.invite()));
    together([&mut host, &mut guest], |[host, _]| host.says("Maya"));
    let (_, maya) = host.get::<CurrentRoom>().roster.seats().pop().unwrap();
    assert_eq!(maya.questions(), Some(Topic::Sums(10).into()));
    assert!(worn(&mut host).contains(&Some(Accessory::PartyHat)));
}

#[test]
fn setup_has_sixteen_controls_with_two_players() {
    let mut tester = after_a_game();
    for (width, height) in [(1280.0, 800.0), (360.0, 560.0), (560.0, 360.0)] {
        tester.resize(width, height);
        assert!(tester.controls().len() <= 16, "{:?}", tester.controls());
    }
}
