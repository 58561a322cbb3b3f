//! `--team` and `--die 3`.

use serde_json::json;

use crate::harness::Home;

const TEAM: &str = "play --player Red --player Blue --board tiny.toml --team";

fn home() -> Home {
    Home::with("tiny.toml", "columns = 3\nrows = 3\nladders = [[4, 8]]\nsnakes = [[7, 1]]")
}

#[test]
fn a_counter_is_chosen_by_its_number_and_enter_takes_the_computers_choice() {
    let run = home().snl_fed(&format!("{TEAM} --dice 2,2,3,6"), "\n\n3\n1\n\n\n\n1\n");
    run.ok().says(&[
        "rolls before night",
        "Blue rolled 2.\n  1: ● Red on 2: to 4, ladder to 8\n  2: ■ Blue on 0: to 2\nWho goes? [1]",
        "type one of these numbers: 1, 2",
        "Blue rolled 2. Blue helps Red. 2 + 2 = 4.",
        "Who goes? [2]",
        "Red rolled 3. Red helps Blue. 0 + 3 = 3.",
    ]);
}

#[test]
fn a_short_day_gives_no_hint() {
    home().snl_fed(&format!("{TEAM} short"), "\n\n").ok().says(&["Who goes? \n"]);
}

#[test]
fn the_json_tells_the_day_whose_counter_moved_and_how_the_day_ended() {
    let events = home().snl(&format!("{TEAM} --dice 4,5,6,1 --auto --json")).json_lines();
    let day = events[0]["day"].as_u64().unwrap();
    let keys = ["player", "counter", "from", "to", "day_left"];
    let moves = Vec::from_iter(events[1..5].iter().map(|made| keys.map(|key| &made[key])));
    let expected = [
        [0, 0, 0, 8, day - 1],
        [1, 1, 0, 5, day - 2],
        [0, 1, 5, 9, day - 3],
        [1, 0, 8, 9, day - 4],
    ];
    assert_eq!(json!(moves), json!(expected));
    assert_eq!(events[5..], [json!({"event": "day-ended", "home": true})]);
}

#[test]
fn both_endings_count_as_a_game_with_awards_and_a_teams_win_is_counted_apart() {
    let (home, enters) = (home(), "\n".repeat(30));
    let night = home.snl_fed(&format!("{TEAM} short --dice 1,1,1,1,1,1,1"), &enters);
    night.ok().says(&["1 roll before night", "Night has come.", "!", "!", "The game took"]);
    assert!(!home.snl("history").stdout.contains("Team wins"));
    home.snl_fed(&format!("{TEAM} --dice 4,5,6,1"), &enters).ok().says(&["Everybody is home!"]);
    let rows = home.snl("history --json").json_lines();
    let counts =
        Vec::from_iter(rows.iter().map(|it| [&it["games"], &it["wins"], &it["team_wins"]]));
    assert_eq!(json!(counts), json!([[2, 0, 1], [2, 0, 1]]));
    home.snl("history").ok().says(&["Team wins", "Blue  0     2      1"]);
}

#[test]
fn a_team_save_resumes_at_its_choice() {
    let home = Home::with("data/save.json", include_str!("../formats/save-5-team.json"));
    assert_eq!(home.snl("games --json").json()["day_left"], 65);
    home.snl("games").ok().says(&["Red on 14, Blue on 0, 65 rolls before night"]);
    let events = home.snl_fed("play --resume --json", "1\n").json_lines();
    assert_eq!([&events[0]["day"], &events[0]["day_left"]], [66, 65]);
    assert_eq!([&events[1]["player"], &events[1]["counter"], &events[1]["to"]], [1, 0, 6]);
}

#[test]
fn a_stored_history_has_a_teams_win_a_nightfall_and_a_game_that_was_ended_early() {
    let home = Home::with("data/history.json", include_str!("../formats/history-3-endings.json"));
    let row = &home.snl("history --json").json_lines()[0];
    assert_eq!([&row["games"], &row["wins"], &row["team_wins"]], [3, 0, 1]);
}

#[test]
fn flags_that_do_not_go_together_are_refused_by_name() {
    let home =
        Home::with("walled.toml", "columns = 4\nrows = 3\nsnakes = [[5, 1], [6, 1], [7, 1]]");
    for (line, cause) in [
        ("play --team --finish exact", "--finish does not go with --team"),
        ("play --team long --entry one", "--entry does not go with --team"),
        ("play --team --sixes again", "--sixes does not go with --team"),
        ("play --team --bump", "--bump does not go with --team"),
        ("play --team --pick --die 3", "--pick does not go with --team"),
        ("play --die 3 --entry six", "--entry does not go with --die 3"),
        ("odds --die 3 --sixes three-home", "--sixes does not go with --die 3"),
        ("play --die 3 --dice 1,4", "--dice gives a 4"),
        ("play --die 4", "6, 3"),
        ("play --team off", "usual, long, short"),
        ("play --resume --team", "--team"),
        ("play --die 3 --board walled.toml", "cannot be finished"),
        ("odds --team", "not for --team"),
        ("simulate --games 9 --team", "not for --team"),
    ] {
        home.snl(line).refused(cause);
    }
}

#[test]
fn a_modes_own_rules_are_no_clash() {
    let line = "play --player Red --mode shuffle --team --die 3 --entry any --seed 1 --json";
    let rules = &Home::new().snl(line).json()["rules"];
    let found = ["finish", "jumps", "team", "die"].map(|rule| &rules[rule]);
    assert_eq!(json!(found), json!(["pass", "ladder-then-snake", "usual", 3]));
}

#[test]
fn a_real_small_die_is_asked_for_again_above_three() {
    let run = Home::new().snl_fed("play --player Red --die 3 --real-die", "4\n3\n");
    run.ok().says(&["from 1 to 3", "Red rolled 3."]);
}
