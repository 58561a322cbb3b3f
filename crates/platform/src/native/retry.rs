//! Retries a file operation while another program, such as a virus scanner, briefly holds the file.

use std::io::{self, ErrorKind};
use std::time::Duration;

const PAUSES_IN_MILLISECONDS: [u64; 6] = [10, 20, 40, 80, 160, 320];
/// Access denied, a sharing violation and a lock violation.
const HELD_ON_WINDOWS: [i32; 3] = [5, 32, 33];

pub(super) fn while_held<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in PAUSES_IN_MILLISECONDS.map(Duration::from_millis) {
        match attempt() {
            Err(error) if is_held(&error) => std::thread::sleep(pause),
            outcome => return outcome,
        }
    }
    attempt()
}

fn is_held(error: &io::Error) -> bool {
    error.kind() == ErrorKind::ResourceBusy
        || cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD_ON_WINDOWS.contains(&code))
}
