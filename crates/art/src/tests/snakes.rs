//! A snake's parts can move without coming apart.

use std::collections::HashSet;

use rules::Jump;
use rules::testing::classic;

use super::drawings::{assert_uncut, shown};
use crate::cost_map::pairs;
use crate::geometry::point;
use crate::*;

/// Where a drawing is at least half opaque, sampled at every unit.
fn inked(drawing: &Drawing) -> Vec<Point> {
    let bounds = drawing.bounds;
    let ink = drawing.rasterise(bounds.width as u32, bounds.height as u32);
    let share = |at: u32, count: u32| (at as f32 + 0.5) / count as f32;
    pairs(0..ink.width, 0..ink.height)
        .filter(|&(x, y)| ink.rgba[ink.offset_of(x, y) + 3] > 127)
        .map(|(x, y)| bounds.at(share(x, ink.width), share(y, ink.height)))
        .collect()
}

fn layer(layers: &[(Part, Drawing)], wanted: Part) -> &Drawing {
    &layers.iter().find(|(part, _)| *part == wanted).unwrap().1
}

#[test]
fn only_a_snake_that_we_draw_has_a_head() {
    let (drawn, pictured) = (Layout::new(&classic()), Layout::over_picture(&classic(), 1.0, 0.0));
    for jump in classic().jumps() {
        assert_eq!(drawn.head(jump).is_some(), !jump.is_ladder());
        assert!(pictured.head(jump).is_none());
    }
    assert!(drawn.head(Jump::new(300, 2)).is_none());
}

#[test]
fn the_tongue_starts_at_the_mouth_and_points_the_way_that_the_snake_faces() {
    let layout = Layout::new(&classic());
    let layers = board::layers(&layout, &Theme::all()[0]);
    for snake in classic().snakes() {
        let crate::pose::HeadPlace { mouth, facing, .. } = layout.head(snake).unwrap();
        let tongue = inked(layer(&layers, Part::Tongue(snake)));
        assert!(tongue.iter().any(|&spot| (spot - mouth).length() < 1.0));
        assert!(tongue.iter().all(|spot| (spot.x - mouth.x) * facing > -4.0));
    }
}

#[test]
fn the_lids_leave_no_white_of_an_eye_in_sight() {
    let layout = Layout::new(&classic());
    let layers = board::layers(&layout, &Theme::all()[0]);
    // The first snake wears nothing.
    let snake = classic().snakes().next().unwrap();
    let [head, lids] = [Part::Head(snake), Part::Lids(snake)].map(|part| layer(&layers, part));
    let whites = |elements: String| {
        let ink = Drawing::new(head.bounds, elements).rasterise(200, 200);
        ink.rgba.chunks(4).filter(|pixel| *pixel == [255; 4]).count()
    };
    assert!(whites(head.elements.to_string()) > 200);
    assert_eq!(whites([&*head.elements, &*lids.elements].concat()), 0);
}

#[test]
fn a_body_is_round_at_the_head_and_stays_within_reach_of_its_path() {
    let layout = Layout::new(&classic());
    let snakes = [Jump::new(87, 24), Jump::new(16, 6)];
    for (id, snake) in pairs(["garden", "sea"], snakes) {
        let (body, path) =
            (snake_body(&layout, Theme::named(id).unwrap(), snake), layout.path(snake));
        let ink = inked(&body);
        let is_near = |&spot: &Point| path.iter().any(|&on| (on - spot).length() <= BODY_REACH);
        assert!(ink.iter().step_by(3).all(is_near), "{snake:?} in {id}");
        let crown = path[0] + (path[0] - path[1]).unit() * 10.0;
        assert!(ink.iter().any(|&spot| (spot - crown).length() < 1.0));
        let reach = point(1.0, 1.0) * (BODY_REACH - 0.1);
        assert!(
            path.iter()
                .all(|&on| body.bounds.contains(on - reach) && body.bounds.contains(on + reach))
        );
    }
}

#[test]
fn each_expression_is_unlike_the_others_and_fits_the_same_bounds() {
    let layout = Layout::new(&classic());
    for (theme, snake) in pairs(Theme::all(), classic().snakes().collect::<Vec<_>>()) {
        let heads =
            Expression::ALL.map(|expression| acting_head(&layout, theme, snake, expression));
        assert!(heads.iter().all(|head| head.bounds == heads[0].bounds));
        let pictures = heads.each_ref().map(shown);
        pictures.iter().for_each(assert_uncut);
        assert_eq!(HashSet::from(pictures.map(|picture| picture.rgba)).len(), heads.len());
    }
}
