//! A board in layers looks like the board in one picture.

use rules::Board;
use rules::testing::classic;

use crate::blending::{LIGHT_OF, value_of};
use crate::cost_map::pairs;
use crate::*;

const SIDE: u32 = 400;

/// Blends as a graphics card does.
fn stacked(layout: &Layout, theme: &Theme) -> Raster {
    let LayeredBoard { mut ground, still_atlas, head_atlas, layers } =
        LayeredBoard::paint(layout, theme, SIDE, SIDE);
    let awake = layers.iter().filter(|(part, _)| part.shows_at_rest(layout));
    let patches = awake.flat_map(|(part, patches)| patches.iter().map(|patch| (*part, *patch)));
    for (part, Patch { place, page, source, size }) in patches {
        let atlas = if part.is_of_a_head() { &head_atlas } else { &still_atlas };
        for (x, y) in pairs(0..size[0], 0..size[1]) {
            let over = &atlas[page].rgba[atlas[page].offset_of(source[0] + x, source[1] + y)..];
            let (at, alpha) =
                (ground.offset_of(place[0] + x, place[1] + y), over[3] as f32 / 255.0);
            for (under, &over) in ground.rgba[at..at + 3].iter_mut().zip(over) {
                let [below, above] = [*under, over].map(|value| LIGHT_OF[usize::from(value)]);
                *under = value_of(below + (above - below) * alpha);
            }
        }
    }
    ground
}

#[test]
fn the_layers_together_are_the_flat_board() {
    let layouts = [Layout::new(&classic()), Layout::for_play(&Board::shuffle(1))];
    for (layout, theme) in pairs(&layouts, Theme::all()) {
        let flat = board(layout, theme).rasterise(SIDE, SIDE).rgba;
        let layered = stacked(layout, theme).rgba;
        let gaps: Vec<u8> = flat.iter().zip(&layered).map(|(a, b)| a.abs_diff(*b)).collect();
        let mean = gaps.iter().copied().map(f32::from).sum::<f32>() / gaps.len() as f32;
        let far = gaps.iter().filter(|&&gap| gap > 40).count() as f32 / gaps.len() as f32;
        assert!(mean < 0.8 && far < 0.004, "{}: {mean} on average, and {far} far off", theme.id);
    }
}

#[test]
fn no_layer_runs_off_its_bounds() {
    let layouts = [Layout::new(&classic()), Layout::for_play(&Board::shuffle(1))];
    for (layout, theme) in pairs(&layouts, Theme::all()) {
        for (part, drawing) in board::layers(layout, theme).into_iter().skip(1) {
            let ink = drawing.rasterise(96, 96);
            let rim = (0..96).flat_map(|at| [(at, 0), (at, 95), (0, at), (95, at)]);
            let mut alphas = rim.map(|(x, y)| ink.rgba[ink.offset_of(x, y) + 3]);
            assert!(alphas.all(|alpha| alpha == 0), "{part:?} in {}", theme.id);
        }
    }
}

#[test]
fn all_the_upper_layers_have_fewer_pixels_than_the_ground() {
    let painted = LayeredBoard::paint(&Layout::new(&classic()), &Theme::all()[0], SIDE, SIDE);
    let patches = painted.layers.iter().flat_map(|(_, patches)| patches);
    assert!(patches.map(|patch| patch.size[0] * patch.size[1]).sum::<u32>() < SIDE * SIDE);
}

#[test]
fn a_board_of_one_pixel_is_painted() {
    let painted = LayeredBoard::paint(&Layout::new(&classic()), &Theme::all()[0], 1, 1);
    assert_eq!((painted.ground.rgba.len(), painted.layers.len()), (4, 9 + 6 * 10 + 1));
}

#[test]
fn an_atlas_that_outgrows_a_page_starts_another_and_loses_nothing() {
    let mut picture = Raster::clear(30, 5000);
    picture.rgba.iter_mut().zip((1..=250).cycle()).for_each(|(byte, value)| *byte = value);
    let mut atlas = atlas::Atlas::new(picture.width, 50);
    let (patches, pages) = (atlas.add(&picture, [0, 0]), atlas.into_pages());
    assert!(pages.len() > 1 && pages.iter().all(|page| page.height <= 2048));
    let mut rebuilt: Vec<u8> = Vec::new();
    for Patch { page, source, size, .. } in patches {
        for row in source[1]..source[1] + size[1] {
            let start = pages[page].offset_of(source[0], row);
            rebuilt.extend(&pages[page].rgba[start..][..4 * size[0] as usize]);
        }
    }
    assert!(picture.rgba == rebuilt);
}
