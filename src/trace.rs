//! Logs what is on the screen, for tests and tools that drive the real window.
//!
//! `RUST_LOG=screen=debug` gives a line whenever the window settles, scenery apart: the states, then each
//! control's label and its centre in physical pixels. `screen=trace` adds a line for every frame.

use bevy::log::Level;
use text::Language;
use ui::engine::{Activity, DecideSleep};

use super::playback::Shown;
use crate::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    if bevy::log::tracing::enabled!(target: "screen", Level::DEBUG) {
        app.add_systems(Last, describe_screen.after(DecideSleep));
    }
}

fn describe_screen(
    game: Res<State<GameState>>,
    menu: Res<State<Menu>>,
    shown: Option<Res<Shown>>,
    activity: Res<Activity>,
    reachable: Reachable,
) {
    let turn = shown.map(|shown| shown.turn).filter(|turn| *turn != Turn::Over);
    let turn = turn.map_or("-".to_owned(), |turn| format!("{turn:?}"));
    let states = format!("{:?} {:?} {turn}", game.get(), menu.get());
    trace!(target: "screen", "frame {states}");
    if activity.has_just_settled() {
        let is_english = std::env::var_os("SNL_LOG_IN_ENGLISH").is_some();
        let language = if is_english { Language::english() } else { Language::in_use() };
        let controls = reachable.iter().map(|control| {
            let Vec2 { x, y } = control.place.center();
            format!("\t{}@{x:.0},{y:.0}", control.label.in_language(language))
        });
        debug!(target: "screen", "rest {states}{}", controls.collect::<String>());
    }
}
