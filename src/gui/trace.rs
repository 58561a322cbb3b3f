//! Logs what is on the screen, for tests and scripts that drive the real window.
//!
//! `RUST_LOG=screen=debug` gives a line whenever the window comes to rest: the states, then each
//! control and its centre in physical pixels. `screen=trace` adds a line for every frame.

use bevy::log::Level;
use bevy::prelude::*;

use super::GameState;
use super::input::Reachable;
use super::jobs::Workers;
use super::menus::Menu;
use super::playing::Turn;
use super::sleep::{Drowsiness, settle_then_sleep};

pub(super) fn plugin(app: &mut App) {
    if bevy::log::tracing::enabled!(target: "screen", Level::DEBUG) {
        app.add_systems(Last, describe_screen.after(settle_then_sleep));
    }
}

fn describe_screen(
    (game, menu, turn): (Res<State<GameState>>, Res<State<Menu>>, Option<Res<State<Turn>>>),
    (drowsiness, workers): (Res<Drowsiness>, Res<Workers>),
    reachable: Reachable,
) {
    let turn = turn.map_or("-".to_owned(), |turn| format!("{:?}", turn.get()));
    let states = format!("{:?} {:?} {turn}", game.get(), menu.get());
    trace!(target: "screen", "frame {states}");
    if drowsiness.is_at_rest(&workers) {
        let controls = reachable.iter().map(|(_, name, place)| {
            format!("\t{name}@{:.0},{:.0}", place.center().x, place.center().y)
        });
        debug!(target: "screen", "rest {states}{}", controls.collect::<String>());
    }
}
