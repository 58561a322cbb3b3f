//! The names of the seats in a pupil's game.

use rules::{Game, GameParts, MAX_SEATS, Seat, fill_seats, player_key};

use super::record::PupilRecord;
use crate::party::{Party, free_name};

/// The same person's seat under another name.
pub(super) fn named(seat: &Seat, name: &str) -> Seat {
    let Ok(new) = Seat::person(name) else { return seat.clone() };
    let new = new.with_counter(seat.counter()).wearing(seat.outfit().wearing);
    new.with_moving(seat.moving()).with_questions(seat.questions())
}

/// Gives each person a name of their own, in any capitals, since the class knows them by it.
pub(super) fn told_apart(mut party: Party) -> Party {
    party.seats.truncate(MAX_SEATS);
    let mut taken = Vec::new();
    for (index, seat) in party.seats.iter_mut().enumerate().filter(|(_, it)| !it.is_computer()) {
        let name = free_name(seat.name(), index, |name| taken.contains(&player_key(name)));
        taken.push(player_key(&name));
        *seat = named(seat, &name);
    }
    party
}

/// The game with the class's name for each child. One who has been removed loses theirs.
pub(super) fn renamed(game: &Game, record: &PupilRecord) -> Game {
    let seats = game.seats().iter().enumerate().map(|(index, seat)| match record.child_at(index) {
        Some(child) if child.is_removed => named(seat, ""),
        Some(child) => named(seat, &child.name),
        None => seat.clone(),
    });
    let parts = GameParts { seats: fill_seats(seats.collect()), ..game.parts().clone() };
    Game::from_parts(parts).unwrap_or_else(|_| game.clone())
}
