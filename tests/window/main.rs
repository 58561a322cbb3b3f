//! The real window on a virtual X display, driven by real clicks and keys.

#![cfg(all(feature = "gui", target_os = "linux"))]

use std::process::{Command, Output};

use serde_json::{Value, json};
use window_driver::{Desktop, Game, Logging, Result, Size};

const GAME: &str = env!("CARGO_BIN_EXE_snakes-and-ladders");
/// The first player wins on the Classic board in seven turns.
const QUICK_WIN: &str = "1,2,6,2,6,1,1,2,4,1,6,2,3";

fn launch<'a>(desktop: &'a Desktop, flags: &[&str]) -> Result<Game<'a>> {
    desktop.launch(desktop.command(GAME)?.args(flags), Logging::Rests)
}

#[test]
fn a_family_types_names_plays_to_a_win_plays_again_and_quits() -> Result {
    let desktop = Desktop::open(Size::USUAL)?;
    let mut game =
        launch(&desktop, &["--json", "--seed", "5", "--dice", QUICK_WIN, "--speed", "fast"])?;
    game.wait_for("Setup Closed")?;
    game.click("Player 1's name")?;
    // The click selects the field's text, and on a slow frame would take the first letters with it.
    game.wait_for("Setup Closed")?;
    game.type_text("Big Red")?;
    desktop.copy("Синий\n")?;
    game.key("Tab")?;
    game.key("ctrl+v")?;
    game.wait_for("Setup Closed")?;
    game.click("Start game")?;
    let start = game.event()?;
    assert_eq!(
        (&start["players"], &start["positions"]),
        (&json!(["Big Red", "Синий"]), &json!([0, 0]))
    );

    for (index, roll) in QUICK_WIN.split(',').enumerate() {
        game.wait_for_a_calm("Playing Closed Waiting")?;
        match index % 3 {
            0 => game.click("Roll dice")?,
            1 => game.key("space")?,
            _ => game.key("Return")?,
        }
        let made = game.event()?;
        assert_eq!(
            (made["player"].clone(), made["roll"].to_string()),
            (json!(index % 2), roll.to_owned())
        );
    }
    assert_eq!(game.event()?, json!({"event": "won", "player": 0, "seed": 5}));

    game.wait_for_a_calm("Won Closed")?;
    assert!(desktop.colours()? > 5000, "the window is blank");
    game.click("Play again")?;
    assert_eq!(game.event()?["players"], start["players"]);
    game.wait_for("Playing Closed Waiting")?;
    game.key("Escape")?;
    game.wait_for("Playing Pause")?;
    game.click("Quit")?;
    game.wait_for_quit()?;
    assert_eq!(game.events_left()?, [""; 0]);
    Ok(())
}

#[test]
fn the_window_and_the_terminal_tell_the_same_game() -> Result {
    let flags = "--player Red --computer Blue --mode shuffle --pick --bump --seed 9 --auto --json";
    let flags: Vec<&str> = flags.split(' ').collect();
    let desktop = Desktop::open(Size::USUAL)?;
    let told = desktop
        .command(env!("CARGO_BIN_EXE_snl"))?
        .arg("play")
        .args(&flags)
        .output()
        .unwrap()
        .stdout;
    let told: Vec<Value> =
        serde_json::Deserializer::from_slice(&told).into_iter().map(Result::unwrap).collect();
    assert_eq!(told.last().unwrap()["event"], "won");
    let mut game = launch(&desktop, &[&flags[..], &["--speed", "instant"]].concat())?;
    for event in told {
        assert_eq!(game.event()?, event);
    }
    Ok(())
}

#[test]
fn a_killed_window_resumes_with_its_size_and_every_roll() -> Result {
    let desktop = Desktop::open(Size::USUAL)?;
    let mut game =
        launch(&desktop, &["--player", "Red", "--player", "Blue", "--dice", "4", "--json"])?;
    game.wait_for("Playing Closed Waiting")?;
    let size = Size { width: 600, height: 780 };
    game.resize(size)?;
    game.wait_for_a_calm("Playing Closed Waiting")?;
    game.click("Die")?;
    game.event()?;
    assert_eq!(game.event()?["to"], 14);
    drop(game);

    let mut game = launch(&desktop, &["--resume", "--json"])?;
    let start = game.event()?;
    assert_eq!((&start["positions"], &start["next"]), (&json!([14, 0]), &json!(1)));
    game.wait_for("Playing Closed Waiting")?;
    assert_eq!(game.size()?, size);
    Ok(())
}

#[test]
fn a_crash_leaves_a_log_and_says_where() -> Result {
    let desktop = Desktop::open(Size::USUAL)?;
    let output = desktop.command(GAME)?.env("SNL_CRASH_TEST", "1").output().unwrap();
    let log = desktop.data().join("crash.log");
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        !output.status.success() && said.contains("saved") && said.contains(log.to_str().unwrap()),
        "{said}"
    );
    assert!(std::fs::read_to_string(log).unwrap().contains("SNL_CRASH_TEST is set"));
    Ok(())
}

#[track_caller]
fn assert_refused(output: &Output, reason: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{said}");
    assert!(
        said.contains(reason) && !said.contains("panic") && said.lines().count() == 1,
        "{said}"
    );
}

fn without_a_display(flags: &str) -> Output {
    let data = tempfile::tempdir().unwrap();
    let mut game = Command::new(GAME);
    game.args(flags.split_whitespace()).env("SNL_DATA_DIR", data.path());
    game.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap()
}

#[test]
fn no_display_points_to_the_terminal_game() {
    assert_refused(&without_a_display(""), "no display to open a window on; `snl play`");
}

#[test]
fn no_usable_graphics_points_to_the_terminal_game() -> Result {
    let desktop = Desktop::open(Size::USUAL)?;
    let output = desktop.command(GAME)?.env("WGPU_BACKEND", "metal").output().unwrap();
    assert_refused(&output, "no usable graphics");
    assert_refused(&output, "`snl play`");
    Ok(())
}

#[test]
fn bad_flags_are_refused_before_a_window_is_needed() {
    for (flags, reason) in [
        ("--wrong", "--wrong"),
        ("--dice 7", "1 to 6"),
        ("--player A --player B --player C --player D --player E", "4"),
        ("--theme plaid", "garden"),
        ("--board nowhere.toml", "nowhere.toml"),
        ("--resume", "no saved game"),
    ] {
        assert_refused(&without_a_display(flags), reason);
    }
}
