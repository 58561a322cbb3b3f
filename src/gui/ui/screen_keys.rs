//! Keys on the screen, for typing with a finger, a mouse or a gamepad.
//!
//! The letters are in alphabetical order, which a child knows, and few enough to a row that each is
//! a full target.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;
use unicode_segmentation::UnicodeSegmentation;

use super::binding::bind;
use super::button::button;
use super::button_look::Kind;
use super::dialog::{dialog, open};
use super::focus::DefaultFocus;
use super::nodes::*;
use super::shape::Shape;
use super::text::Size;
use super::text_field::{TextField, Typeable, field_with};
use crate::art::Icon;
use crate::gui::state::{Menu, Stage};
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
    app.init_resource::<Keys>().add_systems(Update, follow_text.in_set(Stage::Show));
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

fn follow_text(menu: Res<State<Menu>>, fields: Query<&TextField>, mut keys: ResMut<Keys>) {
    let field = fields.iter().find(|field| field.text.keys == *menu.get());
    let now = field.map_or(Keys::default(), |TextField { text, agreed }| Keys {
        starts_word: text.is_a_name && (agreed.is_empty() || agreed.ends_with([' ', '-'])),
        ..*keys
    });
    keys.set_if_neq(now);
}

/// The dialog for `text.keys`. Where real keys may be used too, it `starts_in_field`.
pub(crate) fn screen_keys(
    text: &Typeable,
    shape: Shape,
    starts_in_field: bool,
) -> impl Bundle + use<> {
    let columns = if shape == Shape::Narrow { NARROW_COLUMNS } else { COLUMNS };
    let erase = button("erase", phrase!("keys-erase"))
        .only_icon(Icon::Backspace)
        .node(block().wide(ERASE_WIDTH))
        .on_press(editing(text, Stroke::Erase));
    let letters = Node { column_gap: px(THIN_GAP), row_gap: px(TIGHT_GAP), ..grid(columns) };
    dialog(
        text.title.clone(),
        WIDTH,
        (
            Spawn((row(), children![field_with(text, DefaultFocus(starts_in_field)), erase])),
            Spawn((
                letters,
                children_of(Vec::from_iter((0..KEYS_A_PAGE).map(|key| letter_key(text, key)))),
            )),
            Spawn(bottom_row(text, shape)),
        ),
    )
}

fn letter_key(text: &Typeable, key: usize) -> impl Bundle + use<> {
    button(("key", key), bind(move |keys: &Keys| Phrase::from(keys.typed_by(key))))
        .spoken(bind(move |keys: &Keys| Phrase::verbatim(keys.letter(key))))
        .size(Size::Large)
        .kind(Kind::Quiet)
        .on_press(editing(text, Stroke::Letter(key)))
}

fn bottom_row(text: &Typeable, shape: Shape) -> impl Bundle + use<> {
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
                .on_press(editing(text, Stroke::Space)),
            (done.on_press(open(Menu::Closed)), DefaultFocus(true)),
        ],
    )
}

#[derive(Clone, Copy)]
enum Stroke {
    Letter(usize),
    Space,
    Erase,
}

/// The action of a key that changes the text.
fn editing(text: &Typeable, stroke: Stroke) -> impl Fn(On<Activate>, Commands) + use<> {
    let text = text.clone();
    move |_, mut commands| {
        let text = text.clone();
        commands.queue(move |world: &mut World| {
            let Some(mut typed) = text.read.now(world) else { return };
            let mut keys = world.resource_mut::<Keys>();
            match stroke {
                Stroke::Letter(key) => typed.push_str(&keys.typed_by(key)),
                Stroke::Space => typed.push(' '),
                Stroke::Erase => {
                    let last = typed.grapheme_indices(true).next_back();
                    typed.truncate(last.map_or(0, |(start, _)| start));
                }
            }
            keys.is_shifted = false;
            (text.write)(world, (text.tidy)(&typed));
        });
    }
}
