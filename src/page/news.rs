//! What the page has to tell the game. Each piece is triggered at the start of a frame.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use bevy::ecs::message::MessageUpdateSystems;
use platform::page;
use serde::Deserialize;

use crate::prelude::*;

/// An event from the page, as `web/news.js` sends it.
#[derive(Event, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum PageNews {
    /// This and the next two come from an element that stands for a control.
    Pressed {
        id: String,
    },
    Focused {
        id: String,
    },
    Typed {
        id: String,
        text: String,
    },
    Dropped {
        path: PathBuf,
    },
    Pasted {
        text: String,
    },
    Link {
        address: String,
    },
    /// A file that was taken in could not be kept after all.
    NotStored,
    Fullscreen {
        is_on: bool,
    },
    MusicRunsLow {
        piece: usize,
    },
    /// Only wakes the window. Bevy then reads the pads for itself.
    Gamepad,
}

pub(super) fn plugin(app: &mut App) {
    let alarm = app.world().resource::<Workers>().alarm.clone();
    let waiting = Arc::<Mutex<Vec<PageNews>>>::default();
    let heard = waiting.clone();
    page::listen(move |json| {
        // JSON that does not parse, as with half of an emoji, is dropped.
        platform::locked(&heard).extend(serde_json::from_str(&json));
        alarm.ring();
    });
    let pass_on = move |mut commands: Commands| {
        let mut waiting = platform::locked(&waiting);
        waiting.drain(..).for_each(|news| commands.trigger(news));
    };
    app.add_systems(First, pass_on.after(MessageUpdateSystems));
}
