//! The cutouts make up the characters, and the illustrations and markers show what they should.

use std::collections::HashSet;

use rules::{Award, Counter, Entry, Face, Finish, Jumps, Sixes, WayOfMoving};

use super::counters::in_colours_of;
use super::cutouts::GAP;
use super::*;
use crate::geometry::{point, rect};
use crate::props::SQUARE;
use crate::sheet::part_name;
use crate::{Drawing, Raster, Rect, die_face};

/// At one pixel to a unit.
fn pixels(drawing: &Drawing) -> Raster {
    drawing.rasterise(drawing.bounds.width as u32, drawing.bounds.height as u32)
}

fn pixel(raster: &Raster, x: f32, y: f32) -> [u8; 4] {
    raster.rgba.as_chunks().0[raster.offset_of(x as u32, y as u32) / 4]
}

/// The smallest rectangle round all that a drawing paints, even a little outside its box.
fn inked(elements: &str) -> Rect {
    const MARGIN: f32 = 5.0;
    let raster = pixels(&Drawing::new(SQUARE.grown(MARGIN), elements));
    let spots = (0..raster.height).flat_map(|y| (0..raster.width).map(move |x| (x, y)));
    let painted = spots.filter(|&(x, y)| raster.rgba[raster.offset_of(x, y) + 3] > 0);
    let centres = painted.map(|(x, y)| point(x as f32 + 0.5 - MARGIN, y as f32 + 0.5 - MARGIN));
    Rect::around(centres).grown(0.5)
}

fn holds(outer: Rect, inner: Rect) -> bool {
    Rect::around([outer, inner].into_iter().flat_map(|it| [it.at(0.0, 0.0), it.at(1.0, 1.0)]))
        == outer
}

fn units_in(area: Rect) -> impl Iterator<Item = (f32, f32)> {
    (0..area.height as u16)
        .flat_map(move |y| (0..area.width as u16).map(move |x| (f32::from(x), f32::from(y))))
}

/// Lays `over` on an opaque colour.
fn blended(under: [f32; 3], over: [u8; 4]) -> [f32; 3] {
    let share = f32::from(over[3]) / 255.0;
    std::array::from_fn(|at| under[at] + (f32::from(over[at]) - under[at]) * share)
}

#[test]
fn a_cut_holds_all_of_its_ink_and_little_else() {
    for who in Counter::ALL {
        for cutout in Cutout::distinct() {
            let (place, ink) =
                (cut(who, cutout).place, inked(&in_colours_of(who, &cutout.svg(who))));
            assert!(holds(place, ink), "{who:?} {cutout:?} has ink in {ink:?}");
            // A back shares its extent with a front, which may have a bow tie or a bell.
            if !matches!(cutout, Cutout::Back(_)) {
                assert!(holds(ink.grown(2.0), place), "{who:?} {cutout:?} needs only {ink:?}");
            }
        }
    }
}

#[test]
fn cuts_lie_on_the_sheet_and_clear_of_each_other() {
    for who in Counter::ALL {
        let sources: Vec<_> = Cutout::distinct().map(|cutout| cut(who, cutout).source).collect();
        let is_before =
            |a: Rect, b: Rect| a.x + a.width + GAP <= b.x || a.y + a.height + GAP <= b.y;
        for (index, &source) in sources.iter().enumerate() {
            assert!(holds(FIGURE_SHEET, source), "{who:?} {source:?}");
            assert!(
                sources[..index].iter().all(|&it| is_before(it, source) || is_before(source, it))
            );
        }
    }
}

#[test]
fn the_cutouts_at_rest_make_the_still_picture() {
    const GREY: [f32; 3] = [128.0; 3];
    for who in Counter::ALL {
        let (sheet, still) = (pixels(&figure_sheet(who)), pixels(&counter(who, Mood::Calm)));
        let limbs = [Limb::ALL.map(Cutout::Rim), Limb::ALL.map(Cutout::Front)].concat();
        let cuts: Vec<_> =
            limbs.into_iter().chain([Cutout::Face(Mood::Calm)]).map(|it| cut(who, it)).collect();
        for (x, y) in units_in(SQUARE) {
            let here = cuts.iter().filter(|cut| cut.place.contains(point(x, y)));
            let assembled = here.fold(GREY, |under, cutouts::Cut { source, place }| {
                blended(under, pixel(&sheet, source.x + x - place.x, source.y + y - place.y))
            });
            let expected = blended(GREY, pixel(&still, x, y));
            let is_alike = assembled.iter().zip(expected).all(|(a, b)| (a - b).abs() < 48.0);
            assert!(is_alike, "{who:?} at {x}, {y}: {assembled:?} for {expected:?}");
        }
    }
}

