//! Whole games.

use serde_json::{Value, json};
use window_driver::{Desktop, Result, Size, output_of};

use crate::{QUICK_WIN, launch, press};

#[test]
fn a_family_types_names_plays_to_a_win_plays_again_and_quits() -> Result {
    let desktop = Desktop::open(Size::USUAL)?;
    let mut game = launch(&desktop, &format!("--json --seed 5 --dice {QUICK_WIN} --speed fast"))?;
    game.wait_for("Setup Closed")?;
    game.click("Player 1's name")?;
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
    game.wait_out_tapping()?;
    game.click("Play again")?;
    assert_eq!(game.event()?["players"], start["players"]);
    game.wait_for("Playing Closed Waiting")?;
    game.key("Escape")?;
    game.wait_for("Playing Pause")?;
    press(&mut game, "Quit", "Playing ConfirmQuit")?;
    game.click("Quit")?;
    game.wait_for_quit()?;
    assert_eq!(game.events_left()?, [""; 0]);
    Ok(())
}

#[test]
fn the_window_and_the_terminal_tell_the_same_game() -> Result {
    let flags = "--player Red --computer Blue --mode shuffle --pick --bump --seed 9 --auto --json";
    let desktop = Desktop::open(Size::USUAL)?;
    let mut snl = desktop.command(env!("CARGO_BIN_EXE_snl"))?;
    let told = output_of(snl.arg("play").args(flags.split(' ')))?;
    let told: Vec<Value> = told.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(told.last().unwrap()["event"], "won");
    let mut game = launch(&desktop, &format!("{flags} --speed instant"))?;
    for event in told {
        assert_eq!(game.event()?, event);
    }
    Ok(())
}

#[test]
fn a_killed_window_resumes_with_its_size_and_every_roll() -> Result {
    let desktop = Desktop::open(Size::USUAL)?;
    let mut game = launch(&desktop, "--player Red --player Blue --dice 4 --json")?;
    game.wait_for("Playing Closed Waiting")?;
    let size = Size { width: 600, height: 700 };
    game.resize(size)?;
    game.wait_for_a_calm("Playing Closed Waiting")?;
    game.click("Die")?;
    game.event()?;
    assert_eq!(game.event()?["to"], 14);
    drop(game);

    let mut game = launch(&desktop, "--resume --json")?;
    let start = game.event()?;
    assert_eq!((&start["positions"], &start["next"]), (&json!([14, 0]), &json!(1)));
    game.wait_for("Playing Closed Waiting")?;
    assert_eq!(game.size()?, size);
    Ok(())
}
