//! The whole board, layer upon layer.

use std::cmp::Reverse;
use std::f32::consts::TAU;

use super::drawing::put;
use super::geometry::{point, rect};
use super::ladder::Ladder;
use super::props::PROPS;
use super::routes::Route;
use super::sheet::place;
use super::snake::Snake;
use super::{Drawing, Layout, Theme, frame, labels, tiles};

/// The board with everything on it but the counters.
pub(crate) fn board(layout: &Layout, theme: &Theme) -> Drawing {
    let mut elements = String::new();
    let svg = &mut elements;
    let (ladders, mut snakes): (Vec<_>, Vec<_>) =
        layout.routes.iter().partition(|route| route.jump.is_ladder());

    frame::draw(svg, layout, theme);
    tiles::draw(svg, layout, theme);
    frame::draw_signs(svg, layout, theme);
    for route in &layout.routes {
        landing(svg, layout, theme, route);
    }
    // Lowest first: a ladder that passes another's foot comes from below, so goes under it.
    for route in ladders {
        let ladder = ladder_on(route, theme);
        ladder.draw_shadow(svg);
        ladder.draw(svg, theme);
    }
    // Longest first: a short snake has no length to spare for being hidden.
    snakes.sort_by_key(|route| Reverse(route.points.len()));
    for route in &snakes {
        let snake = Snake::on(route, theme);
        snake.draw_shadow(svg, theme);
        snake.draw_body(svg);
    }
    for route in snakes {
        Snake::on(route, theme).draw_head(svg, character(layout, route));
    }
    prize(svg, layout, theme);
    for route in &layout.routes {
        labels::tag(svg, layout, theme, route);
    }
    let crossed = labels::crossed_by(layout, &layout.routes, 24.0);
    for cell in 1..=layout.board().cells() {
        let is_busy = cell == layout.board().cells() || layout.board().jump_from(cell).is_some();
        labels::number(svg, layout, theme, cell, is_busy || crossed.contains(&cell));
    }
    Drawing::new(rect(0.0, 0.0, layout.size().x, layout.size().y), elements)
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
