//! Real keyboard layouts. Keys are given by their X key codes, which no layout changes.

use serde_json::json;
use window_driver::{Desktop, Game, Result, Size};

use crate::launch;

const LEFT_ALT: &str = "64";
const LEFT_SHIFT: &str = "50";
const LEFT_CONTROL: &str = "37";
const KEY_3: &str = "12";
const KEY_V: &str = "55";
const KEYS_F_O_X: [&str; 3] = ["41", "32", "53"];

fn naming(desktop: &Desktop) -> Result<Game<'_>> {
    let mut game = launch(desktop, "--json")?;
    game.wait_for("Setup")?;
    game.click("Player 1's name")?;
    Ok(game)
}

fn first_name(mut game: Game) -> Result<serde_json::Value> {
    game.click("Start game")?;
    Ok(game.event()?["players"][0].clone())
}

#[test]
fn letters_type_after_alt_and_shift_whether_or_not_they_switch_layouts() -> Result {
    // xdotool puts the first layout back for each key.
    for layouts in ["us", "us,ru -option grp:alt_shift_toggle"] {
        let desktop = Desktop::open(Size::USUAL)?;
        desktop.set_keyboard(layouts)?;
        let mut game = naming(&desktop)?;
        game.xdotool(&["keydown", LEFT_ALT, LEFT_SHIFT, "keyup", LEFT_ALT, LEFT_SHIFT])?;
        game.xdotool(&[&["key"][..], &KEYS_F_O_X].concat())?;
        assert_eq!(first_name(game)?, "fox");
    }
    Ok(())
}

#[test]
fn space_and_backspace_work_with_shift_held() -> Result {
    let desktop = Desktop::open(Size::USUAL)?;
    let mut game = naming(&desktop)?;
    game.xdotool(&["keydown", LEFT_SHIFT])?;
    game.xdotool(&["key", "27", "26", "40", "65", "41", "32", "53", "53", "22"])?;
    game.xdotool(&["keyup", LEFT_SHIFT])?;
    assert_eq!(first_name(game)?, "RED FOX");
    Ok(())
}

#[test]
fn pasting_works_on_a_russian_layout() -> Result {
    let desktop = Desktop::open(Size::USUAL)?;
    desktop.set_keyboard("ru")?;
    desktop.copy("Лиса")?;
    let mut game = naming(&desktop)?;
    game.xdotool(&["keydown", LEFT_CONTROL, "key", KEY_V, "keyup", LEFT_CONTROL])?;
    game.wait_for_a_calm("Setup")?;
    assert_eq!(first_name(game)?, "Лиса");
    Ok(())
}

#[test]
fn alt_enter_does_not_roll_and_the_three_of_a_french_layout_chooses() -> Result {
    let desktop = Desktop::open(Size::USUAL)?;
    desktop.set_keyboard("fr")?;
    let mut game = launch(&desktop, "--player Red --pick --dice 3,5 --speed instant --json")?;
    game.event()?;
    for (key, states) in [("alt+Return", "Waiting"), ("Return", "Choosing")] {
        game.wait_for_a_calm("Playing Closed")?;
        game.key(key)?;
        game.wait_for_a_calm(&format!("Playing Closed {states}"))?;
    }
    game.key(KEY_3)?;
    assert_eq!(game.event()?["roll"], json!(3));
    assert_eq!(desktop.settings()?["fullscreen"], true);
    Ok(())
}
