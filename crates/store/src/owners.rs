//! Whose each seat of a finished game was.
//!
//! A seat is marked with its player as the game joins the history. One with no mark, or with that
//! of a player who has been lost, belongs to whoever first had its name.

use std::collections::HashMap;

use rules::name_key;

use super::history::FinishedGame;
use super::players::{PlayerId, Players};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Owner {
    Player(PlayerId),
    /// A computer, somebody with no name or somebody at another device, by the name's key.
    Other(String),
}

/// A finished game, and the number of one of its seats.
pub(crate) type PlayedSeat<'a> = (&'a FinishedGame, usize);

impl Players {
    /// Every seat of these games, in their order, under whoever it counts for.
    pub(crate) fn seats_by_owner<'a>(
        &self,
        games: &'a [FinishedGame],
    ) -> HashMap<Owner, Vec<PlayedSeat<'a>>> {
        let merges = self.after_merges();
        // Making a name's key is slow, and the same few names come again and again.
        let (mut owners, mut seats) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for game in games {
            for (seat, shown) in game.players.iter().enumerate() {
                let person = game.person(seat);
                let owner = owners.entry((shown, person)).or_insert_with(|| {
                    let player = person.and_then(|person| self.look_up(person, &merges));
                    player.map_or_else(|| Owner::Other(name_key(shown)), Owner::Player)
                });
                seats.entry(owner.clone()).or_default().push((game, seat));
            }
        }
        seats
    }

    /// Marks a game that has just been won. It may have begun before a player was renamed or removed.
    pub(crate) fn mark(&self, game: &mut FinishedGame) {
        game.mark_people(|(name, _)| self.last_called(name));
    }

    /// Marks these players' games with the ids that they have on another device.
    pub(crate) fn mark_as(&self, ids: &HashMap<PlayerId, PlayerId>, games: &mut [FinishedGame]) {
        games.iter_mut().for_each(|game| game.mark_people(|person| self.look_up(person, ids)));
    }

    /// What `table`, which has every player's id, gives for the player of a seat.
    pub(crate) fn look_up(
        &self,
        (name, mark): (&str, Option<PlayerId>),
        table: &HashMap<PlayerId, PlayerId>,
    ) -> Option<PlayerId> {
        let marked = mark.and_then(|id| table.get(&id));
        marked.or_else(|| table.get(self.holders_of(name).first()?)).copied()
    }
}
