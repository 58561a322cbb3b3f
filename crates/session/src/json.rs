//! The lines of `--json`, the same from the window and the terminal.
//!
//! Each line is flushed. A closed pipe is an error, never a panic.

use std::io::{self, Write};

use rules::{BoardParts, Cell, Face, Jump, Motion, Question, Rules, Special};
use serde::Serialize;
use text::is_unprintable;

use super::event::News;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
enum JsonLine<'a> {
    Start {
        players: Vec<&'a str>,
        #[serde(flatten)]
        board: BoardParts,
        positions: &'a [Cell],
        rules: &'a Rules,
        next: usize,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        finishers: Vec<usize>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        real_die: bool,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        owing_a_turn: &'a [usize],
        #[serde(skip_serializing_if = "Option::is_none")]
        day: Option<u32>,
        /// Only in a resumed game, in which some of the day has gone.
        #[serde(skip_serializing_if = "Option::is_none")]
        day_left: Option<u32>,
        /// Only with a question every turn.
        #[serde(skip_serializing_if = "Option::is_none")]
        stars: Option<&'a [u8]>,
    },
    Move {
        player: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        counter: Option<usize>,
        roll: Face,
        #[serde(skip_serializing_if = "Option::is_none")]
        dice: Option<[Face; 2]>,
        from: Cell,
        motion: Motion,
        jumps: &'a [Jump],
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        charm: bool,
        to: Cell,
        bumped: &'a [usize],
        #[serde(skip_serializing_if = "Option::is_none")]
        special: Option<Special>,
        positions: &'a [Cell],
        #[serde(skip_serializing_if = "Option::is_none")]
        day_left: Option<u32>,
    },
    Missed {
        player: usize,
    },
    Question {
        player: usize,
        text: String,
        choices: &'a [String],
    },
    Answered {
        player: usize,
        right: bool,
        answer: &'a str,
        given: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        explanation: &'a Option<String>,
    },
    Won {
        player: usize,
        seed: u64,
    },
    Finished {
        player: usize,
        place: usize,
    },
    DayEnded {
        home: bool,
    },
    Ended,
    Room {
        link: &'a str,
    },
}

/// Writes the line for `news`, if it has one.
pub fn write_news(out: &mut dyn Write, news: &News) -> io::Result<()> {
    let line = match news {
        News::Started { game, .. } => JsonLine::Start {
            players: game.seats().iter().map(|seat| seat.name()).collect(),
            board: game.board().into(),
            positions: game.positions(),
            rules: game.rules(),
            next: game.next(),
            finishers: game.finishers(),
            real_die: game.has_real_die(),
            owing_a_turn: game.owing_a_turn(),
            day: game.team().map(|team| team.day),
            day_left: game.team().filter(|_| game.has_begun()).map(|team| team.day_left),
            stars: game.parts().stars.as_ref().map(|it| &it.earned[..game.seats().len()]),
        },
        News::Moved(made) => JsonLine::Move {
            player: made.player,
            counter: made.counter,
            roll: made.roll,
            dice: made.dice,
            from: made.from,
            motion: made.motion,
            jumps: &made.jumps,
            charm: made.charm,
            to: made.to,
            bumped: &made.bumped,
            special: made.special,
            positions: &made.positions,
            day_left: made.day_left,
        },
        &News::Missed { player } => JsonLine::Missed { player },
        News::Asked { player, question: Question { prompt, choices } } => {
            JsonLine::Question { player: *player, text: prompt.to_string(), choices }
        }
        News::Answered(reply) => JsonLine::Answered {
            player: reply.player,
            right: reply.is_right(),
            answer: &reply.answer,
            given: &reply.given,
            explanation: &reply.explanation,
        },
        &News::Won { player, seed } => JsonLine::Won { player, seed },
        &News::Finished { player, place } => JsonLine::Finished { player, place },
        &News::DayEnded { home } => JsonLine::DayEnded { home },
        News::Ended => JsonLine::Ended,
        News::Awaiting(_)
        | News::RolledForTeam { .. }
        | News::ChoseCounter { .. }
        | News::RolledTwo { .. }
        | News::Proceeded(_)
        | News::PlayingOn
        | News::Over { .. } => {
            return Ok(());
        }
    };
    write(out, &line)
}

pub fn write_room(out: &mut dyn Write, link: &str) -> io::Result<()> {
    write(out, &JsonLine::Room { link })
}

/// Prints any value as one line of JSON.
pub fn print(value: &impl Serialize) -> io::Result<()> {
    write(&mut io::stdout(), value)
}

fn write(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    // JSON lets U+009B and its like stand as they are, and a terminal would obey them.
    let mut line = String::new();
    for letter in serde_json::to_string(value)?.chars() {
        match is_unprintable(letter) {
            true => line += &format!("\\u{:04x}", u32::from(letter)),
            false => line.push(letter),
        }
    }
    line.push('\n');
    out.write_all(line.as_bytes())?;
    out.flush()
}
