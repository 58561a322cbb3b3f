//! Tests of the odds, one file a subject.

mod exact;
mod generate;
mod oracle;
mod simulation;
mod slow_boards;
mod small_die;
mod specials;
mod story;

use rules::testing::*;
use rules::*;

use super::*;

/// Rules as "finish=bounce,bump", naming those that differ from the usual ones.
fn rules(text: &str) -> Rules {
    let settings = text.split(',').filter(|&it| it != "usual").map(|it| match it.split_once('=') {
        Some((rule, value)) => (rule.to_owned(), value.into()),
        None => (it.to_owned(), true.into()),
    });
    serde_json::from_value(serde_json::Value::Object(settings.collect())).unwrap()
}

fn odds(board: &Board, named_rules: &str, at: &[Cell]) -> Odds {
    Odds::new(board, &rules(named_rules), at).unwrap()
}

fn simulate(board: &Board, rules: &Rules, players: usize, games: u64) -> Simulated {
    Simulation::new(board, rules, players).unwrap().run(games, 1, |_| {}).unwrap()
}

fn empty() -> Board {
    board(10, 10, &[], &[])
}

/// A board with a trap for each `(floor, gates)`. A gate is five snakes in a row that lead to the
/// floor, so leaving a trap takes as many sixes in a row as it has gates.
fn traps(side: u16, traps: &[(Cell, Cell)]) -> Board {
    let snakes = traps.iter().flat_map(|&(floor, gates)| {
        (1..6 * gates).filter(|step| step % 6 != 0).map(move |step| [floor + step, floor])
    });
    board(side, side, &[], &snakes.collect::<Vec<_>>())
}

/// Every first roll ends on 50, so that with `bump` each player sends the other home for ever.
fn funnel() -> Board {
    board(10, 10, &[1, 2, 3, 4, 5, 6].map(|foot| [foot, 50]), &[])
}

/// Plays to the end through [`Game`] itself, with the oracle's choices.
fn finish(mut game: Game, oracle: &Oracle) -> Game {
    while !game.is_over() {
        if let Rolled::Choice(_) = game.roll().unwrap() {
            game.choose(oracle.choose(&game)).unwrap();
        }
    }
    game
}

fn new_game(board: &Board, rules: Rules, players: usize, seed: u64) -> Game {
    let seats = vec![Seat::person("").unwrap(); players];
    Game::new(board.clone(), rules, seats, Dice::new(seed)).unwrap()
}

fn oracle_for(game: &Game) -> Oracle {
    Oracle::new(game.board(), game.rules(), game.seats().len())
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} ± {tolerance}");
}

#[track_caller]
fn assert_all_near(found: &[f64], expected: &[f64], tolerance: f64) {
    let is_near = found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(
        is_near && found.len() == expected.len(),
        "{found:?} is not {expected:?} ± {tolerance}"
    );
}
