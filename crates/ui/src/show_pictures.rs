//! Gives each node and sprite the image of its [`Picture`]. Once it has it, no more work is done.

use bevy::camera::visibility::VisibilitySystems;
use bevy::ecs::system::SystemParam;
use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::picture::Picture;
use super::picture_cache::{Found, PictureCache};
use super::theme::CurrentTheme;
use crate::engine::{CurrentLanguage, Workers};

pub(crate) fn plugin(app: &mut App) {
    // Bevy notes a picture's proportions before layout, and would stretch one given only after it.
    app.register_required_components::<Picture, Lacking>()
        .add_systems(PostUpdate, show_on_nodes.before(UiSystems::Content))
        .add_systems(
            PostUpdate,
            ((show_on_resized_nodes, show_on_sized), cut_excerpts)
                .chain()
                .in_set(ShowPictures)
                .after(UiSystems::Layout)
                .before(VisibilitySystems::CalculateBounds),
        );
}

/// The systems that give out images. Every [`PaintedAt`] must be set before them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ShowPictures;

/// The size in physical pixels at which a picture is drawn. A node without it has its own size.
#[derive(Component, Default, PartialEq)]
pub struct PaintedAt(pub UVec2);

/// The part of its picture that is shown, in shares of the whole.
#[derive(Component, Default, PartialEq)]
pub(crate) struct Excerpt(pub Rect);

/// A sprite that shows nothing until its picture is ready.
pub fn blank_sprite(size: Vec2, color: Color) -> impl Bundle {
    let image = TRANSPARENT_IMAGE_HANDLE;
    (Sprite { image, color, custom_size: Some(size), ..default() }, PaintedAt::default())
}

/// Whether an entity still waits for the exact image.
#[derive(Component, Default)]
struct Lacking(bool);

#[derive(SystemParam)]
struct Images<'w> {
    cache: ResMut<'w, PictureCache>,
    theme: Res<'w, CurrentTheme>,
    language: Res<'w, CurrentLanguage>,
    workers: Res<'w, Workers>,
}

impl Images<'_> {
    fn is_due(&self, picture: &Ref<Picture>, lacking: &Lacking) -> bool {
        lacking.0 || picture.is_changed() || self.theme.is_changed() || self.language.is_changed()
    }

    fn show(&mut self, picture: &Picture, size: UVec2, mut image: Mut<Handle<Image>>) -> Lacking {
        let found = self.cache.request(picture, size, *self.theme, &self.workers);
        match (&found, picture) {
            (Found::Exact(best) | Found::StandIn(best), _) => _ = image.set_if_neq(best.clone()),
            // Blank, or the previous page's board would show above this board's name.
            (Found::Nothing, Picture::Other(_)) => _ = image.set_if_neq(TRANSPARENT_IMAGE_HANDLE),
            (Found::Nothing, _) => {}
        }
        Lacking(!matches!(found, Found::Exact(_)))
    }
}

fn show_on_nodes(
    mut nodes: Query<
        (Ref<Picture>, &ComputedNode, &mut ImageNode, &mut Lacking),
        Without<PaintedAt>,
    >,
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
        (Changed<ComputedNode>, Without<PaintedAt>),
    >,
    mut images: Images,
) {
    for (picture, node, image, mut lacking) in &mut nodes {
        let image = image.map_unchanged(|node| &mut node.image);
        *lacking = images.show(picture, node.size.as_uvec2(), image);
    }
}

type SpriteOrNode = AnyOf<(&'static mut Sprite, &'static mut ImageNode)>;

fn show_on_sized(
    mut pictures: Query<(Ref<Picture>, Ref<PaintedAt>, SpriteOrNode, &mut Lacking)>,
    mut images: Images,
) {
    for (picture, pixels, (sprite, node), mut lacking) in &mut pictures {
        if pixels.is_changed() || images.is_due(&picture, &lacking) {
            let of_sprite = sprite.map(|it| it.map_unchanged(|it| &mut it.image));
            if let Some(image) = of_sprite.or(node.map(|it| it.map_unchanged(|it| &mut it.image))) {
                *lacking = images.show(&picture, pixels.0, image);
            }
        }
    }
}

fn cut_excerpts(mut excerpts: Query<(Ref<Excerpt>, SpriteOrNode)>, images: Res<Assets<Image>>) {
    for (excerpt, (sprite, node)) in &mut excerpts {
        let pixels = |image: &Handle<Image>| {
            let size = images.get(image).map_or(Vec2::ONE, Image::size_f32);
            Some(Rect::from_corners(excerpt.0.min * size, excerpt.0.max * size))
        };
        if let Some(mut sprite) = sprite.filter(|it| it.is_changed() || excerpt.is_changed()) {
            sprite.rect = pixels(&sprite.image);
        }
        if let Some(mut node) = node.filter(|it| it.is_changed() || excerpt.is_changed()) {
            node.rect = pixels(&node.image);
        }
    }
}
