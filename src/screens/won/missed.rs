//! The story of a game with questions: each player's score, and what they missed.

use rules::Reply;

use crate::menus::{LISTING_WIDTH, Listed, listing};
use crate::playback::Shown;
use crate::prelude::*;

pub(super) fn spawn_missed(mut commands: Commands, shown: Res<Shown>, shape: Res<Shape>) {
    // Another device's answers may have been kept from this one.
    let is_known = |player| {
        shown.device_of(player).is_none() || shown.replies.iter().any(|it| it.player == player)
    };
    let is_asked = |player: usize| shown.game.seats()[player].questions().is_some();
    let asked = (0..shown.positions.len()).filter(|&it| is_asked(it) && is_known(it));
    commands.insert_resource(Pages::new(asked.flat_map(|it| lines_of(it, &shown)).collect()));
    commands.spawn(dialog(
        phrase!("story-title"),
        LISTING_WIDTH,
        Spawn(listing(*shape, 0, block())),
    ));
}

fn lines_of(player: usize, shown: &Shown) -> Vec<Listed> {
    let score = text::score(shown.name(player), player, &shown.replies);
    let missed = shown.replies.iter().filter(|reply| reply.player == player && !reply.is_right());
    let line = |reply: &Reply| {
        Listed::Pair(text::written(&reply.prompt.to_string()), text::correction(reply))
    };
    [Listed::Person(shown.outfit(player), score, None)]
        .into_iter()
        .chain(missed.map(line))
        .collect()
}
