//! The three charts of a game's story.

use std::sync::Arc;

use art::{Raster, Theme};
use odds::{Luck, Story};
use rules::{Game, MAX_SEATS};
use serde::{Deserialize, Serialize};
use text::shown_name;

use crate::prelude::*;

const AXIS_HEIGHT: f32 = 18.0;
const LUCK_PORTRAIT: f32 = 26.0;
const LUCK_GAP: ByShape<f32> = ByShape { wide: 3.0, squat: 3.0, tall: 10.0 };
/// The side of a ladder's or a snake's icon, and the least width of the count beside it.
const TALLY: f32 = 20.0;
const WIDEST_BAR: f32 = 16.0;
const BAR_RADIUS: f32 = 4.0;
const BETWEEN_BARS: f32 = 1.0;
const SWATCH: f32 = 10.0;
const SWATCH_RADIUS: f32 = 3.0;
const DIE_FACE: f32 = 22.0;

/// Each player's chance to win, through a whole game.
#[derive(PartialEq, Serialize, Deserialize)]
struct Chances(Arc<Story>, Vec<Counter>);

impl Subject for Chances {
    fn paint(&self, _: &Theme, room: UVec2) -> Raster {
        let (Self(story, counters), aspect) = (self, room.x as f32 / room.y as f32);
        let chart = art::chance_chart(&story.chances, counters, story.turning_point, aspect);
        rasterise_inside(&chart, room)
    }
}

fn portrait(counter: Counter, side: f32) -> impl Bundle {
    picture(Picture::Counter(counter.into(), Mood::Calm), square(side))
}

/// The chart of everybody's chances. Each character stands at the start of its own band.
pub(super) fn chances_chart(game: &Game, story: &Arc<Story>, height: f32) -> impl Bundle + use<> {
    let counters: Vec<_> = game.seats().iter().map(Seat::counter).collect();
    let side = ((height - AXIS_HEIGHT) / MAX_SEATS as f32).floor();
    let key: Vec<_> = counters.iter().map(|&counter| portrait(counter, side)).collect();
    let chart = picture(Picture::of(Chances(story.clone(), counters)), covering());
    let tick = |words| decorative(words, Size::Small, Tone::InkSoft);
    let shares = [100_u32, 50, 0].map(|percent| tick(phrase!("play-chance", percent = percent)));
    let rolls = story.chances.len().saturating_sub(1);
    let on_axis = [
        (phrase!("story-start"), JustifyContent::Start),
        (phrase!("story-roll", roll = rolls / 2), JustifyContent::Center),
        (phrase!("story-roll", roll = rolls), JustifyContent::End),
    ];
    let on_axis = on_axis.map(|(words, side)| {
        let words = (tick(words), Size::Small.at_most(), block().rigid());
        (row().stretchy().justified(side), children![words])
    });
    let beside = |node: Node| Node { margin: UiRect::bottom(px(AXIS_HEIGHT)), ..node.gap(0.0) };
    (
        (block().high(height).gap(THIN_GAP), Unmirrored),
        children![
            (beside(column().justified(JustifyContent::SpaceAround)), children_of(key)),
            (
                column().stretchy().gap(0.0),
                children![
                    (block().stretchy(), children![chart]),
                    (row().high(AXIS_HEIGHT), children_of(on_axis))
                ]
            ),
            (beside(column().justified(JustifyContent::SpaceBetween)), children_of(shares)),
        ],
    )
}

pub(super) fn luck_chart(game: &Game, story: &Story, shape: Shape) -> impl Bundle + use<> {
    let players = game.seats().iter().zip(&story.luck);
    let rows = spawn_all(players.map(|(seat, &luck)| luck_row(seat, luck, shape)));
    let caption =
        (row(), children![label(phrase!("story-luck-caption"), Size::Small, Tone::InkSoft)]);
    (well(column().gap(0.0).padded(WIDE_GAP)), Children::spawn((Spawn(caption), rows)))
}

fn luck_row(seat: &Seat, luck: Luck, shape: Shape) -> impl Bundle + use<> {
    let (name, Luck { ladders, bites, .. }) = (shown_name(seat.name()), luck);
    let spoken = phrase!("story-luck", name = name.clone(), ladders = ladders, bites = bites);
    let name = (row().stretchy(), children![fitted(name, Size::Body, Tone::Ink)]);
    let count = |count: u32| {
        let number = label(Phrase::from(count), Size::Body, Tone::Ink);
        (Node { min_width: px(TALLY), ..block() }, children![number])
    };
    (
        (row().stretchy().gap(LUCK_GAP[shape]), Spoken::from(spoken)),
        children![
            portrait(seat.counter(), LUCK_PORTRAIT),
            name,
            icon(Icon::Ladder, TALLY, Tone::Ladder),
            count(ladders),
            icon(Icon::Snake, TALLY, Tone::Snake),
            count(bites),
        ],
    )
}

/// For each face, how often it came up beside how often a fair die gives it.
pub(super) fn dice_chart(counts: &[u32]) -> impl Bundle + use<> {
    let fair = counts.iter().sum::<u32>() as f32 / counts.len() as f32;
    let tallest = counts.iter().copied().max().unwrap_or(0).max(1) as f32;
    let bar = |count: f32, tone| {
        let (height, max_width) = (percent(100.0 * count / tallest), px(WIDEST_BAR));
        let border_radius = BorderRadius::top(px(BAR_RADIUS));
        (Node { height, max_width, border_radius, ..block().stretchy() }, Fill(tone))
    };
    let face = |(face, count): (Face, u32)| {
        let pair = block().stretchy().centred().aligned(AlignItems::End).full_width();
        let pair = Node { margin: UiRect::top(px(AXIS_HEIGHT)), ..pair.gap(BETWEEN_BARS) };
        let on_top = Node { bottom: percent(100), ..floating().full_width().centred() };
        let number = (on_top, children![label(Phrase::from(count), Size::Small, Tone::Ink)]);
        let rolled = (bar(count as f32, Tone::Selected), children![number]);
        let bars = children![rolled, bar(fair, Tone::InkSoft)];
        (
            column().stretchy().centred().gap(THIN_GAP),
            Spoken::from(phrase!("story-face", face = face, times = count)),
            children![(pair, bars), picture(Picture::DieFace(face), square(DIE_FACE)),],
        )
    };
    let faces = Face::ALL.into_iter().zip(counts.iter().copied()).map(face);
    let swatch = |tone| (square(SWATCH).rounded(SWATCH_RADIUS), Fill(tone));
    let fair_die = phrase!("story-fair-die", each = format!("{fair:.1}"));
    let key = children![
        swatch(Tone::Selected),
        label(phrase!("story-rolled"), Size::Small, Tone::InkSoft),
        swatch(Tone::InkSoft),
        (row().stretchy(), children![fitted(fair_die, Size::Small, Tone::InkSoft)]),
    ];
    (
        well(column().gap(THIN_GAP).padded(WIDE_GAP)),
        children![
            (row().gap(TIGHT_GAP), key),
            (block().stretchy().gap(TIGHT_GAP), children_of(faces)),
        ],
    )
}
