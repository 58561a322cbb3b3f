//! Starts painting the scenery before there is a window to show it in.

use bevy::prelude::*;

use super::picture::Picture;
use super::picture_cache::PictureCache;
use super::scenery::prop_pictures;
use super::theme::CurrentTheme;
use crate::engine::Workers;

/// Requests the backdrop and props. If the screen's scale differs, they serve only as stand-ins.
pub fn paint_scenery_ahead(
    world: &mut World,
    window: UVec2,
    scale: f32,
    theme: CurrentTheme,
    workers: &Workers,
) {
    let mut cache = world.get_resource_or_init::<PictureCache>();
    let backdrop =
        (Picture::Backdrop(window, default()), (window.as_vec2() * scale).round().as_uvec2());
    for (picture, size) in
        [backdrop].into_iter().chain(prop_pictures(theme.scenery, window.as_vec2(), scale))
    {
        cache.request(&picture, size, theme, workers);
    }
}
