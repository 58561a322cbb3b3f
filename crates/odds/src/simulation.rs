//! Simulates many games on many threads. A seed always gives the same result.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use rules::{Board, MAX_SEATS, Rules};

use super::OddsError;
use super::fast_simulator::FastSimulator;
use super::model::{Model, check_race};
use super::playout::{Playout, Tally, generator};
use super::table::{HOME, Table};

/// A board whose mean game is longer than this is refused at once.
const MAX_MEAN_TURNS: f64 = 1e7;
/// Bumping can keep a game from ever ending, so one that gets this far is given up.
const MAX_ROLLS: u64 = 500_000_000;
/// Games are dealt to threads in batches of about this many turns, each with dice of its own.
const BATCH_TURNS: f64 = 1e6;
const BATCH_GAMES: std::ops::RangeInclusive<u64> = 4..=16_384;

/// Games from the start, ready to be played. Under `pick` everybody chooses as well as can be.
#[derive(Debug)]
pub struct Simulation {
    model: Model,
    /// The fast simulator, present when the players do not affect one another.
    fast_simulator: Option<FastSimulator>,
    players: usize,
    threads: NonZeroUsize,
}

/// What a simulation found.
#[derive(Clone, Debug, PartialEq)]
pub struct Simulated {
    /// How many games were played.
    pub games: u64,
    /// The mean number of turns that the winner took.
    pub mean_turns: f64,
    /// The share of the games that each player won, in the order of play.
    pub win: Vec<f64>,
}

impl Simulation {
    /// Prepares games between `players` players, to be played on every core.
    pub fn new(board: &Board, rules: &Rules, players: usize) -> Result<Self, OddsError> {
        check_race(rules, players)?;
        let model = Model::new(Table::new(board, rules, &[])?, rules);
        if model.solo.means[HOME] > MAX_MEAN_TURNS {
            return Err(OddsError::TooLong);
        }
        let model = if rules.pick { model.for_players(players) } else { model };
        let fast_simulator = (!model.interacts(players)).then(|| FastSimulator::new(&model));
        let threads = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Ok(Self { model, fast_simulator, players, threads })
    }

    /// Uses at most this many threads. The answer stays the same.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Plays `games` games. Every few milliseconds `progress` is told how many more are done.
    pub fn run(
        &self,
        games: u64,
        seed: u64,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Simulated, OddsError> {
        if games == 0 {
            return Err(OddsError::NoGames);
        }
        let size = (BATCH_TURNS / self.model.solo.means[HOME]) as u64;
        let size = size.clamp(*BATCH_GAMES.start(), *BATCH_GAMES.end());
        let batches = games.div_ceil(size);
        let dealt = AtomicU64::new(0);
        let work = || {
            let mut total = Tally::default();
            loop {
                let batch = dealt.fetch_add(1, Ordering::Relaxed);
                if batch >= batches {
                    return Some(total);
                }
                let Some(tally) = self.play_batch(seed, batch, size.min(games - batch * size))
                else {
                    dealt.store(batches, Ordering::Relaxed);
                    return None;
                };
                progress(tally.games());
                total = total.merge(tally);
            }
        };
        let total = thread::scope(|scope| {
            // If the system has no more threads to give, those that did start do all the work.
            let others: Vec<_> = (1..batches.min(self.threads.get() as u64))
                .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
                .collect();
            let own = work();
            let mut others =
                others.into_iter().map(|it| it.join().unwrap_or_else(|panic| resume_unwind(panic)));
            others.try_fold(own?, |total, tally| Some(total.merge(tally?)))
        });
        let total = total.ok_or(OddsError::TooLong)?;
        let games = total.games();
        let mean_turns = total.turns as f64 / games as f64;
        Ok(Simulated { games, mean_turns, win: total.shares(self.players) })
    }

    fn play_batch(&self, seed: u64, batch: u64, games: u64) -> Option<Tally> {
        let mut generator = generator(seed, batch);
        if let Some(fast_simulator) = &self.fast_simulator {
            return Some(fast_simulator.play(&mut generator, self.players, games as usize));
        }
        let mut playout = Playout::new(&self.model, generator);
        let start = &[HOME; MAX_SEATS][..self.players];
        (0..games).all(|_| playout.play(start, MAX_ROLLS)).then_some(playout.tally)
    }
}
