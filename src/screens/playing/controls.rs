//! The dice as things to press, and the squares that they lead to.

use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::ui_widgets::observe;
use session::Action;

use super::die::die;
use crate::board::CellFinder;
use crate::playback::Shown;
use crate::prelude::*;

const WIDEST_DIE: f32 = 170.0;
const TALLEST_DIE: f32 = 150.0;
/// The corner radius of the focus ring round a die.
const DIE_RADIUS: f32 = 18.0;
/// The height of the two lines that say where a die would lead.
const OUTLOOK_HEIGHT: ByShape<f32> = ByShape { wide: 52.0, squat: 38.0, tall: 38.0 };
const OUTLOOK_RADIUS: f32 = 12.0;

pub(super) fn dice_tray(node: Node, count: usize, shape: Shape) -> impl Bundle {
    let dice = (0..count).map(|index| die_button(index, count, shape));
    (node.justified(JustifyContent::Center).gap(TIGHT_GAP), children_of(dice))
}

fn die_button(index: usize, count: usize, shape: Shape) -> impl Bundle {
    let label = match (count, index) {
        (1, _) => phrase!("play-die"),
        (_, 0) => phrase!("play-first-die"),
        _ => phrase!("play-second-die"),
    };
    let spoken = bind(move |shown: &Shown| Spoken {
        label: label.clone(),
        setting: (shown.outlooks().map(|options| text::option(&options[index])))
            .or_else(|| shown.options().map(|options| options[index].roll.into())),
    });
    // Keys and pads reach the dice only while there is a choice, so Space never makes one by accident.
    let is_stop = bind(|shown: &Shown| shown.options().is_some() && shown.is_persons_go());
    let room = Node { max_height: px(TALLEST_DIE), ..block().stretchy().full_width() };
    (
        control(("die", index).into(), spoken, is_stop),
        Node { max_width: px(WIDEST_DIE), ..column().stretchy().centred().rounded(DIE_RADIUS) },
        observe(asking(move |shown| {
            shown.options().map_or(Action::Roll, |options| Action::Choose(options[index].roll))
        })),
        Children::spawn((
            Spawn(die(index, room)),
            spawn_all((count > 1).then(|| outlook(index, shape))),
        )),
    )
}

/// Says where a die would lead.
fn outlook(index: usize, shape: Shape) -> impl Bundle {
    let words = bind(move |shown: &Shown| {
        shown.outlooks().map(|it| text::outlook_on_two_lines(&it[index]))
    });
    let node = block().centred().full_width().high(OUTLOOK_HEIGHT[shape]).rigid();
    let is_shown = words.clone().map(|words| visible_if(words.is_some()));
    let words = words.map(Option::unwrap_or_default);
    (
        (node.padded(THIN_GAP).rounded(OUTLOOK_RADIUS), Fill(Tone::Primary), is_shown),
        children![fitted_paragraph(words, Size::Title, Tone::OnPrimary, Justify::Center)],
    )
}

/// The action of a control that asks the session for something.
pub(super) fn asking(
    action: impl Fn(&Shown) -> Action,
) -> impl Fn(On<Activate>, Commands, Res<Shown>, Res<Presses>) {
    move |_, mut commands, shown, presses| {
        if presses.is_meant(PressKind::Move) {
            commands.trigger(shown.request(action(&shown)));
        }
    }
}

/// Draws the eye and the focus to the buttons with this id, for somebody who has yet to press one.
pub(super) fn lead_to(
    In(id): In<&'static str>,
    mut commands: Commands,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    controls: Reachable,
) {
    visible.0 = true;
    for button in (0..=Face::ALL.len()).rev().filter_map(|it| controls.find((id, it))) {
        commands.entity(button).insert(Pop::default());
        focus.set(button, FocusCause::Navigated);
    }
}

/// For the board's node: makes a press on the square that a die leads to choose that die.
pub(super) fn choose_by_square(
    click: On<Pointer<Click>>,
    mut commands: Commands,
    cells: CellFinder,
    shown: If<Res<Shown>>,
) {
    let (Some(options), Some(cell)) =
        (shown.options(), cells.under(click.pointer_location.position))
    else {
        return;
    };
    if let Some(option) = options.iter().find(|option| option.walk.last() == Some(&cell)) {
        commands.trigger(shown.request(Action::Choose(option.roll)));
    }
}
