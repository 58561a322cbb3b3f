//! Props are drawn whole, and stand where they can be seen and touched.

use std::collections::HashSet;

use super::*;
use crate::cost_map::pairs;
use crate::geometry::{Point, Rect, point, rect};
use crate::{Drawing, Scenery, Theme};

const WORLDS: [Scenery; 6] = {
    use Scenery::*;
    [Garden, Night, Meadow, Jungle, Sea, Space]
};
const USUAL_WINDOWS: [(f32, f32); 4] =
    [(1280.0, 800.0), (1920.0, 1080.0), (3840.0, 2160.0), (390.0, 844.0)];
const AWKWARD_WINDOWS: [(f32, f32); 5] =
    [(360.0, 560.0), (560.0, 360.0), (640.0, 480.0), (900.0, 900.0), (3440.0, 900.0)];

fn looks() -> HashSet<Look> {
    pairs(WORLDS, USUAL_WINDOWS)
        .flat_map(|(world, (width, height))| props(world, width, height))
        .map(|prop| prop.look)
        .collect()
}

fn holds(outer: Rect, inner: Rect) -> bool {
    [inner.at(0.0, 0.0), inner.at(1.0, 1.0)].iter().all(|&at| outer.grown(0.5).contains(at))
}

/// The middle of each pixel that a drawing paints, on a canvas larger than its bounds.
fn painted_points(drawing: Drawing) -> Vec<Point> {
    let canvas = drawing.bounds.grown(8.0);
    let width = canvas.width as usize;
    let raster =
        Drawing { bounds: canvas, ..drawing }.rasterise(width as u32, canvas.height as u32);
    let painted = raster.rgba.as_chunks::<4>().0.iter().enumerate().filter(|(_, it)| it[3] > 0);
    let first = point(canvas.x + 0.5, canvas.y + 0.5);
    painted.map(|(at, _)| first + point((at % width) as f32, (at / width) as f32)).collect()
}

#[test]
fn bounds_hold_every_frame_with_little_to_spare() {
    for look in looks() {
        let frames = PropFrame::ALL.map(|frame| painted_points(look.drawing(frame)));
        let ink = Rect::around(frames.into_iter().flatten());
        let fits = holds(look.bounds(), ink) && holds(ink.grown(4.0), look.bounds());
        assert!(fits, "{look:?} paints {ink:?}");
    }
}

#[test]
fn a_shadow_or_glow_is_whole_in_its_own_picture_and_no_part_of_the_backdrop() {
    let mut seen = HashSet::new();
    for (theme, (width, height)) in pairs(Theme::all(), USUAL_WINDOWS) {
        let backdrop = backdrop(theme, width, height, Hour::default()).elements;
        for prop in props(theme.scenery, width, height) {
            let Some((shadow, area)) = prop.shadow() else { continue };
            assert!(area.contains(prop.at), "{prop:?}");
            let lit = hour::at_hour(parts::part(shadow.part()), theme.scenery, Hour::default());
            assert!(!backdrop.contains(&lit), "{prop:?}");
            if seen.insert(shadow) {
                let ink = Rect::around(painted_points(shadow.drawing()));
                assert!(holds(shadow.bounds(), ink), "{shadow:?} paints {ink:?}");
                let raster = shadow.rasterise(theme, 9, 9);
                assert!(raster.rgba[raster.offset_of(4, 4) + 3] > 0, "{shadow:?}");
            }
        }
    }
    assert_eq!(seen.len(), Shadow::Moonlight as usize + 1);
}

#[test]
fn every_frame_differs_from_the_usual_one() {
    for look in looks() {
        let [usual, others @ ..] =
            PropFrame::ALL.map(|frame| look.drawing(frame).rasterise(48, 48).rgba);
        assert!(!others.contains(&usual), "{look:?}");
    }
}

#[test]
fn every_thing_lives_in_some_world() {
    let things: HashSet<_> = looks().into_iter().map(Look::thing).collect();
    assert_eq!(things.len(), Thing::Tree as usize + 1);
}

