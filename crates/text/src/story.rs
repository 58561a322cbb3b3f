//! Chances, and the story of a finished game.

use odds::Story;
use rules::{Dice, Game, Move, roll_dice};

use crate::{Phrase, phrase, shown_name};

/// A chance as a percentage. It is never rounded to 0% or 100% unless it is exactly that.
pub fn chance(chance: f64, is_exact: bool) -> Phrase {
    match (100.0 * chance).round() as u8 {
        0 if chance > 0.0 => phrase!("play-chance-tiny"),
        100 if chance < 1.0 => phrase!("play-chance-huge"),
        percent if is_exact => phrase!("play-chance", percent = percent),
        percent => phrase!("play-chance-estimated", percent = percent),
    }
}

pub fn turning_point(game: &Game, story: &Story) -> Phrase {
    let index = story.turning_point;
    let (Some(made), Some(winner)) = (game.moves().get(index), game.winner()) else {
        return Phrase::default();
    };
    let (deed, from, to) = match made.jumps.last() {
        Some(jump) => (if jump.is_ladder() { "ladder" } else { "snake" }, jump.from, jump.to),
        None => (if made.to == made.from { "stay" } else { "walk" }, made.from, made.to),
    };
    let name = |player: usize| shown_name(game.seats()[player].name());
    phrase!(
        "story-turning-point",
        deed = Phrase::keyword(deed),
        roll = index + 1,
        name = name(made.player),
        from = from,
        to = to,
        winner = name(winner),
        before = chance(story.chances[index][winner], true),
        after = chance(story.chances[index + 1][winner], true),
    )
}

/// Gives the seed that replays a game, and says so if the rolls of `--dice` are needed too.
pub fn replay_hint(game: &Game, seed: u64) -> Phrase {
    let mut dice = Dice::new(seed);
    let mut faces = game.moves().iter().flat_map(Move::faces);
    if faces.all(|&face| face == roll_dice(&mut dice, game.rules().die)) {
        phrase!("story-replay", seed = seed)
    } else {
        phrase!("story-replay-with-dice", seed = seed)
    }
}
