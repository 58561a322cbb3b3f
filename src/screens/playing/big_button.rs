//! The one big button. It rolls, and in a game that asks more of a player it does that too.

use net::ClientMessage;
use session::Action;

use super::controls::lead_to;
use super::{counting, real_die, who_goes};
use crate::game::SendToRoom;
use crate::playback::{Shown, Wait};
use crate::prelude::*;

pub(super) const ID: &str = "roll";
const HEIGHT: ByShape<f32> = ByShape { wide: 66.0, squat: TARGET, tall: 56.0 };
const TEXT: ByEveryShape<Size> = ByEveryShape {
    wide: Size::Title,
    squat: Size::Large,
    low: Size::Large,
    tall: Size::Title,
    narrow: Size::Large,
};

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

/// The big button while a room keeps this device waiting: the same id, with room for two lines.
fn for_a_wait(shape: Shape) -> impl Bundle {
    let purpose = bind_some(|shown: &Shown| match shown.wait.clone()? {
        Wait::Away { name, may_ask_for_stand_in: true, .. } => {
            Some((phrase!("lobby-stand-in", name = name), ButtonKind::Plain))
        }
        Wait::ToJoin => Some((Wait::ToJoin.words(), ButtonKind::Primary)),
        wait => Some((wait.words(), ButtonKind::Resting)),
    });
    let plan = button(ID, purpose.clone().map(|(words, _)| words))
        .primary()
        .kind(purpose.map(|(_, kind)| kind))
        .wrapping(HEIGHT[shape] - WIDE_GAP)
        .high(HEIGHT[shape]);
    (plan.on_press(end_the_wait), DefaultFocus(true))
}

fn end_the_wait(_: On<Activate>, mut commands: Commands, shown: Res<Shown>, presses: Res<Presses>) {
    match shown.wait {
        // Somebody may still be tapping for their own roll.
        Some(Wait::Away { device, may_ask_for_stand_in: true, .. })
            if presses.is_meant(PressKind::Substitution) =>
        {
            commands.trigger(SendToRoom(ClientMessage::StandIn(device)));
        }
        Some(Wait::ToJoin) => commands.set_state(Menu::Arrival),
        _ => {}
    }
}

fn for_a_turn(shape: Shape) -> impl Bundle {
    let words = bind(|shown: &Shown| match shown.options().is_some() && shown.is_persons_go() {
        true => shown.choice_prompt(),
        false => purpose(shown).0,
    });
    let emblem = bind(|shown: &Shown| match shown.hint().filter(|_| shown.is_persons_go()) {
        Some(friend) => Picture::Counter(shown.outfit(friend), Mood::Happy),
        None => Picture::TurnPin(shown.counter(shown.player)),
    });
    let plan = button(ID, words)
        .spoken(bind(|shown: &Shown| purpose(shown).0))
        .primary()
        .kind(bind(|shown: &Shown| purpose(shown).1))
        .emblem(emblem)
        .size(TEXT[shape])
        .high(HEIGHT[shape]);
    let points = bind(|shown: &Shown| shown.counting.as_ref().is_some_and(|it| !it.hops));
    let holds = bind(|shown: &Shown| HoldsScan(holds_the_light(shown)));
    (plan.on_press(press), DefaultFocus(true), holds, points.map(TakesArrows))
}

fn purpose(shown: &Shown) -> (Phrase, ButtonKind) {
    if let Some(it) = &shown.counting {
        return match (it.wanted(), counting::button_square(it)) {
            (None, _) => (phrase!("count-well-done"), ButtonKind::Resting),
            (_, Some(cell)) if it.hops => {
                (phrase!("play-hop-to", cell = cell), ButtonKind::Primary)
            }
            (_, Some(cell)) => (phrase!("play-land-on", cell = cell), ButtonKind::Primary),
            (_, None) => (phrase!("play-help-me"), ButtonKind::Plain),
        };
    }
    if is_to_choose_a_counter(shown) {
        return match shown.hint() {
            Some(friend) => (phrase!("team-move", name = shown.name(friend)), ButtonKind::Primary),
            None => (shown.choice_prompt(), ButtonKind::Resting),
        };
    }
    match real_die::entry(shown) {
        Some(Action::Enter(face)) => {
            (phrase!("play-confirm-face", face = face), ButtonKind::Primary)
        }
        Some(Action::EnterTwo([first, second])) => {
            (phrase!("play-confirm-faces", first = first, second = second), ButtonKind::Primary)
        }
        _ if shown.game.has_real_die() => {
            (phrase!("play-enter-roll", dice = shown.dice_count()), ButtonKind::Resting)
        }
        _ if shown.awaits_person(Turn::Waiting) => (phrase!("play-roll"), ButtonKind::Primary),
        _ => (phrase!("play-roll"), ButtonKind::Resting),
    }
}

fn press(_: On<Activate>, mut commands: Commands, shown: Res<Shown>, presses: Res<Presses>) {
    match (&shown.counting, real_die::entry(&shown)) {
        // Hops are the child's own, so they may come as fast as the child likes.
        (Some(it), _) if it.hops || presses.is_meant(PressKind::Move) => {
            commands.run_system_cached_with(counting::attempt, counting::button_square(it));
        }
        (_, Some(entry)) => commands.trigger(shown.request(entry)),
        _ if shown.entered.is_some() => commands.run_system_cached_with(lead_to, real_die::FACE),
        _ if !presses.is_meant(PressKind::Move) => {}
        _ if !is_to_choose_a_counter(&shown) => commands.trigger(shown.request(Action::Roll)),
        _ => match shown.hint() {
            Some(friend) => commands.trigger(shown.request(Action::ChooseCounter(friend))),
            None => commands.run_system_cached_with(lead_to, who_goes::ID),
        },
    }
}

fn is_to_choose_a_counter(shown: &Shown) -> bool {
    shown.is_team_choosing() && shown.is_persons_go()
}

/// Whether a switch's light stays on this button: nothing is asked of a person just now, or the
/// squares light up instead. Where only computers are left to play, the menu must stay in reach.
fn holds_the_light(shown: &Shown) -> bool {
    let mut seats = shown.game.seats().iter().enumerate();
    let is_a_team = shown.game.team().is_some();
    let has_people =
        seats.any(|(seat, it)| !it.is_computer() && (is_a_team || !shown.is_home(seat)));
    let is_asked = match &shown.counting {
        Some(counting) => counting.hops && counting.wanted().is_some(),
        None => shown.awaits_person(Turn::Waiting) || shown.awaits_person(Turn::Choosing),
    };
    shown.turn == Turn::Over || (has_people && !is_asked)
}
