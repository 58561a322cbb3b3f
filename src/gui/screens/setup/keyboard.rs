//! Keys on the screen, for typing a name with a finger, a mouse or a gamepad.
//!
//! The letters are in alphabetical order, which a child knows, and few enough to a row that each is
//! a full target.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;
use unicode_segmentation::UnicodeSegmentation;

use super::draft::Draft;
use super::name_field::{name_field, nameable};
use crate::art::Icon;
use crate::gui::state::{Menu, Stage};
use crate::gui::ui::*;
use crate::text::{Phrase, phrase};

const WIDTH: f32 = 520.0;
const COLUMNS: u16 = 9;
const NARROW_COLUMNS: u16 = 6;
const KEYS_A_PAGE: usize = 27;
const ERASE_WIDTH: f32 = 72.0;
const MORE_WIDTH: f32 = 64.0;
/// The label of the key that leads to each page, and that page's keys.
const PAGES: [(&str, &str); 3] = [
    ("abc", "abcdefghijklmnopqrstuvwxyz-"),
    ("àéñ", "àáâãäåæçèéêëìíîïñòóôõöøùúüý"),
    ("123", "1234567890'.!&čćđěğłńřśšşžż"),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keys>().add_systems(
        Update,
        (
            while_open(|menu| matches!(menu, Menu::Keyboard(_)), spawn_keyboard),
            follow_name.in_set(Stage::Show),
        ),
    );
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
struct Keys {
    page: usize,
    /// Whether a name would have a capital next.
    starts_word: bool,
    /// Whether the next letter takes the other case.
    is_shifted: bool,
}

impl Keys {
    fn is_capital(&self) -> bool {
        self.starts_word != self.is_shifted
    }

    fn letter(&self, key: usize) -> char {
        PAGES[self.page].1.chars().nth(key).unwrap_or(' ')
    }

    fn typed_by(&self, key: usize) -> String {
        let letter = self.letter(key);
        if self.is_capital() { letter.to_uppercase().collect() } else { letter.into() }
    }

    fn next_page(&self) -> usize {
        (self.page + 1) % PAGES.len()
    }
}

fn follow_name(menu: Res<State<Menu>>, draft: Res<Draft>, mut keys: ResMut<Keys>) {
    let name = match *menu.get() {
        Menu::Keyboard(seat) => draft.seats.get(seat).map(|seat| &seat.name),
        _ => None,
    };
    let now = name.map_or(Keys::default(), |name| Keys {
        starts_word: name.is_empty() || name.ends_with([' ', '-']),
        ..*keys
    });
    keys.set_if_neq(now);
}

fn spawn_keyboard(mut commands: Commands, menu: Res<State<Menu>>, shape: Res<Shape>) {
    let Menu::Keyboard(seat) = *menu.get() else { return };
    let columns = if *shape == Shape::Narrow { NARROW_COLUMNS } else { COLUMNS };
    let erase = button("erase", phrase!("keys-erase"))
        .only_icon(Icon::Backspace)
        .node(block().wide(ERASE_WIDTH))
        .on_press(editing(seat, |name, _| {
            name.truncate(name.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
        }));
    let letters = Node { column_gap: px(THIN_GAP), row_gap: px(TIGHT_GAP), ..grid(columns) };
    commands.spawn(dialog(
        phrase!("setup-name-of", number = seat + 1),
        WIDTH,
        (
            Spawn((row(), children![name_field(seat), erase])),
            Spawn((letters, children_of((0..KEYS_A_PAGE).map(move |key| letter_key(seat, key))))),
            Spawn(bottom_row(seat, *shape)),
        ),
    ));
}

fn letter_key(seat: usize, key: usize) -> impl Bundle {
    button(("key", key), bind(move |keys: &Keys| Phrase::from(keys.typed_by(key))))
        .spoken(bind(move |keys: &Keys| Phrase::verbatim(keys.letter(key))))
        .size(Size::Large)
        .kind(Kind::Quiet)
        .on_press(editing(seat, move |name, keys| name.push_str(&keys.typed_by(key))))
}

fn bottom_row(seat: usize, shape: Shape) -> impl Bundle {
    let done = button("done", phrase!("keys-done")).primary().stretchy();
    let done = if shape == Shape::Narrow { done } else { done.icon(Icon::Check) };
    (
        row(),
        children![
            button("shift", phrase!("keys-shift"))
                .only_icon(Icon::Shift)
                .chosen(bind(Keys::is_capital))
                .on_press(|_: On<Activate>, mut keys: ResMut<Keys>| keys.is_shifted ^= true),
            button("more-keys", bind(|keys: &Keys| Phrase::from(PAGES[keys.next_page()].0)))
                .named(phrase!("keys-more"))
                .node(block().wide(MORE_WIDTH))
                .on_press(|_: On<Activate>, mut keys: ResMut<Keys>| keys.page = keys.next_page()),
            button("space", phrase!("keys-space"))
                .kind(Kind::Quiet)
                .stretchy()
                .on_press(editing(seat, |name, _| name.push(' '))),
            (done.on_press(open(Menu::Closed)), DefaultFocus(true)),
        ],
    )
}

/// The action of a key that changes a seat's name.
fn editing(
    seat: usize,
    edit: impl Fn(&mut String, &Keys),
) -> impl Fn(On<Activate>, ResMut<Draft>, ResMut<Keys>) {
    move |_, mut draft, mut keys| {
        if let Some(seat) = draft.seats.get_mut(seat) {
            edit(&mut seat.name, &keys);
            seat.name = nameable(&seat.name);
            keys.is_shifted = false;
        }
    }
}
