//! Tells the zoomed view which counter to follow.

use ui::engine::stay_awake;

use super::counters::PlayerCounter;
use super::layer::FollowShown;
use crate::board::{CounterPose, Viewpoint, WorthWatching};
use crate::playback::{Shown, Wait};
use crate::prelude::*;

/// How long the view stays on a person whose turn it is, before it draws back to the whole board.
const LINGER: Duration = Duration::from_millis(1500);

pub(super) fn plugin(app: &mut App) {
    let is_lingering = |it: Res<WorthWatching>,
                        view: Res<Viewpoint>,
                        time: Res<Time<Virtual>>,
                        shown: Option<Res<Shown>>| {
        let will_draw_back =
            shown.is_some_and(|it| matches!(it.turn, Turn::Waiting | Turn::Choosing));
        will_draw_back && it.0.is_some() && view.zoom > 1.0 && !time.is_paused()
    };
    let stay_awake = stay_awake.run_if(is_lingering).run_if(|prefs: Res<Prefs>| !prefs.close_view);
    app.add_systems(Update, (watch, stay_awake).chain().in_set(FollowShown));
}

fn watch(
    counters: Query<(&PlayerCounter, &CounterPose)>,
    mut watching: ResMut<WorthWatching>,
    shown: Res<Shown>,
    (time, prefs): (Res<Time>, Res<Prefs>),
    mut waited: Local<Duration>,
) {
    let may_be_long = shown.awaits_a_person || shown.wait == Some(Wait::Connecting);
    let awaits_person = may_be_long && matches!(shown.turn, Turn::Waiting | Turn::Choosing);
    *waited = if awaits_person { *waited + time.delta() } else { Duration::ZERO };
    let was_watching = watching.0.is_some();
    let is_wanted = match shown.turn {
        Turn::Starting => false,
        // The square to be found may be out of a close view.
        _ if shown.counting.as_ref().is_some_and(|it| !it.hops && it.wanted().is_some()) => false,
        // So may the friends to choose between.
        _ if shown.is_team_choosing() => false,
        _ if awaits_person => prefs.close_view || (was_watching && *waited < LINGER),
        _ => true,
    };
    let player =
        shown.acting.unwrap_or(shown.game.team().map_or(shown.player, |_| shown.game.mover()));
    let place = counters.iter().find(|it| it.0.player == player).map(|it| it.1.at);
    watching.set_if_neq(WorthWatching(place.filter(|_| is_wanted)));
}
