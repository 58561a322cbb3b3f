//! The window's phrases that take some working out.

use super::given_names::board_name;
use super::names::shown_name;
use super::phrase::{Phrase, phrase};
use crate::odds::Story;
use crate::rules::{Counter, Dice, Game, roll_dice};

/// In letters as a person counts them.
const LONGEST_BOARD_NAME: usize = 24;

pub(crate) fn counter(counter: Counter) -> Phrase {
    match counter {
        Counter::Fox => phrase!("counter-fox"),
        Counter::Frog => phrase!("counter-frog"),
        Counter::Chick => phrase!("counter-chick"),
        Counter::Bunny => phrase!("counter-bunny"),
        Counter::Cat => phrase!("counter-cat"),
        Counter::Robot => phrase!("counter-robot"),
    }
}

/// A board's name may be longer than there is room for.
pub(crate) fn shortened(name: &str) -> Phrase {
    board_name(name).with_names_cut(LONGEST_BOARD_NAME)
}

/// "Classic: about 12 minutes". `seconds` is infinite for a game that cannot be played.
pub(crate) fn board_and_length(board: &str, seconds: Option<f64>) -> Phrase {
    let board = shortened(board);
    match seconds.map(|seconds| (seconds / 60.0).round()) {
        None => board,
        Some(minutes) if !minutes.is_finite() => phrase!("setup-length-endless", board = board),
        Some(..1.0) => phrase!("setup-length-seconds", board = board),
        Some(minutes @ ..120.0) => {
            phrase!("setup-length-minutes", board = board, minutes = minutes as u32)
        }
        Some(minutes @ ..6000.0) => {
            phrase!("setup-length-hours", board = board, hours = (minutes / 60.0).round() as u32)
        }
        Some(_) => phrase!("setup-length-days", board = board),
    }
}

/// The same in a few letters.
pub(crate) fn short_length(seconds: f64) -> Phrase {
    match (seconds / 60.0).round().max(1.0) {
        minutes @ ..=120.0 => phrase!("boards-minutes", minutes = minutes as u32),
        _ => phrase!("boards-very-long"),
    }
}

/// Never rounds to a certainty that is not one.
pub(crate) fn chance(chance: f64, is_exact: bool) -> Phrase {
    match (100.0 * chance).round() as u8 {
        0 if chance > 0.0 => phrase!("play-chance-tiny"),
        100 if chance < 1.0 => phrase!("play-chance-huge"),
        percent if is_exact => phrase!("play-chance", percent = percent),
        percent => phrase!("play-chance-estimated", percent = percent),
    }
}

pub(crate) fn turning_point(game: &Game, story: &Story) -> Phrase {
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

/// A game that began with `--dice` is not the seed's alone.
pub(crate) fn replay_hint(game: &Game, seed: u64) -> Phrase {
    let mut dice = Dice::new(seed);
    let mut faces =
        game.moves().iter().flat_map(|made| made.dice.map_or(vec![made.roll], Vec::from));
    if faces.all(|face| face == roll_dice(&mut dice)) {
        phrase!("story-replay", seed = seed)
    } else {
        phrase!("story-replay-with-dice", seed = seed)
    }
}
