//! A text field for a player's name.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::input_focus::{FocusCause, FocusedInput, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextSystems, LineHeight, TextCursorStyle, TextEdit};
use bevy::ui::UiSystems;
use bevy::ui_widgets::{Activate, SelectAllOnFocus};
use unicode_segmentation::UnicodeSegmentation;

use super::Draft;
use crate::gui::input::{Control, DefaultFocus, Reachable};
use crate::gui::menus::Menu;
use crate::gui::prefs::Look;
use crate::gui::widgets::*;
use crate::narration::window as words;
use crate::rules::{MAX_NAME_LENGTH, Seat, unnamed};

/// A paste longer than this is refused whole, instead of being laid out and then cut.
const LONGEST_PASTE: usize = 2000;
const LINE_HEIGHT: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (copy_names, dress_fields).chain().after(EditableTextSystems).before(UiSystems::Layout),
    );
}

#[derive(Component)]
struct NameField {
    seat: usize,
    /// What was last copied to the draft.
    name: String,
    placeholder: Entity,
}

pub(in crate::gui) fn spawn_name_field(parent: &mut Parent, seat: usize, name: &str) {
    let frame = Node {
        height: px(TARGET),
        border: UiRect::all(px(2)),
        padding: UiRect::horizontal(px(9)),
        ..rounded(14.0, stretchy(row()))
    };
    parent.spawn((frame, Fill(Tone::Field), Edge(Tone::PanelEdge))).with_children(|frame| {
        let behind = Node { position_type: PositionType::Absolute, left: px(11), ..default() };
        let hint = label(unnamed(seat), Size::Large, Tone::InkSoft);
        let placeholder = frame.spawn((hint, behind)).remove::<Label>().id();
        let text = EditableText {
            max_characters: Some(LONGEST_PASTE),
            cursor_width: 0.1,
            // A blinking caret would keep the window awake.
            cursor_blink_period: std::time::Duration::MAX,
            ..EditableText::new(name)
        };
        frame
            .spawn((
                (
                    NameField { seat, name: name.to_owned(), placeholder },
                    text,
                    SelectAllOnFocus,
                    TextCursorStyle::default(),
                ),
                (Size::Large.font(), FitWidth(Size::Large), Tint(Tone::Ink), TextLayout::no_wrap()),
                LineHeight::Px(LINE_HEIGHT),
                // The padding makes the whole height of the frame a target.
                Node {
                    width: percent(100),
                    padding: UiRect::vertical(px((TARGET - LINE_HEIGHT) / 2.0)),
                    ..default()
                },
                // Ahead of the buttons, so that Tab goes from one name to the next.
                (Control(words::name_of(seat)), TabIndex(0), Pickable::default()),
                AccessibilityNode(accesskit::Node::new(Role::TextInput)),
                AccessibleLabel(words::name_of(seat)),
            ))
            .observe(touch_field)
            .observe(finish_on_enter)
            .observe(move |_: On<Activate>, mut menu: ResMut<NextState<Menu>>| {
                menu.set(Menu::Keyboard(seat))
            });
    });
}

/// A finger has no keys to go with it, so it gets the ones on the screen.
fn touch_field(press: On<Pointer<Press>>, mut commands: Commands) {
    if press.pointer_id.is_touch() {
        commands.trigger(Activate { entity: press.entity });
    }
}

/// Enter goes on to the next name, and after the last to the button that finishes.
fn finish_on_enter(
    key: On<FocusedInput<KeyboardInput>>,
    (mut focus, mut visible): (ResMut<InputFocus>, ResMut<InputFocusVisible>),
    reachable: Reachable,
    stops: Query<Has<NameField>, Or<(With<NameField>, With<DefaultFocus>)>>,
) {
    if key.input.logical_key == Key::Enter && key.input.state.is_pressed() && !key.input.repeat {
        let mut after = reachable
            .iter()
            .map(|(entity, ..)| entity)
            .skip_while(|&entity| entity != key.focused_entity)
            .skip(1);
        if let Some(next) = after.find(|&entity| stops.contains(entity)) {
            focus.set(next, FocusCause::Navigated);
            visible.0 = true;
        }
    }
}

/// As much of `typed` as can be a name.
pub(in crate::gui) fn nameable(typed: &str) -> String {
    let one_line = typed.trim_end_matches(char::is_control).replace(char::is_control, " ");
    let mut name: String = one_line.trim_start().graphemes(true).take(MAX_NAME_LENGTH).collect();
    while Seat::person(&name).is_err() {
        name.pop();
    }
    name
}

fn copy_names(
    mut fields: Query<(&mut NameField, &mut EditableText, &mut AccessibilityNode)>,
    mut draft: ResMut<Draft>,
) {
    for (mut field, mut text, mut spoken) in &mut fields {
        let typed = text.value().to_string();
        if text.is_composing() || (typed == field.name && !field.is_added()) {
            continue;
        }
        field.name = nameable(&typed);
        if field.name != typed {
            text.editor.set_text(&field.name);
            text.queue_edit(TextEdit::TextEnd(false));
        }
        spoken.set_value(field.name.as_str());
        // Spawning the screen afresh would lose the caret.
        if let Some(seat) = draft.bypass_change_detection().seats.get_mut(field.seat) {
            seat.name.clone_from(&field.name);
        }
    }
}

fn dress_fields(
    mut fields: Query<(Entity, &NameField, &ChildOf, &mut TextCursorStyle)>,
    mut frames: Query<&mut Edge>,
    mut placeholders: Query<&mut Node>,
    (focus, look): (Res<InputFocus>, Res<Look>),
) {
    for (entity, field, frame, mut caret) in &mut fields {
        if let Ok(mut edge) = frames.get_mut(frame.parent()) {
            edge.set_if_neq(Edge(if focus.get() == Some(entity) {
                Tone::Focus
            } else {
                Tone::PanelEdge
            }));
        }
        if let Ok(placeholder) = placeholders.get_mut(field.placeholder) {
            show_if(placeholder, field.name.is_empty());
        }
        caret.set_if_neq(TextCursorStyle {
            color: Tone::Ink.of(&look),
            selection_color: Tone::Field.of(&look).mix(&Tone::Selected.of(&look), 0.35),
            unfocused_selection_color: Color::NONE,
            selected_text_color: None,
        });
    }
}
