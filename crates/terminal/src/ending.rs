//! What the terminal says of everybody once a game is over.

use rules::{Game, Reply, awards};
use text::phrase;

use super::style::{self, FAINT, paint};

/// Each player's award, with their place if the game was played on, the questions that they
/// missed, and then the game's facts. A room tells only some players' `replies`. A game that was
/// ended too soon for awards has each player's square instead.
pub(crate) fn summary(game: &Game, seed: u64, replies: &[Reply]) -> String {
    let awards = awards(game);
    let line = |(player, place): (usize, usize)| {
        let name = style::player(game, player);
        let award = match awards.get(player) {
            Some(&awarded) => phrase!(
                "snl-award",
                player = name,
                title = text::award_title(awarded.award),
                reason = text::award_reason(awarded),
            ),
            None => text::standing(name, game.positions()[player]),
        };
        match game.is_playing_on() {
            true => phrase!("snl-placed-award", place = text::place(place), award = award),
            false => award,
        }
        .to_string()
    };
    let mut lines: Vec<String> = game.standings().into_iter().zip(1..).map(line).collect();
    lines.extend((0..game.seats().len()).flat_map(|player| missed(game, player, replies)));
    lines.push(paint(FAINT, phrase!("snl-game-facts", rolls = game.moves().len(), seed = seed)));
    lines.join("\n")
}

fn missed(game: &Game, player: usize, replies: &[Reply]) -> Vec<String> {
    let is_asked = replies.iter().any(|reply| reply.player == player);
    let score = is_asked.then(|| text::score(style::player(game, player), player, replies));
    let missed = replies.iter().filter(|reply| reply.player == player && !reply.is_right());
    let line = |reply: &Reply| {
        let (question, correction) = (reply.prompt.to_string(), text::correction(reply));
        format!("    {}", phrase!("snl-missed", question = question, correction = correction))
    };
    score.iter().map(ToString::to_string).chain(missed.map(line)).collect()
}