#[test]
fn a_world_has_ten_to_eighteen_props_and_plain_scenery_none() {
    for (world, (width, height)) in pairs(WORLDS, USUAL_WINDOWS) {
        let count = props(world, width, height).len();
        assert!((10..=18).contains(&count), "{world:?} at {width}: {count}");
    }
    assert_eq!(props(Scenery::Plain, 1280.0, 800.0), []);
}

#[test]
fn props_are_in_the_window_big_enough_to_touch_and_cover_little() {
    for (world, (width, height)) in pairs(WORLDS, USUAL_WINDOWS.into_iter().chain(AWKWARD_WINDOWS))
    {
        let mut area = 0.0;
        for prop in props(world, width, height) {
            let covered = prop.covered();
            assert!(holds(rect(0.0, 0.0, width, height), covered), "{prop:?} at {width}");
            assert!(covered.width.max(covered.height) > 43.9, "{prop:?} at {width}");
            area += covered.width * covered.height;
        }
        assert!(area > 0.0 && area <= 0.09 * width * height, "{world:?} at {width}: {area}");
    }
}

#[test]
fn a_figure_that_could_be_taken_for_a_player_is_smaller_than_a_counter() {
    for prop in WORLDS.into_iter().flat_map(|world| props(world, 1280.0, 800.0)) {
        if matches!(prop.look.thing(), Thing::Bunny | Thing::Alien | Thing::Owl | Thing::Parrot) {
            assert!(prop.covered().height < 70.0, "{prop:?}");
        }
    }
}

#[test]
fn four_props_show_whole_during_a_game() {
    let beside_die = [rect(798.0, 385.0, 167.0, 250.0), rect(1135.0, 385.0, 145.0, 250.0)];
    let beside_board = [rect(0.0, 122.0, 390.0, 70.0), rect(0.0, 570.0, 390.0, 72.0)];
    for (world, (width, height, gaps)) in
        pairs(WORLDS, [(1280.0, 800.0, beside_die), (390.0, 844.0, beside_board)])
    {
        let mut shown = props(world, width, height);
        shown.retain(|prop| gaps.iter().any(|&gap| holds(gap, prop.covered())));
        assert!(shown.len() >= 4, "{world:?} at {width}: {shown:?}");
    }
}

#[test]
fn a_window_with_no_room_has_no_props_and_still_has_a_backdrop() {
    let sizes = [(0.0, 0.0), (9.0, 0.0), (0.0, 9.0), (-900.0, -900.0), (f32::NAN, 800.0)];
    for (theme, (width, height)) in pairs(Theme::all(), sizes) {
        assert_eq!(props(theme.scenery, width, height), []);
        assert_eq!(backdrop(theme, width, height, Hour::default()).rasterise(1, 1).rgba.len(), 4);
    }
}

/// The panel's aspects, from a desktop's to a phone's.
const PANELS: [f32; 5] = [160.0 / 90.0, 248.0 / 100.0, 344.0 / 130.0, 290.0 / 72.0, 290.0 / 56.0];

#[test]
fn it_is_night_only_when_the_whole_day_is_used() {
    assert_eq!([0.0, -1.0, f32::NAN].map(Hour::of), [Hour::default(); 3]);
    assert_eq!([1.0, 2.0].map(Hour::of), [Hour::NIGHT; 2]);
    assert_ne!(Hour::of(1.0_f32.next_down()), Hour::NIGHT);
    assert!(Hour::all().all(|hour| Hour::of(hour.used()) == hour));
}

#[test]
fn a_world_changes_a_little_every_hour_and_plain_scenery_never() {
    for theme in Theme::all() {
        let drawn = |hour| backdrop(theme, 1280.0, 800.0, hour).rasterise(32, 20).rgba;
        for pair in Vec::from_iter(Hour::all().map(drawn)).windows(2) {
            let changes =
                pair[0].iter().zip(&pair[1]).map(|(was, is)| f32::from(was.abs_diff(*is)));
            let mean = changes.sum::<f32>() / (32.0 * 20.0 * 3.0);
            assert!(mean < 24.0, "{}: {mean}", theme.id);
            assert_eq!(mean == 0.0, theme.scenery == Scenery::Plain, "{}", theme.id);
        }
    }
}

