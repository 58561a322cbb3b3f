//! The modes and the house rules, in words that a parent understands.

use crate::rules::{Entry, Finish, Jumps, Level, Mode, Rules, Sixes};

/// One value of a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wording {
    /// Its spelling on the command line.
    pub keyword: &'static str,
    /// At most 20 characters, for a button.
    pub label: &'static str,
    /// One sentence that stands alone.
    pub explanation: &'static str,
}

const fn says(keyword: &'static str, label: &'static str, explanation: &'static str) -> Wording {
    Wording { keyword, label, explanation }
}

pub(crate) fn mode(mode: Mode) -> Wording {
    match mode {
        Mode::Classic => {
            says("classic", "Classic", "The same board each time, with an exact finish.")
        }
        Mode::Shuffle => {
            says("shuffle", "Shuffle", "A new board for each game, and any roll can finish.")
        }
    }
}

pub(crate) fn level(level: Level) -> Wording {
    match level {
        Level::Easy => says("easy", "Easy", "Chooses its die as a beginner would."),
        Level::Best => says("best", "Best", "Always chooses the better die."),
    }
}

const FINISH: [Wording; 3] = [
    says(
        "exact",
        "Exact roll",
        "You need the exact number to finish: roll too high and you stay put.",
    ),
    says("bounce", "Bounce back", "Roll too high to finish and you walk back the extra steps."),
    says("pass", "Any high roll", "Any roll that reaches or passes the last square wins."),
];
const JUMPS: [Wording; 3] = [
    says(
        "single",
        "Take just one",
        "After one ladder or snake you stop, even where another starts.",
    ),
    says(
        "ladder-then-snake",
        "Ladder, then snake",
        "A snake at the top of a ladder still bites you.",
    ),
    says(
        "chain",
        "Keep going",
        "If a ladder or snake leaves you on another, you take that one too.",
    ),
];
const ENTRY: [Wording; 3] = [
    says("any", "Any roll", "Any roll takes your counter onto the board."),
    says("six", "Need a six", "Your counter waits off the board until you roll a six."),
    says("one", "Need a one", "Your counter waits off the board until you roll a one."),
];
const SIXES: [Wording; 3] = [
    says("normal", "Nothing special", "A six moves you six squares, and that is all."),
    says("again", "Roll again", "A six earns you another roll."),
    says(
        "three-home",
        "Again, but not three",
        "A six earns another roll, but three in a row send you back to the start.",
    ),
];
const BUMP: [Wording; 2] = [
    says("off", "Share the square", "Any number of counters can share a square."),
    says("on", "Bump them back", "Land on other counters and they go back to the start."),
];
const PICK: [Wording; 2] = [
    says("off", "One die", "You roll one die and move by it."),
    says("on", "Pick from two", "You roll two dice and choose which one to move by."),
];

/// One of the rules that a family can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum HouseRule {
    Pick,
    Entry,
    Sixes,
    Jumps,
    Bump,
    Finish,
}

impl HouseRule {
    /// In the order that a player meets them.
    pub const ALL: [Self; 6] =
        [Self::Pick, Self::Entry, Self::Sixes, Self::Jumps, Self::Bump, Self::Finish];

    pub fn title(self) -> &'static str {
        match self {
            Self::Pick => "Dice",
            Self::Entry => "Starting",
            Self::Sixes => "Rolling a six",
            Self::Jumps => "Joined jumps",
            Self::Bump => "Landing on someone",
            Self::Finish => "Finishing",
        }
    }

    /// Its values, the usual one first.
    pub fn options(self) -> &'static [Wording] {
        match self {
            Self::Pick => &PICK,
            Self::Entry => &ENTRY,
            Self::Sixes => &SIXES,
            Self::Jumps => &JUMPS,
            Self::Bump => &BUMP,
            Self::Finish => &FINISH,
        }
    }

    /// Which of [`Self::options`] is in force.
    pub fn chosen(self, rules: &Rules) -> usize {
        (0..self.options().len()).find(|&option| self.with(*rules, option) == *rules).unwrap_or(0)
    }

    /// The wording of the option in force.
    pub fn wording(self, rules: &Rules) -> Wording {
        self.options()[self.chosen(rules)]
    }

    /// `rules` with another of [`Self::options`], counting round to the first after the last.
    pub fn with(self, rules: Rules, option: usize) -> Rules {
        let option = option % self.options().len();
        match self {
            Self::Pick => Rules { pick: option == 1, ..rules },
            Self::Entry => Rules { entry: Entry::ALL[option], ..rules },
            Self::Sixes => Rules { sixes: Sixes::ALL[option], ..rules },
            Self::Jumps => Rules { jumps: Jumps::ALL[option], ..rules },
            Self::Bump => Rules { bump: option == 1, ..rules },
            Self::Finish => Rules { finish: Finish::ALL[option], ..rules },
        }
    }
}
