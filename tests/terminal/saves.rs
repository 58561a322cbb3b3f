//! Resuming, the history, and files that cannot be read or written.

use std::fs;

use serde_json::json;

use crate::harness::Home;

const NEW_GAME: &str = "play --player Red --player Blue --seed 1 --json";
const TO_THE_END: &str = "play --computer Red --computer Blue --dice 1,2,6,2,6,1,1,2,4,1,6,2,3";

#[test]
fn a_resumed_game_goes_on_exactly_as_an_unbroken_one() {
    let line = format!("{NEW_GAME} --mode shuffle --sixes three-home --bump --dice 6,6,6,2");
    let unbroken = Home::new().snl(&format!("{line} --auto")).json_lines();
    let home = Home::new();
    let before = home.snl_fed(&line, "\n\n").json_lines();
    let after = home.snl("play --resume --auto --json").json_lines();
    assert_eq!(after[0]["positions"], before[2]["positions"]);
    assert_eq!([&before[..], &after[1..]].concat(), unbroken);
}

#[test]
fn leaving_during_a_choice_does_not_roll_again() {
    let home = Home::new();
    home.snl_fed(&format!("{NEW_GAME} --pick --dice 2,4,6,6"), "\n").ok();
    let events = home.snl_fed("play --resume --json", "2\n").json_lines();
    assert_eq!((&events[1]["dice"], &events[1]["roll"]), (&json!([2, 4]), &json!(2)));
}

#[test]
fn a_save_outlives_its_board_file() {
    let home = Home::with("mine.toml", "rows = 3\nladders = [[2, 20]]");
    home.snl_fed(&format!("{NEW_GAME} --board mine.toml --dice 2"), "\n").ok();
    fs::remove_file(home.path("mine.toml")).unwrap();
    let start = home.snl("play --resume --json").json();
    assert_eq!((&start["ladders"], &start["positions"]), (&json!([[2, 20]]), &json!([20, 0])));
}

#[test]
fn a_game_displaced_by_a_new_one_is_listed_and_can_be_resumed() {
    let home = Home::new();
    home.snl_fed(&format!("{NEW_GAME} --dice 4"), "\n").ok();
    home.snl_fed("play --player Green --player Gold --dice 2", "\n").ok();
    home.snl("games").ok().says(&["1 ", "Green on 2", "2 ", "Classic", "Red on 14, Blue on 0"]);
    assert_eq!(home.snl("play --resume 2 --json").json()["positions"], json!([14, 0]));
}

#[test]
fn a_finished_game_goes_from_the_save_to_the_history() {
    let home = Home::new();
    home.snl(TO_THE_END).ok().says(&["Red wins!"]);
    home.snl("play --resume").refused("no saved game");
    home.snl("history").ok().says(&["Name  Wins  Games\nRed   1     1\nBlue  0     1\n"]);
}

#[test]
fn a_new_auto_game_writes_nothing() {
    let home = Home::new();
    home.snl(&format!("{NEW_GAME} --auto")).ok();
    assert!(!home.path("data").exists());
}

#[test]
fn files_that_are_damaged_or_newer_are_set_aside_and_never_overwritten() {
    let home = Home::new();
    for (contents, cause, suffix) in
        [("{\"version\":1,\"id", "damaged", ""), ("{\"version\":99}", "newer version", "-2")]
    {
        home.write("data/save.json", contents);
        home.write("data/history.json", contents);
        let run = home.snl(TO_THE_END).ok();
        assert_eq!(run.stderr.lines().filter(|line| line.contains(cause)).count(), 2, "{run:#?}");
        for name in ["save", "history"] {
            let kept = home.path(format!("data/set-aside/{name}{suffix}.json"));
            assert_eq!(fs::read_to_string(kept).unwrap(), contents);
        }
    }
}

#[test]
fn resuming_a_damaged_save_says_where_it_went() {
    let home = Home::with("data/save.json", "");
    let run = home.snl("play --resume");
    assert_eq!(run.status, Some(2));
    assert!(run.stderr.contains("damaged") && run.stderr.contains("set-aside"), "{run:#?}");
    assert_eq!(home.snl("games").ok().stderr, "", "once is enough");
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_the_game_goes_on() {
    let home = Home::with("data", "a file where the folder should be");
    let run = home.snl(TO_THE_END).ok().says(&["Red wins!"]);
    assert_eq!(run.stderr.lines().count(), 1, "{run:#?}");
    assert!(run.stderr.starts_with("warning: Cannot save"));
    assert!(!home.snl("play --player Red").ok().stdout.contains("is saved"));
}
