//! Keys on the screen, for typing with a finger, a mouse or a gamepad.
//!
//! The letters are in alphabetical order, which a child knows, and few enough to a row that each is
//! a full target.

use art::Icon;
use bevy::prelude::*;
use bevy::ui_widgets::Activate;
use text::{Phrase, phrase};
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

use super::binding::{bind, each};
use super::button::button;
use super::button_look::ButtonKind;
use super::dialog::{CloseDialog, dialog};
use super::focus::DefaultFocus;
use super::labels::Size;
use super::nodes::*;
use super::shape::{ByEveryShape, Shape};
use super::text_field::{TextField, Typeable, field_with};
use crate::Stage;
use crate::children;

const WIDTH: f32 = 530.0;
const COLUMNS: ByEveryShape<u16> = ByEveryShape { wide: 9, squat: 9, low: 10, tall: 9, narrow: 6 };
const MOST_KEYS: ByEveryShape<usize> =
    ByEveryShape { wide: 36, squat: 36, low: 30, tall: 36, narrow: 36 };
const ERASE_WIDTH: f32 = 72.0;
const MORE_WIDTH: f32 = 64.0;
/// A combining mark is shown on this, in place of its letter.
const DOTTED_CIRCLE: char = '\u{25cc}';

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Keys>().add_systems(Update, follow_text.in_set(Stage::Show));
}

#[derive(Resource, Clone, Default, PartialEq)]
struct Keys {
    pages: Vec<Vec<char>>,
    page: usize,
    /// Whether a name would have a capital next.
    starts_word: bool,
    /// Whether the next letter takes the other case.
    is_shifted: bool,
}

impl Keys {
    fn is_capital(&self) -> bool {
        self.starts_word != self.is_shifted
            && self.pages.get(self.page).is_some_and(|page| page.iter().any(|it| it.is_lowercase()))
    }

    fn letter(&self, key: usize) -> Option<char> {
        self.pages.get(self.page)?.get(key).copied()
    }

    fn typed_by(&self, key: usize) -> String {
        let Some(letter) = self.letter(key) else { return String::new() };
        let capital = letter.to_uppercase();
        // The capital of ß would be two letters.
        if self.is_capital() && capital.len() == 1 { capital.collect() } else { letter.into() }
    }

    fn next_page(&self) -> usize {
        (self.page + 1) % self.pages.len().max(1)
    }

    /// As many of the next page's letters as fit on a key.
    fn next_page_label(&self) -> String {
        let letters = self.pages.get(self.next_page()).map_or(&[][..], Vec::as_slice);
        let count = if letters.iter().take(3).all(|&it| it < '\u{530}') { 3 } else { 1 };
        legible(letters.iter().take(count).collect())
    }
}

fn is_a_mark(letter: char) -> bool {
    letter.general_category_group() == GeneralCategoryGroup::Mark
}

fn legible(letters: String) -> String {
    if letters.starts_with(is_a_mark) { format!("{DOTTED_CIRCLE}{letters}") } else { letters }
}

fn pages(shape: Shape) -> Vec<Vec<char>> {
    let lines = phrase!("keys-letters").to_string();
    let lines = lines.lines().map(|line| Vec::from_iter(line.trim().chars()));
    lines.flat_map(|line| Vec::from_iter(line.chunks(MOST_KEYS[shape]).map(Vec::from))).collect()
}

/// The field in the dialog with the keys.
#[derive(Component)]
struct BesideKeys;

fn follow_text(
    field: Single<Ref<TextField>, With<BesideKeys>>,
    shape: Res<Shape>,
    mut keys: ResMut<Keys>,
) {
    if field.is_added() {
        *keys = Keys { pages: pages(*shape), ..default() };
    }
    let starts_word = field.agreed.is_empty() || field.agreed.ends_with([' ', '-']);
    keys.map_unchanged(|keys| &mut keys.starts_word)
        .set_if_neq(field.text.is_a_name && starts_word);
}

