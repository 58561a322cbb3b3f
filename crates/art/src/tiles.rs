//! The cells, laid as one road from the start to the finish.

use std::f32::consts::TAU;

use rules::Cell;

use super::cost_map::pairs;
use super::drawing::put;
use super::geometry::{Point, Polyline, Rect, point, scatter};
use super::grid::is_strip;
use super::props::ORNAMENTS;
use super::sheet::{painted, place};
use super::worlds::World;
use super::{CELL, Grid, Rgb, Theme, specials};

/// Half the gap between two rows.
const VERGE: f32 = 4.0;
/// The thickness of the road, seen along its lower edge.
const KERB: f32 = 4.0;
/// The radius of the outside of a turn.
const BEND: f32 = 24.0;
const SPECIAL_TINT: f32 = 0.3;

pub(crate) fn colour(grid: &Grid, theme: &Theme, cell: Cell) -> Rgb {
    let (board, colours) = (grid.board(), &theme.board);
    let (column, row) = board.place_of(cell).unwrap_or_default();
    match board.jump_from(cell) {
        _ if let Some(special) = board.special_on(cell) => {
            colours.tile.mix(specials::colour(special), SPECIAL_TINT)
        }
        _ if cell == 1 => colours.start,
        _ if cell == board.cells() => colours.finish,
        Some(jump) if jump.is_ladder() => colours.ladder_tile,
        Some(_) => colours.snake_tile,
        None if !(column + row).is_multiple_of(2) => colours.tile,
        None => {
            let (done, all) =
                if is_strip(board) { (cell, board.cells()) } else { (row, board.rows() - 1) };
            Rgb::along(&colours.tints, f32::from(done) / f32::from(all))
        }
    }
}

/// Draws every tile. Only those for which `is_bare` holds get a picture.
pub(crate) fn draw(svg: &mut String, grid: &Grid, theme: &Theme, is_bare: impl Fn(Cell) -> bool) {
    let cells = grid.board().cells();
    if grid.is_simple() {
        strew(svg, grid, theme);
    }
    // Last first, so that each tile's arrow lies on the next.
    for cell in (1..=cells).rev() {
        let tile = Tile::new(grid, cell);
        let fill = colour(grid, theme, cell);
        let edge = theme.board.tile_line.unwrap_or(fill.mix(theme.board.ground, 0.42));
        tile.draw(svg, fill, edge);
        if cell == cells {
            sunburst(svg, tile.face, fill);
        } else if is_bare(cell) && cell == 1 {
            place(svg, ORNAMENTS.part("flag"), tile.face.at(0.46, 0.86), tile.detail.sqrt(), 0.0);
        } else if is_bare(cell) {
            engrave(svg, theme, cell, &tile, fill);
        }
    }
}

struct Tile {
    face: Rect,
    /// Clockwise from the top left.
    radii: [f32; 4],
    /// The direction of the next cell; nothing on the last, or at the end of a straight row.
    onward: Point,
    has_kerb: bool,
    detail: f32,
}

impl Tile {
    fn new(grid: &Grid, cell: Cell) -> Self {
        let (whole, detail) = (grid.cell_rect(cell), grid.detail());
        let towards = |other| (grid.cell_rect(other).centre() - whole.centre()).unit();
        // The way back between straight rows is no part of either tile.
        let join = |other| {
            if grid.board().goes_back_after(cell.min(other)) {
                Point::default()
            } else {
                towards(other)
            }
        };
        let (back, onward) = (join(cell - 1), join(cell + 1));
        let [up, right, down, left] = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]
            .map(|(x, y)| back.dot(point(x, y)).max(onward.dot(point(x, y))) > 0.5);
        let inset = |is_joined| if is_joined { 0.0 } else { VERGE * detail };
        let face = Rect::around([
            whole.at(0.0, 0.0) + point(inset(left), inset(up) - if up { 0.0 } else { detail }),
            whole.at(1.0, 1.0)
                - point(inset(right), if down { 0.0 } else { (VERGE + KERB / 2.0) * detail }),
        ]);
        let radii = [up || left, up || right, down || right, down || left]
            .map(|is_joined| if is_joined { 0.0 } else { BEND * detail });
        Self { face, radii, onward, has_kerb: !down, detail }
    }

    fn draw(&self, svg: &mut String, fill: Rgb, edge: Rgb) {
        if self.has_kerb {
            // Only the lower part of it shows, so only that is painted.
            let low = Rect::around([
                self.face.at(0.0, 0.7),
                self.face.at(1.0, 1.0) + point(0.0, KERB * self.detail),
            ]);
            let radii = [0.0, 0.0, self.radii[2], self.radii[3]];
            put!(svg, "<path d='{}' fill='{edge}'/>", outline(low, radii));
        }
        put!(svg, "<path d='{}' fill='{fill}'/>", outline(self.face, self.radii));
        if self.onward == Point::default() {
            return;
        }
        let aside = self.onward.turned();
        let middle = self.face.at(0.5 + self.onward.x / 2.0, 0.5 + self.onward.y / 2.0);
        let half =
            (aside.x * self.face.width + aside.y * self.face.height).abs() / 2.0 - self.detail;
        // The arrow sits below the number in a row, and to its right in a turn.
        let arrow = middle + point(aside.x.abs() * 14.0, aside.y.abs() * 6.0);
        let at = |across: f32, ahead: f32| {
            arrow + (aside * across + self.onward * ahead) * self.detail.sqrt()
        };
        let join = format!(
            "M{}L{}L{}Q{} {}L{}L{}",
            middle + aside * half,
            at(13.0, 0.0),
            at(3.0, 10.5),
            at(0.0, 13.5),
            at(-3.0, 10.5),
            at(-13.0, 0.0),
            middle - aside * half,
        );
        let patch = [at(13.0, -2.0), at(13.0, 0.0), at(0.0, 13.0), at(-13.0, 0.0), at(-13.0, -2.0)];

        put!(svg, "<path d='{}' fill='{fill}'/>", Polyline(&patch));
        put!(
            svg,
            "<path d='{join}' fill='none' stroke='{edge}' stroke-width='{:.1}'/>",
            2.2 * self.detail
        );
    }
}

