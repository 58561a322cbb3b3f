//! News for a screen reader to say. Trigger [`Announce`].

use bevy::input::keyboard::KeyboardInput;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;
use bevy::text::EditableText;
use bevy::ui::UiSystems;
use text::{Phrase, sentences};

pub(crate) fn plugin<S: FreelyMutableState>(app: &mut App) {
    app.init_resource::<Announcer>()
        .add_observer(|words: On<Announce>, mut announcer: ResMut<Announcer>| {
            announcer.waiting.push(words.0.clone());
        })
        .add_systems(Update, make_way_for_typing.run_if(on_message::<KeyboardInput>))
        .add_systems(
            PostUpdate,
            give_news::<S>.after(UiSystems::Prepare).before(UiSystems::PostLayout),
        );
}

#[derive(Event)]
pub struct Announce(pub Phrase);

#[derive(Resource, Default)]
pub(crate) struct Announcer {
    waiting: Vec<Phrase>,
    pub latest: String,
    /// The control that had the focus when `latest` was announced.
    pub said_at: Option<Entity>,
}

fn give_news<S: FreelyMutableState>(
    mut announcer: ResMut<Announcer>,
    focus: Res<InputFocus>,
    next_screen: Res<NextState<S>>,
) {
    // A reader breaks off when the focus moves, so news that brings a new screen waits for it.
    if announcer.waiting.is_empty() || !matches!(*next_screen, NextState::Unchanged) {
        return;
    }
    let mut news = sentences(announcer.waiting.drain(..)).to_string();
    // A reader speaks only when the text changes, so a repeat gains a space.
    if news == announcer.latest {
        news.push(' ');
    }
    (announcer.latest, announcer.said_at) = (news, focus.get());
}

/// Takes the last announcement off a text field, where it would hide what is typed.
fn make_way_for_typing(mut announcer: ResMut<Announcer>, fields: Query<(), With<EditableText>>) {
    announcer.said_at.take_if(|&mut control| fields.contains(control));
}
