//! The one big button. It rolls, and in a game that asks more of a player it does that too.

use std::time::Duration;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::{counting, real_die};
use crate::gui::game::Tell;
use crate::gui::playback::{Shown, Wait};
use crate::gui::state::Turn;
use crate::gui::ui::*;
use crate::net::Order;
use crate::session::Action;
use crate::text::{Phrase, phrase};

const HEIGHT: ByShape<f32> = ByShape { wide: 66.0, squat: TARGET, tall: 56.0 };
const TEXT: ByEveryShape<Size> = ByEveryShape {
    wide: Size::Title,
    squat: Size::Large,
    low: Size::Large,
    tall: Size::Title,
    narrow: Size::Large,
};
const PAUSE_BEFORE_STANDING_IN: Duration = Duration::from_secs(1);

pub(super) fn big_button(shape: Shape) -> impl Bundle {
    let is_kept_waiting = |wanted| bind(move |shown: &Shown| shown.wait.is_some() == wanted);
    (
        column(),
        children![
            (column(), when(is_kept_waiting(false), move || for_a_turn(shape))),
            (column(), when(is_kept_waiting(true), move || for_a_wait(shape))),
        ],
    )
}

/// It is the same control, with room for two lines.
fn for_a_wait(shape: Shape) -> impl Bundle {
    let purpose = bind(|shown: &Shown| match shown.wait.clone()? {
        Wait::Away { name, is_host: true, .. } => {
            Some((phrase!("lobby-stand-in", name = name), Kind::Plain))
        }
        wait => Some((wait.words(), Kind::Resting)),
    });
    let purpose = purpose.and_then(|purpose| purpose);
    let plan = button(real_die::CONFIRM, purpose.clone().map(|(words, _)| words))
        .primary()
        .kind(purpose.map(|(_, kind)| kind))
        .wrapping(HEIGHT[shape] - WIDE_GAP)
        .node(block().high(HEIGHT[shape]));
    (plan.on_press(stand_in), DefaultFocus(true))
}

fn stand_in(_: On<Activate>, mut commands: Commands, shown: Res<Shown>, mashing: Res<Mashing>) {
    // Somebody may still be tapping for their own roll.
    if let Some(Wait::Away { device, is_host: true, .. }) = shown.wait
        && mashing.has_stopped_for(PAUSE_BEFORE_STANDING_IN)
    {
        commands.trigger(Tell(Order::StandIn(device)));
    }
}

fn for_a_turn(shape: Shape) -> impl Bundle {
    let words = bind(|shown: &Shown| match shown.awaits_person(Turn::Choosing) {
        true => phrase!("play-pick-a-die"),
        false => purpose(shown).0,
    });
    let plan = button(real_die::CONFIRM, words)
        .spoken(bind(|shown: &Shown| purpose(shown).0))
        .primary()
        .kind(bind(|shown: &Shown| purpose(shown).1))
        .emblem(bind(|shown: &Shown| Picture::TurnPin(shown.counter(shown.player))))
        .size(TEXT[shape])
        .node(block().high(HEIGHT[shape]));
    let points = bind(|shown: &Shown| shown.counting.as_ref().is_some_and(|it| !it.hops));
    (plan.on_press(press), DefaultFocus(true), points.map(TakesArrows))
}

fn purpose(shown: &Shown) -> (Phrase, Kind) {
    if let Some(it) = &shown.counting {
        return match (it.wanted(), counting::button_square(it)) {
            (None, _) => (phrase!("count-well-done"), Kind::Resting),
            (_, Some(cell)) if it.hops => (phrase!("play-hop-to", cell = cell), Kind::Primary),
            (_, Some(cell)) => (phrase!("play-land-on", cell = cell), Kind::Primary),
            (_, None) => (phrase!("play-help-me"), Kind::Plain),
        };
    }
    match real_die::entry(shown) {
        Some(Action::Enter(face)) => (phrase!("play-confirm-face", face = face), Kind::Primary),
        Some(Action::EnterTwo([first, second])) => {
            (phrase!("play-confirm-faces", first = first, second = second), Kind::Primary)
        }
        _ if shown.game.has_real_die() => {
            (phrase!("play-enter-roll", dice = shown.dice_count()), Kind::Resting)
        }
        _ if shown.awaits_person(Turn::Waiting) => (phrase!("play-roll"), Kind::Primary),
        _ => (phrase!("play-roll"), Kind::Resting),
    }
}

fn press(_: On<Activate>, mut commands: Commands, shown: Res<Shown>, mashing: Res<Mashing>) {
    match (&shown.counting, real_die::entry(&shown)) {
        // Once they have begun, hops may come as fast as a child counts.
        (Some(it), _) if mashing.has_stopped() || (it.hops && it.found > 0) => {
            commands.run_system_cached_with(counting::attempt, counting::button_square(it));
        }
        (_, Some(entry)) => commands.trigger(shown.request(entry)),
        _ if shown.entered.is_some() => commands.run_system_cached(real_die::lead_to_faces),
        _ if mashing.has_stopped() => commands.trigger(shown.request(Action::Roll)),
        _ => {}
    }
}
