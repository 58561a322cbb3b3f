//! The stars that right answers earn, and the charm that five of them make.

use art::Illustration;
use rules::STARS_FOR_A_CHARM;

use super::cards::of_player;
use crate::playback::Shown;
use crate::prelude::*;

const ON_A_CARD: ByShape<f32> = ByShape { wide: 22.0, squat: 16.0, tall: 16.0 };
const BY_A_QUESTION: ByEveryShape<f32> =
    ByEveryShape { wide: 52.0, squat: 36.0, low: 24.0, tall: 30.0, narrow: 26.0 };
const CHARM: Picture = Picture::Illustration(Illustration::Charm);

/// A player's stars, with any for the answer that is being praised.
fn earned(player: usize) -> Bound<u8> {
    of_player(player, |shown: &Shown, player| {
        let reply = shown.asking.as_ref().and_then(|asking| asking.reply.as_ref());
        let is_new = reply.is_some_and(|reply| reply.player == player && reply.is_right());
        shown
            .game
            .stars(player)
            .map_or(0, |stars| (stars + u8::from(is_new)).min(STARS_FOR_A_CHARM))
    })
}

/// For a player's card: a star and how many there are, or the charm.
pub(super) fn tally(player: usize, shape: Shape) -> impl Bundle {
    let show = move |&stars: &u8| {
        let is_a_charm = stars == STARS_FOR_A_CHARM;
        let emblem =
            if is_a_charm { CHARM } else { Picture::Illustration(Illustration::Star(stars > 0)) };
        let count = (!is_a_charm).then(|| decorative(Phrase::from(stars), Size::Small, Tone::Ink));
        let parts =
            (Spawn((picture(emblem, square(ON_A_CARD[shape])), Pop::default())), spawn_all(count));
        (row().gap(THIN_GAP), Children::spawn(parts))
    };
    (row().rigid(), each(earned(player).map(|stars| vec![stars]), show))
}

/// For the question's card: five places for stars, and the charm that they lead to.
pub(super) fn star_row(player: usize, shape: Shape) -> impl Bundle {
    let place = move |needed: u8| {
        let show = move |&is_earned: &bool| {
            let (subject, is_lit) = match needed > STARS_FOR_A_CHARM {
                true => (CHARM, is_earned),
                false => (Picture::Illustration(Illustration::Star(is_earned)), true),
            };
            let tint = Tint(if is_lit { Tone::Fixed(art::Rgb([255; 3])) } else { Tone::Faded });
            (picture(subject, square(BY_A_QUESTION[shape])), tint, Pop::default())
        };
        let is_earned =
            earned(player).map(move |stars| vec![stars >= needed.min(STARS_FOR_A_CHARM)]);
        (block(), each(is_earned, show))
    };
    let spoken = of_player(player, |shown, player| {
        Spoken::from(text::stars(&shown.game, player).unwrap_or_default())
    });
    (
        row().centred().rigid().gap(TIGHT_GAP),
        spoken,
        children_of((1..=STARS_FOR_A_CHARM + 1).map(place)),
    )
}
