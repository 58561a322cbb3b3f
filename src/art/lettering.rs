//! Our own words as outlines, so that no picture needs a font to be shown.

use std::sync::LazyLock;

use resvg::tiny_skia::PathSegment;
use resvg::usvg::{Group, Node, Options, Tree};

use super::drawing::put;
use super::fonts::OUR_FONTS;
use super::geometry::{Point, point};

/// The font size at which outlines are kept.
const EM: f32 = 100.0;
/// The height of digits and capitals, as a share of the font size.
pub(super) const CAP_HEIGHT: f32 = 0.7;

static DIGITS: LazyLock<[Lettering; 10]> =
    LazyLock::new(|| std::array::from_fn(|digit| Lettering::new(&digit.to_string())));

/// One line of text, starting at the origin on its baseline.
#[derive(Default)]
pub(super) struct Lettering {
    outline: Vec<PathSegment>,
    advance: f32,
}

impl Lettering {
    /// Our own words, in our own fonts.
    pub fn new(text: &str) -> Self {
        Self::set(text).unwrap_or_default()
    }

    fn set(text: &str) -> Option<Self> {
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'>\
             <text font-family='Fredoka' font-weight='600' font-size='{EM}'>{}</text></svg>",
            escaped(text)
        );
        let options = Options { fontdb: OUR_FONTS.clone(), ..Options::default() };
        let tree = Tree::from_str(&svg, &options).ok()?;
        let Node::Text(line) = tree.root().children().first()? else { return None };
        Some(Self { outline: outline_of(line.flattened()), advance: line.bounding_box().width() })
    }

    pub fn width(&self, size: f32) -> f32 {
        self.advance * size / EM
    }

    /// SVG path data for the text at font size `size`, starting on the baseline at `start`.
    pub fn path(&self, start: Point, size: f32) -> String {
        let at = |p: resvg::tiny_skia::Point| start + point(p.x, p.y) * (size / EM);
        let mut data = String::new();
        for &segment in &self.outline {
            match segment {
                PathSegment::MoveTo(to) => put!(&mut data, "M{}", at(to)),
                PathSegment::LineTo(to) => put!(&mut data, "L{}", at(to)),
                PathSegment::QuadTo(by, to) => put!(&mut data, "Q{} {}", at(by), at(to)),
                PathSegment::CubicTo(a, b, to) => {
                    put!(&mut data, "C{} {} {}", at(a), at(b), at(to))
                }
                PathSegment::Close => data.push('Z'),
            }
        }
        data
    }

    /// As [`path`](Self::path), with the middle of the capitals on `centre`.
    pub fn centred(&self, centre: Point, size: f32) -> String {
        self.path(centre + point(-self.width(size), CAP_HEIGHT * size) * 0.5, size)
    }
}

fn outline_of(group: &Group) -> Vec<PathSegment> {
    let outlines = group.children().iter().map(|node| match node {
        Node::Path(path) => path.data().segments().collect(),
        // Colour glyphs, which have no one outline.
        _ => Vec::new(),
    });
    outlines.flatten().collect()
}

fn digits(number: u16) -> impl Iterator<Item = &'static Lettering> {
    number.to_string().into_bytes().into_iter().map(|digit| &DIGITS[usize::from(digit - b'0')])
}

pub(super) fn number_width(number: u16, size: f32) -> f32 {
    digits(number).map(|digit| digit.width(size)).sum()
}

/// As [`Lettering::path`], but quick enough for every cell of a board.
pub(super) fn number_path(number: u16, mut start: Point, size: f32) -> String {
    let paths = digits(number).map(|digit| {
        let path = digit.path(start, size);
        start.x += digit.width(size);
        path
    });
    paths.collect()
}

/// `text` as the content of an XML element. What XML cannot hold becomes a space.
pub(super) fn escaped(text: &str) -> String {
    let is_unwritable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(is_unwritable, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
