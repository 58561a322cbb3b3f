//! The menu and its dialogs.

use super::tester::*;

/// The computer is to roll first, with two dice, so that every phase comes by itself.
fn game_in(phase: Turn) -> Tester {
    let mut tester = Tester::new("--computer Red --player Blue --seed 1 --pick --dice 4,2");
    tester.until_turn(phase);
    tester.key(Key::Escape);
    assert_eq!(tester.turn(), Some(phase));
    tester
}

const PHASES: [Turn; 5] =
    [Turn::Starting, Turn::Waiting, Turn::Rolling, Turn::Choosing, Turn::Moving];

#[test]
fn the_menu_pauses_every_phase_and_quit_works_in_each() {
    for phase in PHASES {
        let mut tester = game_in(phase);
        tester.wait(4.0);
        assert_eq!(tester.turn(), Some(phase));
        tester.confirm(&["Quit"], "Quit");
        assert!(tester.has_quit);
    }
}

#[test]
fn nothing_of_an_old_game_reaches_a_new_or_restarted_one() {
    for (phase, way) in
        PHASES.into_iter().flat_map(|phase| [(phase, "New game"), (phase, "Restart")])
    {
        let mut tester = game_in(phase);
        tester.confirm(&[way], "Start new");
        if tester.state() == GameState::Setup {
            tester.key(Key::Escape);
            tester.click("Close");
            tester.start_new_game();
        }
        tester.wait(1.0);
        tester.expect("All counters are on square 0");
        assert_eq!((tester.game().seed(), tester.game().choice()), (2, None), "{way} in {phase:?}");
        assert_eq!(tester.get::<Shown>().positions, [0, 0]);
        assert_eq!(tester.movements(), 0);
        tester.until_asked();
        assert_eq!(tester.game().moves().len(), 1);
    }
}

#[test]
fn keys_do_not_reach_the_game_behind_a_dialog() {
    let mut tester = Tester::waiting(TWO);
    tester.key(Key::Escape);
    for _ in 0..12 {
        tester.key(Key::Tab);
        assert_ne!(tester.focused(), "Roll dice");
    }
}

#[test]
fn mute_silences_the_game() {
    let sounds_of_a_roll = |muted| {
        let mut tester = Tester::new(TWO);
        tester.prefs().muted = muted;
        tester.until_asked();
        tester.heard();
        tester.key(Key::Space);
        tester.heard().len()
    };
    assert!(sounds_of_a_roll(false) > 0);
    assert_eq!(sounds_of_a_roll(true), 0);
}

#[test]
fn the_story_shows_the_race_and_then_the_turning_point_and_the_seed() {
    let mut tester = Tester::waiting(&format!("{TWO} {QUICK_WIN} --auto --speed instant"));
    tester.click("Story");
    tester.until(|it| it.says("1 of 3"));
    assert!(tester.says("100") && !tester.says("%") && !tester.says("Seed"));
    tester.click("Next page");
    tester.expect("The turning point");
    tester.expect("Red climbed from 51 to 67");
    tester.click("Next page");
    tester.expect("Seed 1, after the dice given");
}

#[test]
fn the_board_can_be_saved_in_each_format() {
    let mut tester = Tester::new("");
    tester.click_through(&["Boards", "More", "Print board"]);
    for (format, start) in [("PDF", &b"%PDF"[..]), ("PNG", b"\x89PNG"), ("SVG", b"<")] {
        tester.click(format);
        let name = format!("board-Classic.{}", format.to_lowercase());
        tester.until(|it| it.says(&name));
        assert!(std::fs::read(tester.folder.path().join(name)).unwrap().starts_with(start));
    }
}

#[test]
fn twenty_presses_on_one_format_make_one_file_and_one_notice() {
    let mut tester = Tester::new("--board bunny-hop");
    tester.click_through(&["Boards", "More", "Print board"]);
    (0..20).for_each(|_| tester.click("SVG"));
    tester.wait(1.0);
    let files = std::fs::read_dir(tester.folder.path()).unwrap().map(|it| it.unwrap().path());
    assert_eq!(files.filter(|file| file.extension().is_some_and(|it| it == "svg")).count(), 1);
    assert_eq!(tester.texts().iter().filter(|text| text.contains("Saved as")).count(), 1);
}
