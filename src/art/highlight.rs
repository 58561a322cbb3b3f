//! Pictures that the window lays over the board: a jump lit up, and a snake that bites.

use super::board::{character, ladder_on, prize};
use super::drawing::put;
use super::geometry::{Polyline, Rect};
use super::route::Route;
use super::snake::Snake;
use super::{Drawing, Layout, Theme, labels};
use crate::rules::Jump;

/// How far the halo reaches from the middle of a piece.
const HALO: f32 = 36.0;

/// One jump with a halo, and the cells at both its ends outlined; in board units.
pub(crate) fn lit_jump(layout: &Layout, theme: &Theme, jump: Jump) -> Drawing {
    let Some(route) = layout.route(jump) else { return nothing(layout, jump) };
    let mut elements = String::new();
    let svg = &mut elements;
    let (halo, colours) = (theme.board.halo, &theme.board);
    let accent = if jump.is_ladder() { colours.ladder_tag } else { colours.snake_tag };

    let spine: Vec<_> = route.points.iter().copied().step_by(2).chain([route.end()]).collect();
    let reach = if layout.is_over_picture { 20.0 } else { HALO * route.girth.sqrt() };
    for (share, opacity) in [(1.0, 0.16), (0.9, 0.24), (0.8, 0.4), (0.7, 0.85)] {
        put!(
            svg,
            "<path d='{}' fill='none' stroke='{halo}' stroke-opacity='{opacity}' stroke-width='{}'/>",
            Polyline(&spine),
            2.0 * reach * share
        );
    }
    let ends = [jump.from, jump.to].map(|cell| layout.cell_rect(cell));
    for cell in ends {
        for (colour, width) in [(halo, 11), (accent, 5)] {
            put!(
                svg,
                "<rect {cell} rx='16' fill='none' stroke='{colour}' stroke-width='{width}'/>"
            );
        }
    }
    let path = Rect::around(spine.iter().copied()).grown(HALO + 4.0);
    let mut areas = vec![path, ends[0].grown(12.0), ends[1].grown(12.0)];
    if layout.is_over_picture {
        // The picture has its own snakes, ladders and numbers.
        let back = (route.start() - route.end()).unit() * 20.0;
        let barbs = [back + back.turned() * 0.8, back * 0.0, back - back.turned() * 0.8];
        let arrow = Polyline(&barbs.map(|barb| route.end() + barb)).to_string();
        put!(
            svg,
            "<path d='{}{arrow}' fill='none' stroke='{accent}' stroke-width='9'/>",
            Polyline(&spine)
        );
    } else {
        draw_piece(svg, layout, theme, route);
        let mut numbered = labels::crossed_by(layout, std::slice::from_ref(route), reach);
        numbered.extend([jump.from, jump.to]);
        for cell in numbered {
            labels::number(svg, layout, theme, cell, true);
            areas.push(labels::number_rect(layout, cell).grown(10.0));
        }
    }

    let corners = areas.into_iter().flat_map(|area| [area.at(0.0, 0.0), area.at(1.0, 1.0)]);
    Drawing::new(Rect::around(corners), elements)
}

fn draw_piece(svg: &mut String, layout: &Layout, theme: &Theme, route: &Route) {
    if route.jump.is_ladder() {
        ladder_on(route, theme).draw(svg, theme);
    } else {
        let snake = Snake::on(route, theme);
        snake.draw_body(svg);
        snake.draw_head(svg, character(layout, route));
    }
    if route.jump.to == layout.board().cells() {
        prize(svg, layout, theme);
    }
    labels::tag(svg, layout, theme, route);
}

/// A snake's head with its jaws wide open, to cover the one at rest; in board units.
pub(crate) fn biting_head(layout: &Layout, theme: &Theme, jump: Jump) -> Drawing {
    let Some(route) = layout.route(jump) else { return nothing(layout, jump) };
    let snake = Snake::on(route, theme);
    let mut svg = String::new();
    snake.draw_bite(&mut svg);
    Drawing::new(Rect::around([snake.head_centre()]).grown(62.0 * snake.head_scale), svg)
}

/// What there is to show of a jump that is not on the board.
fn nothing(layout: &Layout, jump: Jump) -> Drawing {
    Drawing::new(layout.cell_rect(jump.from), "")
}
