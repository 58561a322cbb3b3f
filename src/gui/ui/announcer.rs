//! News for a screen reader to say. Trigger [`Announce`].

use bevy::input::keyboard::KeyboardInput;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::window::RequestRedraw;

use crate::text::{Phrase, sentences};

/// News can bring a new screen. A reader breaks off when the focus moves, so the news waits for it.
const FRAMES_TO_WAIT: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Announcer>()
        .add_observer(|words: On<Announce>, mut announcer: ResMut<Announcer>| {
            announcer.waiting.push((words.0.clone(), FRAMES_TO_WAIT));
        })
        .add_systems(First, give_news)
        .add_systems(Update, make_way_for_typing.run_if(on_message::<KeyboardInput>));
}

#[derive(Event)]
pub(crate) struct Announce(pub Phrase);

#[derive(Resource, Default)]
pub(super) struct Announcer {
    waiting: Vec<(Phrase, u8)>,
    pub latest: String,
    /// The control that had the focus when that was said.
    pub said_at: Option<Entity>,
}

fn give_news(
    mut announcer: ResMut<Announcer>,
    focus: Res<InputFocus>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if announcer.waiting.is_empty() {
        return;
    }
    redraw.write(RequestRedraw);
    announcer.waiting.iter_mut().for_each(|(_, frames)| *frames -= 1);
    let due = announcer.waiting.extract_if(.., |(_, frames)| *frames == 0);
    let mut news = sentences(due.map(|(words, _)| words)).to_string();
    if !news.is_empty() {
        // A reader hears only of a change.
        if news == announcer.latest {
            news.push(' ');
        }
        (announcer.latest, announcer.said_at) = (news, focus.get());
    }
}

/// News that was said at a field would hide what is typed there.
fn make_way_for_typing(mut announcer: ResMut<Announcer>, fields: Query<(), With<EditableText>>) {
    announcer.said_at.take_if(|&mut control| fields.contains(control));
}
