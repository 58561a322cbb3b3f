//! The SVG files under `assets/art`, each a sheet of named parts.

use std::collections::HashMap;
use std::sync::OnceLock;

use resvg::usvg::roxmltree::Document;

use super::drawing::put;
use super::{Point, Rgb};

/// Embeds the sheet `assets/art/NAME.svg`.
macro_rules! sheet {
    ($name:literal) => {
        Sheet::new(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../assets/art/",
            $name,
            ".svg"
        )))
    };
}
pub(crate) use sheet;

/// An SVG file, which is read on first use.
pub(crate) struct Sheet {
    source: &'static str,
    /// What is inside each top-level element, by its `id`.
    parts: OnceLock<HashMap<String, &'static str>>,
}

impl Sheet {
    pub const fn new(source: &'static str) -> Self {
        Self { source, parts: OnceLock::new() }
    }

    pub fn part(&self, id: &str) -> &'static str {
        self.find(id).unwrap_or_else(|| panic!("embedded art has no part {id:?}"))
    }

    pub fn find(&self, id: &str) -> Option<&'static str> {
        self.parts.get_or_init(|| parts_of(self.source)).get(id).copied()
    }
}

fn parts_of(source: &str) -> HashMap<String, &str> {
    let document = Document::parse(source).expect("embedded art is well formed");
    let parts = document.root_element().children().filter_map(|part| {
        let inside = part.first_child()?.range().start..part.last_child()?.range().end;
        Some((part.attribute("id")?.to_owned(), source[inside].trim()))
    });
    parts.collect()
}

/// A value's name as the sheets spell it.
pub(crate) fn part_name(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").to_lowercase()
}

/// Fills in each `var(--NAME)` of a part.
pub(crate) fn painted(part: &str, colours: &[(&str, Rgb)]) -> String {
    colours.iter().fold(part.to_owned(), |svg, (name, colour)| {
        svg.replace(&format!("var(--{name})"), &colour.to_string())
    })
}

/// Draws a part with its origin on `at`, turned clockwise by `degrees`.
pub(crate) fn place(svg: &mut String, part: &str, at: Point, scale: f32, degrees: f32) {
    put!(svg, "<g transform='translate({at}) rotate({degrees:.0}) scale({scale:.3})'>{part}</g>");
}
