//! What the voice says as each beat begins.

use rules::WayOfMoving;
use session::{Awaited, Task};
use text::sentences;

use super::beats::Beat;
use super::shown::{Remark, Shown};
use crate::prelude::*;

/// The voice's words for a beat. `remarks` are those that the beat has put on the screen.
pub(super) fn narration(
    beat: Beat,
    time: Duration,
    remarks: &[Remark],
    shown: &Shown,
) -> Option<Phrase> {
    let written = remarks.iter().map(|remark| remark.0.clone());
    let watches = shown.game.seats()[shown.player].moving() == WayOfMoving::Watch;
    let said: Vec<Phrase> = match beat {
        Beat::Greet => [shown.greeting()].into_iter().chain(written).collect(),
        // The question has said whose turn it is, and the praise may still be being spoken.
        Beat::Await(Awaited { task: Task::Roll | Task::Enter, .. })
            if shown.has_just_answered() =>
        {
            Vec::new()
        }
        Beat::Await(Awaited { task: Task::Roll | Task::Enter, .. }) => vec![shown.headline()],
        Beat::Await(_) if shown.awaits_person(Turn::Choosing) => {
            written.chain([shown.choice_prompt()]).collect()
        }
        Beat::Await(_) => written.chain(shown.instructions()).collect(),
        Beat::Hop { .. } if watches && time.is_zero() => Vec::new(),
        Beat::Hop { cell, .. } => vec![cell.into()],
        // The count has said it, and only somebody who is doing sums wants it again.
        Beat::Land { is_a_sum: true } if watches => Vec::new(),
        Beat::Throw(_) => Vec::new(),
        _ => written.collect(),
    };
    (!said.is_empty()).then(|| sentences(said))
}
