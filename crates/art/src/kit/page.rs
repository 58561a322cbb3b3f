//! A sheet that is filled from the top down.

use text::{Language, Phrase};

use crate::drawing::put;
use crate::fonts::Fonts;
use crate::geometry::{Point, Rect, point};
use crate::paper::MILLIMETRE;
use crate::title::fewest_lines;
use crate::typeset::EM;
use crate::{Drawing, Icon, Paper};

pub(super) const INK: &str = "#222222";
const MARGIN: f32 = 14.0 * MILLIMETRE;
const HEADING: f32 = 20.0;
const TEXT: f32 = 11.5;
const LINE: f32 = 1.3;
const MOST_LINES: usize = 12;

pub(super) struct Page {
    sheet: Rect,
    /// What is still empty.
    pub room: Rect,
    pub svg: String,
}

impl Page {
    pub fn new(paper: Paper) -> Self {
        let sheet = paper.upright();
        Self { sheet, room: sheet.grown(-MARGIN), svg: String::new() }
    }

    /// The factor that scales sizes chosen for A4 to this paper.
    pub fn scale(&self) -> f32 {
        self.sheet.height / Paper::A4.upright().height
    }

    pub fn skip(&mut self, height: f32) {
        self.room =
            Rect { y: self.room.y + height, height: self.room.height - height, ..self.room };
    }

    /// A title, and under it how to use what follows.
    pub fn heading(&mut self, title: Phrase, how: Phrase) {
        let scale = self.scale();
        self.write(&title, HEADING * scale, 0.0);
        self.write(&how, TEXT * scale, 0.0);
        self.skip(TEXT * scale);
    }

    /// A paragraph, `indent` from the side where lines begin.
    pub fn write(&mut self, words: &Phrase, size: f32, indent: f32) {
        let text = words.on_screen();
        let fonts = Fonts::for_text(&text);
        let (text, scale) = (fonts.sift(&text).0, size / EM);
        let room = self.room.width - indent;
        for line in fewest_lines(&text, &fonts, MOST_LINES, |width| width * scale <= room) {
            let origin = self.corner(indent, line.bounds.width * scale) + point(0.0, size);
            let letters = line.elements;
            put!(
                &mut self.svg,
                "<g fill='{INK}' transform='translate({origin}) scale({scale})'>{letters}</g>"
            );
            self.skip(LINE * size);
        }
    }

    /// The top left of something `width` wide that comes next, `indent` from where lines begin.
    pub fn corner(&self, indent: f32, width: f32) -> Point {
        match Language::in_use().is_right_to_left() {
            true => self.room.at(1.0, 0.0) - point(indent + width, 0.0),
            false => self.room.at(0.0, 0.0) + point(indent, 0.0),
        }
    }

    /// A square picture, turned clockwise about its centre.
    pub fn place(&mut self, picture: &Drawing, centre: Point, side: f32, degrees: f32) {
        let (scale, middle) = (side / picture.bounds.width, picture.bounds.centre() * -1.0);
        put!(
            &mut self.svg,
            "<g transform='translate({centre}) rotate({degrees}) scale({scale}) translate({middle})'>{}</g>",
            picture.elements
        );
    }

    pub fn finish(self) -> Drawing {
        Drawing::new(self.sheet, self.svg)
    }
}

pub(super) fn inked(icon: Icon) -> Drawing {
    let white = crate::icon(icon);
    Drawing::new(white.bounds, white.elements.replace("#fff", INK))
}
