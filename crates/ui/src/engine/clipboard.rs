//! Copying and pasting, outside any text field.
//!
//! Bevy's clipboard throws in a page that is not served over HTTPS, so there the page is asked.

use bevy::prelude::*;
use platform::IS_A_BROWSER;

use super::input::Intent;
use super::jobs::{Job, Workers};

pub(super) fn plugin(app: &mut App) {
    // In a browser, the page gets a paste event of its own, with the text.
    app.add_observer(|intent: On<Intent>, mut commands: Commands| {
        if *intent == Intent::Paste && !IS_A_BROWSER {
            commands.queue(paste);
        }
    });
}

/// The clipboard's text, which is empty if it has none.
#[derive(Event)]
pub struct Pasted(pub String);

/// Triggers [`Pasted`].
pub fn paste(world: &mut World) {
    let pasting = paste_text(world);
    world.spawn(pasting.then(|text, world| world.trigger(Pasted(text.unwrap_or_default()))));
}

/// Puts text on the clipboard. The job tells whether it worked.
pub fn copy_text(text: &str, world: &mut World) -> Job<bool> {
    let (job, promise) = world.resource::<Workers>().promise();
    #[cfg(target_family = "wasm")]
    platform::page::copy_text(text, |is_copied| promise.keep(is_copied));
    #[cfg(not(target_family = "wasm"))]
    promise.keep(world.resource_mut::<bevy::clipboard::Clipboard>().set_text(text).is_ok());
    job
}

pub fn paste_text(world: &mut World) -> Job<Option<String>> {
    let (job, promise) = world.resource::<Workers>().promise();
    #[cfg(target_family = "wasm")]
    platform::page::paste_text(|text| promise.keep(text));
    #[cfg(not(target_family = "wasm"))]
    {
        let mut read = world.resource_mut::<bevy::clipboard::Clipboard>().fetch_text();
        promise.keep(read.poll_result().and_then(Result::ok));
    }
    job
}
