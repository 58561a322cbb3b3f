//! The flags that choose a mode, a board and house rules.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use rules::{Clash, Day, Die, Entry, Finish, GameError, Jumps, Mode, Rules, Sixes};
use session::{fresh_seed, well_spread_seed};
use store::{NamedBoard, Store, is_board_link};
use text::{HouseRule, Phrase, Wording, phrase};

use super::BadInput;

const HEADING: &str = "Board and rules";
const MODES: [Mode; 2] = [Mode::Classic, Mode::Shuffle];

#[derive(Args, Clone, Debug, Default, PartialEq)]
pub struct RulesFlags {
    /// The way to play, which sets the board and the rules [default: classic]
    #[arg(long, help_heading = HEADING, ignore_case = true)]
    #[arg(value_parser = one_of(MODES, &MODES.map(text::mode)))]
    mode: Option<Mode>,

    /// A board from `snl board list`, a board file or a board's link; the mode then only sets the rules
    #[arg(long, help_heading = HEADING, value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
    board: Option<PathBuf>,

    /// Play as one team, and get everybody home before night [default: usual]
    #[arg(long, help_heading = HEADING, value_name = "DAY", ignore_case = true)]
    #[arg(num_args = 0..=1, default_missing_value = "usual")]
    #[arg(value_parser = one_of(Day::ALL, &HouseRule::Team.options()[1..]))]
    team: Option<Day>,

    /// The highest number on the die
    #[arg(long, help_heading = HEADING, value_name = "N")]
    #[arg(value_parser = one_of(Die::ALL, &HouseRule::Die.options()))]
    die: Option<Die>,

    /// What a roll past the last square does
    #[arg(long, help_heading = HEADING, value_name = "RULE", ignore_case = true)]
    #[arg(value_parser = one_of(Finish::ALL, &HouseRule::Finish.options()))]
    finish: Option<Finish>,

    /// What happens when one ladder or snake ends where another starts
    #[arg(long, help_heading = HEADING, value_name = "RULE", ignore_case = true)]
    #[arg(value_parser = one_of(Jumps::ALL, &HouseRule::Jumps.options()))]
    jumps: Option<Jumps>,

    /// The roll that takes a counter onto the board
    #[arg(long, help_heading = HEADING, value_name = "RULE", ignore_case = true)]
    #[arg(value_parser = one_of(Entry::ALL, &HouseRule::Entry.options()))]
    entry: Option<Entry>,

    /// What a six earns
    #[arg(long, help_heading = HEADING, value_name = "RULE", ignore_case = true)]
    #[arg(value_parser = one_of(Sixes::ALL, &HouseRule::Sixes.options()))]
    sixes: Option<Sixes>,

    /// Landing on other counters sends them back to the start
    #[arg(long, help_heading = HEADING)]
    bump: bool,

    /// Roll two dice and move by the one you choose
    #[arg(long, help_heading = HEADING)]
    pick: bool,
}

impl RulesFlags {
    pub const IDS: [&str; 10] =
        ["mode", "board", "team", "die", "finish", "jumps", "entry", "sixes", "bump", "pick"];

    /// Whether any flag chose a mode, a board or a rule.
    pub fn any_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn mode(&self) -> Mode {
        self.mode.unwrap_or_default()
    }

    /// The rules to play by. Any that do not go together are left out, and [`Self::chosen_board`]
    /// refuses them.
    pub fn rules(&self) -> Rules {
        self.chosen_rules().reconciled()
    }

    /// The mode's rules, with the changes that the flags make.
    pub fn chosen_rules(&self) -> Rules {
        let usual = self.mode().rules();
        Rules {
            finish: self.finish.unwrap_or(usual.finish),
            jumps: self.jumps.unwrap_or(usual.jumps),
            entry: self.entry.unwrap_or(usual.entry),
            sixes: self.sixes.unwrap_or(usual.sixes),
            bump: self.bump || usual.bump,
            pick: self.pick || usual.pick,
            die: self.die.unwrap_or(usual.die),
            team: self.team.or(usual.team),
        }
    }

    /// Refuses a flag that does not go with `--team` or `--die 3`.
    pub(crate) fn check(&self) -> Result<(), BadInput> {
        let rules = self.rules();
        let flags = [
            ("--finish", self.finish.is_some_and(|given| given != rules.finish)),
            ("--entry", self.entry.is_some_and(|given| given != rules.entry)),
            ("--sixes", self.sixes.is_some_and(|given| given != rules.sixes)),
            ("--bump", self.bump && !rules.bump),
            ("--pick", self.pick && !rules.pick),
        ];
        let Some((flag, _)) = flags.into_iter().find(|&(_, clashes)| clashes) else {
            return Ok(());
        };
        let (other, clash) = match rules.team {
            Some(_) => ("--team", Clash::Team),
            None => ("--die 3", Clash::SmallDie),
        };
        let reason = Phrase::from(&GameError::Clash(clash));
        Err(BadInput(phrase!("flag-clash", flag = flag, other = other, reason = reason)))
    }

    /// The board that `--board` names, if given. The flags go together, and it is playable under
    /// [`Self::rules`].
    pub fn chosen_board(&self, store: &Store) -> Result<Option<NamedBoard>, BadInput> {
        self.check()?;
        let Some(wanted) = &self.board else { return Ok(None) };
        let board = match wanted.to_str().filter(|text| is_board_link(text)) {
            Some(link) => NamedBoard::from_link(link).map_err(BadInput)?,
            None => store.board_from_command_line(wanted)?,
        };
        board.check_playable(&self.rules())?;
        Ok(Some(board))
    }

    /// The seed that was named or else a fresh one, which for a Shuffle board is well spread.
    pub fn seed(&self, named: Option<u64>) -> u64 {
        let is_shuffled = self.mode() == Mode::Shuffle && self.board.is_none();
        named.unwrap_or_else(if is_shuffled { well_spread_seed } else { fresh_seed })
    }

    /// The board to play on: the chosen one, or else the mode's, which in Shuffle `seed` fixes.
    pub fn board(&self, store: &Store, seed: u64) -> Result<NamedBoard, BadInput> {
        let board =
            self.chosen_board(store)?.unwrap_or_else(|| NamedBoard::of_mode(self.mode(), seed));
        // The small die cannot finish a few of Shuffle's.
        board.check_playable(&self.rules())?;
        Ok(board)
    }
}

/// Parses each wording's keyword as the value in the same place. Deriving `ValueEnum` instead
/// would make clap part of the rules' public API.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    wordings: &[Wording],
) -> impl TypedValueParser<Value = T> + use<T, N> {
    let explained = |wording: &Wording| {
        PossibleValue::new(wording.keyword).help(wording.explanation.to_string())
    };
    parser_of(wordings.iter().map(explained).zip(values).collect())
}

/// Parses each value's keyword, in any capitals.
pub fn by_keyword<T: Copy + Send + Sync + 'static>(
    values: impl IntoIterator<Item = T> + 'static,
    keyword: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    parser_of(values.into_iter().map(|value| (keyword(value).into(), value)).collect())
}

fn parser_of<T: Copy + Send + Sync + 'static>(
    choices: Vec<(PossibleValue, T)>,
) -> impl TypedValueParser<Value = T> {
    let keywords = PossibleValuesParser::new(choices.iter().map(|(keyword, _)| keyword.clone()));
    keywords.try_map(move |typed| {
        let choice = choices.iter().find(|(keyword, _)| keyword.matches(&typed, true));
        choice.map(|&(_, value)| value).ok_or_else(|| phrase!("flag-no-such-value").to_string())
    })
}
