//! Breaks an event into beats, each with its words.

use rules::{Ending, Motion, Move, Reply, STARS_FOR_A_CHARM, Underway};
use session::{Awaited, News, Task};

use super::beats::Beat;
use super::shown::{Remark, Shown, spurned};
use crate::prelude::*;

/// The picture that follows a miss takes as long to look at as this many letters do to read.
const WORKING_AS_LETTERS: usize = 30;

/// A beat, the player whose counter it animates, and what is said as it begins.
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

    fn saying(self, words: Phrase, tone: Tone) -> Self {
        Self { remarks: vec![Remark(words, tone)], ..self }
    }

    fn starting_report(self, remark: Remark) -> Self {
        Self { remarks: vec![remark], starts_report: true, ..self }
    }
}

/// The cues for one event. `shown` has had every event before it.
pub(super) fn cues(news: &News, shown: &Shown) -> Vec<Cue> {
    match *news {
        News::Started { .. } => {
            let remarks =
                shown.game.whole_move().map(|it| setting_off(&it, shown)).unwrap_or_default();
            vec![Cue { remarks, ..Cue::new(shown.player, Beat::Greet) }]
        }
        News::Awaiting(awaited @ Awaited { player, task, .. }) => {
            let cue = Cue::new(player, Beat::Await(awaited));
            let rolled = match task {
                Task::Choose => text::rolled_two(shown.name(player), shown.dice),
                Task::ChooseCounter => text::rolled(shown.name(player), shown.dice[0]),
                _ => return vec![cue],
            };
            vec![cue.starting_report(Remark(rolled, Tone::Ink))]
        }
        News::RolledTwo { player, dice } => vec![throw(player, dice, shown)],
        News::RolledForTeam { player, face } => vec![throw(player, [face; 2], shown)],
        News::ChoseCounter { counter } => vec![Cue::new(counter, Beat::StepForward)],
        News::Proceeded(to) => journey(&shown.game.preview(to.face), to, shown),
        News::Asked { player, .. } => vec![Cue::new(player, Beat::Wonder)],
        News::Answered(ref reply) => vec![judge(reply, shown)],
        News::Moved(ref made) => {
            let end = Underway { face: made.roll, steps: made.walk.len(), jumps: made.jumps.len() };
            journey(made, end, shown).into_iter().chain(arrival(made, shown)).collect()
        }
        News::Won { player, .. } => vec![finish(player, 1, shown.winning(player))],
        News::Finished { player, place } => fetch(player, false, shown)
            .into_iter()
            .chain([finish(player, place, text::finished(shown.name(player), place))])
            .collect(),
        News::DayEnded { home: true } => close(Ending::TeamHome, phrase!("team-home"), shown),
        News::DayEnded { .. } => close(Ending::Nightfall, phrase!("team-lanterns"), shown),
        News::Ended => close(Ending::Early, phrase!("play-to-the-party"), shown),
        News::Missed { player } => {
            vec![
                Cue::new(player, Beat::SitOut)
                    .saying(text::missed(shown.name(player)), Tone::Snake),
            ]
        }
        News::PlayingOn => {
            let starts_report = shown.seed.is_some();
            vec![Cue { starts_report, ..Cue::new(shown.player, Beat::PlayOn) }]
        }
        News::Over { seed, .. } => {
            vec![Cue::new(shown.game.winner().unwrap_or(shown.player), Beat::End { seed })]
        }
    }
}

fn finish(player: usize, place: usize, words: Phrase) -> Cue {
    Cue::new(player, Beat::Finish { place }).saying(words, Tone::Ladder)
}

/// The end of a game that no player has just won. Everybody is fetched, from the furthest on.
fn close(ending: Ending, words: Phrase, shown: &Shown) -> Vec<Cue> {
    let close =
        Cue::new(shown.player, Beat::Close(ending)).starting_report(Remark(words, Tone::Ink));
    let standings = shown.game.standings().into_iter();
    let fetches = standings.filter_map(|it| fetch(it, ending == Ending::Nightfall, shown));
    [close].into_iter().chain(fetches).collect()
}

fn fetch(player: usize, by_lantern: bool, shown: &Shown) -> Option<Cue> {
    (!shown.is_home(player)).then(|| Cue::new(player, Beat::Fetch { by_lantern }))
}

fn judge(reply: &Reply, shown: &Shown) -> Cue {
    let (is_right, stars) = (reply.is_right(), shown.game.stars(reply.player));
    let makes_a_charm = is_right && stars == Some(STARS_FOR_A_CHARM - 1);
    let to_read = (!is_right).then_some(&reply.answer).into_iter().chain(&reply.explanation);
    let working = reply.prompt.working().filter(|_| !is_right).map_or(0, |_| WORKING_AS_LETTERS);
    let letters = working + to_read.map(|words| words.chars().count()).sum::<usize>();
    let beat = match is_right && stars.is_some() {
        true => Beat::Praise { makes_a_charm },
        false => Beat::Judge { is_right, letters },
    };
    let charm = makes_a_charm.then(|| phrase!("stars-charm-made"));
    let words = text::sentences([text::explained_verdict(reply)].into_iter().chain(charm));
    let tone = if is_right { Tone::Ladder } else { Tone::Ink };
    Cue { starts_report: stars.is_some(), ..Cue::new(reply.player, beat).saying(words, tone) }
}

