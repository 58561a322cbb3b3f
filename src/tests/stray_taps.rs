//! A small child's taps cannot end a game or its celebration.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::tester::*;

/// Taps one control after another, a few times a second.
fn tap_about(tester: &mut Tester, seconds: f32, seed: u64, check: impl Fn(&mut Tester)) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let end = tester.get::<Time<Real>>().elapsed_secs() + seconds;
    while tester.get::<Time<Real>>().elapsed_secs() < end {
        let controls = tester.controls();
        let is_slow = |name: &str| ["Print board", "Settings"].contains(&name);
        let places = Vec::from_iter(controls.iter().filter(|it| !is_slow(&it.0)));
        tester.touch(places.choose(&mut random).unwrap().1.center(), 1);
        tester.frames(random.random_range(0..12));
        check(tester);
    }
}

#[test]
fn tapping_on_everything_neither_quits_nor_restarts_a_game() {
    let mut tester = Tester::new(TWO);
    tester.roll();
    let asked = std::cell::Cell::new(0);
    tap_about(&mut tester, 120.0, 1, |it| {
        assert!(!it.has_quit && it.state() == GameState::Playing && it.game().seed() == 1);
        let is_asked = it.controls().iter().any(|(name, _)| name == "Go back");
        asked.set(asked.get() + usize::from(is_asked));
    });
    assert!(asked.get() > 5);
}

#[test]
fn tapping_on_everything_does_not_cut_the_celebration_short() {
    for seed in 1..=3 {
        let mut tester = Tester::new(&format!("{TWO} {QUICK_WIN} --auto --speed instant"));
        tester.until(|it| it.state() == GameState::Won);
        tester.frames(2);
        tap_about(&mut tester, 7.0, seed, |it| {
            assert!(!it.has_quit && it.state() == GameState::Won);
        });
    }
}

#[test]
fn the_big_button_of_every_question_keeps_the_game() {
    let mut tester = Tester::new(&format!("{TWO} --dice 4"));
    tester.roll();
    for question in ["Quit", "Restart", "New game"] {
        tester.click_through(&["Menu", question]);
        tester.wait(READING);
        let mut kind_of = |id: &'static str| {
            *tester.query::<(&Control, &ButtonKind)>().find(|it| *it.0 == id.into()).unwrap().1
        };
        assert!(kind_of("go-back") == ButtonKind::Primary && kind_of("agree") == ButtonKind::Plain);
        assert_eq!(tester.focused(), "Go back");
        tester.click("Go back");
        assert_eq!((tester.menu(), tester.game().positions()), (Menu::Closed, &[14, 0][..]));
    }
}
