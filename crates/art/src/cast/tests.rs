//! The cutouts make up the characters, and the illustrations and markers show what they should.

use std::collections::HashSet;

use rules::testing::classic;
use rules::{
    Accessory, Award, Counter, Entry, Face, Finish, Jumps, Outfit, Rules, Sixes, WayOfMoving,
};

use super::accessories::Slot;
use super::counters::in_colours_of;
use super::cutouts::GAP;
use super::*;
use crate::geometry::{point, rect};
use crate::props::SQUARE;
use crate::sheet::part_name;
use crate::{Drawing, Paper, Raster, Rect, die_face};

/// At one pixel to a unit.
fn pixels(drawing: &Drawing) -> Raster {
    drawing.rasterise(drawing.bounds.width as u32, drawing.bounds.height as u32)
}

fn pixel(raster: &Raster, x: f32, y: f32) -> [u8; 4] {
    raster.rgba.as_chunks().0[raster.offset_of(x as u32, y as u32) / 4]
}

/// The smallest rectangle round all that a drawing paints, even a little outside its box.
fn inked(elements: &str) -> Rect {
    Drawing::new(SQUARE.grown(5.0), elements).inked()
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

/// Each character bare, and in each accessory.
fn every_outfit() -> impl Iterator<Item = Outfit> {
    let choices = [None].into_iter().chain(Accessory::ALL.map(Some));
    choices.flat_map(|wearing| Counter::ALL.map(|counter| Outfit { counter, wearing }))
}

#[test]
fn every_outfit_stays_in_its_box_from_both_sides_and_is_unlike_the_rest() {
    let mut seen = HashSet::new();
    for who in every_outfit() {
        let back = in_colours_of(who, &Cutout::Back(Limb::Head).svg(who));
        for (side, svg) in [("front", &*counter(who, Mood::Calm).elements), ("back", &back)] {
            let ink = inked(svg);
            assert!(holds(SQUARE, ink), "the {side} of {who:?} covers {ink:?}");
            assert!(seen.insert(pixels(&Drawing::new(SQUARE, svg)).rgba), "{side} of {who:?}");
        }
    }
}

#[test]
fn eyewear_lets_open_eyes_be_told_from_shut_ones() {
    for who in every_outfit().filter(|it| it.wearing.map(Slot::of) == Some(Slot::Eyes)) {
        let [open, shut] = [Mood::Calm, Mood::Blinking].map(|it| pixels(&counter(who, it)).rgba);
        let greens = open.iter().zip(&shut).skip(1).step_by(4);
        let changed = greens.filter(|(a, b)| a.abs_diff(**b) > 32).count();
        assert!(changed > 50, "{who:?} changes {changed} pixels");
    }
}

#[test]
fn an_accessory_alone_is_large_and_in_the_middle_of_its_box() {
    for it in Accessory::ALL {
        let ink = inked(&accessory(it).elements);
        assert!(holds(SQUARE, ink) && ink.width.max(ink.height) > 85.0, "{it:?} covers {ink:?}");
        assert!((ink.centre() - SQUARE.centre()).length() < 4.0, "{it:?} covers {ink:?}");
    }
}

#[test]
fn a_printed_counter_wears_what_its_character_does() {
    let outfit = Outfit { counter: Counter::Cat, wearing: Some(Accessory::Beret) };
    let page = &crate::kit("", &classic(), &Rules::default(), Paper::A4, &[outfit])[0].elements;
    let has = |it: Outfit| page.contains(&*counter(it, Mood::Calm).elements);
    assert!(has(outfit) && has(Counter::Fox.into()) && !has(Counter::Cat.into()));
}

#[test]
fn a_cut_holds_all_of_its_ink_and_little_else() {
    for who in every_outfit() {
        let is_worn = |it: &Cutout| {
            use Cutout::*;
            matches!(it, Rim(Limb::Head) | Front(Limb::Head) | Back(Limb::Head) | Worn)
        };
        for cutout in Cutout::distinct(who).filter(|it| who.wearing.is_none() || is_worn(it)) {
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
fn cuts_lie_clear_of_the_sheets_edges_and_of_each_other() {
    for who in every_outfit() {
        let sources: Vec<_> = Cutout::distinct(who).map(|cutout| cut(who, cutout).source).collect();
        let is_before =
            |a: Rect, b: Rect| a.x + a.width + GAP <= b.x || a.y + a.height + GAP <= b.y;
        for (index, &source) in sources.iter().enumerate() {
            assert!(holds(figure_sheet_bounds(who), source.grown(GAP)), "{who:?} {source:?}");
            assert!(
                sources[..index].iter().all(|&it| is_before(it, source) || is_before(source, it))
            );
        }
    }
}

#[test]
fn the_cutouts_at_rest_make_the_still_picture() {
    const GREY: [f32; 3] = [128.0; 3];
    let dressed = Accessory::ALL.into_iter().zip(Counter::ALL.into_iter().cycle());
    let dressed = dressed.map(|(it, counter)| Outfit { counter, wearing: Some(it) });
    for who in Counter::ALL.map(Outfit::from).into_iter().chain(dressed) {
        let (sheet, still) = (pixels(&figure_sheet(who)), pixels(&counter(who, Mood::Calm)));
        let limbs = [Limb::ALL.map(Cutout::Rim), Limb::ALL.map(Cutout::Front)].concat();
        let cuts: Vec<_> = limbs
            .into_iter()
            .chain([Cutout::Face(Mood::Calm), Cutout::Worn])
            .map(|it| cut(who, it))
            .collect();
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
        let sheet = pixels(&figure_sheet(who.into()));
        for limb in Limb::ALL {
            let cutouts::Cut { source, place } = cut(who.into(), Cutout::Rim(limb));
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
    for who in Counter::ALL.map(Outfit::from) {
        let faces = Mood::ALL.map(|mood| drawn(who, Cutout::Face(mood)).rgba);
        assert_eq!(HashSet::from(faces).len(), Mood::ALL.len(), "{who:?}");
        // The chick has no belly to hide.
        for limb in
            [Limb::Head].into_iter().chain((who.counter != Counter::Chick).then_some(Limb::Body))
        {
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
        &[It::RealDie(false), It::RealDie(true), It::NoQuestions],
        &[It::Team(None), It::Lantern, It::Home, It::Bedtime],
        &rules::Day::ALL.map(|day| It::Team(Some(day))),
        &rules::Die::ALL.map(It::Die),
        &[rules::BoardPath::Winding, rules::BoardPath::Rows].map(It::Path),
        &[WayOfMoving::Watch, WayOfMoving::Hop, WayOfMoving::Point].map(It::Moving),
        &[It::Dots, It::Slate("2+3"), It::Slate("45+8"), It::Spreadsheet, It::Folder],
        &[It::Star(false), It::Star(true), It::Charm, It::Progress, It::Class, It::Pause],
        &[It::Tortoise, It::Walker, It::Hare, It::Lightning],
        &[It::Notes, It::Feather, It::Chances, It::Screen, It::Palette],
        &[It::MakeBoard, It::DrawJumps, It::Words, It::Rubber, It::BoardSize, It::Camera],
        &[It::Access, It::TalkingLadder, It::CloseView],
        &[false, true].map(It::Contrast),
        &[1, 2].map(It::Switches),
        &[It::NewPlayer, It::Invite, It::Join],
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
