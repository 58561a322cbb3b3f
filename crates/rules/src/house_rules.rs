//! The rules that families disagree about, and the two modes that preset them.

use serde::{Deserialize, Serialize};

use super::{Day, Die, Face};

/// What a roll past the last cell does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finish {
    /// The counter does not move.
    #[default]
    Exact,
    /// The counter walks back the excess.
    Bounce,
    /// The counter ends on the last cell.
    Pass,
}

/// What happens when one jump ends where another starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Jumps {
    /// One jump, then stop.
    #[default]
    Single,
    /// A ladder if there is one, then a snake if there is one.
    LadderThenSnake,
    /// Go on while a jump starts here.
    Chain,
}

/// The roll that takes a counter onto the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    /// Any roll.
    #[default]
    Any,
    /// Only a six.
    Six,
    /// Only a one.
    One,
}

/// What a six earns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sixes {
    /// Nothing.
    #[default]
    Normal,
    /// Another roll.
    Again,
    /// Another roll, but a third six in one turn sends the counter back to 0.
    ThreeHome,
}

impl Finish {
    pub const ALL: [Self; 3] = [Self::Exact, Self::Bounce, Self::Pass];
}

impl Jumps {
    pub const ALL: [Self; 3] = [Self::Single, Self::LadderThenSnake, Self::Chain];
}

impl Entry {
    pub const ALL: [Self; 3] = [Self::Any, Self::Six, Self::One];

    /// The one face that lets a counter in, if there is such a rule.
    pub fn required(self) -> Option<Face> {
        match self {
            Self::Any => None,
            Self::Six => Some(Face::SIX),
            Self::One => Some(Face::ONE),
        }
    }
}

impl Sixes {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Again, Self::ThreeHome];
}

/// A full set of rules. The default is Classic's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    /// What a roll past the last cell does.
    pub finish: Finish,
    /// Whether one jump leads on to another.
    pub jumps: Jumps,
    /// The roll that takes a counter onto the board.
    pub entry: Entry,
    /// What a six earns.
    pub sixes: Sixes,
    /// Landing on other counters sends them back to 0.
    pub bump: bool,
    /// Roll two dice and move by the one you choose.
    pub pick: bool,
    #[serde(skip_serializing_if = "Die::is_usual")]
    pub die: Die,
    /// The length of a team game's day, or `None` for a race.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<Day>,
}

/// Why two rules do not go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// A team game has no choice of finish, entry, sixes, bumping or two dice.
    Team,
    /// The small die has no six to enter with, or to earn anything.
    SmallDie,
}

impl Rules {
    /// These rules, with any that do not go with a team game or the small die put aside.
    #[must_use]
    pub fn reconciled(self) -> Self {
        let Self { jumps, die, team, .. } = self;
        match (team, die) {
            (Some(_), _) => Self { finish: Finish::Pass, jumps, die, team, ..Self::default() },
            (None, Die::Usual) => self,
            (None, Die::Small) => {
                let entry = if self.entry == Entry::Six { Entry::Any } else { self.entry };
                Self { entry, sixes: Sixes::Normal, ..self }
            }
        }
    }

    pub fn clash(&self) -> Option<Clash> {
        let cause = if self.team.is_some() { Clash::Team } else { Clash::SmallDie };
        (self.reconciled() != *self).then_some(cause)
    }

    /// Every combination of the rules that decide where a lone counter can go with the usual die.
    pub fn every_way_to_move() -> impl Iterator<Item = Self> {
        (0..81).map(|index| Self {
            finish: Finish::ALL[index % 3],
            jumps: Jumps::ALL[index / 3 % 3],
            entry: Entry::ALL[index / 9 % 3],
            sixes: Sixes::ALL[index / 27],
            ..Self::default()
        })
    }
}

/// The two ways to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// A fixed board and an exact finish.
    #[default]
    Classic,
    /// A new random board for each game: see [`Board::shuffle`](super::Board::shuffle).
    Shuffle,
}

impl Mode {
    /// The rules that this mode starts from.
    pub fn rules(self) -> Rules {
        match self {
            Self::Classic => Rules::default(),
            Self::Shuffle => {
                Rules { finish: Finish::Pass, jumps: Jumps::LadderThenSnake, ..Rules::default() }
            }
        }
    }
}
