//! How many rolls a team is given. It is found by playing many games as the computer would.

use serde::{Deserialize, Serialize};

use super::team::{cost_of_a_roll, rank};
use super::{Board, Cell, Random, Rules, Stream, step};

/// No day is longer, however slow its board. Nobody would sit through so many rolls.
const LONGEST_DAY: u32 = 2_000;
/// Enough games to put a day within about 1%, and a long one within 3%.
const GAMES: usize = 20_000;
/// On a slow board fewer games are played, so that the work stays within this many rolls.
const MOST_ROLLS: u32 = 2_000_000;
/// Changing it would change every day's length by a roll or so.
const SEED: u64 = 0;

/// How long a team has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Day {
    Long,
    #[default]
    Usual,
    Short,
}

impl Day {
    pub const ALL: [Self; 3] = [Self::Usual, Self::Long, Self::Short];

    /// The games in a hundred that the computer's way of choosing wins within it.
    fn wins(self) -> usize {
        match self {
            Self::Long => 99,
            Self::Usual => 90,
            Self::Short => 50,
        }
    }
}

/// A day on one board, in rolls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DayLength {
    pub rolls: u32,
    /// How much of it a game uses on average.
    pub mean_used: f64,
}

impl DayLength {
    /// The same everywhere. It takes longer than a frame. `None` for the rules of a race.
    pub fn of(board: &Board, rules: &Rules, counters: usize) -> Option<Self> {
        let wins = rules.team?.wins();
        let mut games = play_games(board, rules, counters);
        games.sort_unstable();
        let rolls = games[(games.len() * wins).div_ceil(100) - 1];
        let used = games.iter().map(|&needed| f64::from(needed.min(rolls)));
        Some(Self { rolls, mean_used: used.sum::<f64>() / games.len() as f64 })
    }
}

/// The length of day that each of many games needed.
fn play_games(board: &Board, rules: &Rules, counters: usize) -> Vec<u32> {
    let outcomes_of = |&face| {
        let outcomes = (0..board.cells()).map(|from| step(board, rules, from, 0, face));
        Vec::from_iter(outcomes.map(|step| (step.to, cost_of_a_roll(step.special))))
    };
    let by_face = Vec::from_iter(rules.die.faces().iter().map(outcomes_of));
    let mut random = Random::resume(SEED, Stream::Dice, 0);
    let (mut games, mut all_rolls, mut out) = (Vec::new(), 0, Vec::<Cell>::new());
    while games.len() < GAMES && all_rolls < MOST_ROLLS {
        let (mut used, give_up_at) = (0, all_rolls + LONGEST_DAY);
        out.clear();
        out.resize(counters, 0);
        while all_rolls < give_up_at {
            let outcomes = &by_face[random.below(by_face.len())];
            let outcome = |from: Cell| outcomes[usize::from(from)];
            let best = (0..out.len()).min_by_key(|&it| rank(out[it], outcome(out[it]).0));
            let Some(best) = best else { break };
            let (to, cost) = outcome(out[best]);
            (out[best], used, all_rolls) = (to, used + cost, all_rolls + 1);
            if to == board.cells() {
                out.swap_remove(best);
            }
        }
        games.push(if out.is_empty() { used.min(LONGEST_DAY) } else { LONGEST_DAY });
    }
    games
}
