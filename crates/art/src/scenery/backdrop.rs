//! The still picture behind everything.

use super::hour::{Hour, at_hour};
use super::parts::part;
use super::props::props;
use super::scene::Scene;
use super::worlds::world;
use crate::geometry::rect;
use crate::sheet::{part_name, place};
use crate::{Drawing, Theme};

/// Opaque scenery for a window of that size, in logical pixels, without its props or their shadows.
pub fn backdrop(theme: &Theme, width: f32, height: f32, hour: Hour) -> Drawing {
    let window = rect(0.0, 0.0, width, height);
    let Some(world) = world(theme.scenery) else {
        let flat = format!("<rect {} fill='{}'/>", window.grown(1.0), theme.ui.backdrop);
        return Drawing::new(window, flat);
    };
    let mut scene = Scene::under_sky(&part_name(theme.scenery), window);
    (world.paint)(&mut scene);
    for prop in props(theme.scenery, width, height) {
        if let Some(home) = prop.look.home {
            place(&mut scene.svg, part(home), prop.at, prop.scale, 0.0);
        }
    }
    Drawing::new(window, at_hour(&scene.svg, theme.scenery, hour))
}
