//! A game as a picture: a lane for each player, with the ladders and snakes met on the way.

use rules::{Game, Move};
use text::shown_name;

use crate::prelude::*;

const HIGHEST_LANE: ByShape<f32> = ByShape { wide: 170.0, squat: 130.0, tall: 96.0 };
const NEAR_THE_END: f32 = 0.85;
const TRACK: f32 = 12.0;
/// The sides of a runner and of the signs by the track, as shares of a lane's height.
const RUNNER: f32 = 0.74;
const SIGN: f32 = 0.32;

pub(super) fn race(game: &Game, height: f32, shape: Shape) -> impl Bundle + use<> {
    let players = game.seats().len();
    let lane_height = ((height + GAP) / players as f32 - GAP).min(HIGHEST_LANE[shape]).floor();
    let lanes = (0..players).map(|player| lane(game, player, lane_height));
    (column().high(height).justified(JustifyContent::Center), children_of(lanes))
}

fn lane(game: &Game, player: usize, height: f32) -> impl Bundle + use<> {
    let (seat, reached) = (&game.seats()[player], game.positions()[player]);
    let along = |cell| percent(100.0 * f32::from(cell) / f32::from(game.board().cells()));
    let on_track = |cell, side: f32, top: f32| {
        let (left, top, margin) = (along(cell), px(top), UiRect::left(px(-side / 2.0)));
        Node { left, top, margin, ..floating().wide(side).high(side) }
    };
    let (runner, sign) = (RUNNER * height, SIGN * height);
    let own = game.moves().iter().filter(|made| made.mover() == player);
    let signs = own.flat_map(|made: &Move| &made.jumps).map(|jump| {
        let (subject, tone, top) = match jump.is_ladder() {
            true => (Icon::Ladder, Tone::Ladder, (height - TRACK) / 2.0 - sign),
            false => (Icon::Snake, Tone::Snake, (height + TRACK) / 2.0),
        };
        (picture(Picture::Icon(subject), on_track(jump.from, sign, top)), Tint(tone))
    });
    let bar = |width| Node { width, ..block().high(TRACK).rounded(TRACK / 2.0) };
    let covered = (bar(along(reached)), Fill(Tone::Fixed(art::counter_colour(seat.counter()))));
    let mood = if game.is_home(player) { Mood::Thrilled } else { Mood::Happy };
    let flag = on_track(game.board().cells(), 1.2 * sign, height / 2.0 - 1.1 * sign);
    let flag = (picture(Picture::Icon(Icon::Flag), flag), Tint(Tone::InkSoft));
    // Near the end, the runner would hide all but a sliver of it.
    let is_far = f32::from(reached) < NEAR_THE_END * f32::from(game.board().cells());
    let track = Children::spawn((
        Spawn((bar(percent(100)), Fill(Tone::Track), children![covered])),
        spawn_all(signs),
        spawn_all(is_far.then_some(flag)),
        Spawn(picture(
            Picture::Counter(seat.outfit(), mood),
            on_track(reached, runner, (height - runner) / 2.0),
        )),
    ));
    let ends = UiRect::horizontal(px(runner / 2.0));
    let place = decorative(Phrase::from(reached), Size::Title, Tone::Ink);
    (
        well(row().high(height).rigid().gap(0.0).padded_sides(GAP)),
        (Spoken::from(text::standing(shown_name(seat.name()), reached)), Unmirrored),
        children![
            (Node { margin: ends, ..row().stretchy().high(height) }, track),
            (row().wide(TARGET + GAP).rigid().centred(), children![place]),
        ],
    )
}
