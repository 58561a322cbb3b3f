//! One tile of the map of facts.

use rules::{Mastery, Prompt};

use super::PARTS;
use super::numerals::write;
use crate::cast::INK;
use crate::drawing::put;
use crate::geometry::{Rect, point};
use crate::sheet::{painted, place};
use crate::{Rgb, Theme};

/// The right answers that fill a shared tile. Few, so that a few games fill some.
const TO_FILL_SHARED: usize = 3;
/// The least height of a tile that has its answer beneath its fact.
const HEIGHT_FOR_ANSWER: f32 = 40.0;
/// The widths of the sheet's star, and of a pip with the space round it.
const STAR_WIDTH: f32 = 22.0;
const PIP_WIDTH: f32 = 10.0;

/// The questions that one tile stands for, of which there is at least one.
pub(super) type Questions<'a> = &'a [(Prompt, Option<Mastery>)];

pub(super) struct FactTile<'a> {
    pub questions: Questions<'a>,
    pub room: Rect,
    pub colour: Rgb,
    /// If not, it shows only its total, and a star in place of that once it is known.
    pub has_room_for_fact: bool,
}

impl FactTile<'_> {
    /// A hollow until it is asked, outlined when missed, then half full, then full and raised.
    pub fn draw(&self, svg: &mut String, theme: &Theme) {
        let (side, colour) = (self.room.width.min(self.room.height), self.colour);
        let (line, corner) = ((0.05 * side).clamp(1.1, 2.2), 0.2 * side);
        let face = self.room.grown(-1.3 * line);
        let mut layer = |area: Rect, corner: f32, paint: String| {
            put!(svg, "<rect {area} rx='{corner:.1}' stroke-width='{line:.1}' {paint}/>");
        };
        let fill = |colour: Rgb| format!("fill='{colour}'");
        let (mastery, field, soft) = (self.mastery(), theme.ui.field, theme.ui.ink_soft);
        let ink = match mastery {
            None => {
                layer(face, corner, format!("fill='{soft}' fill-opacity='0.17'"));
                soft
            }
            Some(Mastery::Missed) => {
                let dashes = format!("stroke='{soft}' stroke-dasharray='{:.1}'", 2.2 * line);
                layer(face, corner, format!("{} {dashes}", fill(field)));
                theme.ui.ink
            }
            Some(Mastery::Learning) => {
                let paler = fill(colour.mix(field, if theme.is_dark() { 0.45 } else { 0.2 }));
                let half = Rect { y: face.centre().y, height: face.height / 2.0, ..face };
                layer(face, corner, fill(field));
                layer(Rect { height: corner, ..half }, 0.0, paler.clone());
                layer(half, corner, paler);
                layer(face, corner, format!("fill='none' stroke='{soft}'"));
                theme.ui.ink
            }
            Some(Mastery::Known) => {
                layer(face, corner, fill(colour.darker(0.18)));
                layer(Rect { height: face.height - 0.1 * side, ..face }, corner, fill(colour));
                layer(face, corner, format!("fill='none' stroke='{INK}'"));
                INK
            }
        };
        self.draw_label(svg, face, mastery == Some(Mastery::Known), ink);
    }

    fn draw_label(&self, svg: &mut String, face: Rect, is_known: bool, ink: Rgb) {
        let (prompt, side) = (&self.questions[0].0, face.width.min(face.height));
        let line = |down, height: f32| {
            Rect::centred(face.at(0.5, down), 0.8 * face.width, height * face.height)
        };
        let star = |svg: &mut String, at, width: f32| {
            place(svg, PARTS.part("star"), at, width / STAR_WIDTH, 0.0);
        };
        let Some(answer) = prompt.result().filter(|_| self.has_room_for_fact) else {
            if is_known {
                star(svg, face.at(0.5, 0.48), 0.74 * side);
            } else if let Some(total) = total(prompt) {
                write(svg, total, line(0.5, 0.5), ink);
            }
            return;
        };
        let is_tall = face.height >= HEIGHT_FOR_ANSWER;
        let room = if is_tall { line(0.29, 0.22) } else { line(0.48, 0.54) };
        if is_tall && is_known {
            write(svg, answer, line(0.66, 0.32), ink);
        }
        match *prompt {
            Prompt::Dots(count) => pips(svg, count, room, ink),
            _ => write(svg, prompt.to_string().replace(' ', ""), room, ink),
        }
        if is_known {
            star(svg, face.at(1.0, 0.0) + point(-0.05, 0.05) * side, 5.0 + 0.15 * side);
        }
    }

    fn mastery(&self) -> Option<Mastery> {
        let masteries = self.questions.iter().filter_map(|&(_, mastery)| mastery);
        let right_answers = masteries.clone().map(|mastery| match mastery {
            Mastery::Missed => 0,
            Mastery::Learning => 1,
            Mastery::Known => 2,
        });
        match right_answers.sum() {
            TO_FILL_SHARED.. => Some(Mastery::Known),
            _ if self.questions.len() > 1 => masteries.max().min(Some(Mastery::Learning)),
            _ => masteries.max(),
        }
    }
}

/// What a sum makes, or what is taken from.
pub(super) fn total(prompt: &Prompt) -> Option<u16> {
    match *prompt {
        Prompt::Difference(whole, _) => Some(whole.into()),
        _ => prompt.result(),
    }
}

/// Dots in rows of five.
fn pips(svg: &mut String, count: u8, room: Rect, ink: Rgb) {
    let (pip, step) = (painted(PARTS.part("pip"), &[("ink", ink)]), room.width / 5.0);
    let middle = point(f32::from(count.min(5)) - 1.0, f32::from(count > 5)) * 0.5;
    for dot in 0..count {
        let offset = point((dot % 5).into(), (dot / 5).into()) - middle;
        place(svg, &pip, room.centre() + offset * step, step / PIP_WIDTH, 0.0);
    }
}
