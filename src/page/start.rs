//! Turns the parameters in the page's address into the first screen.

use flags::{BadInput, WindowFlags};
use platform::page;
use store::Store;

use super::console::ConsoleLines;
use crate::launch::Launch;

/// Reads the page's flags. A page cannot exit, so a bad one becomes a notice and is left out.
pub(crate) fn launch(store: &Store) -> Launch {
    let attempt = |flags: &[String]| {
        let size = page::stage_size().try_into().ok();
        let flags = WindowFlags { size, ..flags::parse_from(flags)? };
        Launch::new(&flags, store, &platform::reading_locales(), || Box::new(ConsoleLines))
    };
    attempt(&page::flags()).unwrap_or_else(|_| {
        let mut sound = Vec::new();
        for flag in page::flags() {
            sound.push(flag);
            if let Err(BadInput(why)) = attempt(&sound) {
                store.notify(why);
                sound.pop();
            }
        }
        attempt(&sound).expect("each of these flags has been tried")
    })
}
