//! The team game: choosing who goes, the passing day, and both endings.

use art::Hour;
use rules::{Day, Ending};

use super::tester::*;
use crate::board::CounterPose;
use crate::day_panel::DayProgress;

/// Red has gone to 2, and Blue's 2 could take Red up the ladder on 4.
fn at_a_choice(flags: &str) -> Tester {
    let mut tester = Tester::new(&format!("{TWO} --dice 2,2 {flags}"));
    tester.play_rolls(2);
    assert_eq!(tester.turn(), Some(Turn::Choosing));
    tester
}

fn after_the_move(tester: &mut Tester) -> Vec<Cell> {
    tester.until_turn(Turn::Waiting);
    tester.get::<Shown>().positions.clone()
}

fn spoken(tester: &mut Tester) -> Vec<String> {
    let words = |it: &Spoken| format!("{} {}", it.label, it.setting.clone().unwrap_or_default());
    tester.all::<Spoken>().iter().map(words).collect()
}

#[test]
fn each_friend_shows_where_it_would_land_and_the_big_button_takes_the_best() {
    let mut tester = at_a_choice("--team");
    tester.expect("Blue, who goes?");
    let read = spoken(&mut tester);
    assert!(read.contains(&"Choose Red to 4, ladder to 14".to_owned()), "{read:?}");
    assert!(read.contains(&"Choose Blue to 2".to_owned()), "{read:?}");
    tester.click("Move Red");
    assert_eq!(after_the_move(&mut tester), [14, 0]);
    tester.expect("Blue helps Red");
    tester.expect("Red's turn");
}

#[test]
fn a_friend_is_chosen_by_its_button_its_counter_its_number_or_a_pad() {
    let ways: [fn(&mut Tester); 4] = [
        |it| it.tap("Choose Blue"),
        |it| {
            let waiting = it.all::<CounterPose>().into_iter().min_by_key(|it| it.at.y as i32);
            let place = it.place_on_board(waiting.unwrap().at);
            it.touch(place, 1);
        },
        |it| it.type_text("2"),
        |it| it.pad_to("Choose Blue"),
    ];
    for choose in ways {
        let mut tester = at_a_choice("--team --speed instant");
        choose(&mut tester);
        assert_eq!(after_the_move(&mut tester), [2, 2]);
    }
}

#[test]
fn the_square_that_a_friend_would_land_on_chooses_it() {
    let mut tester = at_a_choice("--team --speed instant");
    tester.tap_cell(4);
    assert_eq!(after_the_move(&mut tester), [14, 0]);
}

#[test]
fn a_short_day_gives_no_hint_and_its_big_button_only_leads_to_the_friends() {
    let mut tester = at_a_choice("--team short --speed instant");
    tester.key(Key::Space);
    tester.wait(0.5);
    assert_eq!((tester.turn(), tester.focused()), (Some(Turn::Choosing), "Choose Red".into()));
}

#[test]
fn a_kill_at_a_choice_resumes_with_the_same_roll_and_the_same_day() {
    let tester = at_a_choice("--team --speed instant");
    let before = tester.game().team();
    let mut tester = tester.relaunch("--resume");
    tester.until_asked();
    assert_eq!((tester.game().team(), tester.get::<Shown>().dice[0].get()), (before, 2));
    tester.click("Choose Red");
    assert_eq!(after_the_move(&mut tester), [14, 0]);
}

#[test]
fn whoever_rolled_hops_the_friend_and_is_asked_about_its_ladder() {
    let mut tester = Tester::new("--team --dice 2,2 --questions sums-10 --speed instant");
    tester.click_through(&["Player 2's counter", "Hop it myself", "Done", "Start game"]);
    tester.play_rolls(2);
    tester.click("Choose Player 1");
    tester.until_turn(Turn::Counting);
    [3, 4].into_iter().for_each(|cell| tester.tap_cell(cell));
    tester.until_turn(Turn::Answering);
    tester.wait(0.5);
    tester.expect("Player 2, answer to climb the ladder!");
    tester.answer(true);
    assert_eq!(after_the_move(&mut tester), [14, 0]);
}

#[test]
fn a_real_small_die_has_three_faces_and_its_roll_is_given_to_a_friend() {
    let mut tester = Tester::waiting(&format!("{TWO} --team --die 3 --real-die --speed instant"));
    let faces = tester.controls().into_iter().filter(|(name, _)| name.starts_with("I rolled"));
    assert_eq!(faces.count(), 3);
    for _ in 0..2 {
        tester.type_text("26");
        tester.click("Move 2");
        tester.until_asked();
    }
    tester.click("Move Red");
    assert_eq!(after_the_move(&mut tester), [14, 0]);
}