fn throw(player: usize, dice: [Face; 2], shown: &Shown) -> Cue {
    if shown.entered.is_some() {
        return Cue::new(player, Beat::Lay(dice));
    }
    let rolling = phrase!("play-rolling", name = shown.name(player));
    Cue::new(player, Beat::Throw(dice)).starting_report(Remark(rolling, Tone::InkSoft))
}

/// What is said as a move begins: the roll, and whose counter it moves if that is not plain.
fn setting_off(made: &Move, shown: &Shown) -> Vec<Remark> {
    let rolled = if made.dice.is_some() { text::chose } else { text::rolled };
    let rolled =
        (!shown.has_chosen_a_counter()).then(|| rolled(shown.name(made.player), made.roll));
    let sent =
        (rolled.is_none() || made.mover() != made.player).then(|| text::sent(&shown.game, made));
    rolled.into_iter().chain(sent).map(|words| Remark(words, Tone::Ink)).collect()
}

/// The part of a move from where it has been shown to, up to `to`.
fn journey(made: &Move, to: Underway, shown: &Shown) -> Vec<Cue> {
    let cue = |beat| Cue::new(made.mover(), beat);
    let read = |cell| {
        let words = text::words_on(shown.game.board(), cell).filter(|_| made.motion.walked())?;
        Some(cue(Beat::Read).saying(words, Tone::Ink))
    };
    let mut cues = Vec::new();
    let from = shown.game.underway().unwrap_or_else(|| {
        let is_thrown = made.dice.is_some() || shown.has_chosen_a_counter();
        cues.extend((!is_thrown).then(|| throw(made.player, [made.roll; 2], shown)));
        let spurned_die = made.dice.and_then(|dice| spurned(dice, made.roll));
        let remarks = setting_off(made, shown);
        cues.push(Cue { remarks, starts_report: true, ..cue(Beat::SetOff { spurned_die }) });
        Underway::setting_off(made.roll)
    });
    let steps = [&made.from].into_iter().chain(&made.walk).zip(&made.walk).zip(1..);
    let hop = |((&last, &cell), count)| cue(Beat::Hop { last, cell, count });
    cues.extend(steps.take(to.steps).skip(from.steps).map(hop));
    // The sum waits until the last step has been counted.
    if made.walk.is_empty() || (from.steps < to.steps && to.steps == made.walk.len()) {
        cues.push(landing(made, shown));
        cues.extend(made.walk.last().and_then(|&cell| read(cell)));
    }
    for &jump in made.jumps.iter().take(to.jumps).skip(from.jumps) {
        cues.push(cue(Beat::Meet(jump)).saying(text::jump(jump), tone_of(jump)));
        cues.push(cue(Beat::Take(jump)));
        cues.extend(
            (!jump.is_ladder())
                .then(|| cue(if jump.to == 0 { Beat::GoHome } else { Beat::Recover })),
        );
        cues.extend(read(jump.to));
    }
    cues
}

fn landing(made: &Move, shown: &Shown) -> Cue {
    let is_a_sum = made.walk.last() == Some(&(made.from + Cell::from(made.roll.get())));
    let (beat, tone) = match made.motion {
        Motion::Walked => (Beat::Land { is_a_sum }, Tone::Ink),
        Motion::Bounced => (Beat::Land { is_a_sum }, Tone::Snake),
        Motion::SentHome => (Beat::GoHome, Tone::Snake),
        Motion::NeedsEntry | Motion::NeedsExact => (Beat::Refuse, Tone::Snake),
    };
    Cue::new(made.mover(), beat).saying(text::motion(&shown.game, made), tone)
}

fn arrival(made: &Move, shown: &Shown) -> Vec<Cue> {
    let untaken = shown.game.preview(made.roll).jumps.get(made.jumps.len()).copied();
    let untaken = untaken.or(shown.game.board().jump_from(made.to).filter(|_| made.charm));
    let stay = |jump: Jump| {
        let words = if made.charm { phrase!("stars-charm-spent") } else { text::stayed(jump) };
        let tone = if jump.is_ladder() { Tone::Ink } else { Tone::Ladder };
        Cue::new(made.mover(), Beat::Stay(jump)).saying(words, tone)
    };
    let mut cues = Vec::from_iter(untaken.map(stay));
    let mut bump = text::bumped(&shown.game, made).map(|words| Remark(words, Tone::Snake));
    for &player in &made.bumped {
        cues.push(Cue { remarks: Vec::from_iter(bump.take()), ..Cue::new(player, Beat::GoHome) });
    }
    cues.extend(made.special.map(|special| {
        let tone = if special == Special::MissTurn { Tone::Snake } else { Tone::Ladder };
        Cue::new(made.mover(), Beat::Undergo(special))
            .saying(text::special(special, shown.game.rules()), tone)
    }));
    // The last one home has the whole team's cheer.
    let is_home = |&cell: &Cell| cell == shown.game.board().cells();
    if made.counter.is_some() && is_home(&made.to) && !made.positions.iter().all(is_home) {
        let words = phrase!("team-is-home", name = shown.name(made.mover()));
        cues.push(Cue::new(made.mover(), Beat::ComeHome).saying(words, Tone::Ladder));
    }
    cues.push(Cue::new(made.mover(), Beat::Arrive));
    cues
}

fn tone_of(jump: Jump) -> Tone {
    if jump.is_ladder() { Tone::Ladder } else { Tone::Snake }
}
