//! Starts games on this device: new, again or resumed.

use net::{Client, LocalHost};
use rules::{DayLength, Game};
use session::GameSetup;
use store::SavedGame;

use super::client::{GameClient, StartInRoom, disk_queue};
use super::joining::leave_room;
use super::known_players::KnownPlayers;
use super::next_game::NextGame;
use super::room::CurrentRoom;
use super::turn_order::TurnOrder;
use super::updates::take_updates;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start).add_observer(play_again).add_observer(resume);
}

/// Starts a game, or tells the player why it cannot start.
#[derive(Event)]
pub(crate) struct StartGame(pub GameSetup, pub Vec<Seat>);

/// The same players and rules; in Shuffle, a new board.
#[derive(Event)]
pub(crate) struct PlayAgain {
    /// The game that has been won, if this is not a restart. Whoever came last in it starts.
    pub after: Option<Game>,
}

#[derive(Event)]
pub(crate) struct ResumeGame(pub SavedGame);

/// The job that works out a team's day before its game starts, since that takes several frames.
#[derive(Component)]
struct MeasuringDay;

fn start(
    start: On<StartGame>,
    mut commands: Commands,
    mut next: ResMut<NextGame>,
    (workers, screen): (Res<Workers>, Res<State<GameState>>),
) {
    let StartGame(setup, seats) = &*start;
    commands.run_system_cached(despawn_all::<MeasuringDay>);
    if let (Some(_), None, Some(board)) = (setup.rules.team, setup.day, setup.board.clone()) {
        let measuring = workers
            .think((board.board, setup.rules, seats.len()), |(board, rules, seats)| {
                DayLength::of(&board, &rules, seats).map(|day| day.rolls)
            });
        let (setup, seats) = (setup.clone(), seats.clone());
        let start = move |day, world: &mut World| {
            if !world.resource::<CurrentRoom>().is_entered() {
                world.trigger(StartGame(GameSetup { day, ..setup.clone() }, seats.clone()));
            }
        };
        commands.spawn((MeasuringDay, measuring.then(start), DespawnOnExit(*screen.get())));
        return;
    }
    match next.start(setup.clone(), seats) {
        Ok(host) => commands.queue(|world: &mut World| {
            begin(world, host);
            world.resource::<GameClient>().claim_save();
        }),
        Err(why) => commands.trigger(Notice(text::cannot_start(&why))),
    }
}

fn play_again(
    again: On<PlayAgain>,
    mut commands: Commands,
    client: Option<Res<GameClient>>,
    (order, players): (Res<TurnOrder>, Res<KnownPlayers>),
    mut next: ResMut<NextGame>,
) {
    // A guest waits in Setup for the host.
    let Some(client) = client.filter(|client| client.state.is_in_charge()) else {
        return commands.set_state(GameState::Setup);
    };
    let Some(last) = client.state.setup.clone().filter(|_| client.room().is_none()) else {
        return commands.trigger(StartInRoom);
    };
    let board = last.board.as_ref().map(|board| next.board_like(board));
    let won = again.after.as_ref().filter(|_| !next.is_seed_named());
    let seats = won.map_or_else(|| order.to_vec(), Game::seats_from_last);
    let seats = seats.into_iter().map(|seat| players.refreshed(seat)).collect();
    commands.trigger(StartGame(GameSetup { board, ..last }, seats));
}

fn resume(resume: On<ResumeGame>, mut commands: Commands, next: Res<NextGame>) {
    let host = next.resume(resume.0.clone());
    commands.queue(|world: &mut World| begin(world, host));
}

/// Starts a local game in place of any other game or room. It is on the screen in the same frame.
pub(crate) fn begin(world: &mut World, host: LocalHost) {
    leave_room(world);
    let client = Client::local(host, world.resource::<NextGame>().is_auto, disk_queue(world));
    world.insert_resource(GameClient::new(client, None));
    take_updates(world);
}
