//! What a person presses: the Roll dice button, and the dice themselves.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::die::die;
use crate::art::Icon;
use crate::gui::engine::Intent;
use crate::gui::playback::Shown;
use crate::gui::state::{GameState, Menu, Turn};
use crate::gui::ui::*;
use crate::rules::Face;
use crate::session::Action;
use crate::text::{self, phrase};

const ROLL_HEIGHT: ByShape<f32> = ByShape { wide: 66.0, squat: TARGET, tall: 56.0 };
const ROLL_TEXT: ByShape<Size> =
    ByShape { wide: Size::Title, squat: Size::Large, tall: Size::Title };
const WIDEST_DIE: f32 = 170.0;
const TALLEST_DIE: f32 = 150.0;
/// Of the focus ring round a die.
const DIE_RADIUS: f32 = 18.0;
const OUTLOOK_HEIGHT: ByShape<f32> = ByShape { wide: 24.0, squat: 38.0, tall: 38.0 };
const OUTLOOK_RADIUS: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        choose_by_number.run_if(in_state(GameState::Playing)).run_if(in_state(Menu::Closed)),
    );
}

pub(super) fn roll_button(shape: Shape) -> impl Bundle {
    let words = bind(|shown: &Shown| match shown.awaits_person(Turn::Choosing) {
        true => phrase!("play-pick-a-die"),
        false => phrase!("play-roll"),
    });
    let kind = bind(|shown: &Shown| match shown.awaits_person(Turn::Waiting) {
        true => Kind::Primary,
        false => Kind::Resting,
    });
    let roll = button("roll", words)
        .named(phrase!("play-roll"))
        .primary()
        .kind(kind)
        .icon(Icon::Die)
        .size(ROLL_TEXT[shape])
        .node(block().high(ROLL_HEIGHT[shape]))
        .on_press(asking(|_| Action::Roll));
    (roll, DefaultFocus(true))
}

pub(super) fn dice_tray(shape: Shape, node: Node, count: usize) -> impl Bundle {
    let dice: Vec<_> = (0..count).map(|index| die_button(shape, index, count)).collect();
    (node.justified(JustifyContent::Center).gap(TIGHT_GAP), children_of(dice))
}

fn die_button(shape: Shape, index: usize, count: usize) -> impl Bundle {
    let label = match (count, index) {
        (1, _) => phrase!("play-die"),
        (_, 0) => phrase!("play-first-die"),
        _ => phrase!("play-second-die"),
    };
    // Keys and pads reach the dice only while there is a choice, so Space never makes one by accident.
    let is_stop = bind(|shown: &Shown| shown.awaits_person(Turn::Choosing));
    let room = Node { max_height: px(TALLEST_DIE), ..block().stretchy().full_width() };
    (
        control(("die", index).into(), Spoken::from(label).into(), is_stop),
        Node { max_width: px(WIDEST_DIE), ..column().stretchy().centred().rounded(DIE_RADIUS) },
        observe(asking(move |shown| {
            shown.options().map_or(Action::Roll, |options| Action::Choose(options[index].roll))
        })),
        Children::spawn((
            Spawn(die(index, room)),
            spawn_all((count > 1).then(|| outlook(shape, index))),
        )),
    )
}

/// Says where a die would lead.
fn outlook(shape: Shape, index: usize) -> impl Bundle {
    let words = bind(move |shown: &Shown| shown.options().map(|it| text::outlook(&it[index])));
    let node = block().centred().full_width().high(OUTLOOK_HEIGHT[shape]).rigid();
    (
        (node.padded(THIN_GAP).rounded(OUTLOOK_RADIUS), Fill(Tone::Primary)),
        words.clone().map(|words| visible_if(words.is_some())),
        children![centred_paragraph(
            words.map(Option::unwrap_or_default),
            Size::Small,
            Tone::OnPrimary
        )],
    )
}

/// The action of a control that asks the session for something.
fn asking(
    action: impl Fn(&Shown) -> Action,
) -> impl Fn(On<Activate>, Commands, Res<Shown>, Res<Mashing>) {
    move |_, mut commands, shown, mashing| {
        if mashing.has_stopped() {
            commands.trigger(shown.request(action(&shown)));
        }
    }
}

fn choose_by_number(intent: On<Intent>, mut commands: Commands, shown: Res<Shown>) {
    if let Intent::Digit(pips) = *intent
        && let Ok(face) = Face::new(pips)
    {
        commands.trigger(shown.request(Action::Choose(face)));
    }
}
