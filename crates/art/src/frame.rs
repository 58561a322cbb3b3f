//! The frame round the cells, with its ornaments and the signs for start and finish.

use text::{Phrase, phrase};

use super::drawing::put;
use super::geometry::{Point, Rect, point, scatter};
use super::grid::FRAME;
use super::lettering::Lettering;
use super::sheet::{painted, place};
use super::worlds::World;
use super::{Grid, Rgb, Theme};

const CORNER: f32 = 46.0;
/// The ground that shows between the frame and the tiles.
const BORDER: f32 = 5.0;
/// The length of one piece of trim.
const TRIM: f32 = 100.0;
/// The length at each end of a rail that bends, and so takes no trim.
const MITRE: f32 = 22.0;
const SIGN: Point = point(100.0, 30.0);
/// The room on a sign for its word.
const WORD: Point = point(84.0, 22.0);

/// A frame in its own units, in which it is always [`FRAME`] wide.
pub(crate) struct Frame<'a> {
    theme: &'a Theme,
    /// Board units to one of its own.
    scale: f32,
    /// The area of the cells, which it surrounds.
    area: Rect,
    /// The centres of the start and finish signs: below the first cell, and above the last.
    signs: [Point; 2],
}

impl<'a> Frame<'a> {
    pub fn round(grid: &Grid, theme: &'a Theme) -> Self {
        let scale = grid.detail();
        let own = |area: Rect| Rect::around(area.corners().map(|spot| spot * scale.recip()));
        let (area, last) = (own(grid.inside_frame()), own(grid.cell_rect(grid.board().cells())));
        let inward = (area.centre().x - last.centre().x).signum();
        let signs = [
            own(grid.cell_rect(1)).at(0.5, 1.0) + point(22.0, 16.0),
            last.at(0.5, 0.0) + point(22.0 * inward, -17.0),
        ];
        Self { theme, scale, area, signs }
    }

    pub fn draw(&self, svg: &mut String) {
        let colours = &self.theme.board;
        let whole = self.area.grown(FRAME);
        let top = Rect { height: whole.height - 6.0, ..whole };
        let ground = self.area.grown(BORDER);
        put!(svg, "<g transform='scale({})'>", self.scale);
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
        self.decorate(svg, World::of(self.theme));
        svg.push_str("</g>");
    }

    fn decorate(&self, svg: &mut String, world: &World) {
        let frame = self.theme.board.frame;
        let tones = [("tone", frame.darker(0.16)), ("edge", self.theme.board.frame_edge)];
        let part = |id: &str| painted(world.sheet.part(id), &tones);
        let rails = self.area.grown(FRAME / 2.0 + 1.5);
        let corners = rails.corners();
        let mut ornaments = world.ornaments.iter().cycle().zip(0..).skip(1);
        for side in 0..4 {
            let lift = point(0.0, if side == 2 { -3.0 } else { 0.0 });
            let (from, to) = (corners[side] + lift, corners[(side + 1) % 4] + lift);
            // The bottom rail's ornaments stand the right way up.
            let degrees = [0.0, 90.0, 0.0, 270.0][side];
            if let Some(trim) = world.trim {
                lay_trim(svg, &part(trim), from, to, degrees);
            }
            let spots = ((to - from).length() / world.spacing) as usize;
            for (spot, (id, count)) in (1..spots).zip(&mut ornaments) {
                let share = (spot as f32 + 0.3 * (scatter(count).x - 0.5)) / spots as f32;
                let spot = from.towards(to, share);
                let is_under = |sign: &Point| {
                    (sign.y - spot.y).abs() < FRAME && (sign.x - spot.x).abs() < 0.85 * SIGN.x
                };
                if !self.signs.iter().any(is_under) {
                    place(svg, &part(id), spot, 1.0, degrees);
                }
            }
        }
        let Some(boss) = world.corner.map(part) else { return };
        for corner in corners {
            let inward = rails.centre() - corner;
            let inward = point(inward.x.signum(), inward.y.signum());
            let flip = point(inward.x, if world.has_upright_corners { 1.0 } else { inward.y });
            put!(
                svg,
                "<g transform='translate({}) scale({flip})'>{boss}</g>",
                corner + inward * 8.0
            );
        }
    }

    pub fn draw_signs(&self, svg: &mut String) {
        let colours = &self.theme.board;
        put!(svg, "<g transform='scale({})'>", self.scale);
        self.sign(svg, &phrase!("art-start"), self.signs[0], colours.start);
        self.sign(svg, &phrase!("art-finish"), self.signs[1], colours.finish);
        svg.push_str("</g>");
    }

    fn sign(&self, svg: &mut String, word: &Phrase, centre: Point, fill: Rgb) {
        let (edge, ink) = (self.theme.board.frame_edge, self.theme.board.number);
        let plate = Rect::around([centre - SIGN * 0.5, centre + SIGN * 0.5]);
        put!(svg, "<rect {plate} rx='15' fill='{fill}' stroke='{edge}' stroke-width='3'/>");
        let outline = Lettering::new(&word.to_string())
            .fitted(Rect::around([centre - WORD * 0.5, centre + WORD * 0.5]), 23.0);
        put!(svg, "<path d='{outline}' fill='{ink}'/>");
    }
}

/// Lays a whole number of pieces of trim, stretched a little to fill the straight part of a rail.
fn lay_trim(svg: &mut String, piece: &str, from: Point, to: Point, degrees: f32) {
    let length = (to - from).length() - 2.0 * MITRE;
    let count = (length / TRIM).round();
    let (middle, stretch) = (from.towards(to, 0.5), length / count / TRIM);
    put!(svg, "<g transform='translate({middle}) rotate({degrees}) scale({stretch:.4} 1)'>");
    for index in 0..count as usize {
        let along = (index as f32 + 0.5 - count / 2.0) * TRIM;
        put!(svg, "<g transform='translate({along})'>{piece}</g>");
    }
    svg.push_str("</g>");
}
