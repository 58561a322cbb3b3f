//! A cell's number and words, to lay over whatever covers them.

use rules::Cell;

use super::geometry::Rect;
use super::labels::number_badge;
use super::{Drawing, Layout, Theme};

/// A cell's number, to lay over a counter that stands there; in board units.
pub fn cell_badge(layout: &Layout, theme: &Theme, cell: Cell) -> Drawing {
    number_badge(layout, theme, cell)
}

/// A cell's number and its words, which would hide a counter's face; in board units.
pub fn cell_label(layout: &Layout, theme: &Theme, cell: Cell) -> Drawing {
    let number = number_badge(layout, theme, cell);
    let Some(words) = layout.inscriptions.iter().find(|it| it.cell == cell) else { return number };
    let mut svg = number.elements.to_string();
    words.draw(&mut svg, theme);
    let corners = [number.bounds, words.plate.grown(1.0)].map(Rect::corners);
    Drawing::new(Rect::around(corners.concat()), svg)
}
