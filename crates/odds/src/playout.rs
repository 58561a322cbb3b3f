//! Plays games roll by roll, with every counter on the board at once.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use rules::MAX_SEATS;

use super::model::Model;
use super::table::{State, Then};

/// The bytes below this stand for two dice, each pair equally often; the others are thrown away.
pub(crate) const EVEN_PAIRS: u8 = 7 * 36;

/// The random numbers of one batch of games, which share nothing with any real game's dice.
pub(crate) fn generator(seed: u64, batch: u64) -> ChaCha8Rng {
    let mut key = *b"........simulated games of a run";
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut generator = ChaCha8Rng::from_seed(key);
    generator.set_stream(batch);
    generator
}

/// The three lowest digits of `byte` in base six: faces, counted from 0.
pub(crate) fn faces(byte: u8) -> [usize; 3] {
    [byte % 6, byte / 6 % 6, byte / 36 % 6].map(usize::from)
}

/// What happened in some games. Whole numbers, so that the order of adding cannot matter.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub wins: [u64; MAX_SEATS],
    /// The turns that the winners took.
    pub turns: u64,
}

impl Tally {
    pub fn record(&mut self, winner: usize, turns: u64) {
        self.wins[winner] += 1;
        self.turns += turns;
    }

    pub fn merge(self, other: Self) -> Self {
        let wins = std::array::from_fn(|player| self.wins[player] + other.wins[player]);
        Self { wins, turns: self.turns + other.turns }
    }

    pub fn games(&self) -> u64 {
        self.wins.iter().sum()
    }

    /// The share of the games that each of `players` won.
    pub fn shares(&self, players: usize) -> Vec<f64> {
        self.wins[..players].iter().map(|&wins| wins as f64 / self.games() as f64).collect()
    }

    /// The greatest standard error of a share. A win and a loss are added, so that it is never 0.
    pub fn standard_error(&self) -> f64 {
        let games = self.games() as f64;
        let shares = self.wins.map(|wins| (wins as f64 + 1.0) / (games + 2.0));
        shares.into_iter().map(|share| (share * (1.0 - share) / games).sqrt()).fold(0.0, f64::max)
    }
}

/// Plays simulated games one after another, and tallies the results.
pub(crate) struct Playout<'a> {
    model: &'a Model,
    generator: ChaCha8Rng,
    bytes: [u8; 256],
    bytes_used: usize,
    pub tally: Tally,
    /// The rolls of everybody in the games that were finished.
    pub rolls: u64,
}

impl<'a> Playout<'a> {
    pub fn new(model: &'a Model, generator: ChaCha8Rng) -> Self {
        let bytes = [0; 256];
        Self { model, generator, bytes, bytes_used: bytes.len(), tally: Tally::default(), rolls: 0 }
    }

    /// Plays up to `games` games from `start`, stopping early after about `rolls` rolls.
    pub fn sample(model: &'a Model, start: &[State], games: u64, rolls: u64) -> Self {
        let mut playout = Self::new(model, generator(0, 0));
        while playout.tally.games() < games && playout.rolls < rolls && playout.play(start, rolls) {
        }
        playout
    }

    /// Plays one game, the first of `start` to roll. Returns whether it ended within `max_rolls`.
    pub fn play(&mut self, start: &[State], max_rolls: u64) -> bool {
        let mut seats = [0; MAX_SEATS];
        seats[..start.len()].copy_from_slice(start);
        let (mut mover, mut round) = (0, 1);
        for rolls in 1..=max_rolls {
            let [first, second, _] = faces(self.next_byte());
            let face = if self.model.rules.pick {
                self.model.choose(&seats[..start.len()], mover, [first, second])
            } else {
                first
            };
            let hop = self.model.table.hops(seats[mover])[face];
            if hop.then == Then::Win {
                self.tally.record(mover, round);
                self.rolls += rolls;
                return true;
            }
            for state in &mut seats {
                *state = hop.leaves(*state);
            }
            seats[mover] = hop.to();
            mover += usize::from(hop.then == Then::NextPlayer);
            if mover == start.len() {
                (mover, round) = (0, round + 1);
            }
        }
        false
    }

    fn next_byte(&mut self) -> u8 {
        loop {
            if self.bytes_used >= self.bytes.len() {
                self.generator.fill_bytes(&mut self.bytes);
                self.bytes_used = 0;
            }
            let byte = self.bytes[self.bytes_used];
            self.bytes_used += 1;
            if byte < EVEN_PAIRS {
                return byte;
            }
        }
    }
}
