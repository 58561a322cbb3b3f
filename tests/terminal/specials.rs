//! Boards with special squares, words and a short top row.

use serde_json::json;

use crate::harness::Home;

const TWO: &str = "play --board fancy.toml --player Red --player Blue --seed 1";

fn home() -> Home {
    Home::with("fancy.toml", include_str!("../formats/board-3.toml"))
}

#[test]
fn the_game_says_what_each_square_does() {
    home().snl_fed(&format!("{TWO} --dice 6,5,2,4,2,4"), &"\n".repeat(6)).ok().says(&[
        "Miss a turn",
        "because",
        "Red misses a turn",
        "Blue rolls again",
    ]);
}

#[test]
fn a_turn_that_is_owed_is_still_missed_after_a_resume() {
    let home = home();
    let start = &home.snl_fed(&format!("{TWO} --dice 6,1,3 --json"), "\n").json_lines()[0];
    assert_eq!(
        (&start["cells"], &start["miss_turn"], &start["roll_again"]),
        (&json!(27), &json!([6, 22]), &json!([7, 12, 26]))
    );
    let events = home.snl_fed("play --resume --json", "\n\n").json_lines();
    assert_eq!(events[2], json!({"event": "missed", "player": 0}));
    assert_eq!([&events[1]["player"], &events[3]["player"]], [1, 1]);
}

#[test]
fn what_show_prints_as_json_is_itself_a_board() {
    let home = home();
    for board in ["fancy.toml", "jungle-trek", "coral-reef"] {
        let shown = home.snl(&format!("board show --board {board} --json")).json();
        home.write("shown.json", shown.to_string());
        assert_eq!(home.snl("board show --board shown.json --json").json(), shown);
    }
}

#[test]
fn a_plain_boards_json_has_no_new_keys() {
    let shown = Home::new().snl("board show --json").json();
    assert!(
        ["miss_turn", "roll_again", "words"].iter().all(|key| shown.get(key).is_none()),
        "{shown}"
    );
}
