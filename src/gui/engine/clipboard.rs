//! Copying and pasting, outside any text field.
//!
//! Bevy's clipboard throws in a page that is not served over HTTPS, so there the page is asked.

use bevy::prelude::*;

use super::jobs::{Job, Workers};

/// The job tells whether it worked.
pub(crate) fn copy_text(text: &str, world: &mut World) -> Job<bool> {
    let (job, promise) = world.resource::<Workers>().promise();
    #[cfg(target_family = "wasm")]
    crate::platform::page::copy_text(text, |is_copied| promise.keep(is_copied));
    #[cfg(not(target_family = "wasm"))]
    promise.keep(world.resource_mut::<bevy::clipboard::Clipboard>().set_text(text).is_ok());
    job
}

pub(crate) fn paste_text(world: &mut World) -> Job<Option<String>> {
    let (job, promise) = world.resource::<Workers>().promise();
    #[cfg(target_family = "wasm")]
    crate::platform::page::paste_text(|text| promise.keep(text));
    #[cfg(not(target_family = "wasm"))]
    {
        let mut read = world.resource_mut::<bevy::clipboard::Clipboard>().fetch_text();
        promise.keep(read.poll_result().and_then(Result::ok));
    }
    job
}
