//! Polls the client, and turns its updates into events and changes to [`CurrentRoom`].

use net::{MemberId, Reaction, Refusal, RemoteHost, Update as ClientUpdate};
use platform::IS_A_BROWSER;

use super::client::GameClient;
use super::joining::{disconnect, give_up};
use super::room::{Contact, CurrentRoom, room_notice};
use super::showing;
use super::transcript::Transcript;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        take_updates.in_set(Stage::Receive).run_if(resource_exists::<GameClient>),
    );
}

#[derive(Event, Clone, Copy)]
pub(crate) struct Reacted(pub MemberId, pub Reaction);

pub(super) fn take_updates(world: &mut World) {
    let is_in_setup = *world.resource::<State<GameState>>() == GameState::Setup;
    while let Some(mut client) = world.get_resource_mut::<GameClient>() {
        let was_over = client.state.game().is_some_and(|game| game.is_over());
        let Some(update) = client.poll() else {
            // Only from Setup, so that no game starts while the host is making a board.
            if is_in_setup {
                client.start_if_all_are_here();
            }
            return;
        };
        take(update, was_over, world);
        update_room(world);
    }
}

fn take(update: ClientUpdate, was_over: bool, world: &mut World) {
    let client = world.resource::<GameClient>();
    let link = client.room().and_then(|room| room.link.clone());
    match update {
        ClientUpdate::Event(event) => showing::pass_on(event, was_over, world),
        ClientUpdate::Welcomed { is_first } => {
            let you = client.state.you;
            if let Some(link) = link.as_ref().filter(|_| is_first && client.state.is_host()) {
                world
                    .resource::<Transcript>()
                    .print_link(link.to_string(), world.resource::<Disk>());
            }
            let mut room = world.resource_mut::<CurrentRoom>();
            (room.contact, room.link, room.you) = (Contact::Inside, link, you);
        }
        ClientUpdate::AtTheDoor => world.resource_mut::<CurrentRoom>().contact = Contact::AtTheDoor,
        // There is no game to end with a party.
        ClientUpdate::RoomChanged
            if client.state.game().is_none()
                && client.state.class.as_ref().is_some_and(|it| it.status.is_finished) =>
        {
            eject((&Refusal::ClassFinished).into(), world);
        }
        ClientUpdate::RoomChanged => {}
        ClientUpdate::StoodIn => world.trigger(Notice(phrase!("lobby-stood-in"))),
        ClientUpdate::Reacted(from, reaction) => world.trigger(Reacted(from, reaction)),
        // As in a local game, a press at the wrong moment is dropped.
        ClientUpdate::Declined(Refusal::NotAllowed) => {}
        ClientUpdate::Declined(why) => world.trigger(room_notice(&why)),
        ClientUpdate::Interrupted(_) => {
            let is_at_home = client.room().is_some_and(|room| room.public_address.is_at_home());
            world.resource_mut::<CurrentRoom>().contact = Contact::Connecting;
            match link {
                Some(_) => world.trigger(Announce(phrase!("lobby-connecting"))),
                None if is_at_home => world.trigger(Notice(phrase!("lobby-still-trying-at-home"))),
                None => world.trigger(Notice(phrase!("lobby-still-trying"))),
            }
        }
        // The game's end may still be waiting to be shown, so the screen stays.
        ClientUpdate::Refused(why @ Refusal::Closed) if was_over => give_up((&why).into(), world),
        ClientUpdate::Refused(why) => eject((&why).into(), world),
        ClientUpdate::Failed(why) if link.is_some() => eject(why, world),
        // The site that this page came from keeps no rooms.
        ClientUpdate::Failed(_) if IS_A_BROWSER && client.hosted.is_some() => {
            disconnect(None, world);
            world.resource_mut::<NextState<Menu>>().set(Menu::Server);
        }
        ClientUpdate::Failed(why) => give_up(why, world),
    }
}

/// Copies the client's state into [`CurrentRoom`], once the room has sent all of it.
fn update_room(world: &mut World) {
    let client = world.get_resource::<GameClient>().filter(|client| client.room().is_some());
    let Some(state) = client.map(|client| &client.state).filter(|it| it.is_loaded()) else {
        return;
    };
    let room = world.resource::<CurrentRoom>();
    let room = CurrentRoom {
        wants_seats: client.and_then(|it| it.room()).is_some_and(RemoteHost::wants_seats),
        roster: state.roster.clone(),
        setup: state.setup.clone().or_else(|| room.setup.clone()),
        is_playing: state.is_playing(),
        keeps_a_seat: state.has_a_part(),
        awaited: state.awaited().map(|(_, device)| device.id),
        class: state.class.clone(),
        ..room.clone()
    };
    let acts_for_the_host = room.is_in_charge() && !room.is_host() && room.class.is_none();
    if acts_for_the_host && !world.resource::<CurrentRoom>().is_in_charge() {
        world.trigger(Notice(phrase!("lobby-you-are-in-charge")));
    }
    world.resource_mut::<CurrentRoom>().set_if_neq(room);
}

fn eject(why: Phrase, world: &mut World) {
    give_up(why, world);
    if *world.resource::<State<GameState>>() != GameState::Editing {
        showing::back_to_setup(world);
        world.resource_mut::<NextState<Menu>>().as_mut().set_if_neq(Menu::Closed);
    }
}
