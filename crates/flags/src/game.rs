//! The flags that start or resume a game.

use std::path::PathBuf;

use clap::Args;
use rules::{Ask, Dice, Face, Level, Seat, computers_at, fill_seats_at};
use session::{GameSetup, Seeds};
use store::{NamedBoard, SavedGame, Store};
use text::phrase;

use super::questions::Questions;
use super::rules::one_of;
use super::seats::{COMPUTER, PLAYER, SeatFlags};
use super::{BadInput, RulesFlags, for_clap};

const LEVELS: [Level; 2] = [Level::Easy, Level::Best];
pub(crate) const ASKS: [Ask; 2] = [Ask::Jumps, Ask::Turn];

/// Flags that conflict with `--resume`, as the board and rules flags do: the save has fixed them.
const SETTLED_BY_A_SAVE: [&str; 7] =
    [PLAYER, COMPUTER, "level", "seed", "dice", "questions", "ask"];

#[derive(Args, Clone, Debug, Default)]
pub struct GameFlags {
    #[command(flatten)]
    seats: SeatFlags,

    /// How well computers choose between two dice, with --pick [default: best]
    #[arg(long, ignore_case = true, value_parser = one_of(LEVELS, &LEVELS.map(text::level)))]
    pub level: Option<Level>,

    /// Fix the Shuffle board and every roll
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,

    /// Give the first rolls; the seeded die takes over after them
    #[arg(long, value_name = "3,4,5", value_delimiter = ',', allow_negative_numbers = true)]
    #[arg(value_parser = |typed: &str| typed.parse::<Face>().map_err(|error| for_clap(&error)))]
    pub dice: Vec<Face>,

    /// Go on with the saved game, or with game N of `snl games`
    #[arg(long, value_name = "N", conflicts_with_all = SETTLED_BY_A_SAVE)]
    #[arg(conflicts_with_all = RulesFlags::IDS)]
    pub resume: Option<Option<usize>>,

    /// Go on after the win until every place is settled
    #[arg(long)]
    pub play_on: bool,

    /// People roll a die of their own and enter what it shows
    #[arg(long, conflicts_with = "auto")]
    pub real_die: bool,

    /// Ask people questions from a file, or any of these joined by +: dots, sums-10, sums-20,
    /// sums-100, minus-10, minus-20, minus-100, times-tables, times-2,5,10, divide-3,4
    #[arg(long, value_name = "NAME|FILE")]
    questions: Option<PathBuf>,

    /// When questions are asked [default: jumps]
    #[arg(long, value_name = "WHEN", ignore_case = true, value_parser = one_of(ASKS, &ASKS.map(text::ask)))]
    pub ask: Option<Ask>,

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
    /// Refuses rules that do not go together, and a roll that their die cannot show.
    pub fn check(&self) -> Result<(), BadInput> {
        self.rules.check()?;
        let die = self.rules.rules().die;
        let unshown = self.dice.iter().find(|&&face| !die.shows(face));
        unshown.map_or(Ok(()), |&face| Err(BadInput(phrase!("flag-dice-too-high", face = face))))
    }

    /// Every seat in turn order, or `None` if no player was given.
    pub fn seats(&self) -> Option<Vec<Seat>> {
        (!self.seats.0.is_empty()).then(|| self.filled(self.seats.0.clone()))
    }

    /// The seats that were given, with no opponent added, and every computer at `--level`.
    pub fn own_seats(&self) -> Vec<Seat> {
        computers_at(self.seats.0.clone(), self.level.unwrap_or_default())
    }

    /// Gives a lone player an opponent, and every computer the level that was asked for.
    pub fn filled(&self, seats: Vec<Seat>) -> Vec<Seat> {
        fill_seats_at(seats, self.level.unwrap_or_default())
    }

    /// What `--questions` names. With `--auto` it is `None`, but a file is still checked.
    pub fn questions(&self) -> Result<Option<Questions>, BadInput> {
        let questions = self.questions.as_deref().map(Questions::named).transpose()?;
        Ok(questions.filter(|_| !self.auto))
    }

    /// The set-up that the flags give, on this board.
    pub fn setup(&self, board: Option<NamedBoard>) -> Result<GameSetup, BadInput> {
        let (questions, question_file) = self.questions()?.map(|it| (it.set, it.file)).unzip();
        Ok(GameSetup {
            mode: self.rules.mode(),
            rules: self.rules.rules(),
            board,
            play_on: self.play_on,
            real_die: self.real_die,
            questions,
            ask: self.ask.unwrap_or_default(),
            is_seed_named: self.seed.is_some(),
            question_file: question_file.flatten(),
            ..GameSetup::default()
        })
    }

    /// The first flag given that controls the dice. A room refuses it, as only its server rolls.
    pub(crate) fn flag_that_fixes_the_dice(&self) -> Option<&'static str> {
        let flags = [
            ("--seed", self.seed.is_some()),
            ("--dice", !self.dice.is_empty()),
            ("--real-die", self.real_die),
            ("--resume", self.resume.is_some()),
        ];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }

    /// The seeds of the first game and of those after it.
    pub fn seeds(&self) -> Seeds {
        Seeds::starting_at(self.seed)
    }

    /// The dice of the first game.
    pub fn first_dice(&self, seed: u64) -> Dice {
        Dice::new(seed).starting_with(self.dice.iter().copied())
    }

    /// Whether `--resume` is given without a number.
    pub fn resumes_the_latest(&self) -> bool {
        self.resume == Some(None)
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
        let Some(mut saved) = game else {
            return Err(BadInput(match (number, store.unfinished_games().is_empty()) {
                (None, true) => phrase!("flag-no-save"),
                (None, false) => phrase!("flag-no-save-but-others"),
                (Some(number), true) => phrase!("flag-no-game", number = number),
                (Some(number), false) => phrase!("flag-no-game-but-others", number = number),
            }));
        };
        // `--play-on` and `--real-die` apply to the resumed game too, and are saved with it.
        saved.play_on |= self.play_on;
        if self.real_die {
            saved.game.use_real_die();
        }
        Ok(Some(saved))
    }
}
