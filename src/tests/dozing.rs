//! The window is lively while somebody plays, and costs nothing when nobody does.

use bevy::window::WindowOccluded;
use bevy_tweening::TweenAnim;
use ui::engine::{Activity, AudibleMusic};

use super::tester::*;
use crate::board::SnakePose;

fn is_asleep(tester: &mut Tester) -> bool {
    // Any frame after the last is taken for a waking, and brings three more.
    tester.watch(0.25, |it| it.get::<Activity>().is_last_frame()).contains(&true)
        && tester.count::<TweenAnim>() == 0
}

fn is_moving(tester: &mut Tester) -> bool {
    let seen = tester.watch(0.5, |it| (it.all::<Cel>(), it.all::<SnakePose>()));
    seen.iter().any(|frame| *frame != seen[0])
}

fn has_music(tester: &Tester) -> bool {
    matches!(tester.get::<AudibleMusic>(), AudibleMusic::Playing(..))
}

#[test]
fn everything_dozes_off_within_thirty_seconds_on_any_screen_and_a_movement_wakes_it() {
    let won = format!("{TWO} {QUICK_WIN} --auto --speed fast");
    for (flags, route) in [("", &[][..]), ("", &["Menu", "How to play"]), (TWO, &[]), (&won, &[])] {
        let mut tester = Tester::new(flags);
        tester.until(|it| it.turn().is_none_or(|turn| turn == Turn::Over) || flags == TWO);
        tester.wait(2.0);
        tester.click_through(route);
        tester.point_at(Vec2::ONE);
        tester.wait(23.0);
        assert!(is_moving(&mut tester) && has_music(&tester), "{flags} {route:?}");
        tester.wait(3.0);
        assert_eq!(*tester.get::<AudibleMusic>(), AudibleMusic::Fading);
        tester.wait(3.1);
        assert!(is_asleep(&mut tester), "{flags} {route:?}");
        assert!(tester.all::<Stance>().iter().all(|it| it.mood == Mood::Asleep));
        assert!(tester.all::<SnakePose>().iter().all(|it| it.has_eyes_shut));

        tester.point_at(Vec2::splat(2.0));
        assert!(is_moving(&mut tester) && has_music(&tester));
    }
}

#[test]
fn nobody_dozes_off_while_computers_play() {
    let mut tester = Tester::new("--computer Red --computer Blue --seed 1");
    tester.wait(40.0);
    assert!(has_music(&tester));
}

#[test]
fn a_hidden_window_sleeps_at_once_and_wakes_when_it_is_seen() {
    let mut tester = Tester::waiting(TWO);
    let window = tester.entities::<Window>()[0];
    tester.send(WindowOccluded { window, occluded: true });
    tester.frames(8);
    assert!(is_asleep(&mut tester) && !has_music(&tester));
    tester.send(WindowOccluded { window, occluded: false });
    assert!(is_moving(&mut tester) && has_music(&tester));
}

#[test]
fn reduced_motion_has_no_idle_movement_and_its_music_still_fades() {
    let mut tester = Tester::new(TWO);
    tester.prefs().reduced_motion = true;
    tester.play_rolls(1);
    assert!(!is_moving(&mut tester) && is_asleep(&mut tester) && has_music(&tester));
    tester.wait(30.0);
    assert_eq!(*tester.get::<AudibleMusic>(), AudibleMusic::Silent);
}
