//! A move in words, in the pieces that the window shows one at a time.

use crate::rules::{Cell, Face, Game, Jump, Motion, Move};

pub(crate) const STARTING: &str = "The game is starting. All counters are on square 0.";
pub(crate) const RESUMING: &str = "Welcome back! The game goes on where it stopped.";

pub(crate) fn turn(name: &str) -> String {
    format!("{name}'s turn")
}

pub(crate) fn rolled(name: &str, face: Face) -> String {
    format!("{name} rolled {face}")
}

pub(crate) fn rolled_two(name: &str, [first, second]: [Face; 2]) -> String {
    format!("{name} rolled {first} and {second}")
}

pub(crate) fn chose(name: &str, face: Face) -> String {
    format!("{name} chose {face}")
}

/// What the die did, before any jump: "23 + 4 = 27", or why the counter did something else.
pub(crate) fn motion(game: &Game, made: &Move) -> String {
    let Move { from, roll, .. } = *made;
    let last = game.board().cells();
    let landed = made.walk.last().copied().unwrap_or(from);
    match made.motion {
        Motion::Walked if from + Cell::from(roll.get()) > last => {
            format!("{from} + {roll} is enough to reach {last}")
        }
        Motion::Walked => format!("{from} + {roll} = {landed}"),
        Motion::Bounced => format!("Too high: bounces off {last}, back to {landed}"),
        Motion::NeedsExact => format!("Too high: needs exactly {}", last.saturating_sub(from)),
        Motion::NeedsEntry => {
            format!("Needs a {} to start", game.rules().entry.required().unwrap_or(Face::SIX))
        }
        Motion::SentHome => "Three sixes! Back to the start".to_owned(),
    }
}

pub(crate) fn jump(jump: Jump) -> String {
    let kind = if jump.is_ladder() { "Ladder" } else { "Snake" };
    format!("{kind}! {} to {}", jump.from, jump.to)
}

/// Who was sent back to the start, if anybody.
pub(crate) fn bumped(game: &Game, made: &Move) -> Option<String> {
    let names: Vec<&str> = made.bumped.iter().map(|&who| game.seats()[who].name()).collect();
    Some(match names.split_last()? {
        (only, []) => format!("Bump! {only} goes back to the start"),
        (last, others) => format!("Bump! {} and {last} go back to the start", others.join(", ")),
    })
}

/// The extra roll that a six earned, if it did.
pub(crate) fn rolls_again(game: &Game, made: &Move) -> Option<String> {
    let name = game.seats()[made.player].name();
    (made.next == Some(made.player)).then(|| format!("A six! {name} rolls again"))
}

/// Where choosing a die would lead, from [`Game::preview`]: "to 4, ladder to 14".
pub(crate) fn outlook(preview: &Move) -> String {
    let mut steps = vec![match (preview.motion, preview.walk.last()) {
        (Motion::SentHome, _) => "back to the start".to_owned(),
        (_, Some(landed)) => format!("to {landed}"),
        (_, None) => format!("stay on {}", preview.from),
    }];
    steps.extend(preview.jumps.iter().map(|jump| {
        format!("{} to {}", if jump.is_ladder() { "ladder" } else { "snake" }, jump.to)
    }));
    steps.extend((!preview.bumped.is_empty()).then(|| "bump".to_owned()));
    steps.extend(preview.next.is_none().then(|| "win".to_owned()));
    steps.join(", ")
}

pub(crate) fn winner(name: &str) -> String {
    format!("{name} wins!")
}

/// Where the counter came to rest.
pub(crate) fn position(made: &Move) -> String {
    format!("{} on {}", if made.to == made.from { "Still" } else { "Now" }, made.to)
}
