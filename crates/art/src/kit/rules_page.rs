//! The rules that are in force, each with a small picture.

use rules::{Board, Counter, Face, Rules};
use text::{HouseRule, Phrase, Topic, phrase};

use super::page::{Page, inked};
use crate::geometry::point;
use crate::props::SQUARE;
use crate::sheet::place;
use crate::{Drawing, Icon, Mood, Paper};

const TITLE: f32 = 30.0;
const TEXT: f32 = 14.0;
const PICTURE: f32 = 34.0;
/// The most height that one rule takes, unless it has many lines.
const POINT: f32 = 62.0;
const LONGEST_NAME: usize = 60;

pub(super) fn page(name: &str, board: &Board, rules: &Rules, paper: Paper) -> Drawing {
    let mut page = Page::new(paper);
    let scale = page.scale();
    page.write(&phrase!("menu-how-to-play"), TITLE * scale, 0.0);
    page.write(&Phrase::from(name).with_names_cut(LONGEST_NAME), TEXT * scale, 0.0);
    page.skip(TEXT * scale * 1.5);
    let mut points = text::how_to_play(board, rules);
    points.insert(1, (Topic::Turns, phrase!("kit-start")));
    let each = (page.room.height / points.len() as f32).min(POINT * scale);
    for (index, (topic, words)) in points.into_iter().enumerate() {
        let (top, side) = (page.room.y, PICTURE * scale);
        let picture = if index == 1 { inked(Icon::Flag) } else { picture_of(topic, rules) };
        page.place(&picture, page.corner(0.0, side) + point(side, side) * 0.5, side, 0.0);
        page.skip((PICTURE - 1.3 * TEXT) * scale / 2.0);
        page.write(&words, TEXT * scale, 1.5 * side);
        page.skip((top + each - page.room.y).max(0.0));
    }
    page.finish()
}

fn picture_of(topic: Topic, rules: &Rules) -> Drawing {
    match topic {
        Topic::Goal => crate::trophy(),
        Topic::Turns => crate::die_face(Face::ALL[rules.die.faces().len() - 2]),
        Topic::Rule(HouseRule::Die) => crate::die_face(Face::ALL[2]),
        Topic::WhoGoes => friends(),
        Topic::Day => inked(Icon::Sun),
        Topic::Rows => inked(Icon::Rows),
        Topic::Ladders => inked(Icon::Ladder),
        Topic::Snakes | Topic::SnakesToTheStart => inked(Icon::Snake),
        Topic::Special(special) => crate::emblem(special),
        Topic::Rule(_) => inked(Icon::Rules),
    }
}

/// Two characters side by side.
fn friends() -> Drawing {
    const SIDE: f32 = 78.0;
    let mut svg = String::new();
    for (counter, across) in Counter::ALL.into_iter().zip([0.22, 0.78]) {
        let Drawing { bounds, elements } = crate::counter(counter, Mood::Calm);
        let scale = SIDE / bounds.width;
        place(&mut svg, &elements, SQUARE.at(across, 0.5) - bounds.centre() * scale, scale, 0.0);
    }
    Drawing::new(SQUARE, svg)
}
