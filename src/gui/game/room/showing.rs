//! Passes a room's events on to be shown, and printed.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::visit::Visit;
use crate::gui::engine::{Disk, stay_awake};
use crate::gui::game::began::show;
use crate::gui::game::transcript::{JsonOutput, Transcript};
use crate::gui::game::{GameBegan, Happened, NextGame, WasShown};
use crate::gui::state::{GameState, Stage};
use crate::net::RoomLink;
use crate::session::{Event as GameEvent, News};
use crate::store::NamedBoard;

/// Somebody who is slower than the host still sees who has won, unless that is too far off.
const GLIMPSE_OF_THE_PODIUM: Duration = Duration::from_secs(3);
const LONGEST_HOLD: Duration = Duration::from_secs(15);

pub(super) fn plugin(app: &mut App) {
    let is_holding = |showing: Res<Showing>| showing.held.is_some();
    let note_the_win = |mut showing: ResMut<Showing>, time: Res<Time<Real>>| {
        showing.won_at = time.elapsed();
    };
    app.init_resource::<Showing>()
        .add_observer(|shown: On<WasShown>, showing: Res<Showing>, disk: Res<Disk>| {
            showing.print_up_to(shown.0, &disk);
        })
        .add_systems(OnEnter(GameState::Won), note_the_win)
        .add_systems(OnEnter(GameState::Setup), stop_showing)
        .add_systems(Update, (release, stay_awake).in_set(Stage::Receive).run_if(is_holding))
        .add_systems(Last, stop_showing.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// Setup's. A room knows nothing of its photo.
#[derive(Resource)]
pub(crate) struct OwnBoard(pub NamedBoard);

/// It outlasts the visit, since a room may close before the end of its game has been shown.
#[derive(Resource, Default)]
pub(super) struct Showing {
    is_on: bool,
    /// The next game so far, and when it was first heard of.
    held: Option<(GameBegan, Duration)>,
    won_at: Duration,
    transcript: Option<Arc<Mutex<Transcript>>>,
}

pub(super) struct Arrival {
    pub event: GameEvent,
    /// Whether the game before it was over.
    pub was_over: bool,
}

impl Showing {
    fn print_up_to(&self, number: u64, disk: &Disk) {
        self.with_transcript(disk, move |it| it.print_up_to(number));
    }

    /// A reader may be slow, so this too is left to the disk's queue.
    fn with_transcript(&self, disk: &Disk, work: impl FnOnce(&mut Transcript) + Send + 'static) {
        if let Some(transcript) = self.transcript.clone() {
            disk.run(move |_| work(&mut transcript.lock().unwrap_or_else(PoisonError::into_inner)));
        }
    }
}

fn transcribe(world: &mut World, work: impl FnOnce(&mut Transcript) + Send + 'static) {
    let (output, disk) = (world.resource::<JsonOutput>().clone(), world.resource::<Disk>().clone());
    if output.is_wanted() {
        let mut showing = world.resource_mut::<Showing>();
        showing.transcript.get_or_insert_with(|| Arc::new(Transcript::new(output).into()));
        showing.with_transcript(&disk, work);
    }
}

pub(super) fn print_link(link: RoomLink, world: &mut World) {
    transcribe(world, move |it| it.print_room(&link.to_string()));
}

/// The visit's scene has just followed this event.
pub(super) fn pass_on(Arrival { event, was_over }: Arrival, world: &mut World) {
    let (scene, showing) = (&world.resource::<Visit>().scene, world.resource::<Showing>());
    let (is_on, is_of_interest) = (showing.is_on, scene.is_playing() || scene.has_a_seat());
    let printed = event.clone();
    match event.news {
        News::Started { .. } if !is_of_interest => return back_to_setup(world),
        News::Started { .. } => {
            let now = world.resource::<Time<Real>>().elapsed();
            let began = beginning(vec![event], world);
            world.resource_mut::<Showing>().held = began.map(|began| (began, now));
            if !(is_on && was_over) {
                show_held(world);
            }
        }
        _ if is_on => {
            let event = as_played_here(event, world);
            match &mut world.resource_mut::<Showing>().held {
                Some((began, _)) => began.opening.push(event),
                None => world.trigger(Happened(event)),
            }
        }
        // Somebody who has gone on from the podium is called back.
        News::PlayingOn => show_rooms_game(world),
        _ => {}
    }
    transcribe(world, |it| it.note(&[printed]));
}

pub(super) fn back_to_setup(world: &mut World) {
    // A game that began in this very frame is cleared away only by entering Setup afresh.
    let is_on = world.resource::<Showing>().is_on;
    let next = world.resource_mut::<NextState<GameState>>().into_inner();
    if is_on { next.set(GameState::Setup) } else { next.set_if_neq(GameState::Setup) }
}

/// From Setup, as the game now stands.
pub(crate) fn show_rooms_game(world: &mut World) {
    let opening = world.get_resource::<Visit>().map(|it| it.scene.standing()).unwrap_or_default();
    let began = beginning(opening, world);
    world.resource_mut::<Showing>().held = began.map(|began| (began, Duration::ZERO));
    show_held(world);
}

fn beginning(opening: Vec<GameEvent>, world: &World) -> Option<GameBegan> {
    let scene = &world.get_resource::<Visit>()?.scene;
    let (board, own) = (scene.board()?, world.get_resource::<OwnBoard>().map(|it| &it.0));
    let elsewhere = scene.company.owners.iter().map(|&it| (Some(it) != scene.you).then_some(it));
    Some(GameBegan {
        board: own
            .filter(|own| scene.is_host() && own.board == board.board)
            .cloned()
            .unwrap_or(board),
        adviser: scene.adviser.clone(),
        opening: opening.into_iter().map(|event| as_played_here(event, world)).collect(),
        elsewhere: elsewhere.collect(),
    })
}

/// Under `--auto` this device's seats wait for no person.
fn as_played_here(mut event: GameEvent, world: &World) -> GameEvent {
    let scene = &world.resource::<Visit>().scene;
    if let News::Awaiting(awaited) = &mut event.news {
        let is_own =
            scene.company.owners.get(awaited.player).is_some_and(|&it| Some(it) == scene.you);
        awaited.by_person &= !is_own || world.resource::<NextGame>().will_be_saved();
    }
    event
}

fn release(world: &mut World) {
    let (showing, now) = (world.resource::<Showing>(), world.resource::<Time<Real>>().elapsed());
    let has_seen_the_end = match world.resource::<State<GameState>>().get() {
        GameState::Playing => false,
        _ => !showing.is_on || now >= showing.won_at + GLIMPSE_OF_THE_PODIUM,
    };
    if has_seen_the_end || showing.held.as_ref().is_some_and(|it| now >= it.1 + LONGEST_HOLD) {
        show_held(world);
    }
}

fn show_held(world: &mut World) {
    let held = world.resource_mut::<Showing>().held.take();
    if let Some((began, _)) = held.filter(|_| world.contains_resource::<Visit>()) {
        world.resource_mut::<Showing>().is_on = true;
        world.resource_mut::<NextGame>().skip_seed();
        show(began, world);
    }
}

/// What was heard is printed, though it will now never be shown.
fn stop_showing(mut showing: ResMut<Showing>, disk: Res<Disk>) {
    showing.is_on = false;
    showing.print_up_to(u64::MAX, &disk);
}
