//! The whole board, layer upon layer.

use std::cmp::Reverse;
use std::f32::consts::TAU;

use rules::{Cell, Jump};
use serde::{Deserialize, Serialize};

use super::drawing::put;
use super::folded::{LANDING, folded};
use super::frame::Frame;
use super::geometry::point;
use super::labels::Number;
use super::ladder::Ladder;
use super::ladder_painter::LadderPainter;
use super::props::PROPS;
use super::route::Route;
use super::sheet::place;
use super::snake::Snake;
use super::{Drawing, Layout, Theme, labels, specials, tiles, way_back};

/// How far a body, with its glow, or a ladder, with its shadow, reaches from its middle.
const PIECE_REACH: f32 = 42.0;

/// What one layer of a board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    /// The frame and the tiles.
    Ground,
    /// All of a piece that rests folded, with its line. It shows in place of the piece's other parts.
    Folded(Jump),
    Ladder(Jump),
    Body(Jump),
    /// The outline of the skull. It turns with the head, the tongue and the lids.
    Nape(Jump),
    /// What joins the head to the body without a line. It stays still.
    Neck(Jump),
    /// The skull and the face.
    Head(Jump),
    /// The tongue, fully out.
    Tongue(Jump),
    /// Shut eyes, to lay over the head. They are no part of the still picture.
    Lids(Jump),
    /// The numbers, tags, signs and words, and the trophy, which nothing may hide.
    Labels,
}

impl Part {
    pub fn is_of_a_head(self) -> bool {
        use Part::*;
        matches!(self, Nape(_) | Neck(_) | Head(_) | Tongue(_) | Lids(_))
    }

    /// The snake or ladder that it is part of.
    pub fn jump(self) -> Option<Jump> {
        use Part::*;
        match self {
            Ground | Labels => None,
            Folded(it) | Ladder(it) | Body(it) | Nape(it) | Neck(it) | Head(it) | Tongue(it)
            | Lids(it) => Some(it),
        }
    }

    /// Whether it is in the still picture of a board.
    pub fn shows_at_rest(self, layout: &Layout) -> bool {
        match self {
            Self::Folded(_) => true,
            Self::Lids(_) => false,
            _ => !self.jump().is_some_and(|jump| layout.is_folded(jump)),
        }
    }
}

/// The board with everything on it but the counters, as one picture.
pub fn board(layout: &Layout, theme: &Theme) -> Drawing {
    let layers = layers(layout, theme);
    let shown = layers.iter().filter(|(part, _)| part.shows_at_rest(layout));
    let elements: String = shown.map(|(_, drawing)| &*drawing.elements).collect();
    Drawing::new(layout.bounds(), elements)
}

/// The board as a drawing for each part, the lowest first; in board units.
pub(crate) fn layers(layout: &Layout, theme: &Theme) -> Vec<(Part, Drawing)> {
    let theme = if layout.is_for_play { &theme.at_rest() } else { theme };
    // Lowest first: a ladder that passes another's foot comes from below, so goes under it.
    let (ladders, mut snakes): (Vec<_>, Vec<_>) =
        layout.routes.iter().partition(|route| route.jump.is_ladder());
    // Longest first: a short snake has no length to spare for being hidden.
    snakes.sort_by_key(|route| Reverse(route.points.len()));

    let whole = layout.bounds();
    let mut layers = vec![(Part::Ground, Drawing::with(whole, |svg| ground(svg, layout, theme)))];
    for route in ladders {
        let ladder = Drawing::with(route.bounds(PIECE_REACH), |svg| {
            LadderPainter::new(svg, Ladder::on(route), route.colour(theme), theme)
                .draw_with_shadow();
        });
        layers.push((Part::Ladder(route.jump), ladder));
    }
    for route in layout.routes.iter().filter(|route| route.is_folded) {
        layers.push((Part::Folded(route.jump), folded(layout, theme, route)));
    }
    for route in &snakes {
        let snake = Snake::on(route, theme);
        let body = Drawing::with(route.bounds(PIECE_REACH), |svg| {
            snake.draw_shadow(svg, layout.detail());
            snake.draw_body(svg);
        });
        layers.push((Part::Body(route.jump), body));
    }
    for route in snakes {
        let (snake, jump) = (Snake::on(route, theme), route.jump);
        layers.extend([
            (Part::Nape(jump), snake.nape()),
            (Part::Neck(jump), snake.neck()),
            (Part::Head(jump), snake.face()),
            (Part::Tongue(jump), snake.tongue()),
            (Part::Lids(jump), snake.lids()),
        ]);
    }
    layers.push((Part::Labels, Drawing::with(whole, |svg| all_labels(svg, layout, theme))));
    layers
}

