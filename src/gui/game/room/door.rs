//! Going into a room and out of it. Tickets and servers wait for the disk, so both are on its queue.

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::hosting::{Hosted, Hosting};
use super::view::{Contact, Room};
use super::visit::{Keeper, Visit};
use crate::gui::engine::{Disk, Workers};
use crate::gui::state::{GameState, Menu};
use crate::gui::ui::{Notice, despawn_all};
use crate::net::{Client, Entry, Order, Party, RoomLink, ServerAddress, Table, Wake};
use crate::store::Store;
use crate::text::{Phrase, file_fault, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, leave_room.after(ExitSystems).run_if(on_message::<AppExit>));
}

pub(crate) enum Way {
    /// Without a server, it is at home. Without a number of guests, the host says when to start.
    Host { server: Option<ServerAddress>, table: Box<Table>, party: Party, guests: Option<usize> },
    /// Back to any seats there whose party `suits`. Or else with this one, which may be nobody.
    Follow { link: RoomLink, party: Party, suits: Box<dyn Fn(&Party) -> bool + Send + Sync> },
}

impl Way {
    /// To this device's seats, or else to look in.
    pub fn to(link: RoomLink) -> Self {
        Self::Follow { link, party: Party::default(), suits: Box::new(|_| true) }
    }
}

struct Opened {
    client: Client,
    entry: Entry,
    hosted: Option<Hosted>,
}

#[derive(Component)]
struct Opening;

/// Any game on the screen is left for the room. It has been saved.
pub(crate) fn enter_room(way: Way, world: &mut World) {
    let is_the_same = |link| world.resource::<Room>().link.as_ref() == Some(link);
    let stays = matches!(&way, Way::Follow { link, .. } if is_the_same(link));
    let before = world.resource::<Room>().clone();
    if !(stays && before.you.is_some()) {
        if before.is_entered() {
            leave_room(world);
        }
        let before = if stays { before } else { Room::default() };
        world.insert_resource(Room { contact: Contact::Connecting, ..before });
        world.resource_mut::<NextState<GameState>>().as_mut().set_if_neq(GameState::Setup);
        open_door(way, world);
    }
}

fn open_door(way: Way, world: &mut World) {
    let (hosting, disk) = (world.resource::<Hosting>().clone(), world.resource::<Disk>().clone());
    let alarm = world.resource::<Workers>().alarm.clone();
    let wake = Box::new(move || alarm.ring());
    let opening = disk.run(move |store| open(way, &hosting, store, wake));
    let settle = move |opened: Result<Opened, Phrase>, world: &mut World| match opened {
        Ok(Opened { client, entry, hosted }) => {
            let server = hosted.as_ref().map_or(&entry.server, |it| &it.address).clone();
            world.resource_mut::<Room>().lacks_site =
                hosted.as_ref().is_some_and(|it| !it.has_site);
            let (guests, is_by_default) = (entry.stub.guests, hosted.is_some());
            let keeper = Keeper::new(entry, hosted, disk.clone());
            world.insert_resource(Visit::new(client, keeper, server, guests, is_by_default));
        }
        Err(why) => give_up(why, world),
    };
    world.spawn((Opening, opening.then(settle)));
}

fn open(way: Way, hosting: &Hosting, store: &Store, wake: Wake) -> Result<Opened, Phrase> {
    let (mut entry, hosted) = match way {
        Way::Host { server, table, party, guests } => {
            table.check().map_err(|why| Phrase::from(&why))?;
            let as_host =
                |server| Entry::as_host(server, *table, party, guests.unwrap_or(usize::MAX));
            match server {
                Some(server) => (as_host(server), None),
                // Its guests may still be waiting, and would not find a new one.
                None if let Some(entry) = Entry::left_open_at_home(store)
                    && let Ok(hosted) = hosting.start(entry.stub.home_port, store) =>
                {
                    (entry, Some(hosted))
                }
                None => {
                    hosting.start(None, store).map(|it| (as_host(it.address.clone()), Some(it)))?
                }
            }
        }
        Way::Follow { link, party, suits } => {
            let entry = Entry::again(&link, store, suits);
            let entry = entry.unwrap_or_else(|| Entry::as_guest(link, party));
            let hosted = entry.stub.home_port.map(|port| hosting.start(Some(port), store));
            (entry, hosted.transpose()?)
        }
    };
    if let Some(hosted) = &hosted {
        (entry.server, entry.stub.home_port) = (hosted.own_address.clone(), hosted.port);
    }
    let client = entry.connect(store, wake).map_err(|error| file_fault(&error))?;
    Ok(Opened { client, entry, hosted })
}

/// Seats are kept in an unfinished game, and where the server cannot be told. Otherwise a guest
/// gives theirs up, and a host the room.
pub(crate) fn leave_room(world: &mut World) {
    let room = world.resource::<Room>();
    let last = match room.you.filter(|_| !room.keeps_a_seat && room.contact == Contact::Inside) {
        Some(_) if room.is_host() => Some(Order::Close),
        you => you.map(Order::Remove),
    };
    part(last, world);
}

pub(crate) fn close_room(world: &mut World) {
    part(Some(Order::Close), world);
}

pub(super) fn give_up(why: Phrase, world: &mut World) {
    let has_been_in = world.resource::<Room>().link.is_some();
    part(None, world);
    if !has_been_in && *world.resource::<State<Menu>>() == Menu::Invite {
        world.resource_mut::<NextState<Menu>>().set(Menu::Server);
    }
    world.trigger(Notice(phrase!("together-cannot", reason = why)));
}

/// A `last` order ends this device's part in the room.
pub(super) fn part(last: Option<Order>, world: &mut World) {
    world.run_system_cached(despawn_all::<Opening>).ok();
    world.resource_mut::<Room>().set_if_neq(Room::default());
    if world.resource::<State<Menu>>().get().needs_a_room() {
        world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
    }
    let Some(visit) = world.remove_resource::<Visit>() else { return };
    if let Some(order) = last {
        visit.client.send(order);
        visit.keeper.queue(|entry, _| entry.tear_up_ticket());
    }
    visit.end();
}
