//! What `snl play` does differently in a class.

use std::time::{Duration, Instant};

use net::{ClassState, Client, Update};
use platform::{Severity, say_on_stderr};
use text::{Phrase, phrase};

use crate::console::BETWEEN_LOOKS;

/// How long a pupil who is leaving waits for a server that cannot be reached.
const TIME_TO_HAND_IN: Duration = Duration::from_secs(30);

/// What holds in the class just now. Each line is said once, when it becomes true.
pub(super) fn circumstances(class: &ClassState) -> Vec<Phrase> {
    let lines = [
        class.interruption.clone().map(|why| phrase!("class-playing-offline", reason = why)),
        class.status.is_paused.then(|| phrase!("class-is-paused")),
        class.status.is_finished.then(|| phrase!("class-is-finished")),
    ];
    lines.into_iter().flatten().collect()
}

/// Waits until the server has every answer, if this device is in a class.
pub(super) fn hand_in(mut client: Client) {
    let unsent = |client: &Client| client.state.class.as_ref().map_or(0, |class| class.unsent);
    let deadline = Instant::now() + TIME_TO_HAND_IN;
    while unsent(&client) > 0 && Instant::now() < deadline {
        match client.poll() {
            Some(Update::Refused(_) | Update::Failed(_)) => break,
            None if unsent(&client) > 0 => std::thread::sleep(BETWEEN_LOOKS),
            _ => {}
        }
    }
    if let count @ 1.. = unsent(&client) {
        say_on_stderr(Severity::Warning, phrase!("class-answers-unsent", count = count));
    }
}