/// A dialog of keys to type `text` with. Set `starts_in_field` where real keys may be used too.
pub fn screen_keys(text: &Typeable, shape: Shape, starts_in_field: bool) -> impl Bundle + use<> {
    let most = pages(shape).iter().map(Vec::len).max().unwrap_or(0) as u16;
    // Room for the longest page, so that the buttons beneath stay where they are.
    let rows = most.div_ceil(COLUMNS[shape]);
    let grid_template_rows = RepeatedGridTrack::flex(rows, 1.0);
    let keys = bind(|keys: &Keys| (0..keys.pages.get(keys.page).map_or(0, Vec::len)).collect());
    let typed_into = text.clone();
    let erase = button("erase", phrase!("keys-erase"))
        .only_icon(Icon::Backspace)
        .node(block().wide(ERASE_WIDTH))
        .on_press(editing(text, ScreenKey::Erase));
    let letters = Node {
        column_gap: px(THIN_GAP),
        row_gap: px(TIGHT_GAP),
        grid_template_rows,
        ..grid(COLUMNS[shape]).high(f32::from(rows) * (TARGET + TIGHT_GAP) - TIGHT_GAP)
    };
    dialog(
        text.title.clone(),
        WIDTH,
        (
            Spawn((
                row(),
                children![field_with(text, (BesideKeys, DefaultFocus(starts_in_field))), erase],
            )),
            Spawn((letters, each(keys, move |&key| letter_key(&typed_into, key)))),
            Spawn(bottom_row(text, shape)),
        ),
    )
}

fn letter_key(text: &Typeable, key: usize) -> impl Bundle + use<> {
    button(("key", key), bind(move |keys: &Keys| Phrase::from(legible(keys.typed_by(key)))))
        .spoken(bind(move |keys: &Keys| Phrase::from(String::from_iter(keys.letter(key)))))
        .size(Size::Large)
        .kind(ButtonKind::Quiet)
        .on_press(editing(text, ScreenKey::Letter(key)))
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
            button("more-keys", bind(|keys: &Keys| Phrase::from(keys.next_page_label())))
                .named(phrase!("keys-more"))
                .node(block().wide(MORE_WIDTH))
                .on_press(|_: On<Activate>, mut keys: ResMut<Keys>| keys.page = keys.next_page()),
            button("space", phrase!("keys-space"))
                .kind(ButtonKind::Quiet)
                .stretchy()
                .on_press(editing(text, ScreenKey::Space)),
            (
                done.on_press(
                    |_: On<Activate>, mut commands: Commands| commands.trigger(CloseDialog)
                ),
                DefaultFocus(true)
            ),
        ],
    )
}

#[derive(Clone, Copy)]
enum ScreenKey {
    Letter(usize),
    Space,
    Erase,
}

/// The action of a key that changes the text.
fn editing(text: &Typeable, screen_key: ScreenKey) -> impl Fn(On<Activate>, Commands) + use<> {
    let text = text.clone();
    move |_, mut commands| {
        let text = text.clone();
        commands.queue(move |world: &mut World| {
            let Some(mut typed) = text.read.now(world) else { return };
            let mut keys = world.resource_mut::<Keys>();
            match screen_key {
                ScreenKey::Letter(key) => typed.push_str(&keys.typed_by(key)),
                ScreenKey::Space => typed.push(' '),
                ScreenKey::Erase => {
                    let last = typed.grapheme_indices(true).next_back();
                    typed.truncate(last.map_or(0, |(start, _)| start));
                }
            }
            keys.is_shifted = false;
            // In the scripts of India, what follows a vowel's sign is a consonant.
            if matches!(screen_key, ScreenKey::Letter(_)) && typed.ends_with(is_a_mark) {
                keys.page = 0;
            }
            (text.write)(world, (text.tidy)(&typed));
        });
    }
}
