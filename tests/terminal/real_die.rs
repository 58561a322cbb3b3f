//! `snl play --real-die`.

use serde_json::{Value, json};

use crate::harness::{Home, Run};

/// One key of each move.
fn of_moves(run: Run, key: &str) -> Value {
    run.json_lines().iter().filter(|it| it["event"] == "move").map(|it| it[key].clone()).collect()
}

#[test]
fn each_line_is_a_persons_roll_and_the_computer_rolls_the_games_die() {
    let run = Home::new().snl_fed("play --player Red --real-die --dice 2,3 --json", "4\n 6 \r\n");
    assert_eq!(of_moves(run, "roll"), json!([4, 2, 6, 3]));
}

#[test]
fn what_no_die_shows_is_asked_for_again() {
    let input = "7\n\n0\nsix\n2 3\n5\n";
    let run = Home::new().snl_fed("play --player Red --player Blue --real-die", input).ok();
    assert_eq!(run.stdout.matches("from 1 to 6").count(), 5);
    run.says(&["Red's turn. What did you roll?", "Red rolled 5.", "Blue's turn"]);
}

#[test]
fn a_roll_may_be_typed_in_the_digits_of_any_script() {
    let line = "play --player Red --player Blue --real-die --json";
    let run = Home::new().snl_fed(line, "٣\n۵\n२\n৬\n１\n𝟜\n٧\n²\n");
    assert_eq!(of_moves(run, "roll"), json!([3, 5, 2, 6, 1, 4]));
}

#[test]
fn two_dice_come_on_one_line_or_on_two() {
    let line = "play --player Red --player Blue --real-die --pick --json";
    let run = Home::new().snl_fed(line, "2 3\n2\n5\n9\n6\n5\n1 2 3\n3,3\n26\n\n");
    assert_eq!(of_moves(run, "dice"), json!([[2, 3], [5, 6], [3, 3], [2, 6]]));
}

#[test]
fn a_saved_game_remembers_its_real_die_and_can_be_given_one() {
    let home = Home::new();
    home.snl_fed("play --player Red --player Blue --dice 2,1,1", "\n").ok();
    assert_eq!(of_moves(home.snl_fed("play --resume --real-die --json", "3\n"), "to"), json!([3]));
    let events = home.snl_fed("play --resume --json", "5\n").json_lines();
    assert_eq!((&events[0]["real_die"], &events[1]["to"]), (&json!(true), &json!(7)));
}

#[test]
fn a_real_die_does_not_go_with_auto() {
    Home::new().snl("play --real-die --auto").refused("--auto");
}
