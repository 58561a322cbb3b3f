//! A card for each player: counter, name, progress, position, and any stars or chance to win.

use bevy::text::LineHeight;

use super::stars::tally;
use crate::playback::Shown;
use crate::prelude::*;

const HEIGHT: ByEveryShape<f32> =
    ByEveryShape { wide: 50.0, squat: 40.0, low: 26.0, tall: TARGET, narrow: TARGET };
const PORTRAIT: ByEveryShape<f32> =
    ByEveryShape { wide: 42.0, squat: 32.0, low: 22.0, tall: 35.0, narrow: 30.0 };
/// What a card and its portrait gain in a wide or a low window with only two players.
const ROOM_TO_SPARE: ByShape<f32> = ByShape { wide: 16.0, squat: 6.0, tall: 0.0 };
const BORDER: f32 = 3.0;
const RADIUS: ByShape<f32> = ByShape { wide: 18.0, squat: 13.0, tall: 15.0 };
const LEFT_PADDING: ByShape<f32> = ByShape { wide: 3.0, squat: 1.0, tall: 1.0 };
const RIGHT_PADDING: ByShape<f32> = ByShape { wide: 10.0, squat: 6.0, tall: 5.0 };
const INNER_GAP: ByShape<f32> = ByShape { wide: WIDE_GAP, squat: TIGHT_GAP, tall: TIGHT_GAP };
const BETWEEN_CARDS: ByShape<f32> = ByShape { wide: TIGHT_GAP, squat: 3.0, tall: TIGHT_GAP };
const NAME: ByShape<Size> = ByShape { wide: Size::Large, squat: Size::Snug, tall: Size::Snug };
const POSITION: ByEveryShape<Size> = ByEveryShape {
    wide: Size::Title,
    squat: Size::Large,
    low: Size::Snug,
    tall: Size::Large,
    narrow: Size::Body,
};
const POSITION_WIDTH: ByEveryShape<f32> =
    ByEveryShape { wide: 48.0, squat: 38.0, low: 27.0, tall: 36.0, narrow: 30.0 };
const BAR_HEIGHT: ByShape<f32> = ByShape { wide: 10.0, squat: 7.0, tall: 8.0 };
const BAR_RADIUS: f32 = 5.0;
const FIGURE_LINE: LineHeight = LineHeight::RelativeToFont(1.0);

pub(super) fn cards(shape: Shape, has_large_text: bool, shown: &Shown) -> impl Bundle + use<> {
    let node = match shape {
        Shape::Tall | Shape::Narrow => grid(2).stretchy(),
        Shape::Low => column().stretchy(),
        // Side by side, they leave the height that large text needs.
        Shape::Wide if has_large_text => grid(2),
        Shape::Wide | Shape::Squat => column(),
    };
    let players = shown.game.seats().len();
    let has_spare = matches!(shape, Shape::Wide | Shape::Low) && players == 2 && !has_large_text;
    let spare = if has_spare { ROOM_TO_SPARE[shape] } else { 0.0 };
    let cards = (0..players).map(|player| card(shape, spare, player, shown));
    (node.gap(BETWEEN_CARDS[shape]), children_of(cards))
}

