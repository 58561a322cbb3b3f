//! How buttons look and sound: at rest, under a pointer, pressed and in focus.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::{Pressed, UiSystems};
use bevy::ui_widgets::{Activate, Button};
use sounds::Sound;

use super::backdrop::TimeOfDay;
use super::control::Control;
use super::theme::CurrentTheme;
use super::tone::{Edge, Paint, Tint, Tone};
use crate::engine::{Play, Prefs};

/// How far a button moves down when pressed. Hovering does not move it: it would slip from under a
/// pointer on its edge, and flicker for ever.
const SINK: f32 = 2.0;
const FOCUS_RING: f32 = 3.0;
const SWITCH_RING: f32 = 6.0;
const FOCUS_RING_GAP: f32 = 1.0;
const FOCUS_EDGE: f32 = 2.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(click).add_systems(
        PostUpdate,
        ((tint_contents, light_frames).before(Paint), paint_faces, ring_focus)
            .before(UiSystems::Prepare),
    );
}

/// How a button looks.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonKind {
    /// The one obvious thing to press.
    Primary,
    Plain,
    /// The chosen one of several.
    Selected,
    /// An option that is not chosen.
    Quiet,
    /// A button with nothing to do just now.
    Resting,
}

impl ButtonKind {
    /// This look while the button has something to do, and otherwise `Resting`.
    pub fn resting_unless(self, is_ready: bool) -> Self {
        if is_ready { self } else { Self::Resting }
    }

    /// This look while the button is to stand out, and otherwise `Plain`.
    pub fn plain_unless(self, stands_out: bool) -> Self {
        if stands_out { self } else { Self::Plain }
    }

    /// The colours of the face, the lip and the contents.
    fn tones(self) -> (Tone, Tone, Tone) {
        match self {
            Self::Primary => (Tone::Primary, Tone::PrimaryEdge, Tone::OnPrimary),
            Self::Plain => (Tone::Button, Tone::ButtonEdge, Tone::OnButton),
            Self::Selected => (Tone::Selected, Tone::Selected, Tone::OnSelected),
            Self::Quiet => (Tone::Well, Tone::PanelEdge, Tone::Ink),
            Self::Resting => (Tone::Well, Tone::PanelEdge, Tone::InkSoft),
        }
    }
}

/// The top of a button, which covers all but its rim and lip.
#[derive(Component)]
pub(crate) struct ButtonTop;

/// Text or an icon that takes its colour from the button that it is on.
#[derive(Component)]
pub struct OnFace;

/// A frame whose edge shows that a child of it has the focus.
#[derive(Component)]
pub struct LitByFocus;

fn light_frames(
    mut frames: Query<(&Children, &mut Edge), With<LitByFocus>>,
    focus: Res<InputFocus>,
) {
    for (children, mut edge) in &mut frames {
        let is_lit = focus.get().is_some_and(|focused| children.contains(&focused));
        edge.set_if_neq(Edge(if is_lit { Tone::Focus } else { Tone::PanelEdge }));
    }
}

fn click(press: On<Activate>, mut commands: Commands, kinds: Query<&ButtonKind>) {
    if kinds.get(press.entity).is_ok_and(|kind| *kind != ButtonKind::Resting) {
        commands.trigger(Play(Sound::Click));
    }
}

fn tint_contents(
    mut contents: Query<(Entity, &mut Tint), With<OnFace>>,
    parents: Query<&ChildOf>,
    kinds: Query<&ButtonKind>,
) {
    for (entity, mut tint) in &mut contents {
        if let Some(kind) = kinds.iter_many(parents.iter_ancestors(entity)).next() {
            tint.set_if_neq(Tint(kind.tones().2));
        }
    }
}

fn paint_faces(
    theme: Res<CurrentTheme>,
    mut faces: Query<(&ChildOf, &mut BackgroundColor), With<ButtonTop>>,
    mut buttons: Query<
        (&ButtonKind, &Hovered, Has<Pressed>, &mut BackgroundColor, &mut UiTransform),
        Without<ButtonTop>,
    >,
) {
    for (button, mut background) in &mut faces {
        let Ok((kind, hovered, pressed, mut base, transform)) = buttons.get_mut(button.parent())
        else {
            continue;
        };
        let (face, lip, contents) = kind.tones();
        let (face, mut lip) = (face.of(&theme), lip.of(&theme));
        if *kind == ButtonKind::Selected {
            lip = face.mix(&Color::BLACK, 0.3);
        }
        // Away from the colour of the text, so that contrast only improves.
        let away = if contents.of(&theme).luminance() > face.luminance() {
            Color::BLACK
        } else {
            Color::WHITE
        };
        let (face, sink) = match (pressed, hovered.get()) {
            _ if *kind == ButtonKind::Resting => (face, 0.0),
            (true, _) => (face.mix(&lip, 0.3), SINK),
            (false, true) => (face.mix(&away, 0.22), 0.0),
            (false, false) => (face, 0.0),
        };
        background.set_if_neq(BackgroundColor(face));
        base.set_if_neq(BackgroundColor(lip));
        transform.map_unchanged(|it| &mut it.translation).set_if_neq(Val2::px(0.0, sink));
    }
}

fn ring_focus(
    mut commands: Commands,
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    theme: Res<CurrentTheme>,
    controls: Query<(Entity, Option<&Outline>, Has<ButtonKind>, Has<Button>), With<Control>>,
    time: Res<TimeOfDay>,
    prefs: Res<Prefs>,
) {
    let width = if prefs.switches > 0 { SWITCH_RING } else { FOCUS_RING };
    let ring = Outline::new(px(width), px(FOCUS_RING_GAP), Tone::Focus.of(&theme));
    // A pale edge keeps the ring in sight as a team's world grows dark.
    let reach = px(FOCUS_RING_GAP + width + FOCUS_EDGE);
    let edge = BoxShadow::new(Tone::Panel.of(&theme), px(0), px(0), reach, px(0));
    for (entity, outline, is_opaque, is_button) in &controls {
        // A field's own frame lights up, which is too faint to play by.
        let has_ring = is_button || prefs.switches > 0;
        let is_focused = has_ring && visible.0 && focus.get() == Some(entity);
        if is_focused && outline != Some(&ring) {
            let has_edge = || is_opaque && time.0.is_some();
            commands.entity(entity).try_insert(ring).try_insert_if(edge.clone(), has_edge);
        } else if !is_focused && outline.is_some() {
            commands.entity(entity).try_remove::<(Outline, BoxShadow)>();
        }
    }
}
