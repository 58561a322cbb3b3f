//! A toddler at the controls: nothing that is pressed, dragged or resized breaks or sticks.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::KeyboardFocusLost;
use bevy::input::touch::TouchPhase;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::tester::*;
use crate::screens::Draft;

const ACTS: usize = 500;
const FINGERS: u64 = 2;
const SIZES: [(f32, f32); 7] = [
    (1280.0, 800.0),
    (360.0, 560.0),
    (560.0, 360.0),
    (640.0, 480.0),
    (480.0, 700.0),
    (90.0, 40.0),
    (0.0, 0.0),
];
const PAD_BUTTONS: [GamepadButton; 4] =
    [GamepadButton::South, GamepadButton::East, GamepadButton::DPadUp, GamepadButton::DPadRight];

struct Toddler {
    tester: Tester,
    random: ChaCha8Rng,
    /// Where each finger is, if it is down.
    fingers: [Option<Vec2>; FINGERS as usize],
}

impl Toddler {
    /// Mostly on a control, since most of the window does nothing.
    fn somewhere(&mut self) -> Vec2 {
        let anywhere = Vec2::new(self.random.random(), self.random.random()) * 1.1 - 0.05;
        let controls = self.tester.controls();
        match controls.choose(&mut self.random).filter(|_| self.random.random_bool(0.8)) {
            Some((_, place)) => place.center(),
            None => anywhere * self.tester.window_mut().size(),
        }
    }

    fn any_key(&mut self) -> Key {
        let named = [Key::Space, Key::Enter, Key::Tab, Key::Escape, Key::Backspace, Key::F11];
        let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
        let letters = ["a", "3", "5", "ж", "\u{301}", "﷽"].map(|it| Key::Character(it.into()));
        [&named[..], &arrows, &letters].concat().choose(&mut self.random).unwrap().clone()
    }

    fn act(&mut self) {
        let (place, key) = (self.somewhere(), self.any_key());
        let Self { tester, random, fingers } = self;
        match random.random_range(0..100) {
            0..30 => {
                tester.move_mouse(place);
                tester.quick_click();
            }
            30..38 => {
                tester.mouse(if random.random() { Pressed } else { Released });
                tester.move_mouse(place);
            }
            38..65 => {
                let id = random.random_range(0..FINGERS);
                let (phase, place) = match (fingers[id as usize], random.random_range(0..6)) {
                    (None, _) => (TouchPhase::Started, place),
                    (Some(_), 0) => (TouchPhase::Moved, place),
                    (Some(here), 1) => (TouchPhase::Canceled, here),
                    (Some(here), _) => (TouchPhase::Ended, here),
                };
                let is_down = matches!(phase, TouchPhase::Started | TouchPhase::Moved);
                fingers[id as usize] = is_down.then_some(place);
                tester.finger(id, phase, place);
            }
            65..87 => tester.strike(key),
            87..91 => {
                let modifier = [Key::Shift, Key::Control, Key::Alt].choose(random).unwrap().clone();
                let state = if random.random_bool(0.3) { Pressed } else { Released };
                tester.key_event(modifier, state, false);
            }
            91..97 => tester.press_pad(*PAD_BUTTONS.choose(random).unwrap()),
            _ => {
                let &(width, height) = SIZES.choose(random).unwrap();
                tester.resize(width, height);
            }
        }
        tester.frames(*[0, 0, 1, 1, 2, 3, 12].choose(random).unwrap());
        // What was typed there would be looked for on the network.
        while matches!(tester.menu(), Menu::Server | Menu::Join) {
            tester.app.world_mut().resource_mut::<NextState<Menu>>().set(Menu::Closed);
            tester.frames(1);
        }
    }

    fn let_go(mut self) -> Tester {
        for (id, place) in (0..).zip(self.fingers) {
            place.into_iter().for_each(|place| self.tester.finger(id, TouchPhase::Ended, place));
        }
        self.tester.mouse(Released);
        self.tester.send(KeyboardFocusLost);
        self.tester.take_input();
        self.tester
    }
}

/// Afterwards nothing is held down, and a parent can still get a game going and roll in it.
fn survives(seed: u64, flags: &str) {
    survives_in(Tester::new(&format!("--seed {seed} {flags}")), seed);
}

fn survives_in(tester: Tester, seed: u64) {
    let mut toddler =
        Toddler { tester, random: ChaCha8Rng::seed_from_u64(seed), fingers: Default::default() };
    (0..ACTS).for_each(|_| toddler.act());
    let mut tester = toddler.let_go();
    tester.prefs().language = "en".to_owned();
    (tester.prefs().switches, tester.prefs().text_size) = (0, None);
    tester.resize(1280.0, 800.0);
    assert_eq!(tester.count::<bevy::ui::Pressed>(), 0);

    for _ in 0..5 {
        if tester.menu() != Menu::Closed {
            tester.key(Key::Escape);
        }
    }
    assert_eq!(tester.menu(), Menu::Closed);
    while tester.state() == GameState::Editing {
        tester.wait(0.6);
        let last = if tester.says("OK") { "OK" } else { "Done" };
        tester.click(last);
    }
    if tester.state() != GameState::Setup {
        tester.leave_game();
    }
    tester.wait(0.5);
    let mut draft = tester.app.world_mut().resource_mut::<Draft>();
    (draft.real_die, draft.ask) = (false, rules::Ask::Jumps);
    tester.start_new_game();
    // A team's day is worked out first.
    tester.until(|it| it.state() == GameState::Playing);
    tester.until(|it| {
        it.wait(0.5);
        it.click("Roll dice");
        it.game().has_begun()
    });
}

#[test]
fn random_input_from_setup_leaves_the_game_playable() {
    (1..=3).for_each(|seed| survives(seed, ""));
}

#[test]
fn random_input_in_a_game_leaves_it_playable() {
    survives(4, "--player Red --player Blue --pick --bump --speed fast");
    survives(5, "--player Red --board bunny-hop --speed instant");
    survives(6, &format!("--computer Red --computer Blue {QUICK_WIN} --speed instant"));
}

#[test]
fn random_input_in_the_editor_leaves_the_game_playable() {
    (7..=10).for_each(|seed| survives_in(super::editor::editing(""), seed));
}
