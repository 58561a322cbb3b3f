//! The functions and fields of `odds`.

use std::num::NonZeroUsize;

use snakes_and_ladders::odds::{Odds, OddsError, Simulated, Simulation};
use snakes_and_ladders::rules::{Board, Cell, Rules};

const _: fn(&Board, &Rules, &[Cell]) -> Result<Odds, OddsError> = Odds::new;
const _: fn(&Odds) -> f64 = Odds::mean_turns;
const _: fn(&Odds) -> f64 = Odds::sd_turns;
const _: fn(&Odds) -> f64 = Odds::median_turns;
const _: fn(&Odds) -> u32 = Odds::min_turns;
const _: fn(&Odds) -> &[f64] = Odds::win;
const _: fn(&Odds) -> Option<f64> = Odds::win_error;

fn _odds_list_their_chances(odds: &Odds) -> impl Iterator<Item = f64> + Send + Sync + Unpin {
    Odds::distribution(odds)
}

const _: fn(&Board, &Rules, usize) -> Result<Simulation, OddsError> = Simulation::new;
const _: fn(Simulation, NonZeroUsize) -> Simulation = Simulation::with_threads;
const _: fn(Simulated) -> (u64, f64, Vec<f64>) =
    |Simulated { games, mean_turns, win, .. }| (games, mean_turns, win);

fn _simulations_report_to_any_function<P: Fn(u64) + Sync>() {
    let _: fn(&Simulation, u64, u64, P) -> Result<Simulated, OddsError> = Simulation::run;
}
