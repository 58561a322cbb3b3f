//! Breaks an event into beats, each with its words.

use super::beats::Beat;
use super::shown::{Remark, Shown};
use crate::gui::ui::Tone;
use crate::rules::{Face, Motion, Move};
use crate::session::{Awaited, News, Task};
use crate::text::{self, Phrase, phrase};

/// A beat, whose counter acts it, and what is said as it begins.
pub(super) struct Cue {
    pub player: usize,
    pub beat: Beat,
    pub remarks: Vec<Remark>,
    /// Whether what was said before is wiped first.
    pub starts_report: bool,
}

impl Cue {
    fn new(player: usize, beat: Beat) -> Self {
        Self { player, beat, remarks: Vec::new(), starts_report: false }
    }

    fn starting_report(self, remark: Remark) -> Self {
        Self { remarks: vec![remark], starts_report: true, ..self }
    }
}

/// `shown` has had every event before this one.
pub(super) fn cues(news: &News, shown: &Shown) -> Vec<Cue> {
    match *news {
        News::Started { .. } => vec![Cue::new(shown.player, Beat::Greet)],
        News::Awaiting(awaited @ Awaited { player, task, .. }) => {
            let cue = Cue::new(player, Beat::Await(awaited));
            let rolled = || Remark(text::rolled_two(shown.name(player), shown.dice), Tone::Ink);
            vec![if task == Task::Choose { cue.starting_report(rolled()) } else { cue }]
        }
        News::RolledTwo { player, dice } => vec![throw(player, dice, shown)],
        News::Moved(ref made) => {
            let throw = made.dice.is_none().then(|| throw(made.player, [made.roll; 2], shown));
            throw.into_iter().chain([set_off(made, shown)]).chain(journey(made, shown)).collect()
        }
        News::Won { player, .. } => vec![finish(player, 1, text::winner(shown.name(player)))],
        News::Finished { player, place } => {
            let is_behind = shown.positions[player] != shown.game.board().cells();
            let fetch = is_behind.then(|| Cue::new(player, Beat::Fetch));
            fetch
                .into_iter()
                .chain([finish(player, place, text::finished(shown.name(player), place))])
                .collect()
        }
        News::PlayingOn => {
            let starts_report = shown.seed.is_some();
            vec![Cue { starts_report, ..Cue::new(shown.player, Beat::PlayOn) }]
        }
        News::Over { seed } => {
            vec![Cue::new(shown.game.winner().unwrap_or(shown.player), Beat::End { seed })]
        }
    }
}

fn finish(player: usize, place: usize, words: Phrase) -> Cue {
    Cue { remarks: vec![Remark(words, Tone::Ladder)], ..Cue::new(player, Beat::Finish { place }) }
}

fn throw(player: usize, dice: [Face; 2], shown: &Shown) -> Cue {
    let rolling = phrase!("play-rolling", name = shown.name(player));
    Cue::new(player, Beat::Throw(dice)).starting_report(Remark(rolling, Tone::InkSoft))
}

fn set_off(made: &Move, shown: &Shown) -> Cue {
    let name = shown.name(made.player);
    let (words, spurned_die) = match made.dice {
        Some(dice) => (text::chose(name, made.roll), dice.iter().position(|&it| it != made.roll)),
        None => (text::rolled(name, made.roll), None),
    };
    Cue::new(made.player, Beat::SetOff { spurned_die }).starting_report(Remark(words, Tone::Ink))
}

fn journey(made: &Move, shown: &Shown) -> Vec<Cue> {
    let cue = |beat| Cue::new(made.player, beat);
    let hops = made.walk.iter().zip(1..).map(|(&cell, count)| cue(Beat::Hop { cell, count }));
    let mut cues: Vec<Cue> = hops.collect();
    match made.motion {
        Motion::SentHome => cues.push(cue(Beat::GoHome)),
        motion if !motion.walked() => cues.push(cue(Beat::Refuse)),
        _ => {}
    }
    for &jump in &made.jumps {
        let tone = if jump.is_ladder() { Tone::Ladder } else { Tone::Snake };
        let remarks = vec![Remark(text::jump(jump), tone)];
        cues.extend([Cue { remarks, ..cue(Beat::Meet(jump)) }, cue(Beat::Take(jump))]);
        cues.extend((!jump.is_ladder()).then(|| cue(Beat::Recover)));
    }
    let mut bump = text::bumped(&shown.game, made).map(|words| Remark(words, Tone::Snake));
    for &player in &made.bumped {
        cues.push(Cue { remarks: Vec::from_iter(bump.take()), ..Cue::new(player, Beat::GoHome) });
    }
    cues.push(cue(Beat::Arrive));
    // The sum waits until the last step has been counted.
    let tone = if made.motion == Motion::Walked { Tone::Ink } else { Tone::Snake };
    cues[made.walk.len()].remarks.insert(0, Remark(text::motion(&shown.game, made), tone));
    cues
}
