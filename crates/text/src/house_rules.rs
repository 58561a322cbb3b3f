//! The modes and the house rules, in words that a parent understands.

use rules::{Ask, Day, Die, Entry, Finish, Jumps, Level, Mode, Rules, Sixes};

use crate::{Phrase, phrase};

/// The words for one value of a setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    /// Its spelling on the command line.
    pub keyword: &'static str,
    /// At most 20 characters, for a button.
    pub label: Phrase,
    /// One sentence that stands alone.
    pub explanation: Phrase,
}

fn says(keyword: &'static str, label: Phrase, explanation: Phrase) -> Wording {
    Wording { keyword, label, explanation }
}

pub fn mode(mode: Mode) -> Wording {
    match mode {
        Mode::Classic => {
            says("classic", phrase!("mode-classic"), phrase!("mode-classic-explained"))
        }
        Mode::Shuffle => {
            says("shuffle", phrase!("mode-shuffle"), phrase!("mode-shuffle-explained"))
        }
    }
}

pub fn level(level: Level) -> Wording {
    match level {
        Level::Easy => says("easy", phrase!("level-easy"), phrase!("level-easy-explained")),
        Level::Best => says("best", phrase!("level-best"), phrase!("level-best-explained")),
    }
}

pub fn ask(ask: Ask) -> Wording {
    match ask {
        Ask::Turn => says("turn", phrase!("ask-turn"), phrase!("ask-turn-explained")),
        Ask::Jumps => says("jumps", phrase!("ask-jumps"), phrase!("ask-jumps-explained")),
    }
}

/// One of the rules that a family can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseRule {
    Team,
    Die,
    Pick,
    Entry,
    Sixes,
    Jumps,
    Bump,
    Finish,
}

impl HouseRule {
    /// In the order that they are offered, with the rare ones last.
    pub const ALL: [Self; 8] = [
        Self::Team,
        Self::Finish,
        Self::Die,
        Self::Sixes,
        Self::Bump,
        Self::Pick,
        Self::Entry,
        Self::Jumps,
    ];

    pub fn title(self) -> Phrase {
        match self {
            Self::Team => phrase!("rule-team"),
            Self::Die => phrase!("rule-die"),
            Self::Pick => phrase!("rule-pick"),
            Self::Entry => phrase!("rule-entry"),
            Self::Sixes => phrase!("rule-sixes"),
            Self::Jumps => phrase!("rule-jumps"),
            Self::Bump => phrase!("rule-bump"),
            Self::Finish => phrase!("rule-finish"),
        }
    }

    /// Its values, the usual one first.
    pub fn options(self) -> Vec<Wording> {
        match self {
            Self::Team => vec![
                says("off", phrase!("team-off"), phrase!("team-off-explained")),
                says("usual", phrase!("team-usual"), phrase!("team-usual-explained")),
                says("long", phrase!("team-long"), phrase!("team-long-explained")),
                says("short", phrase!("team-short"), phrase!("team-short-explained")),
            ],
            Self::Die => vec![
                says("6", phrase!("die-usual"), phrase!("die-usual-explained")),
                says("3", phrase!("die-small"), phrase!("die-small-explained")),
            ],
            Self::Pick => vec![
                says("off", phrase!("pick-off"), phrase!("pick-off-explained")),
                says("on", phrase!("pick-on"), phrase!("pick-on-explained")),
            ],
            Self::Entry => vec![
                says("any", phrase!("entry-any"), phrase!("entry-any-explained")),
                says("six", phrase!("entry-six"), phrase!("entry-six-explained")),
                says("one", phrase!("entry-one"), phrase!("entry-one-explained")),
            ],
            Self::Sixes => vec![
                says("normal", phrase!("sixes-normal"), phrase!("sixes-normal-explained")),
                says("again", phrase!("sixes-again"), phrase!("sixes-again-explained")),
                says(
                    "three-home",
                    phrase!("sixes-three-home"),
                    phrase!("sixes-three-home-explained"),
                ),
            ],
            Self::Jumps => vec![
                says("single", phrase!("jumps-single"), phrase!("jumps-single-explained")),
                says(
                    "ladder-then-snake",
                    phrase!("jumps-ladder-then-snake"),
                    phrase!("jumps-ladder-then-snake-explained"),
                ),
                says("chain", phrase!("jumps-chain"), phrase!("jumps-chain-explained")),
            ],
            Self::Bump => vec![
                says("off", phrase!("bump-off"), phrase!("bump-off-explained")),
                says("on", phrase!("bump-on"), phrase!("bump-on-explained")),
            ],
            Self::Finish => vec![
                says("exact", phrase!("finish-exact"), phrase!("finish-exact-explained")),
                says("bounce", phrase!("finish-bounce"), phrase!("finish-bounce-explained")),
                says("pass", phrase!("finish-pass"), phrase!("finish-pass-explained")),
            ],
        }
    }

    /// Which of [`Self::options`] is in force.
    pub fn chosen(self, rules: &Rules) -> usize {
        (0..self.options().len()).find(|&option| self.with(*rules, option) == *rules).unwrap_or(0)
    }

    /// The wording of the option in force.
    pub fn wording(self, rules: &Rules) -> Wording {
        self.options().swap_remove(self.chosen(rules))
    }

    /// Those of [`Self::options`] that go with the other rules. Any rule gives way to a team game
    /// and to the small die.
    pub fn offered(self, rules: &Rules) -> Vec<usize> {
        let stands =
            |&option: &usize| self.chosen(&self.with(*rules, option).reconciled()) == option;
        (0..self.options().len()).filter(stands).collect()
    }

    /// `rules` with another of [`Self::options`], counting round to the first after the last.
    pub fn with(self, rules: Rules, option: usize) -> Rules {
        let option = option % self.options().len();
        match self {
            Self::Team => Rules { team: option.checked_sub(1).map(|it| Day::ALL[it]), ..rules },
            Self::Die => Rules { die: Die::ALL[option], ..rules },
            Self::Pick => Rules { pick: option == 1, ..rules },
            Self::Entry => Rules { entry: Entry::ALL[option], ..rules },
            Self::Sixes => Rules { sixes: Sixes::ALL[option], ..rules },
            Self::Jumps => Rules { jumps: Jumps::ALL[option], ..rules },
            Self::Bump => Rules { bump: option == 1, ..rules },
            Self::Finish => Rules { finish: Finish::ALL[option], ..rules },
        }
    }
}

pub fn real_die(is_real: bool) -> Wording {
    match is_real {
        true => says("on", phrase!("real-die-on"), phrase!("real-die-on-explained")),
        false => says("off", phrase!("real-die-off"), phrase!("real-die-off-explained")),
    }
}
