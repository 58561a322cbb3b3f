//! Locks, pipes and streams that fail.

use std::fs::File;
use std::io::{BufRead, BufReader};

use crate::harness::Home;

#[test]
fn a_whole_game_under_another_programs_lock_gives_one_warning_and_its_win_is_counted() {
    let home = Home::with("data/.lock", "");
    let lock = File::open(home.path("data/.lock")).unwrap();
    lock.lock().unwrap();
    let run = home.snl("play --computer Red --computer Blue --seed 1").ok().says(&["wins!"]);
    assert!(run.stderr.lines().count() == 1 && run.stderr.contains(".lock"), "{run:#?}");
    lock.unlock().unwrap();
    assert_eq!(home.snl("history --json").json_lines()[0]["wins"], 1);
    home.snl("play --resume").refused("no saved game");
}

#[test]
fn a_game_that_waits_for_its_player_does_not_hold_the_lock() {
    let home = Home::new();
    let mut game = home.command("play --player Red").spawn().unwrap();
    let mut stdout = BufReader::new(game.stdout.take().unwrap()).split(b'.');
    assert!(stdout.any(|sentence| sentence.unwrap().ends_with(b"Press Enter to roll")));
    File::open(home.path("data/.lock")).unwrap().try_lock().unwrap();
    assert!(game.wait().unwrap().success());
}

#[test]
fn a_board_can_be_piped_to_the_command_line() {
    let run = Home::new().snl_fed("board show --json --board /dev/stdin", "rows = 3\nladders = []");
    assert_eq!(run.json()["cells"], 30);
}

#[test]
fn an_absurd_number_of_turns_is_refused_in_few_words() {
    Home::new().snl("board new --turns 1e300").refused("a mean of 1e300 turns");
}

#[test]
fn a_folder_that_cannot_be_made_is_refused_in_plain_words() {
    let home = Home::with("taken", "");
    home.snl("man taken").refused("taken: a file is in the way of a folder\n");
}

#[cfg(target_os = "linux")]
#[test]
fn output_to_a_full_disk_fails_in_plain_words() {
    let (home, full) = (Home::new(), File::options().write(true).open("/dev/full").unwrap());
    let run = crate::harness::Run::of(home.command("board show").stdout(full), "");
    assert_eq!((run.status, run.stderr.as_str()), (Some(1), "error: the disk is full\n"));
}
