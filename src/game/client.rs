//! The window's client, and what the screens may ask of it.

use std::sync::Arc;

use bevy::window::ExitSystems;
use net::{Client, ClientMessage, DiskQueue, Party, Update as ClientUpdate};
use session::{DieChoice, Request};
use ui::engine::Job;

use super::hosting::Hosted;
use super::room::{Contact, CurrentRoom};
use super::transcript::Transcript;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        send_request.run_if(|room: Res<CurrentRoom>| room.contact != Contact::Connecting),
    )
    .add_observer(advance)
    .add_observer(|send: On<SendToRoom>, mut client: If<ResMut<GameClient>>| {
        client.send(send.0.clone())
    })
    .add_observer(|enrol: On<Enrol>, client: If<Res<GameClient>>| client.enrol(enrol.0.clone()))
    .add_observer(start_in_room)
    .add_systems(Update, take_advice.in_set(Stage::Receive))
    .add_systems(OnEnter(GameState::Setup), end_local_game)
    .add_systems(Last, end_local_game.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// The client of the game or room. It exists from a local game's start until Setup, and while in a
/// room. It may be any number of moves ahead of the screen, so no screen reads it.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct GameClient {
    #[deref]
    client: Client,
    /// The room's server, if the player named none and `Hosting` supplied it.
    pub(super) hosted: Option<Hosted>,
    /// A choice between two dice, which a worker is thinking over.
    advice: Option<Job<Face>>,
}

/// Asks the host to act for a person. One that it refuses is dropped, never kept for later.
#[derive(Event)]
pub(crate) struct SendRequest(pub Request);

/// Asks for the game's next step, which needs no person.
#[derive(Event)]
pub(crate) struct Advance;

#[derive(Event)]
pub(crate) struct SendToRoom(pub ClientMessage);

/// In a class, seats these children at this device and starts their game.
#[derive(Event)]
pub(crate) struct Enrol(pub Party);

/// Starts a room's next game, with the set-up that it was last sent.
#[derive(Event)]
pub(crate) struct StartInRoom;

impl GameClient {
    pub(super) fn new(client: Client, hosted: Option<Hosted>) -> Self {
        Self { client, hosted, advice: None }
    }
}

/// The queue for a client's reading and writing. No frame then waits for a save, and no event comes
/// back before its roll is saved.
pub(super) fn disk_queue(world: &World) -> DiskQueue {
    let disk = world.resource::<Disk>().clone();
    Arc::new(move |work| drop(disk.run(work)))
}

fn send_request(send: On<SendRequest>, mut client: If<ResMut<GameClient>>) {
    client.act(send.0);
}

fn start_in_room(_: On<StartInRoom>, mut client: If<ResMut<GameClient>>) {
    let seen = client.state.seen();
    client.send(ClientMessage::Start { seen });
}

fn advance(_: On<Advance>, mut client: If<ResMut<GameClient>>, workers: Res<Workers>) {
    match client.die_choice() {
        Some(die_choice) => client.advice = Some(workers.think(die_choice, DieChoice::best_die)),
        None => client.advance(None),
    }
}

fn take_advice(mut client: If<ResMut<GameClient>>) {
    if let Some(face) = client.advice.as_ref().and_then(Job::take) {
        client.advance(Some(face));
    }
}

pub(super) fn end_local_game(world: &mut World) {
    if world.get_resource::<GameClient>().is_some_and(|client| client.room().is_none()) {
        end_client(world);
    }
}

pub(super) fn end_client(world: &mut World) {
    let Some(GameClient { mut client, hosted, .. }) = world.remove_resource() else { return };
    let transcript = world.resource::<Transcript>().clone();
    world.resource::<Disk>().run(move |_| {
        if client.room().is_none() {
            // What was saved is printed, though it will now never be shown.
            let unshown = std::iter::from_fn(|| client.poll()).filter_map(|update| match update {
                ClientUpdate::Event(event) => Some(event),
                _ => None,
            });
            transcript.print_the_rest_now(unshown);
        }
        client.finish();
        // Last, or a server at home would stop before it had told the guests.
        drop(hosted);
    });
}
