//! `--play-on`, awards and stickers.

use serde_json::json;

use crate::harness::Home;

/// B wins with the second roll, and A follows with the fourth.
const GAME: &str =
    "play --board tiny.toml --player A --player B --player C --dice 3,2,1,6 --seed 9";

fn home() -> Home {
    Home::with("tiny.toml", "columns = 3\nrows = 3\nladders = [[2, 9]]")
}

#[test]
fn playing_on_tells_the_win_once_and_then_every_other_place() {
    let events = home().snl(&format!("{GAME} --play-on --auto --json")).json_lines();
    let kinds: Vec<_> = events.iter().map(|event| &event["event"]).collect();
    assert_eq!(kinds, ["start", "move", "move", "won", "move", "move", "finished", "finished"]);
    let finished = |player, place| json!({"event": "finished", "player": player, "place": place});
    assert_eq!(events[6..], [finished(0, 2), finished(2, 3)]);
}

#[test]
fn a_game_left_before_or_after_its_win_is_resumed_to_the_last_place() {
    let line = format!("{GAME} --play-on --json");
    let unbroken = home().snl(&format!("{line} --auto")).json_lines();
    for rolls in 1..=3 {
        let home = home();
        let before = home.snl_fed(&line, &"\n".repeat(rolls)).json_lines();
        assert_eq!(home.snl("games --json").json()["rolls"], rolls);
        let after = home.snl("play --resume --auto --json").json_lines();
        assert_eq!(after[0]["finishers"], if rolls > 1 { json!([1]) } else { json!(null) });
        assert_eq!([&before[..], &after[1..]].concat(), unbroken);
        assert!(home.snl("history --json").json_lines().iter().all(|row| row["games"] == 1));
    }
}

#[test]
fn the_second_of_two_plays_on_alone_and_is_not_told_to_roll_again() {
    let line = "play --board tiny.toml --player A --player B --dice 2,3,6 --play-on --auto";
    let run = home().snl(line).ok().says(&["A wins!", "B plays on.", "B is second!"]);
    assert!(!run.stdout.contains("rolls again"));
}

#[test]
fn a_won_game_of_two_that_was_saved_with_play_on_but_not_played_on_stays_over() {
    let home = Home::with("data/save.json", include_str!("../formats/save-4-won.json"));
    home.snl("play --resume").refused("no saved game");
    assert_eq!(home.snl("history --json").json_lines()[0]["wins"], 1);
}

#[test]
fn a_pipe_is_not_asked_whether_to_play_on() {
    let run = home().snl_fed(GAME, "\n\ny\n\n\n").ok().says(&["B wins!"]);
    assert!(!run.stdout.contains("Keep playing") && !run.stdout.contains("C rolled"));
}

#[test]
fn everybody_ends_with_a_place_and_an_award_that_is_kept_as_a_sticker() {
    let home = home();
    home.snl_fed(&format!("{GAME} --play-on"), "\n\n\n\n").ok().says(&[
        "B wins!",
        "A is second!",
        "C is third!",
        "1st ■ B: Sky Climber! Up 7 squares at once.",
        "2nd ● A: ",
        "3rd ◆ C: Good Sport!",
    ]);
    home.snl("history").ok().says(&["B's stickers: Sky Climber"]);
    assert_eq!(
        home.snl("history --json").json_lines()[0],
        json!({"name": "B", "wins": 1, "games": 1, "stickers": {"longest-climb": 1}, "counter": "frog"})
    );
}
