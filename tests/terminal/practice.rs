//! A question every turn, and `snl progress`.

use serde_json::{Value, json};

use crate::harness::Home;

/// Answers "yes" to each question and rolls, for so many turns.
fn play(home: &Home, flags: &str, turns: usize) -> Vec<Value> {
    let line = format!("play {flags} --questions quiz.csv --ask turn --json");
    home.snl_fed(&line, &"yes\n\n".repeat(turns)).json_lines()
}

#[test]
fn five_right_answers_save_a_player_from_a_snake() {
    let home = Home::with("quiz.csv", "Wet?,yes,no");
    home.write("tiny.toml", "columns = 5\nrows = 5\nladders = []\nsnakes = [[10, 1]]");
    let events = play(&home, "--player Red --board tiny.toml --dice 2,1,2,1,2,1,2,1,2,1", 5);
    let kinds = Vec::from_iter(events.iter().map(|it| it["event"].as_str().unwrap()));
    assert_eq!(kinds[..5], ["start", "question", "answered", "move", "move"]);
    let saved = Vec::from_iter(events.iter().filter(|it| it["charm"] == true));
    assert!(matches!(saved[..], [only] if only["to"] == 10 && only["jumps"] == json!([])));
}

#[test]
fn progress_has_a_row_for_each_player_and_question_and_survives_a_backup_once() {
    let home = Home::with("quiz.csv", "Question,Answer,Wrong\nWet?,yes,no\n=DRY(),no,yes");
    play(&home, "--player =1+1 --player Blue --dice 2,2,1,1", 4);
    let rows = home.snl("progress --json --player BLUE").json_lines();
    let row = |question, right, wrong| json!({"player": "Blue", "question": question, "right": right, "wrong": wrong});
    assert_eq!(rows, [row("=DRY()", 0, 1), row("Wet?", 1, 0)]);
    home.snl("progress --csv")
        .ok()
        .says(&["player,question,right,wrong", "\n'=1+1,'=DRY(),0,1,missed"]);
    home.snl("progress").ok().says(&[
        "Blue",
        "Known: 0, learning: 1, missed: 1",
        "Finds hard",
        "=DRY()",
    ]);
    home.snl("progress --player Gold").refused("no player called Gold");

    home.snl("backup all.snlbackup").ok();
    let (other, backup) = (Home::new(), home.path("all.snlbackup"));
    let restore = || other.run(&["restore", backup.to_str().unwrap(), "--json"]).json();
    assert!(restore()["answers"] == 4 && restore()["answers"] == 0);
    assert_eq!(other.snl("progress --json --player blue").json_lines(), rows);
}

#[test]
fn a_miss_is_shown_why() {
    let run = Home::new()
        .snl_fed("play --player Red --questions divide-3 --ask turn", &"a\n\n".repeat(25));
    run.ok().says(&["Red, answer for a star!", " ÷ 3", "Good try!", "● ● ●  3"]);
}

#[test]
fn built_in_sets_are_listed_and_a_table_that_there_is_not_is_named() {
    let rows = Home::new().snl("questions minus-10+times-2,5 --json").json_lines();
    assert_eq!((rows.len(), &rows[0]["question"]), (45 + 24, &json!("2 − 1")));
    Home::new().snl("play --questions dots+times-13").refused("times-13 is not one of");
}