#[test]
fn props_keep_their_colours_in_the_morning_and_stay_bright_at_night() {
    for world in WORLDS {
        assert_eq!(light(world, Hour::default()), crate::Rgb::WHITE);
        assert!(Hour::all().all(|hour| light(world, hour).0.iter().all(|&value| value > 200)));
    }
}

#[test]
fn the_day_panel_has_every_shape_and_value_that_it_refers_to() {
    for (theme, hour) in pairs(Theme::all(), [Hour::default(), Hour::of(0.7), Hour::NIGHT]) {
        let marker = day_marker(theme.scenery, hour);
        assert!(holds(marker.bounds, Rect::around(painted_points(marker.clone()))));
        for layer in [day_sky(theme, 2.0, hour), marker, day_ground(theme, 2.0, hour)] {
            let svg = &layer.elements;
            assert!(layer.tree().is_ok() && !svg.contains("var(") && !svg.contains("day("));
            for id in svg.split("href=\"#").skip(1).filter_map(|rest| rest.split('"').next()) {
                assert!(svg.contains(&format!("id=\"{id}\"")), "{} lacks {id}", theme.id);
            }
        }
    }
}

#[test]
fn the_marker_keeps_an_even_pace_inside_the_panel() {
    for aspect in PANELS {
        let panel = DayPanel::new(aspect);
        let shares = (0..=50_u8).map(|step| panel.marker_at(f32::from(step) / 50.0));
        let way = Vec::from_iter(shares.map(|at| point(at.x * aspect, at.y)));
        let room = rect(0.0, 0.0, aspect, 1.0).grown(-panel.marker_side() / 2.0);
        assert!(way.iter().all(|&at| room.contains(at)), "{aspect}");
        let pace = (way[1] - way[0]).length();
        assert!(way.windows(2).all(|at| ((at[1] - at[0]).length() / pace - 1.0).abs() < 0.03));
    }
}

#[test]
fn the_ground_hides_the_marker_only_as_the_day_ends() {
    for (theme, aspect) in pairs(Theme::all(), PANELS) {
        let panel = DayPanel::new(aspect);
        let ground = day_ground(theme, aspect, Hour::default());
        let ground = ground.rasterise((100.0 * aspect) as u32, 100);
        // The point that share of the marker's side above its centre.
        let hides = |used, above: f32| {
            let at = panel.marker_at(used) - point(0.0, above * panel.marker_side());
            let pixel = ground.offset_of((100.0 * aspect * at.x) as u32, (100.0 * at.y) as u32);
            ground.rgba[pixel + 3] == u8::MAX
        };
        assert!((0..=28_u8).all(|step| !hides(f32::from(step) / 32.0, 0.1)), "{aspect}");
        assert!(!hides(0.97, 0.4) && hides(1.0, 0.48), "{} at {aspect}", theme.id);
    }
}

#[test]
fn exploring_a_world_changes_only_its_cell_of_the_map_and_not_where_its_name_goes() {
    for (width, height, columns) in [(300, 260, 2), (300, 260, 3), (620, 400, 3)] {
        let drawn = |explored| {
            let map = world_map(width as f32, height as f32, columns, explored);
            assert!(!map.elements.contains("var("));
            map.rasterise(width as u32, height as u32).rgba
        };
        let (misty, cell) = (drawn([false; 6]), [width / columns, height * columns / 6]);
        for world in [0, 5] {
            let map = drawn(std::array::from_fn(|at| at == world));
            let changed = (0..map.len()).filter(|&at| map[at].abs_diff(misty[at]) > 24);
            let spots = Vec::from_iter(changed.map(|at| (at / 4 % width, at / 4 / width)));
            assert!(spots.len() > 1000);
            for (x, y) in spots {
                assert_eq!(y / cell[1] * columns + x / cell[0], world);
                assert!(y < (world / columns + 1) * height * columns / 6 - 23, "{x}, {y}");
            }
        }
    }
}
