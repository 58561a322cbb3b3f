//! The players whom the store knows, as it last said.

use store::{Player, Players};

use super::next_game::NextGame;
use super::showing::GameBegan;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    // A new name becomes a player as its first game begins.
    app.add_observer(|_: On<GameBegan>, mut commands: Commands| {
        commands.queue(reload_players);
    });
}

/// There are none under `--auto`, where nobody is playing.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct KnownPlayers(pub Players);

impl KnownPlayers {
    /// A seat of an earlier game, with its player's name and accessory as they are now.
    pub fn refreshed(&self, seat: Seat) -> Seat {
        let hers = self.in_seat(&seat).and_then(Player::seat);
        hers.map_or(seat.clone(), |hers| {
            hers.with_counter(seat.counter())
                .with_moving(seat.moving())
                .with_questions(seat.questions())
        })
    }
}

pub(crate) fn reload_players(world: &mut World) {
    change_players(world, |_| (), |(), _| ());
}

/// Does `work` on the store, reads the players again, and then uses what `work` returned.
pub(crate) fn change_players<T: Send + 'static>(
    world: &mut World,
    work: impl FnOnce(&Store) -> T + Send + 'static,
    then: impl Fn(T, &mut World) + Send + Sync + 'static,
) {
    if world.resource::<NextGame>().is_auto {
        return;
    }
    let job = world.resource::<Disk>().run(|store| (work(store), store.players()));
    world.spawn(job.then(move |(result, players), world| {
        world.insert_resource(KnownPlayers(players));
        then(result, world);
    }));
}
