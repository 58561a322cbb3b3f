//! `snl board list` and `snl board show`, and finding the board that `--board` names.

use serde_json::json;

use crate::harness::{Home, Run};

const TINY: &str =
    "name = 'Our Tiny'\ncolumns = 3\nrows = 3\nladders = [[2, 7]]\nsnakes = [[8, 1]]";

#[test]
fn a_board_is_drawn_from_the_bottom_left_and_winds_upwards() {
    let home = Home::with("tiny.toml", TINY);
    let expected = "\
Our Tiny: 9 squares
┌──────┬──────┬──────┐
│   7  │   8  │   9  │
│      │  ▼1  │ WIN  │
├──────┼──────┼──────┤
│   6  │   5  │   4  │
│      │      │      │
├──────┼──────┼──────┤
│   1  │   2  │   3  │
│      │  ▲7  │      │
└──────┴──────┴──────┘
▲ Ladders: 2 to 7
▼ Snakes:  8 to 1
";
    assert_eq!(home.snl("board show --board tiny.toml").ok().stdout, expected);
}

#[test]
fn in_colour_every_built_in_board_fits_80_columns() {
    for (board, rows) in
        [("classic", 10), ("bunny-hop", 7), ("star-voyage", 9), ("jungle-trek", 12)]
    {
        let home = Home::new();
        let mut command = home.command(&format!("board show --board {board}"));
        let run = Run::of(command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"), "").ok();
        assert_eq!(
            run.stdout.lines().filter(|line| line.contains("\u{1b}[48;5;")).count(),
            2 * rows
        );
        let text = anstream::adapter::strip_str(&run.stdout).to_string();
        assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
    }
}

#[test]
fn show_gives_the_board_that_the_same_seed_plays_on() {
    let home = Home::new();
    let shown = home.snl("board show --mode shuffle --seed 5 --json").json();
    let start = home.snl("play --player Red --mode shuffle --seed 5 --json").json();
    assert_eq!((&shown["ladders"], &shown["snakes"]), (&start["ladders"], &start["snakes"]));
    assert_eq!((&shown["cells"], &shown["seed"]), (&json!(100), &json!(5)));
}

#[test]
fn a_board_in_the_folder_answers_to_its_file_and_to_its_name() {
    let home = Home::with("data/boards/small.TOML.txt", TINY);
    for wanted in ["small", "Small", "small.TOML.txt", "our tiny"] {
        assert_eq!(home.run(&["board", "show", "--json", "--board", wanted]).json()["cells"], 9);
    }
}

#[test]
fn a_bad_file_in_the_folder_does_not_stop_the_others() {
    let home = Home::with("data/boards/a.toml", "\nladers = []");
    home.write("data/boards/b.toml", TINY);
    home.write("data/boards/._b.toml", [0, 5, 22, 7]);
    let run =
        home.snl("board list").ok().says(&["classic", "bunny-hop", "jungle-trek", "Our Tiny"]);
    assert_eq!(run.stderr.lines().count(), 1);
    assert!(run.stderr.contains("a.toml:2: unknown key"), "{run:#?}");
    home.snl("board show --board a").refused("a.toml:2: unknown key");
}

#[test]
fn an_unplayable_board_is_refused_before_any_question() {
    let home =
        Home::with("wall.toml", "snakes = [[94, 1], [95, 1], [96, 1], [97, 1], [98, 1], [99, 1]]");
    home.snl("play --board wall.toml").refused("wall.toml:1: the board cannot be finished");
}

#[test]
fn a_file_over_one_megabyte_is_refused() {
    let home = Home::with("big.toml", format!("{TINY}\n#{}", " ".repeat(1_000_000)));
    home.snl("board show --board big.toml").refused("over 1 MB");
}

#[test]
fn a_missing_picture_is_only_a_warning() {
    let home = Home::with("tiny.toml", format!("{TINY}\npicture = 'gone.jpg'"));
    let run = home.snl("board show --board tiny.toml").ok();
    assert!(run.stderr.contains("gone.jpg: there is no such file"), "{run:#?}");
}