#[test]
fn bedtime_is_two_presses_away_and_a_child_who_only_presses_space_gets_everybody_home() {
    let mut tester = Tester::new("--seed 1 --speed instant");
    tester.resize(360.0, 560.0);
    tester.choose_board("Bedtime");
    tester.click_through(&["1 player", "Start game"]);
    tester.prefs().show_chances = true;
    tester.play_rolls(1);
    assert!(!tester.says("%"));
    tester.play_out(|it| it.key(Key::Space));
    assert_eq!(tester.game().ending(), Some(Ending::TeamHome));
    assert!(tester.game().seats()[1].is_computer());
    tester.expect("Everybody is home!");
    assert!(!tester.says("Keep playing"));
    assert!(spoken(&mut tester).iter().all(|it| !it.contains("1st")));
    tester.click("Play again");
    tester.until_asked();
    assert_eq!((tester.game().rules().team, tester.game().has_begun()), (Some(Day::Usual), false));
}

#[test]
fn leaving_bedtime_goes_back_to_a_race_but_a_team_that_the_family_chose_stays() {
    let team_on_classic = |route: &[&str]| {
        let mut tester = Tester::new("--speed instant");
        tester.click_through(route);
        tester.choose_board("Bedtime");
        tester.choose_board("Classic");
        tester.click("Start game");
        tester.until_asked();
        tester.game().rules().team
    };
    assert_eq!(team_on_classic(&[]), None);
    assert_eq!(team_on_classic(&["House rules", "Race or team", "Close"]), Some(Day::Usual));
}

#[test]
fn rules_that_do_not_go_with_a_team_are_not_offered_and_come_back_with_the_race() {
    let mut tester = Tester::new("");
    tester.click_through(&["House rules", "Landing on someone"]);
    let place = tester.place_of("Race or team");
    tester.click("Race or team");
    let offered = Vec::from_iter(tester.controls().into_iter().map(|it| it.0));
    assert_eq!(offered, ["Close", "Race or team", "Numbers", "Joined jumps", "Who rolls"]);
    assert_eq!(tester.place_of("Race or team"), place);
    tester.click_through(&["Race or team"; 3]);
    tester.click_through(&["Close", "Start game"]);
    assert_eq!(*tester.game().rules(), rules::Rules { bump: true, ..default() });
}

#[test]
fn the_day_passes_roll_by_roll_and_at_nightfall_everybody_is_fetched_home() {
    let ones = ["1"; 20].join(",");
    let mut tester = Tester::new(&format!("{TWO} --board first-steps --team short --dice {ones}"));
    let used = std::cell::RefCell::new(Vec::new());
    tester.play_out(|it| {
        if it.turn() == Some(Turn::Waiting) {
            it.wait(0.3);
            used.borrow_mut().push(it.all::<DayProgress>()[0].used);
        }
        it.key(Key::Space);
        it.key(Key::Character("1".into()));
        it.key(Key::Character("2".into()));
    });
    let used = used.into_inner();
    assert!(used[0] == 0.0 && used.is_sorted_by(|a, b| a < b), "{used:?}");
    assert_eq!(used.len() as u32, tester.game().team().unwrap().day);
    assert_eq!(tester.get::<Shown>().positions, [10, 10]);
    for _ in 0..2 {
        tester.expect("Night has come. Shall we try again?");
        assert_eq!(tester.get::<TimeOfDay>().0, Some(Hour::NIGHT));
        tester = tester.relaunch("");
        tester.until_asked();
    }
    tester.click("Change players");
    assert_eq!(tester.get::<TimeOfDay>().0, None);
}

#[test]
fn no_frame_waits_while_a_day_is_worked_out_and_two_presses_start_one_game() {
    let mut tester = Tester::new("--team --json");
    tester.workers.hold();
    tester.click_through(&["Start game"; 2]);
    assert_eq!(tester.state(), GameState::Setup);
    tester.workers.release();
    tester.until_asked();
    assert!((64..=68).contains(&tester.game().team().unwrap().day));
    assert_eq!(tester.printed.events(), ["start"]);
}

#[test]
fn a_room_plays_as_a_team_and_only_its_host_can_finish_it() {
    let mut host = Tester::hosting("--team --speed instant");
    let link = host.invite();
    let mut guest = Tester::new(&format!("--join {link} --player Blue --speed instant"));
    together([&mut host, &mut guest], |[host, _]| host.says("Blue"));
    host.click_through(&["Close", "Start game"]);
    together([&mut host, &mut guest], |[host, _]| host.turn() == Some(Turn::Waiting));
    host.roll();
    together([&mut host, &mut guest], |[_, it]| it.get::<Shown>().awaits_person(Turn::Waiting));
    guest.roll();
    together([&mut host, &mut guest], |all| all.iter().all(|it| it.turn() == Some(Turn::Choosing)));
    guest.click("Menu");
    assert!(!guest.says("Finish now"));
    guest.close_dialogs();
    host.confirm(&["Menu", "Finish now"], "Finish now");
    together([&mut host, &mut guest], |all| all.iter().all(|it| it.state() == GameState::Won));
    guest.expect("Well played, everybody!");
}
