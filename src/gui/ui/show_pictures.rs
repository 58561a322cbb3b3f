//! Gives each node and sprite the image of its [`Picture`]. One that has it costs nothing more.

use bevy::camera::visibility::VisibilitySystems;
use bevy::ecs::system::SystemParam;
use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::picture::Picture;
use super::picture_cache::{Found, PictureCache};
use super::theme::CurrentTheme;
use crate::gui::engine::Workers;

pub(super) fn plugin(app: &mut App) {
    // Bevy notes a picture's proportions before layout, and would stretch one given only after it.
    app.register_required_components::<Picture, Lacking>()
        .add_systems(PostUpdate, show_on_nodes.before(UiSystems::Content))
        .add_systems(
            PostUpdate,
            (show_on_resized_nodes, show_on_sprites)
                .in_set(ShowPictures)
                .after(UiSystems::Layout)
                .before(VisibilitySystems::CalculateBounds),
        );
}

/// Sizes must be settled before this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ShowPictures;

/// The size in physical pixels at which a sprite's picture is drawn.
#[derive(Component, Default, PartialEq)]
pub(crate) struct SpritePixels(pub UVec2);

/// A sprite that shows nothing until its picture is ready.
pub(crate) fn blank_sprite(size: Vec2, color: Color) -> impl Bundle {
    let image = TRANSPARENT_IMAGE_HANDLE;
    (Sprite { image, color, custom_size: Some(size), ..default() }, SpritePixels::default())
}

/// Whether an entity still waits for the exact image.
#[derive(Component, Default)]
struct Lacking(bool);

#[derive(SystemParam)]
struct Images<'w> {
    cache: ResMut<'w, PictureCache>,
    theme: Res<'w, CurrentTheme>,
    workers: Res<'w, Workers>,
}

impl Images<'_> {
    fn is_due(&self, picture: &Ref<Picture>, lacking: &Lacking) -> bool {
        lacking.0 || picture.is_changed() || self.theme.is_changed()
    }

    fn show(&mut self, picture: &Picture, size: UVec2, mut image: Mut<Handle<Image>>) -> Lacking {
        let found = self.cache.request(picture, size, *self.theme, &self.workers);
        match (&found, picture) {
            (Found::Exact(best) | Found::StandIn(best), _) => _ = image.set_if_neq(best.clone()),
            // The last page's board must not stand over this one's name.
            (Found::Nothing, Picture::Other(_)) => _ = image.set_if_neq(TRANSPARENT_IMAGE_HANDLE),
            (Found::Nothing, _) => {}
        }
        Lacking(!matches!(found, Found::Exact(_)))
    }
}

fn show_on_nodes(
    mut nodes: Query<(Ref<Picture>, &ComputedNode, &mut ImageNode, &mut Lacking)>,
    mut images: Images,
) {
    for (picture, node, image, mut lacking) in &mut nodes {
        if images.is_due(&picture, &lacking) {
            let image = image.map_unchanged(|node| &mut node.image);
            *lacking = images.show(&picture, node.size.as_uvec2(), image);
        }
    }
}

fn show_on_resized_nodes(
    mut nodes: Query<
        (&Picture, &ComputedNode, &mut ImageNode, &mut Lacking),
        Changed<ComputedNode>,
    >,
    mut images: Images,
) {
    for (picture, node, image, mut lacking) in &mut nodes {
        let image = image.map_unchanged(|node| &mut node.image);
        *lacking = images.show(picture, node.size.as_uvec2(), image);
    }
}

fn show_on_sprites(
    mut sprites: Query<(Ref<Picture>, Ref<SpritePixels>, &mut Sprite, &mut Lacking)>,
    mut images: Images,
) {
    for (picture, pixels, sprite, mut lacking) in &mut sprites {
        if pixels.is_changed() || images.is_due(&picture, &lacking) {
            let image = sprite.map_unchanged(|sprite| &mut sprite.image);
            *lacking = images.show(&picture, pixels.0, image);
        }
    }
}