fn card(shape: Shape, spare: f32, player: usize, shown: &Shown) -> impl Bundle + use<> {
    let outfit = shown.outfit(player);
    let colour = Tone::Fixed(art::counter_colour(outfit.counter));
    let is_current = bind(move |it: &Shown| it.turn != Turn::Starting && it.player == player);
    let idle_loop = of_player(player, |it, player| it.idle_loop(player, Mood::LookingDown));
    let portrait = (figure(outfit, idle_loop, square(PORTRAIT[shape] + spare)), ticklish());
    let has_stand_in = of_player(player, |it, player| it.stood_in_for.contains(&player));
    let portrait = (block().rigid(), children![portrait, computer_badge(has_stand_in)]);
    // An upright window's cards are narrow, so there the position goes under the name, not beside it.
    let position_if = |is_here: bool| spawn_all(is_here.then(|| position(shape, player)));
    let has_stars = shown.game.stars(player).is_some();
    let stars_if = |is_here: bool| spawn_all((is_here && has_stars).then(|| tally(player, shape)));
    let progress = (
        Node { min_height: px(Size::Small.pixels()), ..row().full_width() },
        Children::spawn((
            Spawn(bar(shape, player, colour)),
            Spawn(chance(player)),
            stars_if(true),
            position_if(shape.is_upright()),
        )),
    );
    let name = fitted(shown.name(player), NAME[shape], Tone::Ink);
    let details = (
        column().stretchy().gap(0.0).aligned(AlignItems::Start),
        Children::spawn((Spawn(name), spawn_all((shape != Shape::Low).then_some(progress)))),
    );
    let padding = UiRect::left(px(LEFT_PADDING[shape])).with_right(px(RIGHT_PADDING[shape]));
    let node = Node { min_width: px(0), ..row().high(HEIGHT[shape] + spare).gap(INNER_GAP[shape]) };
    (
        Node { padding, ..node.bordered(BORDER).rounded(RADIUS[shape]) },
        of_player(player, spoken),
        is_current.clone().map(|it| Fill(if it { Tone::Panel } else { Tone::Well })),
        is_current.map(move |it| Edge(if it { colour } else { Tone::Track })),
        Children::spawn((
            Spawn(portrait),
            Spawn(details),
            spawn_all((shape == Shape::Low).then(|| chance(player))),
            stars_if(shape == Shape::Low),
            position_if(!shape.is_upright()),
        )),
    )
}

pub(super) fn spoken(shown: &Shown, player: usize) -> Spoken {
    let label = text::standing(shown.name(player), shown.positions[player]);
    let stands_in = || phrase!("lobby-stands-in", name = shown.name(player));
    let stand_in = shown.stood_in_for.contains(&player).then(stands_in);
    Spoken {
        label,
        setting: stand_in
            .or_else(|| chance_of(shown, player))
            .or_else(|| text::stars(&shown.game, player)),
    }
}

fn chance_of(shown: &Shown, player: usize) -> Option<Phrase> {
    shown.chances.as_ref().map(|chances| text::chance(chances.win[player], chances.are_exact))
}

/// Binds to a player, if still there: a card can outlast its game by a frame, and the next game may
/// have fewer players.
pub(super) fn of_player<T: 'static>(
    player: usize,
    read: impl Fn(&Shown, usize) -> T + Send + Sync + 'static,
) -> Bound<T> {
    bind_some(move |shown: &Shown| (player < shown.positions.len()).then(|| read(shown, player)))
}

fn bar(shape: Shape, player: usize, colour: Tone) -> impl Bundle {
    let filled = of_player(player, |shown, player| {
        let share = f32::from(shown.positions[player]) / f32::from(shown.game.board().cells());
        Node { width: percent(100.0 * share), ..block().rounded(BAR_RADIUS) }
    });
    (
        block().stretchy().high(BAR_HEIGHT[shape]).rounded(BAR_RADIUS),
        Fill(Tone::Track),
        children![(filled, Fill(colour))],
    )
}

fn chance(player: usize) -> impl Bundle {
    let chance = of_player(player, chance_of);
    (
        label(chance.clone().map(Option::unwrap_or_default), Size::Small, Tone::InkSoft),
        chance.map(|chance| block().shown_if(chance.is_some())),
        FIGURE_LINE,
    )
}

fn position(shape: Shape, player: usize) -> impl Bundle {
    let cell = of_player(player, |shown, player| Phrase::from(shown.positions[player]));
    (
        block().wide(POSITION_WIDTH[shape]).justified(JustifyContent::End).rigid(),
        children![(label(cell, POSITION[shape], Tone::Ink), FIGURE_LINE)],
    )
}
