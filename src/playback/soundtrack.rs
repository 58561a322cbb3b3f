//! What is heard during each beat.

use rules::Ending;
use sounds::Cry;

use super::beats::Beat;
use super::pacing;
use super::shown::Shown;
use crate::prelude::*;

/// A beat's sounds, earliest first, each with the share of the beat at which it starts.
pub(super) fn sounds(
    beat: Beat,
    player: usize,
    time: Duration,
    shown: &Shown,
) -> Vec<(f32, Sound)> {
    if time.is_zero() && !matches!(beat, Beat::Await(_)) {
        return Vec::from_iter(essential(beat, shown).map(|sound| (0.0, sound)));
    }
    let voice = |cry| Sound::Voice(shown.counter(player), cry);
    match beat {
        Beat::Await(_) if shown.awaits_person(Turn::Waiting) => {
            vec![(0.0, Sound::Turn), (0.0, voice(Cry::Hello))]
        }
        Beat::Throw(_) => vec![(0.0, Sound::Roll)],
        Beat::StepForward => vec![(0.0, voice(Cry::Hello))],
        Beat::Hop { count, .. } => vec![(0.0, Sound::Hop(count - 1))],
        Beat::Meet(jump) if jump.is_ladder() => vec![(0.0, voice(Cry::Hooray))],
        Beat::Meet(_) => {
            vec![
                (0.0, Sound::Snake),
                (0.25, voice(Cry::UhOh)),
                (Animation::TOSSED - 0.1, Sound::Lick),
            ]
        }
        Beat::Take(jump) if jump.is_ladder() => {
            let rungs = pacing::rungs(shown.game.board(), jump);
            let knocks =
                (0..rungs).map(|rung| (f32::from(rung) / f32::from(rungs), Sound::Rung(rung)));
            knocks.chain([(1.0, Sound::Ladder)]).collect()
        }
        Beat::Take(_) => vec![(0.0, Sound::Slide), (0.05, voice(Cry::Whee))],
        Beat::Recover => vec![(0.1, voice(Cry::Dizzy))],
        Beat::Wonder => vec![(0.6, Sound::Turn)],
        Beat::Praise { makes_a_charm: true } => {
            vec![(0.0, Sound::Ladder), (0.3, voice(Cry::Hooray))]
        }
        Beat::Praise { .. } => vec![(0.0, Sound::Sticker)],
        Beat::Judge { is_right: true, .. } => vec![(0.0, Sound::Place)],
        Beat::Stay(jump) if !jump.is_ladder() => {
            vec![(0.0, Sound::Tickle), (0.2, voice(Cry::Hooray))]
        }
        Beat::Refuse => vec![(0.0, Sound::Blocked)],
        Beat::GoHome => vec![(0.0, Sound::Bump), (0.2, voice(Cry::UhOh))],
        Beat::Undergo(Special::MissTurn) => vec![(0.0, Sound::Blocked), (0.2, voice(Cry::UhOh))],
        Beat::Undergo(_) => vec![(0.0, Sound::Sticker), (0.2, voice(Cry::Hooray))],
        Beat::Fetch { by_lantern: true } => vec![(0.0, Sound::Sticker), (0.3, voice(Cry::Giggle))],
        Beat::Fetch { .. } => vec![(0.0, voice(Cry::Whee))],
        Beat::ComeHome => vec![(0.0, Sound::Place), (0.5, voice(Cry::Hooray))],
        Beat::Close(Ending::Nightfall) => vec![(0.2, voice(Cry::Yawn))],
        Beat::Close(_) => vec![(0.0, Sound::Win), (0.5, voice(Cry::Hooray))],
        Beat::Finish { place } => vec![(0.0, fanfare(place)), (0.5, voice(Cry::Hooray))],
        _ => Vec::new(),
    }
}

/// The sound of a beat that takes no time: only what a person did or should know is heard.
fn essential(beat: Beat, shown: &Shown) -> Option<Sound> {
    match beat {
        Beat::Throw(_) if shown.is_persons_go() => Some(Sound::Roll),
        Beat::Take(jump) => Some(if jump.is_ladder() { Sound::Ladder } else { Sound::Slide }),
        Beat::Refuse | Beat::Undergo(Special::MissTurn) => Some(Sound::Blocked),
        Beat::Undergo(_) => Some(Sound::Sticker),
        Beat::GoHome => Some(Sound::Bump),
        Beat::Finish { place } => Some(fanfare(place)),
        Beat::ComeHome => Some(Sound::Place),
        Beat::Close(Ending::TeamHome | Ending::Early) => Some(Sound::Win),
        _ => None,
    }
}

fn fanfare(place: usize) -> Sound {
    if place == 1 { Sound::Win } else { Sound::Place }
}