fn ground(svg: &mut String, layout: &Layout, theme: &Theme) {
    let frame = Frame::round(layout, theme);
    frame.draw(svg);
    way_back::draw(svg, layout, theme);
    tiles::draw(svg, layout, theme, |cell| is_bare(layout, cell));
    way_back::draw_arrivals(svg, layout, theme);
    frame.draw_signs(svg);
    for route in layout.routes.iter().filter(|route| route.jump.to != 0) {
        landing(svg, layout, theme, route);
    }
}

/// Whether a cell has nothing but its number, which keeps to the upper half.
fn is_bare(layout: &Layout, cell: Cell) -> bool {
    let middle = layout.cell_rect(cell).centre().y;
    layout.numbers.get(usize::from(cell - 1)).is_none_or(|number| number.area.y < middle)
        && !layout.is_marked(cell)
        && layout.board().jumps().all(|jump| jump.from != cell && jump.to != cell)
}

fn all_labels(svg: &mut String, layout: &Layout, theme: &Theme) {
    prize(svg, layout, theme);
    specials::draw(svg, layout);
    for inscription in &layout.inscriptions {
        inscription.draw(svg, theme);
    }
    for route in &layout.routes {
        labels::tag(svg, layout, theme, route);
    }
    for number in &layout.numbers {
        if layout.has_folds() && !number.is_on_something {
            hidden_plate(svg, layout, theme, number);
        }
        number.draw(svg, theme);
    }
}

/// A plate under a number in its tile's colour, which shows only when a piece stretches under it.
fn hidden_plate(svg: &mut String, layout: &Layout, theme: &Theme, number: &Number) {
    let (area, tile) = (number.area, tiles::colour(layout, theme, number.cell));
    put!(svg, "<rect {} rx='8' fill='{tile}' fill-opacity='0.85'/>", area.grown(2.5));
}

/// The trophy on the last cell.
pub(crate) fn prize(svg: &mut String, layout: &Layout, theme: &Theme) {
    let last = layout.cell_rect(layout.board().cells());
    let (centre, scale) = (last.at(0.62, 0.6), layout.detail().powf(0.25));
    put!(
        svg,
        "<circle transform='translate({centre}) scale({scale:.3})' r='32' fill='{}' stroke='#fff' stroke-width='3.5'/>",
        theme.board.medal
    );
    place(svg, PROPS.part("trophy"), centre - point(25.0, 23.0) * scale, 0.5 * scale, 0.0);
}

/// A spot under the end of a jump, which makes plain what cell it is on.
fn landing(svg: &mut String, layout: &Layout, theme: &Theme, route: &Route) {
    let (piece, tile) = (route.colour(theme), tiles::colour(layout, theme, route.jump.to));
    if route.is_folded {
        let (end, fill) = (route.end(), tile.mix(piece, 0.3));
        put!(
            svg,
            "<g transform='translate({end})' stroke='{piece}' stroke-width='3'>\
             <circle r='{LANDING}' fill='{fill}'/><circle r='2.5' fill='{piece}'/></g>"
        );
        return;
    }
    let radius = if route.jump.is_ladder() { 27.0 } else { 19.0 } * route.girth.sqrt();
    put!(
        svg,
        "<circle transform='translate({})' r='{radius:.1}' fill='{}' stroke='{}' \
         stroke-width='{:.1}' stroke-dasharray='0.1 {:.2}'/>",
        route.end(),
        tile.mix(piece, 0.14),
        tile.mix(piece, 0.85),
        3.6 * layout.detail().sqrt(),
        TAU * radius / (radius * 0.8 / layout.detail().sqrt()).round() - 0.1,
    );
}
