//! Copies that are killed, interrupted, or run at the same time.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Child;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::harness::Home;

/// Lets a game roll at full speed, kills it `delay` after its first line, and gives its events.
fn killed_after(delay: Duration, mut game: Child) -> Vec<Value> {
    let mut stdout = BufReader::new(game.stdout.take().unwrap());
    let mut shown = String::new();
    stdout.read_line(&mut shown).unwrap();
    game.stdin.as_mut().unwrap().write_all(&[b'\n'; 1000]).unwrap();
    std::thread::sleep(delay);
    game.kill().unwrap();
    stdout.read_to_string(&mut shown).unwrap();
    let questions = game.wait_with_output().unwrap().stderr;
    assert!(!String::from_utf8_lossy(&questions).contains("warning"));
    shown.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn total_wins(home: &Home) -> u64 {
    home.snl("history --json").json_lines().iter().map(|row| row["wins"].as_u64().unwrap()).sum()
}

#[test]
fn after_200_kills_at_random_moments_every_resume_has_every_roll_that_was_shown() {
    let home = Home::new();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let (mut kills, mut games) = (0, 0);
    while kills < 200 {
        let new_game = format!("play --player Red --player Blue --seed {games} --json");
        let unbroken = home.snl(&format!("{new_game} --auto")).json_lines();
        let (mut line, mut rolls_saved) = (new_game.as_str(), 0);
        loop {
            let delay = Duration::from_micros(random.random_range(0..10_000));
            let shown = killed_after(delay, home.command(line).spawn().unwrap());
            assert_eq!(shown[0]["positions"], unbroken[rolls_saved]["positions"]);
            assert_eq!(shown[1..], unbroken[rolls_saved + 1..][..shown.len() - 1]);
            let rolls_shown = rolls_saved + shown.len() - 1;
            kills += usize::from(shown.last() != unbroken.last());

            let unfinished = home.snl("games --json").json_lines();
            let [saved] = &unfinished[..] else {
                assert!(unfinished.is_empty() && rolls_shown + 3 >= unbroken.len());
                break;
            };
            rolls_saved = saved["rolls"].as_u64().unwrap() as usize;
            assert!((rolls_shown..=rolls_shown + 1).contains(&rolls_saved));
            line = "play --resume --json";
        }
        games += 1;
        assert_eq!(total_wins(&home), games);
    }
}

#[test]
fn copies_at_once_lose_no_game_finished_or_not() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for seed in 0..4 {
            let home = &home;
            let to_the_end = format!("play --computer Red --computer Blue --seed {seed}");
            scope.spawn(move || assert_eq!(home.snl(&to_the_end).ok().stderr, ""));
            let to_leave = format!("play --player Red --player Blue --seed {seed}");
            scope.spawn(move || {
                assert_eq!(home.snl_fed(&to_leave, &"\n".repeat(12)).ok().stderr, "")
            });
        }
    });
    assert_eq!(total_wins(&home), 4);
    let unfinished = home.snl("games --json").json_lines();
    assert_eq!(unfinished.iter().map(|game| &game["rolls"]).collect::<Vec<_>>(), [12; 4]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_cleanly_and_says_how_to_go_on() {
    let home = Home::new();
    let mut game = home.command("play --player Red").spawn().unwrap();
    // Held open, so that it is the signal that ends the game and not the end of input.
    let _stdin = game.stdin.take();
    let mut stdout = BufReader::new(game.stdout.take().unwrap()).split(b'.');
    assert!(stdout.any(|sentence| sentence.unwrap().ends_with(b"Press Enter to roll")));
    let interrupt = format!("kill -INT {}", game.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    let output = game.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert!(String::from_utf8(output.stderr).unwrap().contains("snl play --resume"));
}