/// Path data for a rectangle with a radius for each corner, clockwise from the top left.
fn outline(area: Rect, [a, b, c, d]: [f32; 4]) -> String {
    let (right, bottom) = (area.x + area.width, area.y + area.height);
    format!(
        "M{},{}a{a},{a} 0 0 1 {a},-{a}H{}a{b},{b} 0 0 1 {b},{b}V{}a{c},{c} 0 0 1 -{c},{c}H{}\
         a{d},{d} 0 0 1 -{d},-{d}Z",
        area.x,
        area.y + a,
        right - b,
        bottom - c,
        area.x + d,
    )
}

/// Marks a tile faintly, tone on tone: about half with a picture, and the rest with a grain.
fn engrave(svg: &mut String, theme: &Theme, cell: Cell, tile: &Tile, fill: Rgb) {
    let (world, chance) = (World::of(theme), scatter(usize::from(cell) * 7));
    let tone = fill.mix(if world.is_dark { Rgb::WHITE } else { theme.board.ground }, world.depth);
    let (ids, spot, scale, degrees) = if chance.x < 0.55 {
        let spot = tile.face.at(0.5 + 0.45 * chance.x, 0.58 + 0.16 * chance.y);
        (world.engravings, spot, tile.detail.sqrt(), 40.0 * chance.y - 20.0)
    } else {
        (world.surfaces, tile.face.centre(), 1.0, 0.0)
    };
    if let Some(index) = ((chance.y * 64.0) as usize).checked_rem(ids.len()) {
        place(svg, &painted(world.sheet.part(ids[index]), &[("tone", tone)]), spot, scale, degrees);
    }
}

/// Strews the world's small pictures over the ground that a short top row leaves bare.
fn strew(svg: &mut String, grid: &Grid, theme: &Theme) {
    const SPOTS: [Point; 3] = [point(0.3, 0.3), point(0.78, 0.45), point(0.42, 0.76)];
    let (board, world, ground) = (grid.board(), World::of(theme), theme.board.ground);
    let (top, tone) = (board.rows() - 1, ground.mix(theme.board.tile, 0.5));
    let bare = (0..board.columns()).filter(|&column| board.cell_at(column, top).is_none());
    for ((column, spot), id) in pairs(bare, SPOTS).zip(world.engravings.iter().cycle()) {
        let spot = grid.area.at(0.0, 0.0) + (point(column.into(), 0.0) + spot) * CELL;
        place(svg, &painted(world.sheet.part(id), &[("tone", tone)]), spot, 1.0, 0.0);
    }
}

fn sunburst(svg: &mut String, face: Rect, fill: Rgb) {
    const RAYS: u8 = 12;
    let (centre, reach) = (face.centre(), face.height / 2.0);
    put!(svg, "<path fill='{}' d='", fill.lighter(0.3));
    for ray in 0..RAYS {
        let [a, b] = [-0.25, 0.25].map(|side| {
            let (sin, cos) = ((f32::from(ray) + side) * TAU / f32::from(RAYS)).sin_cos();
            centre + point(cos, sin) * (reach / sin.abs().max(cos.abs()).max(0.84))
        });
        put!(svg, "{}Z", Polyline(&[centre, a, b]));
    }
    svg.push_str("'/>");
}
