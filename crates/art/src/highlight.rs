//! A jump lit up, for the window to lay over the board.

use rules::Jump;

use super::board::prize;
use super::drawing::put;
use super::geometry::{Point, Polyline, Rect};
use super::labels::Number;
use super::ladder::Ladder;
use super::ladder_painter::LadderPainter;
use super::route::Route;
use super::snake::Snake;
use super::{Drawing, Layout, Rgb, Theme, labels};

/// How far the halo reaches from the middle of a piece.
const HALO: f32 = 42.0;

/// One jump with a halo, and the cells at both its ends outlined; in board units. A snake has no
/// head here, since the window's animated head lies above.
pub fn lit_jump(layout: &Layout, theme: &Theme, jump: Jump) -> Drawing {
    let Some(route) = layout.route(jump) else { return nothing(layout, jump) };
    let mut elements = String::new();
    let svg = &mut elements;
    let (halo, colours) = (theme.board.halo, &theme.board);
    let accent = if jump.is_ladder() { colours.ladder_tag } else { colours.snake_tag };

    let spine: Vec<_> = route.points.iter().copied().step_by(2).chain([route.end()]).collect();
    let reach = if layout.is_over_picture { 24.0 } else { HALO * route.girth.sqrt() };
    glow(svg, &spine, reach, halo);
    let ends = [jump.from, jump.to].map(|cell| layout.cell_rect(cell));
    for cell in &ends[..if jump.to == 0 { 1 } else { 2 }] {
        for (colour, width) in [(halo, 11.0), (accent, 5.0)] {
            let [radius, width] = [16.0, width].map(|size| size * layout.detail());
            put!(
                svg,
                "<rect {cell} rx='{radius}' fill='none' stroke='{colour}' stroke-width='{width}'/>"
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
    }
    let is_lit = |area: Rect| spine.iter().any(|&spot| area.distance_to(spot) < reach);
    for words in layout.inscriptions.iter().filter(|it| is_lit(it.plate)) {
        words.draw(svg, theme);
        areas.push(words.plate.grown(1.0));
    }
    for &number in &layout.numbers {
        let is_lit = is_lit(number.area);
        if is_lit || [jump.from, jump.to].contains(&number.cell) {
            let is_on_something = is_lit || number.is_on_something;
            Number { is_on_something, ..number }.draw(svg, theme);
            areas.push(number.area.grown(10.0));
        }
    }

    let corners = areas.into_iter().flat_map(|area| [area.at(0.0, 0.0), area.at(1.0, 1.0)]);
    Drawing::new(Rect::around(corners), elements)
}

/// Soft discs that overlap along the `spine`. Strokes of falling width would show as bands.
fn glow(svg: &mut String, spine: &[Point], reach: f32, halo: Rgb) {
    svg.push_str("<radialGradient id='glow'>");
    for (offset, opacity) in [(0.5, 0.75), (0.62, 0.42), (0.74, 0.17), (0.87, 0.045), (1.0, 0.0)] {
        put!(svg, "<stop offset='{offset}' stop-color='{halo}' stop-opacity='{opacity}'/>");
    }
    svg.push_str("</radialGradient>");
    for spot in spine {
        put!(svg, "<circle transform='translate({spot})' r='{reach:.1}' fill='url(#glow)'/>");
    }
}

fn draw_piece(svg: &mut String, layout: &Layout, theme: &Theme, route: &Route) {
    if route.jump.is_ladder() {
        LadderPainter::new(svg, Ladder::on(route), route.colour(theme), theme).draw();
    } else {
        Snake::on(route, theme).draw_body(svg);
        if layout.is_for_play {
            Snake::on(route, &theme.at_rest()).draw_fading_neck(svg);
        }
    }
    if route.jump.to == layout.board().cells() {
        prize(svg, layout, theme);
    }
    labels::tag(svg, layout, theme, route);
}

/// An empty drawing, for a jump that is not on the board.
pub(crate) fn nothing(layout: &Layout, jump: Jump) -> Drawing {
    Drawing::new(layout.cell_rect(jump.from), "")
}
