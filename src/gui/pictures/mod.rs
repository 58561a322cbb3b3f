//! Artwork on the screen. Give a node or a sprite a [`Picture`], and it is drawn at exactly the
//! size it is shown, in the current theme, off the main thread.

mod gallery;

use std::sync::Arc;

use bevy::camera::visibility::VisibilitySystems;
use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use self::gallery::Gallery;
use super::board_art::BoardArt;
use super::jobs::Workers;
use super::prefs::Look;
use crate::art::{self, Icon, Mood, Raster, Theme};
use crate::odds::Story;
use crate::rules::{Counter, Face, Jump};

pub(super) fn plugin(app: &mut App) {
    // Bevy notes a picture's proportions before layout, and would stretch one given only after it.
    app.add_systems(PostUpdate, show_on_nodes.before(UiSystems::Content));
    app.init_resource::<Gallery>().add_systems(PreUpdate, gallery::hang_finished).add_systems(
        PostUpdate,
        (show_on_nodes, show_on_sprites, gallery::discard_unused)
            .chain()
            .in_set(ShowPictures)
            .after(UiSystems::Layout)
            .before(VisibilitySystems::CalculateBounds),
    );
}

/// Sizes must be settled before this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ShowPictures;

#[derive(Component, Clone, PartialEq)]
pub(super) enum Picture {
    /// Scenery for a window of this logical size.
    Backdrop(UVec2),
    Board(BoardArt),
    LitJump(BoardArt, Jump),
    BitingHead(BoardArt, Jump),
    Counter(Counter, Mood),
    /// The number of a step, in its player's colour.
    Step(Counter, u8),
    /// A frame round a cell, in a player's colour.
    Ring(Counter),
    /// The first or second die on the table, as a solid.
    Die {
        index: usize,
        front: Face,
        turned: Quat,
    },
    DieFace(Face),
    Icon(Icon),
    /// Each player's chance to win, through a whole game.
    Chances(Arc<Story>, Vec<Counter>),
    Logo,
    Trophy,
    Surprise,
}

impl Picture {
    /// Draws the picture as large as fits in `room` pixels.
    fn paint(&self, theme: &Theme, room: UVec2) -> Raster {
        let drawing = match self {
            Self::Backdrop(size) => art::backdrop(theme, size.x as f32, size.y as f32),
            Self::Board(board) => match board.photograph(room) {
                Some(raster) => return raster,
                None => art::board(board.layout(), theme),
            },
            Self::LitJump(board, jump) => art::lit_jump(board.layout(), theme, *jump),
            Self::BitingHead(board, jump) => art::biting_head(board.layout(), theme, *jump),
            Self::Counter(counter, mood) => art::counter(*counter, *mood),
            Self::Step(counter, number) => art::step_badge(*counter, *number),
            Self::Ring(counter) => art::cell_ring(*counter),
            Self::Die { front, turned, .. } => {
                art::die(*front, Mat3::from_quat(*turned).to_cols_array_2d())
            }
            Self::DieFace(face) => art::die_face(*face),
            Self::Icon(icon) => art::icon(*icon),
            Self::Chances(story, counters) => {
                let aspect = room.x as f32 / room.y as f32;
                art::chance_chart(&story.chances, counters, story.turning_point, aspect)
            }
            Self::Logo => art::logo(theme),
            Self::Trophy => art::trophy(),
            Self::Surprise => art::surprise(),
        };
        let size =
            fit_inside(Vec2::new(drawing.bounds.width, drawing.bounds.height), room.as_vec2());
        drawing.rasterise(size.x as u32, size.y as u32)
    }
}

/// The largest whole size with the proportions of `shape` that fits in `room`.
pub(super) fn fit_inside(shape: Vec2, room: Vec2) -> Vec2 {
    (shape * (room / shape).min_element()).round().max(Vec2::ONE)
}

/// A picture in the interface. It keeps its proportions inside `node`.
pub(super) fn picture(picture: Picture, node: Node) -> impl Bundle {
    (picture, node, ImageNode::default())
}

/// The size in physical pixels at which a sprite's picture is drawn.
#[derive(Component, Default)]
pub(super) struct SpritePixels(pub UVec2);

/// A sprite that shows nothing until its picture is ready.
pub(super) fn blank_sprite(size: Vec2) -> impl Bundle {
    let sprite = Sprite { image: TRANSPARENT_IMAGE_HANDLE, custom_size: Some(size), ..default() };
    (sprite, SpritePixels::default())
}

fn show_on_nodes(
    mut nodes: Query<(&Picture, &ComputedNode, &mut ImageNode)>,
    mut gallery: ResMut<Gallery>,
    look: Res<Look>,
    workers: Res<Workers>,
) {
    for (picture, node, image) in &mut nodes {
        if let Some(best) = gallery.request(picture, node.size.as_uvec2(), &look, &workers) {
            image.map_unchanged(|node| &mut node.image).set_if_neq(best);
        }
    }
}

fn show_on_sprites(
    mut sprites: Query<(&Picture, &SpritePixels, &mut Sprite)>,
    mut gallery: ResMut<Gallery>,
    look: Res<Look>,
    workers: Res<Workers>,
) {
    for (picture, pixels, sprite) in &mut sprites {
        if let Some(best) = gallery.request(picture, pixels.0, &look, &workers) {
            sprite.map_unchanged(|sprite| &mut sprite.image).set_if_neq(best);
        }
    }
}
