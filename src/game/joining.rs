//! Entering and leaving a room. Credentials and servers need the disk, so this runs on its queue.

use bevy::window::ExitSystems;
use net::{
    Client, ClientMessage, DiskQueue, JoinDetails, Party, RemoteHost, RoomLink, ServerAddress,
    check_setup,
};
use session::GameSetup;
use text::file_fault;

use super::client::{GameClient, disk_queue, end_client, end_local_game};
use super::hosting::{Hosted, Hosting};
use super::next_game::NextGame;
use super::room::{Contact, CurrentRoom, room_notice};
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, leave_room.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// How a room is to be entered.
pub(crate) enum RoomEntrance {
    /// Opens a room, at home without a `server`. Without `guests`, the host says when to start.
    Host {
        server: Option<ServerAddress>,
        setup: Box<GameSetup>,
        party: Party,
        guests: Option<usize>,
    },
    /// Follows a link: back to stored seats whose party `suits`, or else with `party`, if any.
    Follow {
        link: RoomLink,
        party: Party,
        suits: Box<dyn Fn(&Party) -> bool + Send + Sync>,
        only_watches: bool,
    },
}

impl RoomEntrance {
    /// Follows a link back to this device's seats or, if it has none, as a visitor.
    pub fn to(link: RoomLink) -> Self {
        Self::Follow {
            link,
            party: Party::default(),
            suits: Box::new(|_| true),
            only_watches: false,
        }
    }
}

#[derive(Component)]
struct Opening;

/// Connects to a room, leaving any game on the screen. That game has been saved.
pub(crate) fn enter_room(way: RoomEntrance, world: &mut World) {
    let (link, only_watches) = match &way {
        RoomEntrance::Follow { link, only_watches, .. } => (Some(link), *only_watches),
        RoomEntrance::Host { .. } => (None, false),
    };
    let before = world.resource::<CurrentRoom>();
    if link.is_some() && link == before.link.as_ref() {
        return;
    }
    if before.is_entered() {
        leave_room(world);
    }
    end_local_game(world);
    world.insert_resource(CurrentRoom { contact: Contact::Connecting, only_watches, ..default() });
    world.resource_mut::<NextState<GameState>>().as_mut().set_if_neq(GameState::Setup);
    connect(way, world);
}

fn connect(way: RoomEntrance, world: &mut World) {
    let (hosting, queue) = (world.get_resource::<Hosting>().cloned(), disk_queue(world));
    let alarm = world.resource::<Workers>().alarm.clone();
    let opening = move |store: &Store| open(way, hosting, store, queue, move || alarm.ring());
    let opening = world.resource::<Disk>().run(opening);
    let settle =
        |opened: Result<(RemoteHost, Option<Hosted>), Phrase>, world: &mut World| match opened {
            Ok((host, hosted)) => {
                world.resource_mut::<CurrentRoom>().lacks_site =
                    hosted.as_ref().is_some_and(|it| !it.has_site);
                let client = Client::remote(host, world.resource::<NextGame>().is_auto);
                world.insert_resource(GameClient::new(client, hosted));
            }
            Err(why) => give_up(why, world),
        };
    world.spawn((Opening, opening.then(settle)));
}

fn open(
    way: RoomEntrance,
    hosting: Option<Hosting>,
    store: &Store,
    queue: DiskQueue,
    wake: impl Fn() + Send + 'static,
) -> Result<(RemoteHost, Option<Hosted>), Phrase> {
    let start = |port| hosting.clone().unwrap_or_default().start(port, store);
    let (mut details, hosted) = match way {
        RoomEntrance::Host { server, setup, party, guests } => {
            check_setup(&setup).map_err(|why| Phrase::from(&why))?;
            let as_host =
                |server| JoinDetails::as_host(server, *setup, party, guests.unwrap_or(usize::MAX));
            match server {
                Some(server) => (as_host(server), None),
                // Reopen a room left open at home: waiting guests would not find a new one.
                None if let Some(details) = JoinDetails::left_open_at_home(store)
                    && let Ok(hosted) = start(details.credentials.home_port) =>
                {
                    (details, Some(hosted))
                }
                None => start(None).map(|it| (as_host(it.address.clone()), Some(it)))?,
            }
        }
        RoomEntrance::Follow { link, party, suits, .. } => {
            let details = JoinDetails::again(&link, store, suits);
            let mut details = details.unwrap_or_else(|| JoinDetails::as_guest(link, party));
            // A system may refuse every connection until somebody has answered its question.
            details.keeps_trying = true;
            let hosted = details.credentials.home_port.map(|port| start(Some(port)));
            (details, hosted.transpose()?)
        }
    };
    if let Some(hosted) = &hosted {
        details.server = hosted.own_address.clone();
        #[cfg(not(target_family = "wasm"))]
        details.credentials.home_port.replace(hosted.port());
    }
    let host = RemoteHost::connect(details, store, queue, Box::new(wake));
    let mut host = host.map_err(|error| file_fault(&error))?;
    if let Some(hosted) = &hosted {
        host.public_address = hosted.address.clone();
    }
    Ok((host, hosted))
}

/// Leaves the room. Seats are kept in an unfinished game, and where the server cannot be told.
/// Otherwise a guest gives theirs up, and a host closes the room.
pub(crate) fn leave_room(world: &mut World) {
    let room = world.resource::<CurrentRoom>();
    let gives_up_seats =
        !room.keeps_a_seat && room.contact == Contact::Inside && room.class.is_none();
    let last = match room.you.filter(|_| gives_up_seats) {
        Some(_) if room.is_host() => Some(ClientMessage::Close),
        you => you.map(ClientMessage::Remove),
    };
    disconnect(last, world);
}

pub(crate) fn close_room(world: &mut World) {
    disconnect(Some(ClientMessage::Close), world);
}

pub(super) fn give_up(why: Phrase, world: &mut World) {
    let has_been_in = world.resource::<CurrentRoom>().link.is_some();
    disconnect(None, world);
    if !has_been_in && *world.resource::<State<Menu>>() == Menu::Invite {
        world.resource_mut::<NextState<Menu>>().set(Menu::Server);
    }
    world.trigger(room_notice(why));
}

/// Disconnects from the room. With a `last` message, sends it and deletes this device's ticket.
pub(super) fn disconnect(last: Option<ClientMessage>, world: &mut World) {
    world.run_system_cached(despawn_all::<Opening>).ok();
    world.resource_mut::<CurrentRoom>().set_if_neq(CurrentRoom::default());
    if world.resource::<State<Menu>>().get().needs_a_room() {
        world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
    }
    let Some(mut client) = world.get_resource_mut::<GameClient>() else { return };
    if let Some(message) = last {
        client.send(message);
        client.room().into_iter().for_each(RemoteHost::delete_ticket);
    }
    end_client(world);
}
