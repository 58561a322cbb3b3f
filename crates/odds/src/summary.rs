//! The odds of one position, in full.

use rules::{Board, Cell, Rules};

use super::OddsError;
use super::curve::{Curve, Race};
use super::forecast::forecast;
use super::model::{Method, Model, check_race};
use super::playout::Playout;
use super::table::{State, Table};

/// An estimate plays this many games, or as many as fit in the rolls.
const SAMPLE_GAMES: u64 = 500_000;
const SAMPLE_ROLLS: u64 = 100_000_000;
/// With fewer games than this, even the standard error would be a guess.
const FEWEST_GAMES: u64 = 30;

/// How many turns the player to roll would need alone on the board, and everybody's chance to win.
///
/// Under `pick` a player chooses for the best chance to win against one rival, and otherwise for
/// the fewest turns.
#[derive(Clone, Debug)]
pub struct Odds {
    pub mean_turns: f64,
    /// The standard deviation of the number of turns.
    pub sd_turns: f64,
    /// The fewest turns that will do.
    pub min_turns: u32,
    /// Each player's chance to win, in the order of the positions.
    pub win: Vec<f64>,
    /// The standard error of [`Self::win`] where that is an estimate, as it is for three or more
    /// players who bump. `None` where it is exact.
    pub win_error: Option<f64>,
    curve: Curve,
}

impl Odds {
    /// Works out the odds for players on `positions`, in the order of play from the one to roll.
    pub fn new(board: &Board, rules: &Rules, positions: &[Cell]) -> Result<Self, OddsError> {
        let players = positions.len();
        check_race(rules, players)?;
        let model = Model::new(Table::new(board, rules, positions)?, rules).for_players(players);
        let Model { table, solo, .. } = &model;
        let states: Vec<State> = positions.iter().map(|&cell| table.state(cell, 0)).collect();
        let mut curves = forecast(solo, &states);
        let (win, win_error) = match model.method(players) {
            Method::Race => (Race::new(&curves.iter().collect::<Vec<_>>()).win, None),
            Method::Duel(duel) => (duel.win(table, states[0], states[1]).into(), None),
            Method::Sample => {
                let tally = Playout::sample(&model, &states, SAMPLE_GAMES, SAMPLE_ROLLS).tally;
                if tally.games() < FEWEST_GAMES {
                    return Err(OddsError::TooLong);
                }
                (tally.shares(players), Some(tally.standard_error()))
            }
        };
        Ok(Self {
            mean_turns: solo.means[states[0]],
            sd_turns: solo.deviation(states[0]),
            min_turns: solo.chain.fewest_turns(states[0]),
            curve: curves.swap_remove(0),
            win,
            win_error,
        })
    }

    /// The first turn by which half of all games are over: a whole number, but on some boards too
    /// great for a `u64`.
    pub fn median_turns(&self) -> f64 {
        self.turns_to_end(0.5)
    }

    /// The chance to finish on turn 1, 2, 3 and so on, until less than 10⁻¹² is left.
    ///
    /// That takes some 30 times the mean, so on a very slow board take only what you need.
    pub fn distribution(&self) -> impl Iterator<Item = f64> {
        self.curve.chances()
    }

    /// The first turn by which `share` of all games are over.
    pub fn turns_to_end(&self, share: f64) -> f64 {
        self.curve.quantile(share)
    }

    /// The chance of needing more than `turns` turns.
    pub fn chance_beyond(&self, turns: f64) -> f64 {
        self.curve.chance_beyond(turns)
    }
}
