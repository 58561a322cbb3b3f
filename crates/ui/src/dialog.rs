//! The frame that every menu shares. On a phone its contents have 330 by 472, or 530 by 272.

use art::Icon;
use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::spawn::SpawnableList;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;
use bevy::ui_widgets::Activate;
use text::{Phrase, phrase};

use super::binding::Bound;
use super::button::button;
use super::control::Section;
use super::labels::{Size, fitted, fitted_caption};
use super::nodes::*;
use super::notices::KeptClear;
use super::picture::{Picture, picture};
use super::scanning::ScannedLast;
use super::screen::layer;
use super::scrolling::scrollable;
use super::shape::Shape;
use super::surfaces::panel;
use super::tone::Tone;
use crate::Stage;
use crate::children;
use crate::engine::Intent;

const SCRIM: Color = Color::srgba(0.0, 0.01, 0.02, 0.72);
/// The dimming behind an overlay, light enough for the board to show through.
const LIGHT_SCRIM: Color = Color::srgba(0.0, 0.01, 0.02, 0.45);
const PADDING: f32 = 11.0;
const TITLE_HEIGHT: f32 = 17.0;
/// The height that [`titled`] adds to its controls.
pub const TITLE_ROOM: f32 = TITLE_HEIGHT + THIN_GAP;

pub(crate) fn plugin<D: Dialogs>(app: &mut App) {
    app.add_observer(follow_back::<D>)
        .add_observer(|_: On<CloseDialog>, mut next: ResMut<NextState<D>>| next.set(D::default()))
        .add_systems(Update, respawn_dialog().run_if(state_changed::<D>));
}

/// The state that says which dialog is open. Its default is none.
pub trait Dialogs: FreelyMutableState + Copy + Default {
    /// The dialog that Escape leads to from this one.
    fn back(self) -> Self;
}

/// Closes whichever dialog is open, without going back to another.
#[derive(Event)]
pub(crate) struct CloseDialog;

#[derive(Component)]
struct Dialog;

/// While true, Escape cancels something on the screen, and so opens no menu.
#[derive(Component, PartialEq)]
pub struct TakesBack(pub bool);

/// A titled panel over a dimmed screen, as wide as `width` if there is room.
pub fn dialog(
    title: Phrase,
    width: f32,
    contents: impl SpawnableList<ChildOf> + Send + Sync + 'static,
) -> impl Bundle {
    let heading = fitted_caption(title.clone(), Size::Title, Tone::Ink);
    let header = (
        row(),
        children![
            (indented(row().stretchy()), children![heading]),
            (
                button("close", phrase!("ui-close")).only_icon(Icon::Close).on_press(go_back),
                ScannedLast
            ),
        ],
    );
    let node = Node { max_width: percent(100), ..column().wide(width).padded(PADDING) };
    let panel = (panel(node), Section::Dialog(title), Children::spawn((Spawn(header), contents)));
    // Margins centre it, and unlike alignment never push its top out of the window.
    let middle = Node { margin: UiRect::vertical(auto()), ..block().rigid().centred() };
    let root = Node { overflow: Overflow::scroll_y(), ..column().padded(THIN_GAP) };
    (
        (Dialog, Name::new("Dialog"), layer(2, root), scrollable()),
        (BackgroundColor(SCRIM), Pickable::default()),
        children![(middle, children![panel])],
    )
}

/// A modal panel that is part of play, and takes the keyboard. A dialog can open over it.
///
/// It lies in the middle of a dimmed screen, or else where `place` lays it out and dims nothing.
pub fn overlay(
    title: Phrase,
    place: Option<Node>,
    node: Node,
    contents: impl Bundle,
) -> impl Bundle {
    let node = Node { max_width: percent(100), max_height: percent(100), ..node.padded(PADDING) };
    let scrim = if place.is_some() { Color::NONE } else { LIGHT_SCRIM };
    (
        (Name::new("Overlay"), layer(1, place.unwrap_or(block().centred().padded(TIGHT_GAP)))),
        (BackgroundColor(scrim), Pickable::default()),
        children![(panel(node), Section::Dialog(title), contents)],
    )
}

/// Runs `spawn` whenever this menu is open and lacks its dialog.
pub fn while_open<D: Dialogs, M>(
    menu: D,
    spawn: impl IntoScheduleConfigs<ScheduleSystem, M>,
) -> ScheduleConfigs<ScheduleSystem> {
    while_any_open(move |open: D| open == menu, spawn)
}

/// Like [`while_open`], for any menu that `is_open` accepts.
pub fn while_any_open<D: Dialogs, M>(
    is_open: impl Fn(D) -> bool + Send + Sync + 'static,
    spawn: impl IntoScheduleConfigs<ScheduleSystem, M>,
) -> ScheduleConfigs<ScheduleSystem> {
    let is_missing = move |menu: Res<State<D>>, dialogs: Query<(), With<Dialog>>| {
        is_open(*menu.get()) && dialogs.is_empty()
    };
    spawn.in_set(Stage::Spawn).run_if(is_missing)
}

/// Clears the open dialog away, so that [`while_open`] spawns it afresh in the same frame.
pub fn respawn_dialog() -> ScheduleConfigs<ScheduleSystem> {
    despawn_all::<Dialog>.in_set(Stage::Play)
}

/// The action of a button that opens a menu.
pub fn open<D: Dialogs>(menu: D) -> impl Fn(On<Activate>, ResMut<NextState<D>>) {
    move |_, mut next| next.set(menu)
}

/// The action of a button that does what Escape does.
pub fn go_back(_: On<Activate>, mut commands: Commands) {
    commands.trigger(Intent::Back);
}

fn follow_back<D: Dialogs>(
    intent: On<Intent>,
    menu: Res<State<D>>,
    mut next: ResMut<NextState<D>>,
    takers: Query<&TakesBack>,
) {
    let is_taken = *menu.get() == D::default() && takers.iter().any(|it| it.0);
    if *intent == Intent::Back && !is_taken {
        next.set(menu.back());
    }
}

/// A small title above its controls.
pub fn titled(title: Phrase, controls: impl Bundle) -> impl Bundle {
    let title =
        (indented(row().high(TITLE_HEIGHT)), children![fitted(title, Size::Small, Tone::InkSoft)]);
    (Node { min_width: px(0), ..column().gap(THIN_GAP) }, children![title, controls])
}

/// [`titled`] options. A low window has no room for the title, and only reads it out.
pub fn group(title: Phrase, options: impl Bundle, shape: Shape) -> impl Bundle {
    let options = (Section::Group(title.clone()), options);
    let spawn = move |parent: &mut ChildSpawner| {
        match shape {
            Shape::Low => parent.spawn(options),
            _ => parent.spawn(titled(title, options)),
        };
    };
    (Node { min_width: px(0), ..column() }, Children::spawn(SpawnWith(spawn)))
}

/// A square picture with a column of `contents` beside it, or in an upright window beneath it.
pub fn illustrated(
    subject: Bound<Picture>,
    side: f32,
    contents: impl Bundle,
    shape: Shape,
) -> impl Bundle {
    let (whole, rest) = match shape.is_upright() {
        true => (column().aligned(AlignItems::Center), column().full_width()),
        false => (row().gap(2.0 * GAP), column().stretchy()),
    };
    (
        whole,
        children![
            (square(side), KeptClear, children![picture(subject, covering())]),
            (rest, contents)
        ],
    )
}

fn indented(node: Node) -> Node {
    Node { padding: UiRect::left(px(GAP)), ..node }
}
