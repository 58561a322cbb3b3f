//! The pictures that have been drawn, and those being drawn.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::Picture;
use crate::art::Raster;
use crate::gui::jobs::{Job, Workers};
use crate::gui::prefs::Look;

/// Pictures that nothing shows are kept up to this many pixels, in case they are wanted again.
const SPARE_PIXELS: u32 = 700_000;
/// Every graphics card can hold a texture of this size.
const LONGEST_SIDE: u32 = 8192;

#[derive(PartialEq)]
struct Order {
    picture: Picture,
    size: UVec2,
    look: Look,
}

struct Hung {
    order: Order,
    image: Handle<Image>,
    last_wanted: u64,
}

#[derive(Resource, Default)]
pub(super) struct Gallery {
    hung: Vec<Hung>,
    painting: Vec<(Order, Job<Raster>)>,
    frame: u64,
}

impl Gallery {
    /// The picture at this size if it is ready. If not it is ordered, and another size stands in.
    pub fn request(
        &mut self,
        picture: &Picture,
        size: UVec2,
        look: &Look,
        workers: &Workers,
    ) -> Option<Handle<Image>> {
        let size = size.min(UVec2::splat(LONGEST_SIDE));
        let order = Order { picture: picture.clone(), size, look: *look };
        let exact = self.hung.iter().position(|hung| hung.order == order);
        let best = exact.or_else(|| {
            if size.min_element() > 0 {
                self.start_painting(order, workers);
            }
            self.hung.iter().rposition(|hung| is_same_subject(&hung.order.picture, picture))
        });
        let hung = &mut self.hung[best?];
        hung.last_wanted = self.frame;
        Some(hung.image.clone())
    }

    /// One size of a picture at a time, so that dragging the window's corner queues nothing up.
    fn start_painting(&mut self, order: Order, workers: &Workers) {
        if !self.painting.iter().any(|(other, _)| is_same_subject(&other.picture, &order.picture)) {
            let (picture, Look(theme), size) = (order.picture.clone(), order.look, order.size);
            self.painting.push((order, workers.start(move || picture.paint(theme, size))));
        }
    }
}

/// Whether one can stand in for the other until it is drawn.
fn is_same_subject(one: &Picture, other: &Picture) -> bool {
    match (one, other) {
        (Picture::Backdrop(_), Picture::Backdrop(_)) => true,
        (Picture::Die { index: one, .. }, Picture::Die { index: other, .. }) => one == other,
        _ => one == other,
    }
}

pub(super) fn hang_finished(mut gallery: ResMut<Gallery>, mut images: ResMut<Assets<Image>>) {
    gallery.frame += 1;
    for (order, job) in std::mem::take(&mut gallery.painting) {
        let Some(raster) = job.take() else {
            gallery.painting.push((order, job));
            continue;
        };
        let image = images.add(Image::new(
            Extent3d { width: raster.width, height: raster.height, depth_or_array_layers: 1 },
            TextureDimension::D2,
            raster.rgba,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        ));
        let last_wanted = gallery.frame - 1;
        gallery.hung.push(Hung { order, image, last_wanted });
    }
}

pub(super) fn discard_unused(mut gallery: ResMut<Gallery>) {
    let Gallery { hung, frame, .. } = &mut *gallery;
    let mut spare = 0;
    // The most recently wanted come last, and so are kept first.
    hung.sort_by_key(|hung| hung.last_wanted);
    for index in (0..hung.len()).rev() {
        let pixels = hung[index].order.size.element_product();
        match hung[index].last_wanted {
            wanted if wanted == *frame => {}
            // No frame of a tumble is wanted twice.
            _ if matches!(hung[index].order.picture, Picture::Die { .. }) => {
                drop(hung.remove(index))
            }
            _ if spare + pixels <= SPARE_PIXELS => spare += pixels,
            _ => drop(hung.remove(index)),
        }
    }
}
