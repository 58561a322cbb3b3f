//! Playing by switch, with large text, and with each kind of sound at its own volume.

use bevy::input::touch::TouchPhase;
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::time::TimeUpdateStrategy;
use ui::engine::AudibleMusic;

use super::tester::*;
use crate::board::Viewpoint;

const ACCESS: [&str; 3] = ["Menu", "Settings", "Accessibility"];

fn lit(tester: &Tester) -> Option<String> {
    let spoken = tester.app.world().get::<Spoken>(tester.get::<InputFocus>().get()?);
    spoken.map(|it| it.label.to_string())
}

/// Waits for a choice to light up, and presses the one key.
#[track_caller]
fn take(tester: &mut Tester, name: &str) {
    tester.until(|it| lit(it).as_deref() == Some(name));
    tester.wait(0.6);
    tester.key(Key::Character("x".into()));
    tester.frames(3);
}

#[test]
fn a_team_game_with_questions_is_played_from_setup_to_play_again_on_one_key() {
    let mut tester = Tester::new("--seed 1 --speed instant --questions sums-10");
    tester.click_through(&ACCESS);
    tester.click_through(&["Time to choose: less", "One switch"]);
    assert_eq!(tester.prefs().switches, 0, "it takes a press that is meant");
    tester.agree("One switch");
    for choice in ["Close", "Close", "Resume", "Boards", "Bedtime", "Start game"] {
        take(&mut tester, choice);
    }
    let (mut answers, mut choices) = (0, 0);
    loop {
        tester.until_asked();
        let choice = match tester.turn().unwrap() {
            Turn::Over => break,
            Turn::Answering => {
                answers += 1;
                let posed = tester.store().saved_game().unwrap().quiz.open.unwrap();
                posed.question.choices[posed.right].clone()
            }
            Turn::Choosing => {
                choices += 1;
                let shown = tester.get::<Shown>();
                format!("Choose {}", shown.name(shown.hint().unwrap()))
            }
            _ => "Roll dice".to_owned(),
        };
        take(&mut tester, &choice);
    }
    assert!(answers > 0 && choices > 0);
    assert!(tester.get::<Shown>().replies.iter().all(|reply| reply.is_right()));
    take(&mut tester, "Play again");
    tester.until(|it| it.state() == GameState::Playing);
}

#[test]
fn a_tap_anywhere_or_any_button_of_a_pad_takes_the_lit_choice() {
    let mut tester = Tester::waiting(&format!("{TWO} --speed instant"));
    let menu = tester.place_of("Menu");
    tester.prefs().switches = 1;
    tester.frames(2);
    tester.touch(menu, 2);
    tester.until_asked();
    tester.press_pad(GamepadButton::North);
    tester.until_asked();
    assert_eq!((tester.game().moves().len(), tester.menu()), (2, Menu::Closed));
}

#[test]
fn the_light_waits_while_a_move_is_shown() {
    let mut tester = Tester::waiting(&format!("{TWO} --dice 4 --speed relaxed"));
    (tester.prefs().switches, tester.prefs().switch_seconds) = (1, 1);
    take(&mut tester, "Roll dice");
    let seen = tester.watch(5.0, |it| (it.turn() != Some(Turn::Waiting), lit(it).unwrap()));
    assert!(seen.iter().all(|it| *it == (true, "Roll dice".to_owned())), "{seen:?}");
}

#[test]
fn of_two_switches_one_steps_and_the_other_takes_and_the_menu_turns_them_off() {
    let mut tester = Tester::waiting(TWO);
    tester.prefs().switches = 2;
    tester.wait(10.0);
    assert_eq!(tester.focused(), "Roll dice");
    tester.key(Key::Space);
    assert_eq!((&*tester.focused(), tester.game().has_begun()), ("Menu", false));
    tester.key(Key::Enter);
    assert_eq!(tester.menu(), Menu::Pause);
    tester.step_to(Key::Space, "Two switches: Off");
    tester.key(Key::Enter);
    assert_eq!(tester.prefs().switches, 0);
}

fn size_of(words: &str, tester: &mut Tester) -> FontSize {
    tester.frames(12);
    tester.query::<(&Text, &TextFont)>().find(|it| it.0.0 == words).unwrap().1.font_size
}

