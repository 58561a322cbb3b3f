//! A move in words, in the pieces that the window shows one at a time.

use rules::{Board, Cell, Face, Game, Jump, Motion, Move, Rules, Special};

use super::lists::{and_list, comma_list};
use super::names::shown_name;
use crate::{Phrase, phrase};

pub fn starting() -> Phrase {
    phrase!("game-starting")
}

pub fn resuming() -> Phrase {
    phrase!("game-resuming")
}

pub fn turn(name: impl Into<Phrase>) -> Phrase {
    phrase!("move-turn", name = name)
}

pub fn rolled(name: impl Into<Phrase>, face: Face) -> Phrase {
    phrase!("move-rolled", name = name, face = face)
}

pub fn rolled_two(name: impl Into<Phrase>, [first, second]: [Face; 2]) -> Phrase {
    phrase!("move-rolled-two", name = name, first = first, second = second)
}

pub fn chose(name: impl Into<Phrase>, face: Face) -> Phrase {
    phrase!("move-chose", name = name, face = face)
}

/// What the die did, before any jump: "23 + 4 = 27", or why the counter did something else.
pub fn motion(game: &Game, made: &Move) -> Phrase {
    let Move { from, roll, .. } = *made;
    let last = game.board().cells();
    let landed = made.walk.last().copied().unwrap_or(from);
    match made.motion {
        Motion::Walked if from + Cell::from(roll.get()) > last => {
            phrase!("move-passed", from = from, face = roll, last = last)
        }
        Motion::Walked => phrase!("move-walked", from = from, face = roll, to = landed),
        Motion::Bounced => phrase!("move-bounced", last = last, to = landed),
        Motion::NeedsExact => phrase!("move-needs-exact", face = last.saturating_sub(from)),
        Motion::NeedsEntry => {
            phrase!("move-needs-entry", face = game.rules().entry.required().unwrap_or(Face::SIX))
        }
        Motion::SentHome => phrase!("move-sent-home"),
    }
}

pub fn jump(jump: Jump) -> Phrase {
    if jump.is_ladder() {
        phrase!("move-ladder", from = jump.from, to = jump.to)
    } else if jump.to == 0 {
        phrase!("move-snake-to-the-start", from = jump.from)
    } else {
        phrase!("move-snake", from = jump.from, to = jump.to)
    }
}

/// Who was sent back to the start, if anybody.
pub fn bumped(game: &Game, made: &Move) -> Option<Phrase> {
    let names = made.bumped.iter().map(|&who| shown_name(game.seats()[who].name()));
    let count = made.bumped.len();
    (count > 0).then(|| phrase!("move-bumped", count = count, names = and_list(names)))
}

/// The extra roll that a six or a square earned, if it did.
pub fn rolls_again(game: &Game, made: &Move) -> Option<Phrase> {
    let name = shown_name(game.seats()[made.player].name());
    made.rolls_again(game.rules()).then(|| match made.special {
        Some(_) => phrase!("move-square-rolls-again", name = name),
        None => phrase!("move-rolls-again", name = name),
    })
}

/// Whose counter a team's roll moves: "Red moves Blue".
pub fn sent(game: &Game, made: &Move) -> Phrase {
    let name = |seat: usize| shown_name(game.seats()[seat].name());
    match made.mover() == made.player {
        true => phrase!("team-goes", name = name(made.player)),
        false => phrase!("team-helps", name = name(made.player), friend = name(made.mover())),
    }
}

/// What is said when a counter lands on a special square.
pub fn special(special: Special, rules: &Rules) -> Phrase {
    match special {
        Special::MissTurn if rules.team.is_some() => phrase!("team-hourglass"),
        Special::MissTurn => phrase!("move-miss-turn"),
        Special::RollAgain => phrase!("move-roll-again"),
    }
}

pub fn missed(name: impl Into<Phrase>) -> Phrase {
    phrase!("move-missed", name = name)
}

/// The words that are written on a square, in quotes.
pub fn words_on(board: &Board, cell: Cell) -> Option<Phrase> {
    Some(phrase!("move-words", words = board.words().get(&cell)?.as_str()))
}

/// Where choosing a die would lead, from [`Game::preview`]: "to 4, ladder to 14".
pub fn outlook(preview: &Move) -> Phrase {
    comma_list(outlook_steps(preview))
}

/// [`outlook`], with a line break half way.
pub fn outlook_on_two_lines(preview: &Move) -> Phrase {
    let mut steps = outlook_steps(preview);
    match steps.split_off(steps.len().div_ceil(2)) {
        rest if rest.is_empty() => comma_list(steps),
        rest => phrase!("outlook-two-lines", start = comma_list(steps), rest = comma_list(rest)),
    }
}

fn outlook_steps(preview: &Move) -> Vec<Phrase> {
    let mut steps = vec![match (preview.motion, preview.walk.last()) {
        (Motion::SentHome, _) => phrase!("outlook-home"),
        (_, Some(&landed)) => phrase!("outlook-walk", to = landed),
        (_, None) => phrase!("outlook-stay", cell = preview.from),
    }];
    steps.extend(preview.jumps.iter().map(|jump| {
        if jump.is_ladder() {
            phrase!("outlook-ladder", to = jump.to)
        } else {
            phrase!("outlook-snake", to = jump.to)
        }
    }));
    steps.extend((!preview.bumped.is_empty()).then(|| phrase!("outlook-bump")));
    steps.extend(preview.special.map(|special| match special {
        Special::MissTurn if preview.day_left.is_some() => phrase!("outlook-hourglass"),
        Special::MissTurn => phrase!("outlook-miss-turn"),
        Special::RollAgain => phrase!("outlook-roll-again"),
    }));
    let is_first_there = preview.positions.iter().filter(|&&cell| cell == preview.to).count() == 1;
    let wins = preview.next.is_none() && is_first_there && preview.day_left.is_none();
    steps.extend(wins.then(|| phrase!("outlook-win")));
    steps
}

/// A die with its [`outlook`], to be read out.
pub fn option(preview: &Move) -> Phrase {
    phrase!("play-option", die = preview.roll, outlook = outlook(preview))
}

pub fn winner(name: impl Into<Phrase>) -> Phrase {
    phrase!("move-winner", name = name)
}

/// Where the counter came to rest.
pub fn position(made: &Move) -> Phrase {
    if made.to == made.from {
        phrase!("move-still-on", cell = made.to)
    } else {
        phrase!("move-now-on", cell = made.to)
    }
}
