//! The players that one device brings to a room.

use rules::{MAX_SEATS, Seat, fill_seats, numbered_name, unnamed};
use serde::{Deserialize, Deserializer, Serialize, de};
use session::GameSetup;

/// One device's players.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Party {
    #[serde(deserialize_with = "seats_as_typed")]
    pub seats: Vec<Seat>,
    /// Whether its players are asked questions. They are not when a program rolls for them.
    pub takes_questions: bool,
}

impl Party {
    pub(crate) fn seated_at(&self, setup: &GameSetup) -> impl Iterator<Item = Seat> {
        self.seats.iter().map(|seat| {
            let seat = setup.applied_to(seat);
            if self.takes_questions { seat } else { seat.with_questions(None) }
        })
    }
}

/// Reads seats, refusing any name that could not be typed. Only an old save may hold such a name.
fn seats_as_typed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Seat>, D::Error> {
    let seats = Vec::<Seat>::deserialize(deserializer)?;
    let could_be_typed =
        |seat: &Seat| Seat::person(seat.name()).is_ok_and(|it| it.name() == seat.name());
    let is_sound = seats.len() <= MAX_SEATS && seats.iter().all(could_be_typed);
    is_sound.then_some(seats).ok_or_else(|| de::Error::custom("not a game's players"))
}

/// Gives each seat a name and a counter of its own. Whoever came first keeps theirs.
pub(crate) fn told_apart<T>(seats: impl Iterator<Item = (T, Seat)>) -> Vec<(T, Seat)> {
    let (owners, seats): (Vec<_>, _) = seats.unzip();
    owners.into_iter().zip(fill_seats(seats)).collect()
}

/// The name that was typed, or else the usual one for that `place`, numbered if it `is_taken`.
pub(crate) fn free_name(typed: &str, place: usize, is_taken: impl Fn(&str) -> bool) -> String {
    let wanted = if typed.is_empty() { unnamed(place) } else { typed.to_owned() };
    let numbered = (2..).map(|number| numbered_name(&wanted, number));
    [wanted.clone()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}
