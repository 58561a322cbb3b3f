//! Keys on the screen, for typing a name with a finger, a mouse or a gamepad.
//!
//! The letters are in alphabetical order, which a child knows, nine to a row so that each is a full
//! target in the narrowest window.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;
use unicode_segmentation::UnicodeSegmentation;

use super::pages::Page;
use super::{Menu, open, spawns_dialog};
use crate::art::Icon;
use crate::gui::Stage;
use crate::gui::input::DefaultFocus;
use crate::gui::setup::{Draft, nameable, spawn_name_field};
use crate::gui::widgets::*;
use crate::narration::window as words;

/// Each page's keys, and the label of the key that leads to it.
const PAGES: [(&str, &str); 3] = [
    ("abc", "abcdefghijklmnopqrstuvwxyz-"),
    ("àéñ", "àáâãäåæçèéêëìíîïñòóôõöøùúüý"),
    ("123", "1234567890'.!&čćđěğłńřśšşžż"),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shifted>().add_systems(
        Update,
        (
            show_typed_names.before(Stage::Clear).run_if(state_changed::<Menu>),
            spawns_dialog(|menu| matches!(menu, Menu::Keyboard(_)), spawn_keyboard),
        ),
    );
}

/// Whether the next letter takes the other case from the one that a name would have there.
#[derive(Resource, Default)]
struct Shifted(bool);

/// A name typed into the dialog's own field has not yet reached the one behind it.
fn show_typed_names(mut left: MessageReader<StateTransitionEvent<Menu>>, mut draft: ResMut<Draft>) {
    if left.read().any(|transition| matches!(transition.exited, Some(Menu::Keyboard(_)))) {
        draft.set_changed();
    }
}

fn spawn_keyboard(
    mut commands: Commands,
    (menu, draft): (Res<State<Menu>>, Res<Draft>),
    (page, shifted): (Res<Page>, Res<Shifted>),
) {
    let Menu::Keyboard(seat) = *menu.get() else { return };
    let name = &draft.seats[seat].name;
    let is_capital = (name.is_empty() || name.ends_with([' ', '-'])) != shifted.0;
    let typing = |text: String| {
        move |_: On<Activate>, mut draft: ResMut<Draft>, mut shifted: ResMut<Shifted>| {
            draft.seats[seat].name = nameable(&format!("{}{text}", draft.seats[seat].name));
            shifted.0 = false;
        }
    };
    let erase = move |_: On<Activate>, mut draft: ResMut<Draft>| {
        let name = &mut draft.seats[seat].name;
        name.truncate(name.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
    };
    let shift = |_: On<Activate>, mut shifted: ResMut<Shifted>, mut page: ResMut<Page>| {
        shifted.0 = !shifted.0;
        page.set_changed();
    };
    dialog(&mut commands, &words::name_of(seat), 520.0, |dialog| {
        dialog.spawn(row()).with_children(|line| {
            spawn_name_field(line, seat, name);
            button(words::ERASE)
                .icon(Icon::Backspace)
                .wordless()
                .node(Node { width: px(72), ..default() })
                .spawn(line, erase);
        });
        dialog.spawn(Node { column_gap: px(2), row_gap: px(4), ..grid(9) }).with_children(|keys| {
            for letter in PAGES[page.0 % PAGES.len()].1.chars() {
                let text: String =
                    if is_capital { letter.to_uppercase().collect() } else { letter.into() };
                let key = button(&text).named(letter).size(Size::Large);
                key.spawn(keys, typing(text)).insert(Kind::Quiet);
            }
        });
        dialog.spawn(row()).with_children(|line| {
            button(words::SHIFT).icon(Icon::Shift).wordless().chosen(is_capital).spawn(line, shift);
            button(PAGES[(page.0 + 1) % PAGES.len()].0)
                .named(words::MORE_KEYS)
                .node(Node { width: px(64), ..default() })
                .spawn(line, |_: On<Activate>, mut page: ResMut<Page>| page.0 += 1);
            button(words::SPACE).stretchy().spawn(line, typing(" ".to_owned())).insert(Kind::Quiet);
            button(words::DONE)
                .primary()
                .icon(Icon::Check)
                .stretchy()
                .spawn(line, open(Menu::Closed))
                .insert(DefaultFocus);
        });
    });
}
