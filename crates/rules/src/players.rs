//! Who plays: names, counters, and whether a seat is a computer's.

use serde::{Deserialize, Deserializer, Serialize, de};
use unicode_segmentation::UnicodeSegmentation;

use super::learning::WayOfMoving;
use super::names::{
    MAX_NAME_BYTES, MAX_NAME_LENGTH, NameError, checked_name, name_key, new_name, player_key,
};
use super::outfit::{Accessory, Outfit};
use super::questions::QuestionSet;

/// The most seats in a game.
pub const MAX_SEATS: usize = 4;
/// The name of the computer that joins a lone player.
const COMPUTER: &str = "Computer";

/// The character that a player moves. Each has a colour and a shape of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Counter {
    Fox,
    Frog,
    Chick,
    Bunny,
    Cat,
    Robot,
}

impl Counter {
    pub const ALL: [Self; 6] =
        [Self::Fox, Self::Frog, Self::Chick, Self::Bunny, Self::Cat, Self::Robot];

    /// This counter or, if it is taken, the first that is not.
    pub fn or_free(self, taken: &[Self]) -> Self {
        [self].into_iter().chain(Self::ALL).find(|it| !taken.contains(it)).unwrap_or(self)
    }
}

/// How well a computer chooses between two dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// As a beginner would.
    Easy,
    /// As well as can be.
    #[default]
    Best,
}

/// One player. Saves hold it, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    #[serde(deserialize_with = "stored_name")]
    name: String,
    counter: Counter,
    computer: Option<Level>,
    #[serde(default)]
    moving: WayOfMoving,
    questions: Option<QuestionSet>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    wearing: Option<Accessory>,
}

fn stored_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let name = String::deserialize(deserializer)?;
    let invalid = |_| de::Error::invalid_value(de::Unexpected::Str(&name), &"a player's name");
    checked_name(&name).map_err(invalid)
}

impl Seat {
    fn named(name: String) -> Self {
        let moving = WayOfMoving::Watch;
        Self { name, counter: Counter::Fox, computer: None, moving, questions: None, wearing: None }
    }

    /// A person's seat. The name is trimmed, and loses any pile of combining marks. If it is
    /// empty or invisible the game makes one up.
    pub fn person(name: &str) -> Result<Self, NameError> {
        Ok(Self::named(new_name(name)?))
    }

    /// The seat of a computer that plays as well as it can.
    pub fn computer(name: &str) -> Result<Self, NameError> {
        Ok(Self::person(name)?.with_counter(Counter::Robot).with_level(Level::Best))
    }

    /// Asks for a counter. The game gives another if an earlier seat has it.
    #[must_use]
    pub fn with_counter(self, counter: Counter) -> Self {
        Self { counter, ..self }
    }

    /// Gives the seat to a computer of this level.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self { computer: Some(level), ..self }
    }

    /// The player's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The player's counter.
    pub fn counter(&self) -> Counter {
        self.counter
    }

    /// The computer's level, or `None` for a person.
    pub fn level(&self) -> Option<Level> {
        self.computer
    }

    /// Whether a computer plays this seat.
    pub fn is_computer(&self) -> bool {
        self.computer.is_some()
    }

    #[must_use]
    pub fn with_moving(self, moving: WayOfMoving) -> Self {
        Self { moving, ..self }
    }

    #[must_use]
    pub fn with_questions(self, questions: Option<QuestionSet>) -> Self {
        Self { questions, ..self }
    }

    #[must_use]
    pub fn wearing(self, wearing: Option<Accessory>) -> Self {
        Self { wearing, ..self }
    }

    pub fn outfit(&self) -> Outfit {
        Outfit { counter: self.counter, wearing: self.wearing }
    }

    pub fn moving(&self) -> WayOfMoving {
        if self.is_computer() { WayOfMoving::Watch } else { self.moving }
    }

    /// The questions that this player is asked, if any. A computer is never asked.
    pub fn questions(&self) -> Option<QuestionSet> {
        self.questions.filter(|_| !self.is_computer())
    }

    fn is_called(&self, name: &str) -> bool {
        name_key(&self.name) == name_key(name)
    }
}

/// The name of a seat that was given none.
pub fn unnamed(seat: usize) -> String {
    format!("Player {}", seat + 1)
}

/// Gives a lone player a computer to play against, and every seat a name and counter of its own.
pub fn fill_seats(mut seats: Vec<Seat>) -> Vec<Seat> {
    if seats.len() == 1 {
        let computer = Seat::named(COMPUTER.to_owned());
        seats.push(computer.with_counter(Counter::Robot).with_level(Level::Best));
    }
    for (index, seat) in seats.iter_mut().enumerate() {
        if name_key(&seat.name).is_empty() {
            seat.name = unnamed(index);
        }
    }
    for index in 1..seats.len() {
        if seats[..index].iter().any(|earlier| earlier.is_called(&seats[index].name)) {
            let mut names = (2..).map(|number| numbered_name(&seats[index].name, number));
            let free = names.find(|name| seats.iter().all(|seat| !seat.is_called(name)));
            seats[index].name = free.unwrap_or_default();
        }
        if seats[..index].iter().any(|earlier| earlier.counter == seats[index].counter) {
            let taken: Vec<Counter> = seats.iter().map(Seat::counter).collect();
            seats[index].counter = seats[index].counter.or_free(&taken);
        }
    }
    seats
}

/// [`fill_seats`], with every computer at `level`.
pub fn fill_seats_at(seats: Vec<Seat>, level: Level) -> Vec<Seat> {
    computers_at(fill_seats(seats), level)
}

pub fn computers_at(seats: Vec<Seat>, level: Level) -> Vec<Seat> {
    let at_level = |seat: Seat| if seat.is_computer() { seat.with_level(level) } else { seat };
    seats.into_iter().map(at_level).collect()
}

/// Whether a name is empty, or one that [`fill_seats`] gives: "Computer", "Player 2", or "Sam 2"
/// `beside` a Sam.
pub fn is_made_up(name: &str, beside: &[&str]) -> bool {
    let key = player_key(name);
    let usual = Vec::from_iter((0..MAX_SEATS).map(unnamed).chain([COMPUTER.to_owned()]));
    let is_numbered = |number: usize| {
        let mut others = usual.iter().map(String::as_str).chain(beside.iter().copied());
        others.any(|other| other != name && player_key(&numbered_name(other, number)) == key)
    };
    let number = key.rsplit_once(' ').and_then(|(_, last)| last.parse().ok());
    key.is_empty()
        || usual.iter().any(|usual| usual.eq_ignore_ascii_case(&key))
        || number.filter(|number| (2..=MAX_SEATS + 1).contains(number)).is_some_and(is_numbered)
}

/// "Sam 2", shortened if need be to stay a valid name.
pub fn numbered_name(name: &str, number: usize) -> String {
    let ending = format!(" {number}");
    let fits =
        |(start, letter): &(usize, &str)| start + letter.len() + ending.len() <= MAX_NAME_BYTES;
    let letters = name.grapheme_indices(true).take(MAX_NAME_LENGTH - ending.len()).take_while(fits);
    let stem: String = letters.map(|(_, letter)| letter).collect();
    format!("{}{ending}", stem.trim_end()).trim_start().to_owned()
}