#[test]
fn every_joint_lies_in_its_limb_and_rims_are_white() {
    for who in Counter::ALL {
        let sheet = pixels(&figure_sheet(who));
        for limb in Limb::ALL {
            let cutouts::Cut { source, place } = cut(who, Cutout::Rim(limb));
            let rim = units_in(source).map(|(x, y)| pixel(&sheet, source.x + x, source.y + y));
            assert!(rim.filter(|it| it[3] == 255).all(|it| it == [255; 4]), "{who:?} {limb:?}");
            if limb != Limb::Body {
                let at = joint(who, limb) + (source.centre() - place.centre());
                assert_eq!(pixel(&sheet, at.x, at.y), [255; 4], "{who:?} {limb:?}");
            }
        }
    }
}

#[test]
fn every_face_differs_and_so_do_the_two_sides_of_a_head_or_body() {
    let drawn = |who, it: Cutout| pixels(&Drawing::new(SQUARE, in_colours_of(who, &it.svg(who))));
    for who in Counter::ALL {
        let faces = Mood::ALL.map(|mood| drawn(who, Cutout::Face(mood)).rgba);
        assert_eq!(HashSet::from(faces).len(), Mood::ALL.len(), "{who:?}");
        // The chick has no belly to hide.
        for limb in [Limb::Head].into_iter().chain((who != Counter::Chick).then_some(Limb::Body)) {
            assert!(drawn(who, Cutout::Front(limb)).rgba != drawn(who, Cutout::Back(limb)).rgba);
        }
        assert_eq!(cut(who, Cutout::Back(Limb::Tail)), cut(who, Cutout::Front(Limb::Tail)));
    }
}

fn every_illustration() -> Vec<Illustration> {
    use Illustration as It;
    [
        &Award::ALL.map(It::Sticker)[..],
        &[1, 2, 3, 4].map(It::Medal),
        &[It::Crown, It::Zed, It::DizzyStar, It::Heart],
        &[It::Pick(false), It::Pick(true), It::Bump(false), It::Bump(true)],
        &Entry::ALL.map(It::Entry),
        &Sixes::ALL.map(It::Sixes),
        &Jumps::ALL.map(It::Jumps),
        &Finish::ALL.map(It::Finish),
        &[It::RealDie(false), It::RealDie(true), It::Questions(false), It::Questions(true)],
        &[WayOfMoving::Watch, WayOfMoving::Hop, WayOfMoving::Point].map(It::Moving),
        &[It::Dots, It::Slate("2+3"), It::Slate("45+8"), It::Spreadsheet, It::Folder],
        &[It::Tortoise, It::Walker, It::Hare, It::Lightning],
        &[It::Notes, It::Feather, It::Chances, It::Screen, It::Palette],
        &[It::MakeBoard, It::DrawJumps, It::Words, It::Rubber, It::BoardSize, It::Camera],
        &[It::ErrorFrame, It::SketchRung, It::SketchBead, It::SketchHead, It::GridCorner],
    ]
    .concat()
}

#[test]
fn every_illustration_and_pin_fills_its_box_and_is_unlike_the_rest() {
    let illustrations =
        every_illustration().into_iter().map(|it| (part_name(it), illustration(it)));
    let mut seen = HashSet::new();
    for (name, drawing) in illustrations.chain(Counter::ALL.map(|it| (part_name(it), turn_pin(it))))
    {
        let ink = inked(&drawing.elements);
        assert!(holds(SQUARE, ink) && ink.width.max(ink.height) > 75.0, "{name} covers {ink:?}");
        assert!(seen.insert(pixels(&drawing).rgba), "{name}");
    }
}

#[test]
fn an_illustration_has_every_shape_that_it_refers_to() {
    for it in every_illustration() {
        let svg = illustration(it).elements.replace('\'', "\"");
        for id in svg.split("href=\"#").skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(svg.contains(&format!("id=\"{id}\"")), "{it:?} lacks {id}");
        }
    }
}

#[test]
fn a_die_face_is_outlined_at_the_very_edge_of_its_box() {
    let face = pixels(&die_face(Face::SIX));
    for (x, y) in [(0.0, 50.0), (99.0, 50.0), (50.0, 0.0), (50.0, 99.0)] {
        assert_eq!(pixel(&face, x, y)[..3], INK.0);
    }
    assert_eq!(pixel(&face, 1.0, 1.0)[3], 0);
}

#[test]
fn the_chart_has_a_band_for_each_chance_and_a_line_at_each_quarter() {
    let players = [Counter::Chick, Counter::Robot];
    let chart = chance_chart(&vec![vec![0.4, 0.6]; 3], &players, 1, 2.0);
    assert_eq!(chart.bounds, rect(0.0, 0.0, 200.0, 100.0));
    let chart = pixels(&chart);
    let at = |y| pixel(&chart, 60.0, y);
    assert!(at(10.0) == at(37.0) && at(37.0) != at(43.0) && at(43.0) == at(90.0));
    assert!([25.0, 50.0, 75.0].into_iter().all(|y| at(y) != at(y + 3.0)));
    for chances in [vec![], vec![vec![]]] {
        chance_chart(&chances, &players, usize::MAX, 2.0).tree().unwrap();
    }
}
