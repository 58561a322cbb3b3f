//! The frame round the cells, with its ornaments and the signs for start and finish.

use super::drawing::put;
use super::geometry::{Point, Rect, point, rect, scatter};
use super::grid::FRAME;
use super::lettering::Lettering;
use super::props::ORNAMENTS;
use super::sheet::{painted, place};
use super::theme::Scenery;
use super::{CELL, Grid, Rgb, Theme};
use crate::text::{Phrase, phrase};

const CORNER: f32 = 46.0;
/// The ground that shows between the frame and the tiles.
const BORDER: f32 = 5.0;

pub(super) fn draw(svg: &mut String, grid: &Grid, theme: &Theme) {
    let colours = &theme.board;
    let whole = rect(0.0, 0.0, grid.size().x, grid.size().y);
    let top = Rect { height: whole.height - 6.0, ..whole };
    let ground = grid.area.grown(BORDER);
    // Rings, not slabs: painting what the tiles will cover would take longer than all the rest.
    let mut ring = |outside: Rect, radius: f32, width: f32, colour: Rgb| {
        let (middle, radius) = (outside.grown(-width / 2.0), radius - width / 2.0);
        put!(
            svg,
            "<rect {middle} rx='{radius}' fill='none' stroke='{colour}' stroke-width='{width}'/>"
        );
    };
    ring(whole, CORNER, 16.0, colours.frame_edge);
    ring(top.grown(-2.5), CORNER - 2.5, 8.0, colours.frame.lighter(0.35));
    ring(top.grown(-5.5), CORNER - 5.5, 38.0, colours.frame);
    ring(ground.grown(3.0), 32.0, 6.0, colours.frame_edge);
    put!(svg, "<rect {ground} rx='29' fill='{}'/>", colours.ground);
    if theme.scenery != Scenery::Plain {
        decorate(svg, grid, theme);
    }
}

/// Ornaments along the four rails, about one to a cell.
fn decorate(svg: &mut String, grid: &Grid, theme: &Theme) {
    let motifs: &[&str] = match theme.scenery {
        Scenery::Night => &["rail-stars", "rail-moon", "rail-stars", "rail-firefly", "rail-dust"],
        _ => &["grain", "rail-vine", "knot", "rail-bloom", "grain", "rail-ladybird", "rail-vine"],
    };
    let tones = [("tone", theme.board.frame.darker(0.16))];
    let rails = grid.area.grown(FRAME / 2.0 + 1.5);
    let corners = [rails.at(0.0, 0.0), rails.at(1.0, 0.0), rails.at(1.0, 1.0), rails.at(0.0, 1.0)];
    let mut count = 0;
    for side in 0..4 {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let lift = point(0.0, if side == 2 { -3.0 } else { 0.0 });
        let spots = ((to - from).length() / CELL) as usize;
        for spot in 1..spots {
            count += 1;
            let share = (spot as f32 + 0.3 * (scatter(count).x - 0.5)) / spots as f32;
            let motif = painted(ORNAMENTS.part(motifs[count % motifs.len()]), &tones);
            let spot = from.towards(to, share) + lift;
            let is_under =
                |sign: &Point| (sign.y - spot.y).abs() < FRAME && (sign.x - spot.x).abs() < 85.0;
            if !sign_centres(grid).iter().any(is_under) {
                place(svg, &motif, spot, 1.0, 90.0 * side as f32);
            }
        }
    }
    let boss = if theme.scenery == Scenery::Night { "corner-star" } else { "corner-posy" };
    for (side, corner) in corners.into_iter().enumerate() {
        let inward = (rails.centre() - corner).unit();
        let spot = corner + point(inward.x.signum(), inward.y.signum()) * 8.0;
        place(svg, ORNAMENTS.part(boss), spot, 1.0, 90.0 * side as f32);
    }
}

pub(super) fn draw_signs(svg: &mut String, grid: &Grid, theme: &Theme) {
    let [start, finish] = sign_centres(grid);
    sign(svg, theme, &phrase!("art-start"), start, theme.board.start);
    sign(svg, theme, &phrase!("art-finish"), finish, theme.board.finish);
}

/// Below the first cell, and above the last.
fn sign_centres(grid: &Grid) -> [Point; 2] {
    let (first, last) = (grid.cell_rect(1), grid.cell_rect(grid.board().cells()));
    let inward = (grid.area.centre().x - last.centre().x).signum();
    [first.at(0.66, 1.0) + point(0.0, 16.0), last.at(0.5 + 0.16 * inward, 0.0) - point(0.0, 17.0)]
}

fn sign(svg: &mut String, theme: &Theme, word: &Phrase, centre: Point, fill: Rgb) {
    let (edge, ink) = (theme.board.frame_edge, theme.board.number);
    let plate = rect(-50.0, -15.0, 100.0, 30.0).moved(centre);
    put!(svg, "<rect {plate} rx='15' fill='{fill}' stroke='{edge}' stroke-width='3'/>");
    put!(
        svg,
        "<path d='{}' fill='{ink}'/>",
        Lettering::new(&word.to_string()).centred(centre, 23.0)
    );
}
