//! `snl odds`, `snl simulate` and `snl board new`.

use serde_json::{Value, json};

use crate::harness::Home;

#[track_caller]
fn assert_near(found: &Value, expected: f64, tolerance: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() <= tolerance, "{found} is not {expected}");
}

/// All that the distribution lists, with the chance that it leaves out.
fn total_chance(odds: &Value) -> Value {
    let chances = odds["distribution"].as_array().unwrap().iter().chain([&odds["beyond"]]);
    chances.map(|chance| chance.as_f64().unwrap()).sum::<f64>().into()
}

/// A home with `trap.toml`, a board that takes so many sixes in a row to finish.
fn home_with_trap(sixes: u16) -> Home {
    let heads = (1..6 * sixes).filter(|step| step % 6 != 0);
    let snakes: Vec<_> = heads.map(|step| [1 + step, 1]).collect();
    Home::with("trap.toml", format!("columns = 20\nrows = 20\nsnakes = {snakes:?}"))
}

#[test]
fn odds_as_json_have_every_key() {
    let odds = Home::new().snl("odds --players 2 --json").json();
    assert_near(&odds["mean_turns"], 39.225_122_308, 1e-8);
    assert_near(&odds["sd_turns"], 25.224_957_113, 1e-8);
    assert_near(&odds["win"][1], 0.492_088_406, 1e-8);
    assert_eq!([&odds["median_turns"], &odds["min_turns"]], [32, 7]);
    assert_eq!((&odds["exact"], odds.get("error")), (&json!(true), None));
    assert_eq!(odds["distribution"][5], 0.0);
    assert_near(&odds["beyond"], 0.0, 1e-11);
    assert_near(&total_chance(&odds), 1.0, 1e-12);
}

#[test]
fn odds_follow_the_rules_and_positions_given() {
    let home = Home::new();
    assert_near(&home.snl("odds --at 40,79,12 --json").json()["win"][1], 0.636_015_569, 1e-8);
    assert_near(&home.snl("odds --pick --json").json()["mean_turns"], 14.919_167_161, 1e-8);
    let duel = home.snl("odds --finish bounce --sixes again --bump --players 2 --json").json();
    assert_near(&duel["win"][0], 0.506_219_988, 1e-8);
}

#[test]
fn odds_in_words_have_a_chart() {
    Home::new().snl("odds --at 0,0").ok().says(&[
        "Classic",
        "39.2251",
        "25.2250",
        "32",
        "7",
        "each 2 turns",
        "█",
        "turn",
        "20",
        "40",
        "exact",
        "Player 1",
        "50.79%",
        "Player 2",
        "49.21%",
    ]);
    Home::new().snl("odds --at 99 --finish pass").ok().says(&["square 99", "100.0%", "turn", "1"]);
}

#[test]
fn an_estimate_is_labelled() {
    let (home, line) = (Home::new(), "odds --bump --finish pass --at 94,96,97");
    let odds = home.snl(&format!("{line} --json")).json();
    assert_eq!(odds["exact"], false);
    assert_near(&odds["error"], 0.0007, 0.0002);
    home.snl(line).ok().says(&["an estimate", "standard error"]);
}

#[test]
fn shuffle_odds_name_the_seed_that_repeats_them() {
    let home = Home::new();
    let first = home.snl("odds --mode shuffle --json").json();
    let again = home.snl(&format!("odds --mode shuffle --json --seed {}", first["seed"])).json();
    assert_eq!(first, again);
}

#[test]
fn a_slow_board_lists_its_whole_distribution_or_says_what_is_left() {
    for (sixes, beyond) in [(4, 0.0), (14, 1.0), (60, 1.0)] {
        let home = home_with_trap(sixes);
        let odds = home.snl("odds --board trap.toml --json").json();
        assert_near(&odds["beyond"], beyond, 1e-6);
        assert_near(&total_chance(&odds), 1.0, 1e-9);
        assert_eq!(odds["median_turns"].is_u64(), sixes < 60);
        let chart = home.snl("odds --board trap.toml").ok().says(&["█"]).stdout;
        assert!(chart.lines().all(|line| line.chars().count() <= 80), "{chart}");
    }
}

#[test]
fn positions_that_have_no_odds_are_refused() {
    let home = Home::new();
    home.snl("odds --at 3,101").refused("101 is off the board");
    home.snl("odds --at 100,3").refused("already won");
    home.snl("odds --at -1,3").refused("-1");
    home.snl("odds --at 1,x").refused("'x'");
    home.snl("odds --at 1,2,3,4,5").refused("1 to 4 players");
    home.snl("odds --players 3 --at 1,2").refused("--at gives 2 positions");
    home.snl("odds --players 0").refused("--players");
    home.snl("odds --players 5").refused("--players");

    let ladders = [1, 2, 3, 4, 5, 6].map(|foot| [foot, 50]);
    let snakes = [30, 31, 32, 33, 34, 35].map(|head| [head, 20]);
    home.write("wall.toml", format!("ladders = {ladders:?}\nsnakes = {snakes:?}"));
    home.snl("odds --board wall.toml --at 25").refused("never finish");
}

#[test]
fn a_simulation_has_one_answer_at_any_thread_count() {
    let home = Home::new();
    let run = |threads| {
        home.snl(&format!(
            "simulate --players 2 --games 200000 --seed 4 --json --threads {threads}"
        ))
    };
    assert_eq!(run(1).stderr, "", "a pipe gets no progress bar");
    let played = run(1).json();
    assert_eq!(played, run(5).json());
    assert_eq!(played["games"], 200_000);
    assert_near(&played["win"][0], 0.5079, 0.004);
    assert_near(
        &home.snl("simulate --games 200000 --seed 4 --json").json()["mean_turns"],
        39.2,
        0.2,
    );
}

#[test]
fn a_simulation_in_words_names_its_seed() {
    let run = Home::new().snl("simulate --games 2000 --players 3 --seed 8");
    run.ok().says(&["Classic, seed 8", "2,000", "mean turns", "Player 3"]);
}

#[test]
fn a_simulation_that_cannot_be_run_is_refused() {
    let home = home_with_trap(14);
    home.snl("simulate").refused("--games");
    home.snl("simulate --games 0").refused("at least one game");
    home.snl("simulate --games -5").refused("--games");
    home.snl("simulate --games 5 --threads 0").refused("--threads");
    home.snl("simulate --games 5 --board trap.toml").refused("too long");
}

#[test]
fn a_new_board_is_a_board_file_of_the_length_asked_for() {
    let home = Home::new();
    home.write(
        "new.toml",
        home.snl("board new --columns 8 --rows 7 --turns 30 --seed 2").ok().stdout,
    );
    assert_near(&home.snl("odds --board new.toml --json").json()["mean_turns"], 30.0, 0.6);
    assert_eq!(home.snl("board show --board new.toml --json").json()["cells"], 56);
}

#[test]
fn a_new_board_opens_with_the_command_that_makes_it_again() {
    let home = Home::new();
    let file = home.snl("board new").ok().stdout;
    let command = file.lines().next().unwrap().strip_prefix("# snl ").unwrap();
    assert_eq!(home.snl(command).ok().stdout, file);
}

#[test]
fn a_board_that_cannot_be_made_is_refused() {
    let home = Home::new();
    home.snl("board new --columns 3 --rows 3 --turns 500").refused("out of reach");
    home.snl("board new --columns 3 --rows 2").refused("at least 7 squares");
    home.snl("board new --columns 21").refused("3 to 20 columns");
    for turns in ["0", "-4", "nan", "inf", "many"] {
        home.snl(&format!("board new --turns {turns}")).refused("above 0");
    }
}
