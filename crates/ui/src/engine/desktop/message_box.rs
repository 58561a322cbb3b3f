//! A box with an error in it, for somebody who started the game with no terminal.

use std::process::Command;

use text::Phrase;

/// Whether there is a message box. Linux has no sure one, and its programs always have a stderr.
const IS_AVAILABLE: bool = cfg!(any(windows, target_os = "macos"));
const MESSAGE_VARIABLE: &str = "SNL_MESSAGE_BOX";

/// Shows the box and waits. Only for the main thread, before there is a window.
pub(super) fn show(message: &Phrase) {
    if IS_AVAILABLE {
        wait_in_box(message.to_string());
    }
}

/// Starts another copy of the program to show the box. On macOS only the main thread can, and after
/// a panic that thread may be waiting for this one.
pub(super) fn show_from_any_thread(message: &Phrase) {
    if IS_AVAILABLE && let Ok(program) = std::env::current_exe() {
        Command::new(program).env(MESSAGE_VARIABLE, message.to_string()).spawn().ok();
    }
}

/// Shows the box if this process was started only for that, and tells whether it was.
pub fn show_for_another_copy() -> bool {
    IS_AVAILABLE && std::env::var(MESSAGE_VARIABLE).map(wait_in_box).is_ok()
}

fn wait_in_box(message: String) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    let title = text::phrase!("game-title").to_string();
    dialog.set_title(title).set_description(message).show();
}
