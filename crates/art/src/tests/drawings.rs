//! Every drawing parses, shows something, and turns into clean pixels.

use std::collections::HashSet;

use proptest::prelude::*;
use rules::testing::{self, any_board, classic, seeded};
use rules::{Counter, Face};

use crate::cost_map::pairs;
use crate::geometry::rect;
use crate::*;

const SIDE: u32 = 128;

fn alphas(raster: &Raster) -> Vec<u8> {
    raster.rgba.chunks(4).map(|pixel| pixel[3]).collect()
}

/// Its pixels, once it is known to parse and to cover a fair part of its bounds.
#[track_caller]
pub(super) fn shown(drawing: &Drawing) -> Raster {
    drawing.tree().unwrap();
    assert!(!["var(", "NaN", "inf"].iter().any(|flaw| drawing.elements.contains(flaw)));
    let raster = drawing.rasterise(SIDE, SIDE);
    assert!(alphas(&raster).iter().filter(|&&alpha| alpha > 128).count() > 800);
    raster
}

#[track_caller]
pub(super) fn assert_uncut(raster: &Raster) {
    let (alphas, side) = (alphas(raster), SIDE as usize);
    let mut rim =
        (0..side).flat_map(|at| [at, at * side, at * side + side - 1, side * side - 1 - at]);
    assert!(rim.all(|index| alphas[index] < 160), "it runs off its bounds");
}

#[test]
fn every_small_picture_shows_and_is_unlike_the_rest() {
    let moods = [Mood::Calm, Mood::Happy, Mood::Worried];
    let pictures: Vec<Drawing> = pairs(Counter::ALL, moods)
        .map(|(who, mood)| counter(who, mood))
        .chain(icons::ALL.iter().copied().map(icon))
        .chain(Face::ALL.map(die_face))
        .chain(Theme::all().iter().map(logo))
        .chain([trophy(), surprise(), app_icon()])
        .collect();
    let unlike: HashSet<_> = pictures.iter().map(|picture| shown(picture).rgba).collect();
    assert_eq!(unlike.len(), pictures.len());
}

#[test]
fn a_die_face_shows_as_many_pips_as_its_value() {
    for face in Face::ALL {
        let raster = die_face(face).rasterise(100, 100);
        let spots = pairs([27, 50, 73], [27, 50, 73]);
        let pips = spots.filter(|(x, y)| raster.rgba[(y * 100 + x) * 4 + 1] < 128).count();
        assert_eq!(pips, usize::from(face.get()));
    }
}

#[test]
fn lit_jumps_fit_their_bounds() {
    for layout in [Layout::new(&classic()), Layout::over_picture(&classic(), 0.7, 0.04)] {
        for (jump, theme) in layout.board().jumps().zip(Theme::all().iter().cycle()) {
            assert_uncut(&shown(&lit_jump(&layout, theme, jump)));
        }
    }
}

#[test]
fn a_board_with_a_jump_on_every_cell_is_drawn() {
    let ladders = [[1, 2], [2, 9], [4, 9], [5, 6]];
    let layout = Layout::new(&testing::board(3, 3, &ladders, &[[3, 2], [6, 1], [7, 6], [8, 1]]));
    for theme in Theme::all() {
        shown(&board(&layout, theme));
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn any_board_is_drawn(layout in any_board(), theme in 0..Theme::all().len()) {
        shown(&board(&Layout::new(&layout), &Theme::all()[theme]));
        shown(&board(&Layout::for_play(&layout), &Theme::all()[theme]));
    }
}

#[test]
fn a_name_in_any_script_or_none_exports_as_well_formed_svg() {
    let tiny = testing::board(3, 3, &[], &[]);
    for name in ["", " ", "]]><script>", "a\0\u{1b}\u{ffff}", "سلم 梯子 Змея 🐍"] {
        let theme = &Theme::all()[0];
        let svg =
            export(name, &board(&Layout::new(&tiny), theme), theme, Format::Svg, Paper::A4, &[])
                .unwrap()
                .0;
        assert!(resvg::usvg::Tree::from_data(&svg, &Default::default()).is_ok(), "{name:?}");
    }
}

#[test]
fn edges_have_no_dark_fringe() {
    let raster = icon(Icon::Play).rasterise(SIDE, SIDE);
    let (pixels, side) = (raster.rgba.as_chunks::<4>().0, SIDE as usize);
    for index in (0..pixels.len()).filter(|&index| pixels[index][3] > 0) {
        for near in [index, index - 1, index + 1, index - side - 1, index + side + 1] {
            assert_eq!(pixels[near][..3], [255; 3]);
        }
    }
}

#[test]
fn nothing_to_draw_or_no_room_for_it_gives_clear_pixels() {
    let empty = Drawing::new(rect(0.0, 0.0, 0.0, 0.0), "");
    for drawing in [
        empty,
        backdrop(&Theme::all()[0], 0.0, 0.0, Hour::default()),
        backdrop(&Theme::all()[1], 9.0, 0.0, Hour::NIGHT),
    ] {
        let Raster { width, height, rgba } = drawing.rasterise(0, 2);
        assert_eq!((width, height, rgba), (1, 2, vec![0; 8]));
    }
}
