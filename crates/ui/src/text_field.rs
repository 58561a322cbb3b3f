//! A field for one line of text.

use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::component::Mutable;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::input_focus::{FocusCause, FocusedInput, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextSystems, LineHeight, TextCursorStyle, TextEdit};
use bevy::ui::UiSystems;
use bevy::ui_widgets::{Activate, observe};
use text::Phrase;

use super::bind;
use super::binding::Bound;
use super::button_look::LitByFocus;
use super::control::{Control, Spoken};
use super::dialog::{CloseDialog, Dialogs, open};
use super::focus::{DefaultFocus, Reachable};
use super::labels::{Size, decorative, reading_side};
use super::nodes::*;
use super::presses::Presses;
use super::theme::CurrentTheme;
use super::tone::{Edge, Fill, Tint, Tone};
use crate::Stage;
use crate::children;
use crate::engine::SelectOnFocus;

/// A paste longer than this is refused whole, instead of being laid out and then cut.
const LONGEST_PASTE: usize = 2000;
const LINE_HEIGHT: f32 = 30.0;
const RADIUS: f32 = 14.0;
const INSET: f32 = 9.0;
/// As a share of the text's size.
const CARET_WIDTH: f32 = 0.1;
/// How much of the theme's selection colour shows behind selected text.
const SELECTION_STRENGTH: f32 = 0.35;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, show_kept.after(Stage::Bind))
        .add_systems(PostUpdate, take_typed.after(EditableTextSystems).before(UiSystems::Layout));
}

/// A text that can be typed, and where it is kept.
#[derive(Clone)]
pub struct Typeable {
    pub id: Control,
    pub title: Phrase,
    /// What is shown while it is empty.
    pub hint: Bound<Phrase>,
    pub read: Bound<String>,
    pub write: Arc<dyn Fn(&mut World, String) + Send + Sync>,
    /// Cleans what was typed, and returns as much as may be kept.
    pub tidy: fn(&str) -> String,
    /// Whether the keys on the screen start each word with a capital.
    pub is_a_name: bool,
}

/// The [`Typeable::write`] of a text that is kept in the resource `R`, while that exists.
pub fn write_to<R: Resource<Mutability = Mutable>>(
    write: impl Fn(&mut R, String) + Send + Sync + 'static,
) -> Arc<dyn Fn(&mut World, String) + Send + Sync> {
    Arc::new(move |world, typed| {
        if let Some(mut resource) = world.get_resource_mut::<R>() {
            write(&mut resource, typed);
        }
    })
}

#[derive(Component)]
pub(crate) struct TextField {
    pub text: Typeable,
    /// The text when the field and the stored value last matched.
    pub agreed: String,
}

#[derive(Component, PartialEq)]
struct Kept(String);

/// A field for `text`. A finger or a pad opens `keys`, the dialog with the keys on the screen.
pub fn text_field<D: Dialogs>(text: &Typeable, keys: D) -> impl Bundle + use<D> {
    field_with(text, observe(open(keys)))
}

pub(crate) fn field_with<B: Bundle>(text: &Typeable, extra: B) -> impl Bundle + use<B> {
    let behind = (text.read.clone())
        .map(|kept| Node { left: px(INSET + RIM), ..floating() }.shown_if(kept.is_empty()));
    (
        row().stretchy().high(TARGET).bordered(RIM).padded_sides(INSET).rounded(RADIUS),
        (Fill(Tone::Field), Edge(Tone::PanelEdge), LitByFocus),
        children![
            (decorative(text.hint.clone(), Size::Large, Tone::InkSoft), behind),
            (editor(text.clone()), extra)
        ],
    )
}

fn editor(text: Typeable) -> impl Bundle {
    let editable = EditableText {
        max_characters: Some(LONGEST_PASTE),
        cursor_width: CARET_WIDTH,
        // A blinking caret would keep the window awake.
        cursor_blink_period: Duration::MAX,
        ..default()
    };
    // The padding makes the whole height of the frame a target.
    let padding = UiRect::vertical(px((TARGET - LINE_HEIGHT) / 2.0));
    (
        (editable, SelectOnFocus::default(), text.read.clone().map(Kept)),
        (TextCursorStyle::default(), bind(caret)),
        (
            Size::Large.font(),
            Size::Large.at_most(),
            Tint(Tone::Ink),
            TextLayout::new(reading_side(), LineBreak::NoWrap),
        ),
        (LineHeight::Px(LINE_HEIGHT), Node { padding, ..block().full_width() }),
        // Ahead of the buttons, so that Tab goes from one field to the next.
        (text.id, TabIndex(0), Pickable::default(), Spoken::from(text.title.clone())),
        (observe(touch_field), observe(finish_on_enter)),
        TextField { text, agreed: String::new() },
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

/// Opens the keys on the screen when a finger taps the field.
fn touch_field(tap: On<Pointer<Click>>, mut commands: Commands, presses: Res<Presses>) {
    if tap.pointer_id.is_touch() && !presses.is_stray(tap.pointer_id) {
        commands.trigger(Activate { entity: tap.entity });
    }
}

/// Enter goes on to the next field, and after the last to the default button. In a field that has
/// its dialog's default focus, it closes the dialog.
fn finish_on_enter(
    key: On<FocusedInput<KeyboardInput>>,
    mut commands: Commands,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
    reachable: Reachable,
    stops: Query<Option<&DefaultFocus>, Or<(With<TextField>, With<DefaultFocus>)>>,
) {
    if key.input.logical_key != Key::Enter || !key.input.state.is_pressed() || key.input.repeat {
        return;
    }
    if let Ok(Some(DefaultFocus(true))) = stops.get(key.focused_entity) {
        return commands.trigger(CloseDialog);
    }
    let controls = reachable.iter().map(|control| control.entity);
    let mut after = controls.skip_while(|&entity| entity != key.focused_entity).skip(1);
    if let Some(next) = after.find(|&entity| stops.contains(entity)) {
        focus.set(next, FocusCause::Navigated);
        visible.0 = true;
    }
}

/// Makes text one line with no spaces in front, which a paste may not be.
pub fn one_line(typed: &str) -> String {
    let is_break = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    typed.trim_end_matches(is_break).replace(is_break, " ").trim_start().to_owned()
}

fn rewrite(editable: &mut EditableText, text: &str) {
    editable.editor.set_text(text);
    editable.queue_edit(TextEdit::TextEnd(false));
}

/// Shows what was not typed here: something remembered, or from the keys on the screen.
fn show_kept(mut fields: Query<(&Kept, &mut TextField, &mut EditableText)>) {
    for (Kept(kept), mut field, mut editable) in &mut fields {
        if *kept != field.agreed {
            field.agreed.clone_from(kept);
            rewrite(&mut editable, kept);
        }
    }
}

fn take_typed(
    mut commands: Commands,
    mut fields: Query<(&mut TextField, &mut EditableText), Changed<EditableText>>,
) {
    for (mut field, mut editable) in &mut fields {
        let typed = editable.value().to_string();
        let tidy = (field.text.tidy)(&typed);
        if editable.is_composing() || (typed == field.agreed && tidy == typed) {
            continue;
        }
        if tidy != typed {
            rewrite(&mut editable, &tidy);
        }
        field.agreed.clone_from(&tidy);
        let write = field.text.write.clone();
        commands.queue(move |world: &mut World| write(world, tidy));
        commands.write_message(bevy::window::RequestRedraw);
    }
}
