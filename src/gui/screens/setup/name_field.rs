//! A text field for a player's name.

use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::input_focus::{FocusCause, FocusedInput, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextSystems, LineHeight, TextCursorStyle, TextEdit};
use bevy::ui::UiSystems;
use bevy::ui_widgets::{Activate, observe};
use unicode_segmentation::UnicodeSegmentation;

use super::draft::Draft;
use crate::gui::engine::SelectOnFocus;
use crate::gui::state::{Menu, Stage};
use crate::gui::ui::*;
use crate::rules::{MAX_NAME_LENGTH, Seat};
use crate::text::phrase;

/// A paste longer than this is refused whole, instead of being laid out and then cut.
const LONGEST_PASTE: usize = 2000;
const LINE_HEIGHT: f32 = 30.0;
const RADIUS: f32 = 14.0;
const INSET: f32 = 9.0;
/// As a share of the text's size.
const CARET_WIDTH: f32 = 0.1;
/// How much of the theme's selection colour shows behind selected text.
const SELECTION_STRENGTH: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_names.after(Stage::Bind))
        .add_systems(PostUpdate, take_names.after(EditableTextSystems).before(UiSystems::Layout));
}

#[derive(Component)]
struct NameField {
    seat: usize,
    /// What the field and the draft last agreed on.
    name: String,
}

pub(super) fn name_field(seat: usize) -> impl Bundle {
    let hint = phrase!("setup-unnamed", number = seat + 1);
    let behind = bind(move |draft: &Draft| {
        let is_empty = draft.seats.get(seat).is_some_and(|seat| seat.name.is_empty());
        Node { left: px(INSET + RIM), ..floating() }.shown_if(is_empty)
    });
    (
        row().stretchy().high(TARGET).bordered(RIM).padded_sides(INSET).rounded(RADIUS),
        (Fill(Tone::Field), Edge(Tone::PanelEdge), LitByFocus),
        children![(decorative(hint, Size::Large, Tone::InkSoft), behind), editor(seat)],
    )
}

fn editor(seat: usize) -> impl Bundle {
    let text = EditableText {
        max_characters: Some(LONGEST_PASTE),
        cursor_width: CARET_WIDTH,
        // A blinking caret would keep the window awake.
        cursor_blink_period: Duration::MAX,
        ..default()
    };
    // The padding makes the whole height of the frame a target.
    let padding = UiRect::vertical(px((TARGET - LINE_HEIGHT) / 2.0));
    (
        (NameField { seat, name: String::new() }, text, SelectOnFocus),
        (TextCursorStyle::default(), bind(caret)),
        (Size::Large.font(), Size::Large.at_most(), Tint(Tone::Ink), TextLayout::no_wrap()),
        (LineHeight::Px(LINE_HEIGHT), Node { padding, ..block().full_width() }),
        // Ahead of the buttons, so that Tab goes from one name to the next.
        (Control::from(("name", seat)), TabIndex(0), Pickable::default()),
        Spoken::from(phrase!("setup-name-of", number = seat + 1)),
        (observe(touch_field), observe(finish_on_enter), observe(open(Menu::Keyboard(seat)))),
    )
}

fn caret(theme: &CurrentTheme) -> TextCursorStyle {
    TextCursorStyle {
        color: Tone::Ink.of(theme),
        selection_color: Tone::Field.of(theme).mix(&Tone::Selected.of(theme), SELECTION_STRENGTH),
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
    }
}

/// A finger has no keys to go with it, so it gets the ones on the screen.
fn touch_field(tap: On<Pointer<Click>>, mut commands: Commands, double_click: Res<DoubleClick>) {
    if tap.pointer_id.is_touch() && !double_click.is_stray(tap.pointer_id) {
        commands.trigger(Activate { entity: tap.entity });
    }
}

/// Enter goes on to the next name, and after the last to the button that finishes.
fn finish_on_enter(
    key: On<FocusedInput<KeyboardInput>>,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    reachable: Reachable,
    stops: Query<(), Or<(With<NameField>, With<DefaultFocus>)>>,
) {
    if key.input.logical_key == Key::Enter && key.input.state.is_pressed() && !key.input.repeat {
        let controls = reachable.iter().map(|control| control.entity);
        let mut after = controls.skip_while(|&entity| entity != key.focused_entity).skip(1);
        if let Some(next) = after.find(|&entity| stops.contains(entity)) {
            focus.set(next, FocusCause::Navigated);
            visible.0 = true;
        }
    }
}

/// As much of `typed` as can be a name.
pub(crate) fn nameable(typed: &str) -> String {
    let one_line = typed.trim_end_matches(char::is_control).replace(char::is_control, " ");
    let mut name: String = one_line.trim_start().graphemes(true).take(MAX_NAME_LENGTH).collect();
    while Seat::person(&name).is_err() {
        name.pop();
    }
    name
}

fn rewrite(text: &mut EditableText, name: &str) {
    text.editor.set_text(name);
    text.queue_edit(TextEdit::TextEnd(false));
}

/// Shows a name that was not typed here: a remembered one, or one from the keys on the screen.
fn show_names(mut fields: Query<(&mut NameField, &mut EditableText)>, draft: Res<Draft>) {
    for (mut field, mut text) in &mut fields {
        if let Some(seat) = draft.seats.get(field.seat).filter(|seat| seat.name != field.name) {
            field.name.clone_from(&seat.name);
            rewrite(&mut text, &seat.name);
        }
    }
}

fn take_names(
    mut commands: Commands,
    mut fields: Query<(&mut NameField, &mut EditableText), Changed<EditableText>>,
    mut draft: ResMut<Draft>,
) {
    for (mut field, mut text) in &mut fields {
        let typed = text.value().to_string();
        let name = nameable(&typed);
        if text.is_composing() || (typed == field.name && name == typed) {
            continue;
        }
        if name != typed {
            rewrite(&mut text, &name);
        }
        if let Some(seat) = draft.seats.get_mut(field.seat) {
            seat.name.clone_from(&name);
        }
        field.name = name;
        commands.write_message(bevy::window::RequestRedraw);
    }
}
