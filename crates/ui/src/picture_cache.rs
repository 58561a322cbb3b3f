//! The pictures that have been drawn, and those being drawn.

use std::sync::Arc;

use art::Raster;
use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::picture::Picture;
use super::theme::CurrentTheme;
use crate::Stage;
use crate::engine::{CurrentLanguage, Job, Workers, longest_texture};

/// Pictures that nothing shows are kept up to this many pixels, in case they are wanted again.
const SPARE_PIXELS: u32 = 400_000;

pub(crate) fn plugin(app: &mut App) {
    let has_new_language = |it: Res<CurrentLanguage>| it.is_changed() && !it.is_added();
    app.init_resource::<PictureCache>()
        .add_systems(PreUpdate, collect_finished)
        .add_systems(Update, forget_lettering.in_set(Stage::Play).run_if(has_new_language))
        .add_systems(Last, discard_unused);
}

#[derive(PartialEq)]
struct Key {
    picture: Picture,
    size: UVec2,
    theme: CurrentTheme,
}

#[derive(Resource, Default)]
pub(crate) struct PictureCache {
    /// The finished pictures. The most recently wanted come last.
    ready: Vec<(Key, Handle<Image>)>,
    painting: Vec<(Key, Job<Raster>)>,
}

pub(crate) enum Found {
    Exact(Handle<Image>),
    /// Another size or theme, until the right one is ready.
    StandIn(Handle<Image>),
    Nothing,
}

impl PictureCache {
    /// The best image there is of a picture. Starts painting the exact one if it is missing.
    pub fn request(
        &mut self,
        picture: &Picture,
        size: UVec2,
        theme: CurrentTheme,
        workers: &Workers,
    ) -> Found {
        let key = Key {
            picture: picture.clone(),
            size: size.min(UVec2::splat(longest_texture())),
            theme,
        };
        if let Some(index) = self.ready.iter().position(|(other, _)| *other == key) {
            let image = self.ready[index].1.clone();
            self.ready[index..].rotate_left(1);
            return Found::Exact(image);
        }
        // One size of a picture at a time, so that dragging the window's corner queues nothing up.
        let is_painting = self.painting.iter().any(|(other, _)| other.picture.is_like(picture));
        if size.min_element() > 0 && !is_painting {
            let job = picture.start_painting(theme, key.size, workers);
            self.painting.push((key, job));
        }
        let stand_in = self.ready.iter().rfind(|(other, _)| other.picture.is_like(picture));
        stand_in.map_or(Found::Nothing, |(_, image)| Found::StandIn(image.clone()))
    }
}

#[derive(Clone, Copy)]
pub enum Sampling {
    /// For what is moved, turned or scaled.
    Smooth,
    /// For what is shown pixel for pixel. Without a graphics card it is much the quicker.
    Nearest,
}

pub fn texture(raster: Raster, sampling: Sampling) -> Image {
    let image = Image::new(
        Extent3d { width: raster.width, height: raster.height, depth_or_array_layers: 1 },
        TextureDimension::D2,
        raster.rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    match sampling {
        Sampling::Smooth => image,
        Sampling::Nearest => Image { sampler: ImageSampler::nearest(), ..image },
    }
}

fn collect_finished(mut cache: ResMut<PictureCache>, mut images: ResMut<Assets<Image>>) {
    for (key, job) in std::mem::take(&mut cache.painting) {
        let Some(raster) = job.take() else {
            cache.painting.push((key, job));
            continue;
        };
        let is_backdrop = matches!(key.picture, Picture::Backdrop(..));
        let sampling = if is_backdrop { Sampling::Nearest } else { Sampling::Smooth };
        cache.ready.push((key, images.add(texture(raster, sampling))));
    }
}

fn forget_lettering(mut cache: ResMut<PictureCache>) {
    let stays = |key: &Key| {
        !matches!(key.picture, Picture::Logo | Picture::Backdrop(..) | Picture::Other(_))
    };
    cache.ready.retain(|(key, _)| stays(key));
    cache.painting.retain(|(key, _)| stays(key));
}

fn discard_unused(mut cache: ResMut<PictureCache>) {
    let mut spare = 0;
    for index in (0..cache.ready.len()).rev() {
        let (key, image) = &cache.ready[index];
        if matches!(image, Handle::Strong(users) if Arc::strong_count(users) > 1) {
            continue;
        }
        let pixels = key.size.element_product();
        if spare + pixels > SPARE_PIXELS {
            cache.ready.remove(index);
        } else {
            spare += pixels;
        }
    }
}
