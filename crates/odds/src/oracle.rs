//! Answers for a game in progress: which die to take, who is likely to win, how long it lasts.

use rules::{Board, Cell, DayLength, Face, Game, Level, MAX_SEATS, Rules};

use super::curve::Race;
use super::forecast::forecast;
use super::model::{Method, Model};
use super::playout::Playout;
use super::table::{HOME, State, Table};

/// An estimated chance comes from this many games, or as many as fit in the rolls.
const SAMPLE_GAMES: u64 = 20_000;
const ROLLS_A_MOMENT: u64 = 4_000_000;
/// The budget of simulated rolls that all the moments of one game share.
const ROLLS_A_GAME: u64 = 120_000_000;
/// The smallest usable sample. A smaller one would be less accurate than ignoring bumps.
const FEWEST_GAMES: u64 = 200;

/// A game between two rolls.
pub(crate) struct Moment<'a> {
    pub positions: &'a [Cell],
    pub next: usize,
    pub sixes: u8,
    pub owing: Vec<usize>,
}

impl<'a> Moment<'a> {
    fn of(game: &'a Game) -> Self {
        let (sixes, owing) = (game.parts().sixes, game.owing_a_turn().to_vec());
        Self { positions: game.positions(), next: game.next(), sixes, owing }
    }

    /// Everybody's state, in the order of play from the one to roll.
    fn states(&self, table: &Table) -> Vec<State> {
        let seats = (self.next..self.positions.len()).chain(0..self.next);
        let sixes = |seat| if seat == self.next { self.sixes } else { 0 };
        let state = |seat: usize| match self.positions[seat] {
            cell if self.owing.contains(&seat) => table.state_owing(cell),
            cell => table.state(cell, sixes(seat)),
        };
        seats.map(state).collect()
    }
}

/// The best play and the chances on one board, under one set of rules, for some number of seats.
///
/// It is given positions and the dice on the table, never the rolls to come.
#[derive(Debug)]
pub struct Oracle {
    /// `None` for a board that cannot be played, about which no game can ask.
    model: Option<Model>,
    last_cell: Cell,
    seats: usize,
}

impl Oracle {
    /// Takes up to a second or two on the largest boards, so keep it off a thread that draws.
    pub fn new(board: &Board, rules: &Rules, seats: usize) -> Self {
        let table = Table::everywhere(board, rules).ok();
        let model = table.map(|table| Model::new(table, rules).for_players(seats));
        Self { model, last_cell: board.cells(), seats }
    }

    /// Whether [`Self::chances`] is exact rather than an estimate.
    pub fn is_exact(&self) -> bool {
        self.model.as_ref().is_some_and(|model| !matches!(model.method(self.seats), Method::Sample))
    }

    /// The die that the player to roll takes, by that seat's level; a person's seat plays its best.
    ///
    /// If no choice is open the answer is a high face, which [`Game::choose`] will refuse.
    pub fn choose(&self, game: &Game) -> Face {
        let [first, second] = game.choice().unwrap_or([Face::SIX; 2]);
        match &self.model {
            Some(model) if game.seats()[game.next()].level() != Some(Level::Easy) => {
                let sides = model.rules.die.sides();
                let faces =
                    [first, second].map(|face| sides[1..].partition_point(|&it| it <= face));
                sides[model.choose(&Moment::of(game).states(&model.table), 0, faces)]
            }
            _ => beginners_choice(game, [first, second]),
        }
    }

    /// Each seat's chance to win before the next roll, if everybody chooses as well as can be.
    pub fn chances(&self, game: &Game) -> Vec<f64> {
        match game.winner() {
            Some(winner) => (0..game.seats().len()).map(|it| f64::from(it == winner)).collect(),
            None => self.chances_at(&[Moment::of(game)]).swap_remove(0),
        }
    }

    /// The chances at many moments of one game, for much less than the cost of asking at each.
    pub(crate) fn chances_at(&self, moments: &[Moment]) -> Vec<Vec<f64>> {
        let mut chances = match &self.model {
            Some(model) => {
                let states: Vec<_> = moments.iter().map(|it| it.states(&model.table)).collect();
                in_order_of_play(model, &states)
            }
            None => moments.iter().map(|moment| vec![0.0; moment.positions.len()]).collect(),
        };
        for (chances, moment) in chances.iter_mut().zip(moments) {
            chances.rotate_right(moment.next);
            if let Some(winner) = moment.positions.iter().position(|&at| at == self.last_cell) {
                chances.fill(0.0);
                chances[winner] = 1.0;
            }
        }
        chances
    }
}

/// The die that an easy computer takes: whichever ends further on, with no look ahead.
pub fn beginners_choice(game: &Game, [first, second]: [Face; 2]) -> Face {
    std::cmp::max_by_key(first, second, |&face| (game.preview(face).to, face))
}

fn in_order_of_play(model: &Model, moments: &[Vec<State>]) -> Vec<Vec<f64>> {
    match model.method(moments.first().map_or(0, Vec::len)) {
        Method::Duel(duel) => {
            moments.iter().map(|at| duel.win(&model.table, at[0], at[1]).into()).collect()
        }
        Method::Sample => sampled(model, moments).unwrap_or_else(|| raced(model, moments)),
        Method::Race => raced(model, moments),
    }
}

fn sampled(model: &Model, moments: &[Vec<State>]) -> Option<Vec<Vec<f64>>> {
    let rolls = ROLLS_A_MOMENT.min(ROLLS_A_GAME / moments.len().max(1) as u64);
    let estimate = |states: &Vec<State>| {
        let tally = Playout::sample(model, states, SAMPLE_GAMES, rolls).tally;
        (tally.games() >= FEWEST_GAMES).then(|| tally.shares(states.len()))
    };
    moments.iter().map(estimate).collect()
}

fn raced(model: &Model, moments: &[Vec<State>]) -> Vec<Vec<f64>> {
    let mut starts = moments.concat();
    starts.sort_unstable();
    starts.dedup();
    let curves = forecast(&model.solo, &starts);
    let curve = |state: &State| &curves[starts.partition_point(|start| start < state)];
    moments.iter().map(|at| Race::new(&at.iter().map(curve).collect::<Vec<_>>()).win).collect()
}

/// The mean number of rolls, by all seats together, in a whole game; infinite if it is unplayable.
///
/// It is exact unless there are extra rolls, choices or bumps, and then good to a few per cent. For a
/// team it is how much of the day is used.
pub fn expected_rolls(board: &Board, rules: &Rules, seats: usize) -> f64 {
    const GAMES: u64 = 2_000;
    const ROLLS: u64 = 1_000_000;

    let Ok(table) = Table::new(board, rules, &[]) else { return f64::INFINITY };
    let seats = seats.clamp(1, MAX_SEATS);
    if let Some(day) = DayLength::of(board, rules, seats) {
        return day.mean_used;
    }
    let model = Model::new(table, rules);
    if rules.bump {
        let played = Playout::sample(&model, &[HOME; MAX_SEATS][..seats], GAMES, ROLLS);
        if played.tally.games() >= FEWEST_GAMES {
            return played.rolls as f64 / played.tally.games() as f64;
        }
    }
    let curves = forecast(&model.solo, &[HOME]);
    let rolls_a_turn = model.solo.mean_rolls(HOME) / model.solo.means[HOME];
    Race::new(&vec![&curves[0]; seats]).turns * rolls_a_turn
}
