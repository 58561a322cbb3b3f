//! A line in any scripts as a drawing, which needs no font to be shown.

use std::ops::Range;

use resvg::usvg::{FontResolver, Indent, Options, Tree, WriteOptions};

use super::drawing::{Drawing, put};
use super::fonts::Fonts;
use super::geometry::{Rect, point};
use super::lettering::escaped;
use super::outline::Outline;
use super::shaping::{Run, runs};

/// The font size of a line, in its drawing's units.
pub(crate) const EM: f32 = 200.0;
/// The room that even short letters keep above and below the baseline.
const ASCENT: f32 = 0.95 * EM;
const DESCENT: f32 = 0.3 * EM;

/// One line of `text`, with its baseline starting at the origin and all its ink within its bounds.
pub(crate) fn typeset(text: &str, line: Range<usize>, fonts: &Fonts) -> Drawing {
    let (mut svg, mut pen) = (String::new(), 0.0);
    let mut letters = Outline::default();
    for run in runs(text, line, fonts) {
        fonts.with_face(run.font, |face| {
            let glyphs = run.shape(text, face);
            if run.font.is_colour {
                svg += &emoji(text, &run, pen, fonts).unwrap_or_default();
            } else {
                letters.add(&glyphs, pen / EM, face);
            }
            pen += glyphs.advance * EM;
        });
    }
    if !letters.points.is_empty() {
        put!(&mut svg, "<path d='{}'/>", letters.path(point(0.0, 0.0), EM));
    }
    let ink = letters.points.into_iter().map(|it| it * EM);
    Drawing::new(Rect::around(ink.chain([point(0.0, -ASCENT), point(pen, DESCENT)])), svg)
}

/// An emoji as plain SVG. Fonts keep emoji as layers, SVG or bitmaps, and usvg converts all three.
fn emoji(text: &str, run: &Run, left: f32, fonts: &Fonts) -> Option<String> {
    let source = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'>\
         <text x='{left}' font-size='{EM}'>{}</text></svg>",
        escaped(&text[run.range.clone()])
    );
    let font_resolver = FontResolver {
        select_font: Box::new(|_, _| Some(run.font.id)),
        select_fallback: Box::new(|_, _, _| None),
    };
    let options = Options { fontdb: fonts.database.clone(), font_resolver, ..Options::default() };
    let document = Tree::from_str(&source, &options).ok()?.to_string(&WriteOptions {
        // Each emoji numbers its gradients from one.
        id_prefix: Some(format!("emoji{}-", run.range.start)),
        indent: Indent::None,
        ..WriteOptions::default()
    });
    let elements = document.split_once('>')?.1.trim_end().strip_suffix("</svg>")?;
    Some(format!("<g xmlns:xlink='http://www.w3.org/1999/xlink'>{elements}</g>"))
}
