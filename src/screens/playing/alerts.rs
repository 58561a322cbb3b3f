//! What the players are told: that the game is starting, whose turn it is, and what a roll did.
//! None of it needs dismissing.

use super::who_goes::who_goes;
use crate::playback::{Remark, Shown};
use crate::prelude::*;

const ALERT_WIDTH: f32 = 360.0;
const ALERT_WIDEST: Val = Val::Percent(92.0);
const ALERT_PADDING: f32 = 16.0;
const ALERT_PORTRAIT: f32 = 68.0;
const PHONE_ALERT_PORTRAIT: f32 = 56.0;

const BANNER_HEIGHT: ByShape<f32> = ByShape { wide: 46.0, squat: 32.0, tall: 38.0 };
const REPORT_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 60.0, squat: 44.0, low: 44.0, tall: 50.0, narrow: 48.0 };
/// A team's is higher, since its buttons for who goes take the same place.
const TEAM_REPORT_HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 84.0, squat: 58.0, low: TARGET, tall: 52.0, narrow: TARGET };
const REPORT_MARGIN: ByShape<f32> = ByShape { wide: THIN_GAP, squat: 0.0, tall: 0.0 };
const REPORT_RADIUS: ByShape<f32> = ByShape { wide: 18.0, squat: 13.0, tall: 15.0 };
const HEADLINE: ByShape<Size> = ByShape { wide: Size::Title, squat: Size::Body, tall: Size::Large };
const LEAD_IN: ByShape<Size> = ByShape { wide: Size::Snug, squat: Size::Small, tall: Size::Small };

/// The alert that a game is starting. It is a child of the board's node, so as never to hide that.
pub(super) fn starting_alert(shape: Shape) -> impl Bundle {
    let side = if shape.is_phone() { PHONE_ALERT_PORTRAIT } else { ALERT_PORTRAIT };
    let line_up = bind(|shown: &Shown| {
        let outfits = Vec::from_iter(shown.game.seats().iter().map(Seat::outfit));
        Vec::from_iter((shown.turn == Turn::Starting).then_some(outfits))
    });
    let alert = move |outfits: &Vec<Outfit>| {
        let portrait = |&outfit| figure(outfit, Animation::Cheer, square(side));
        let node = column().centred().wide(ALERT_WIDTH).padded(ALERT_PADDING);
        (
            (panel(Node { max_width: ALERT_WIDEST, ..node }), Pop::default()),
            children![
                (row(), children_of(outfits.iter().map(portrait))),
                centred_paragraph(bind(Shown::greeting), Size::Large, Tone::Ink),
            ],
        )
    };
    children![(covering().centred(), each(line_up, alert))]
}

/// A node swells whenever these words change.
#[derive(Component, PartialEq)]
#[require(Pop)]
struct PopsFor(Phrase);

pub(super) fn turn_banner(shape: Shape) -> impl Bundle {
    let height = BANNER_HEIGHT[shape];
    let counter = bind(|shown: &Shown| shown.counter(shown.player));
    let idle_loop = bind(|shown: &Shown| shown.idle_loop(shown.player, Mood::Eager));
    let portrait = figure(
        bind(|shown: &Shown| shown.outfit(shown.player)),
        idle_loop,
        Node {
            left: px(WIDE_GAP),
            bottom: px(RIM),
            ..floating().wide(height + RIM).high(height + RIM)
        },
    );
    let plate = block().stretchy().centred().high(height - 2.0 * TIGHT_GAP).padded_sides(WIDE_GAP);
    let headline = move |plate: &mut ChildSpawner| {
        let (words, size) = (bind(Shown::headline), HEADLINE[shape]);
        match shape {
            // Beside two dice, it may need two lines.
            Shape::Narrow => plate.spawn(fitted_paragraph(words, size, Tone::Ink, Justify::Center)),
            _ => plate.spawn(fitted(words, size, Tone::Ink)),
        };
    };
    let plate = (
        Node { margin: UiRect::left(px(TIGHT_GAP)), ..plate.rounded(height / 2.0) },
        Fill(Tone::Panel),
        Children::spawn(SpawnWith(headline)),
    );
    let padding = UiRect::left(px(height + TEXT_INSET)).with_right(px(TIGHT_GAP));
    (
        Node { padding, ..row().high(height).rigid().rounded(height / 2.0) },
        counter.map(|counter| Fill(Tone::Fixed(art::counter_colour(counter)))),
        bind(|shown: &Shown| PopsFor(shown.headline())),
        children![(portrait, Rimmed, ticklish()), plate],
    )
}

/// What the latest roll did or, while a team chooses, who can go.
pub(super) fn report(shape: Shape, shown: &Shown) -> impl Bundle + use<> {
    let height =
        if shown.game.team().is_some() { TEAM_REPORT_HEIGHT } else { REPORT_HEIGHT }[shape];
    let has_no_choice = bind(|shown: &Shown| shown.counter_options().is_empty());
    (
        Node { margin: UiRect::top(px(REPORT_MARGIN[shape])), ..column().rigid() },
        children![
            (column(), when(has_no_choice, move || remarks(shape, height))),
            who_goes(shape, height)
        ],
    )
}

fn remarks(shape: Shape, height: f32) -> impl Bundle {
    let node = column().centred().high(height).rigid().gap(0.0);
    let node = node.padded_sides(WIDE_GAP).bordered(RIM).rounded(REPORT_RADIUS[shape]);
    let (lead_in, latest) = (bind(lead_in), bind(latest_remark));
    let lead_in = (
        fitted(lead_in.clone().map(Option::unwrap_or_default), LEAD_IN[shape], Tone::InkSoft),
        lead_in.map(|words| block().rigid().shown_if(words.is_some())),
    );
    let tint = latest.clone().map(|it| Tint(it.1));
    let latest = (fitted(latest.map(|it| it.0), HEADLINE[shape], Tone::Ink), tint);
    (node, Fill(Tone::Field), Edge(Tone::Track), children![lead_in, latest])
}

/// The remarks on the latest roll, and last whatever the player is being asked to do.
fn report_lines(shown: &Shown) -> Vec<Remark> {
    let prompt = shown.counting.as_ref().map(|counting| Remark(counting.prompt(), Tone::Ink));
    // A task has a card of its own.
    let is_a_task = |remark: &Remark| shown.task.as_ref().is_some_and(|task| task.1 == remark.0);
    shown.report.iter().filter(|it| !is_a_task(it)).cloned().chain(prompt).collect()
}

fn latest_remark(shown: &Shown) -> Remark {
    let last = shown.game.board().cells();
    let goal = match shown.game.winner() {
        _ if shown.game.team().is_some() => phrase!("team-goal"),
        Some(_) if shown.positions.len() == 2 => phrase!("play-goal-of-one", last = last),
        Some(_) => phrase!("play-goal-of-the-rest", last = last),
        None => phrase!("play-goal", last = last),
    };
    report_lines(shown).pop().unwrap_or(Remark(goal, Tone::Ink))
}

/// The roll itself, and what led up to the latest remark.
fn lead_in(shown: &Shown) -> Option<Phrase> {
    match &report_lines(shown)[..] {
        [] | [_] => None,
        [roll, _] => Some(roll.0.clone()),
        [roll, .., cause, _] => {
            Some(phrase!("play-lead-in", roll = roll.0.clone(), cause = cause.0.clone()))
        }
    }
}
