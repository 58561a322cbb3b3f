//! Starts games: new, again or resumed.

use bevy::prelude::*;

use super::began::{GameBegan, show};
use super::next_game::NextGame;
use super::room::{Room, StartInRoom};
use super::turn_order::{self, TurnOrder};
use crate::gui::engine::Disk;
use crate::gui::state::GameState;
use crate::gui::ui::Notice;
use crate::net::Bookmark;
use crate::rules::Game;
use crate::session::{GamePlan, Session};
use crate::store::SavedGame;
use crate::text;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start).add_observer(play_again).add_observer(resume);
}

/// Starts a game, or tells the player why it cannot start.
#[derive(Event)]
pub(crate) struct StartGame(pub GamePlan);

/// The same players and rules; in Shuffle, a new board.
#[derive(Event)]
pub(crate) struct PlayAgain {
    /// The game that has been won, if this is not a restart. Whoever came last in it starts.
    pub after: Option<Game>,
}

#[derive(Event)]
pub(crate) struct ResumeGame(pub SavedGame);

fn start(order: On<StartGame>, mut commands: Commands, mut next: ResMut<NextGame>) {
    match next.start(order.0.clone()) {
        Ok(session) => commands.queue(|world: &mut World| {
            begin(world, session);
            world.resource::<TurnOrder>().claim_save();
        }),
        Err(why) => commands.trigger(Notice(text::cannot_start(&why))),
    }
}

fn play_again(
    order: On<PlayAgain>,
    mut commands: Commands,
    last: Option<Res<TurnOrder>>,
    room: Res<Room>,
    mut next: ResMut<NextGame>,
) {
    let last = match last {
        Some(last) => last,
        None if room.is_host() => return commands.trigger(StartInRoom),
        // A guest waits there for the host.
        None => return commands.set_state(GameState::Setup),
    };
    let plan = GamePlan { board: next.board_like(&last.plan.board), ..last.plan.clone() };
    commands.trigger(StartGame(match &order.after {
        Some(game) if !next.is_seed_named() => plan.with_last_first(game),
        _ => plan,
    }));
}

fn resume(order: On<ResumeGame>, mut commands: Commands, next: Res<NextGame>) {
    let session = next.resume(order.0.clone());
    commands.queue(|world: &mut World| begin(world, session));
}

pub(crate) fn begin(world: &mut World, mut session: Session) {
    turn_order::close(world);
    let (opening, adviser) = (session.open(), session.adviser());
    let order = TurnOrder::new(world, session, &opening);
    let board = order.plan.board.clone();
    world.insert_resource(order);
    if world.resource::<NextGame>().will_be_saved() {
        world.resource::<Disk>().run(Bookmark::put_all_aside);
    }
    show(GameBegan { board, adviser, opening, elsewhere: Vec::new() }, world);
}
