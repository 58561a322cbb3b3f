//! The flags that start or resume a game.

use clap::Args;

use super::rules::one_of;
use super::seats::{COMPUTER, PLAYER, SeatFlags};
use super::{BadInput, RulesFlags};
use crate::narration;
use crate::rules::{Dice, Face, Level, Seat, fill_table};
use crate::session::Seeds;
use crate::store::{SavedGame, Store};

const LEVELS: [Level; 2] = [Level::Easy, Level::Best];

/// A saved game has settled all of these.
const SETTLED_BY_A_SAVE: [&str; 13] = [
    PLAYER, COMPUTER, "level", "seed", "dice", "mode", "board", "finish", "jumps", "entry",
    "sixes", "bump", "pick",
];

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct GameFlags {
    #[command(flatten)]
    seats: SeatFlags,

    /// How well computers choose between two dice, with --pick [default: best]
    #[arg(long, ignore_case = true, value_parser = one_of(LEVELS, &LEVELS.map(narration::level)))]
    pub level: Option<Level>,

    /// Fix the Shuffle board and every roll
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,

    /// Give the first rolls; the seeded die takes over after them
    #[arg(long, value_name = "3,4,5", value_delimiter = ',', allow_negative_numbers = true)]
    pub dice: Vec<Face>,

    /// Go on with the saved game, or with game N of `snl games`
    #[arg(long, value_name = "N", conflicts_with_all = SETTLED_BY_A_SAVE)]
    resume: Option<Option<usize>>,

    /// Roll for everyone; a new game played so is neither saved nor added to the history
    #[arg(long)]
    pub auto: bool,

    /// Print the game as JSON, one event a line
    #[arg(long)]
    pub json: bool,

    #[command(flatten)]
    pub rules: RulesFlags,
}

impl GameFlags {
    /// The whole table in turn order, or `None` if no player was given.
    pub fn seats(&self) -> Option<Vec<Seat>> {
        (!self.seats.0.is_empty()).then(|| self.complete_table(self.seats.0.clone()))
    }

    /// Gives a lone player an opponent, and every computer the level that was asked for.
    pub fn complete_table(&self, seats: Vec<Seat>) -> Vec<Seat> {
        let at_level = |seat: Seat| match self.level {
            Some(level) if seat.is_computer() => seat.with_level(level),
            _ => seat,
        };
        fill_table(seats).into_iter().map(at_level).collect()
    }

    /// The seeds of the first game and of those after it.
    pub fn seeds(&self) -> Seeds {
        Seeds::starting_at(self.seed)
    }

    /// The dice of the first game.
    pub fn first_dice(&self, seed: u64) -> Dice {
        Dice::new(seed).starting_with(self.dice.iter().copied())
    }

    /// The game that `--resume` asks for, or `None` without that flag.
    pub fn resumed_game(&self, store: &Store) -> Result<Option<SavedGame>, BadInput> {
        let Some(number) = self.resume else { return Ok(None) };
        let game = match number {
            None => store.saved_game(),
            Some(number) => number
                .checked_sub(1)
                .and_then(|index| store.unfinished_games().into_iter().nth(index)),
        };
        game.map(Some).ok_or_else(|| {
            let wanted = number.map_or("saved game".to_owned(), |number| format!("game {number}"));
            let any_other = !store.unfinished_games().is_empty();
            let hint = if any_other { "; `snl games` lists the unfinished ones" } else { "" };
            BadInput(format!("there is no {wanted} to resume{hint}"))
        })
    }
}