#[test]
fn text_follows_the_system_until_a_size_is_chosen_which_is_remembered() {
    let mut tester = Tester::new("");
    tester.click("Menu");
    assert_eq!(size_of("Language", &mut tester), FontSize::Px(18.0));
    tester.app.insert_resource(SystemTextScale(Some(3.0)));
    assert_eq!(size_of("Language", &mut tester), FontSize::Px(36.0));
    tester.click_through(&["Settings", "Accessibility", "Text 150%"]);
    tester.wait(1.0);
    let mut tester = tester.relaunch("");
    tester.click("Menu");
    assert_eq!(size_of("Language", &mut tester), FontSize::Px(28.0));
}

#[test]
fn a_tall_dialog_follows_a_finger_without_pressing_and_follows_the_focus() {
    let mut tester = Tester::new("");
    tester.prefs().text_size = Some(200);
    tester.resize(360.0, 560.0);
    tester.click_through(&["Menu", "Settings"]);
    let from = tester.place_of("Night");
    tester.finger(1, TouchPhase::Started, from);
    for rise in [20.0, 60.0, 100.0] {
        tester.take_input();
        tester.finger(1, TouchPhase::Moved, from - Vec2::Y * rise);
    }
    tester.take_input();
    tester.finger(1, TouchPhase::Ended, from - Vec2::Y * 100.0);
    tester.take_input();
    assert!(tester.place_of("Night").y < from.y - 70.0 && tester.prefs().theme.is_empty());
    tester.step_to(Key::Tab, "Louder");
    assert!((0.0..560.0).contains(&tester.place_of("Louder").y));
}

#[test]
fn a_close_view_stays_on_whoever_is_next() {
    let mut tester = Tester::waiting(&format!("{TWO} --dice 3,2"));
    tester.prefs().close_view = true;
    tester.play_rolls(2);
    tester.wait(6.0);
    assert!(tester.get::<Viewpoint>().zoom > 1.9);
    let (red, window) = (tester.place_of_cell(3), Rect::new(0.0, 0.0, 800.0, 800.0));
    assert!(window.contains(red) && !window.contains(tester.place_of_cell(100)));
}

#[test]
fn each_kind_of_sound_has_its_own_volume() {
    let mut tester = Tester::new("");
    let music = |it: &Tester| match *it.get::<AudibleMusic>() {
        AudibleMusic::Playing(_, gain) => gain,
        _ => 0.0,
    };
    tester.click_through(&ACCESS);
    tester.wait(3.0);
    let full = music(&tester);
    tester.click_through(&["Effects: less"; 10]);
    tester.heard();
    tester.click_through(&["Music: less"; 5]);
    assert!(tester.heard().is_empty() && full > 0.0);
    assert!((music(&tester) / full - 0.25).abs() < 0.001);
}

#[test]
fn where_will_i_land_offers_the_squares_in_turn() {
    let mut tester = Tester::new("--dice 3 --speed instant");
    tester.click_through(&["Player 1's counter", "Where will I land?", "Done", "Start game"]);
    tester.prefs().switches = 1;
    tester.until_asked();
    take(&mut tester, "Roll dice");
    tester.until(|it| it.get::<Shown>().counting.as_ref().is_some_and(|it| it.cursor == Some(3)));
    tester.key(Key::Space);
    tester.until(|it| it.get::<Shown>().positions[0] == 3);
}

#[test]
fn a_light_that_is_left_alone_goes_out_and_a_press_only_lights_it_again() {
    let mut tester = Tester::waiting(TWO);
    tester.prefs().switches = 1;
    tester.frames(2);
    tester.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(10)));
    tester.frames(32);
    assert!(!tester.get::<InputFocusVisible>().0);
    tester.key(Key::Space);
    assert!(tester.get::<InputFocusVisible>().0 && !tester.game().has_begun());
}

#[test]
fn a_question_keeps_large_text_while_its_card_pops_up() {
    let mut tester = Tester::new(&format!("{TWO} --dice 4 --questions dots"));
    tester.prefs().text_size = Some(150);
    tester.play_rolls(1);
    assert_eq!(size_of("How many dots?", &mut tester), FontSize::Px(32.0));
}

#[test]
fn the_chosen_world_comes_back_when_high_contrast_is_turned_off() {
    let mut tester = Tester::new("");
    tester.click_through(&["Menu", "Settings", "Night", "Accessibility"]);
    tester.click_through(&["High contrast", "Dark contrast"]);
    tester.wait(1.0);
    let mut tester = tester.relaunch("");
    assert_eq!(tester.get::<CurrentTheme>().id, "contrast-dark");
    tester.click_through(&ACCESS);
    tester.click("Dark contrast");
    assert_eq!(tester.get::<CurrentTheme>().id, "night");
}
