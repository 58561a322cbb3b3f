//! The whole board, layer upon layer.

use std::cmp::Reverse;
use std::f32::consts::TAU;

use super::drawing::put;
use super::geometry::{Rect, point, rect};
use super::ladder::Ladder;
use super::props::PROPS;
use super::route::Route;
use super::sheet::place;
use super::snake::Snake;
use super::{Drawing, Layout, Theme, frame, labels, tiles};
use crate::rules::Jump;

/// How far a body, with its glow, or a ladder, with its shadow, reaches from its middle.
const PIECE_REACH: f32 = 42.0;
/// The same for a head of full size, with its hat and tongue.
const HEAD_REACH: f32 = 80.0;

/// What one layer of a board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// The frame and the tiles.
    Ground,
    Ladder(Jump),
    Body(Jump),
    Head(Jump),
    /// The numbers, the tags and the trophy, which nothing may hide.
    Labels,
}

/// The board with everything on it but the counters, as one picture.
pub(crate) fn board(layout: &Layout, theme: &Theme) -> Drawing {
    let layers = layers(layout, theme);
    let elements: String = layers.iter().map(|(_, drawing)| &*drawing.elements).collect();
    Drawing::new(whole(layout), elements)
}

/// The same as a drawing for each part, the lowest first; in board units.
pub(super) fn layers(layout: &Layout, theme: &Theme) -> Vec<(Part, Drawing)> {
    // Lowest first: a ladder that passes another's foot comes from below, so goes under it.
    let (ladders, mut snakes): (Vec<_>, Vec<_>) =
        layout.routes.iter().partition(|route| route.jump.is_ladder());
    // Longest first: a short snake has no length to spare for being hidden.
    snakes.sort_by_key(|route| Reverse(route.points.len()));

    let mut layers = Vec::new();
    let mut add = |part: Part, bounds: Rect, draw: &dyn Fn(&mut String)| {
        let mut svg = String::new();
        draw(&mut svg);
        layers.push((part, Drawing::new(bounds, svg)));
    };
    let around = |route: &Route| Rect::around(route.points.iter().copied()).grown(PIECE_REACH);
    add(Part::Ground, whole(layout), &|svg| ground(svg, layout, theme));
    for route in ladders {
        let ladder = ladder_on(route, theme);
        add(Part::Ladder(route.jump), around(route), &|svg| {
            ladder.draw_shadow(svg);
            ladder.draw(svg, theme);
        });
    }
    for route in &snakes {
        let snake = Snake::on(route, theme);
        add(Part::Body(route.jump), around(route), &|svg| {
            snake.draw_shadow(svg, theme);
            snake.draw_body(svg);
        });
    }
    for route in snakes {
        let snake = Snake::on(route, theme);
        let bounds = Rect::around([snake.head_centre()]).grown(HEAD_REACH * snake.head_scale);
        add(Part::Head(route.jump), bounds, &|svg| snake.draw_head(svg, character(layout, route)));
    }
    add(Part::Labels, whole(layout), &|svg| all_labels(svg, layout, theme));
    layers
}

fn whole(layout: &Layout) -> Rect {
    rect(0.0, 0.0, layout.size().x, layout.size().y)
}

fn ground(svg: &mut String, layout: &Layout, theme: &Theme) {
    frame::draw(svg, layout, theme);
    tiles::draw(svg, layout, theme);
    frame::draw_signs(svg, layout, theme);
    for route in &layout.routes {
        landing(svg, layout, theme, route);
    }
}

fn all_labels(svg: &mut String, layout: &Layout, theme: &Theme) {
    prize(svg, layout, theme);
    for route in &layout.routes {
        labels::tag(svg, layout, theme, route);
    }
    let crossed = labels::crossed_by(layout, &layout.routes, 24.0);
    for cell in 1..=layout.board().cells() {
        let is_busy = cell == layout.board().cells() || layout.board().jump_from(cell).is_some();
        labels::number(svg, layout, theme, cell, is_busy || crossed.contains(&cell));
    }
}

pub(super) fn ladder_on(route: &Route, theme: &Theme) -> Ladder {
    let colour = theme.pieces.ladders[route.look];
    Ladder { foot: route.start(), top: route.end(), girth: route.girth, colour }
}

/// Snakes take the faces in turn.
pub(super) fn character(layout: &Layout, route: &Route) -> usize {
    layout.board().snakes().take_while(|&snake| snake != route.jump).count()
}

/// The trophy on the last cell.
pub(super) fn prize(svg: &mut String, layout: &Layout, theme: &Theme) {
    let last = layout.cell_rect(layout.board().cells());
    let centre = last.at(0.62, 0.6);
    put!(
        svg,
        "<circle transform='translate({centre})' r='32' fill='{}' stroke='#fff' stroke-width='3.5'/>",
        theme.board.medal
    );
    place(svg, PROPS.part("trophy"), centre - point(25.0, 23.0), 0.5, 0.0);
}

/// A spot under the end of a jump, which makes plain what cell it is on.
fn landing(svg: &mut String, layout: &Layout, theme: &Theme, route: &Route) {
    let piece = if route.jump.is_ladder() {
        theme.pieces.ladders[route.look]
    } else {
        theme.pieces.snakes[route.look].body
    };
    let tile = tiles::colour(layout, theme, route.jump.to);
    let radius = if route.jump.is_ladder() { 27.0 } else { 19.0 } * route.girth.sqrt();
    put!(
        svg,
        "<circle transform='translate({})' r='{radius:.1}' fill='{}' stroke='{}' \
         stroke-width='3.6' stroke-dasharray='0.1 {:.2}'/>",
        route.end(),
        tile.mix(piece, 0.14),
        tile.mix(piece, 0.85),
        TAU * radius / (radius * 0.8).round() - 0.1,
    );
}
