//! What the terminal says of everybody once a game is over.

use super::style::{self, FAINT, paint};
use crate::rules::{Game, awards};
use crate::text::{self, phrase};

/// Each player's award, with their place if the game was played on, and then the game's facts.
pub(super) fn summary(game: &Game, seed: u64) -> String {
    let awards = awards(game);
    let line = |(player, place): (usize, usize)| {
        let award = phrase!(
            "snl-award",
            player = style::player(game, player),
            title = text::award_title(awards[player].award),
            reason = text::award_reason(awards[player]),
        );
        match game.is_playing_on() {
            true => phrase!("snl-placed-award", place = text::place(place), award = award),
            false => award,
        }
        .to_string()
    };
    let mut lines: Vec<String> = game.standings().into_iter().zip(1..).map(line).collect();
    lines.push(paint(FAINT, phrase!("snl-game-facts", rolls = game.moves().len(), seed = seed)));
    lines.join("\n")
}
