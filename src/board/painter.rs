//! Paints the slot's board at its size, in the background. The last painting stays meanwhile.

use art::LayeredBoard;
use bevy::ui::UiSystems;
use bevy::window::RequestRedraw;
use text::Language;
use ui::engine::{Job, longest_texture};

use super::art::BoardArt;
use super::layers::{replace_view, show_painting};
use super::map::BoardMap;
use super::view::BoardSlot;
use super::zoom::Viewpoint;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Painter>()
        .add_systems(Update, receive_painting.in_set(Stage::Receive))
        .add_systems(PostUpdate, request_painting.after(UiSystems::Layout));
}

#[derive(PartialEq)]
struct PaintRequest {
    art: BoardArt,
    room: UVec2,
    theme: CurrentTheme,
    /// The language of the board's signs.
    language: Language,
    /// Whether it is painted for a closer view than the whole.
    is_detailed: bool,
}

/// The painted layers, and the board with the layout that the worker has worked out.
type Painting = (LayeredBoard, BoardArt);

#[derive(Resource, Default)]
struct Painter {
    showing: Option<PaintRequest>,
    under_way: Option<(PaintRequest, Job<Painting>)>,
    /// A painting begun before there was a slot. The first real request takes it over or drops it.
    guess: Option<(PaintRequest, Job<Painting>)>,
}

impl PaintRequest {
    fn start(self, workers: &Workers) -> (Self, Job<Painting>) {
        let input = (self.art.clone(), self.theme, self.room);
        (self, workers.paint(input, |(art, theme, room)| (art.paint_layers(&theme, room), art)))
    }
}

/// The most pixels to paint a board with. Its atlas is a little wider, and must fit a texture.
fn largest_room() -> UVec2 {
    UVec2::splat(longest_texture() - 2)
}

/// Has a board painted for the room that its slot is expected to have.
pub(crate) fn paint_board_ahead(
    world: &mut World,
    art: BoardArt,
    room: UVec2,
    theme: CurrentTheme,
    workers: &Workers,
) {
    let request = PaintRequest {
        art,
        room: room.min(largest_room()),
        theme,
        language: Language::in_use(),
        is_detailed: false,
    };
    world.get_resource_or_init::<Painter>().guess = Some(request.start(workers));
}

fn request_painting(
    slot: Single<(&BoardSlot, &ComputedNode)>,
    mut painter: ResMut<Painter>,
    theme: Res<CurrentTheme>,
    view: Res<Viewpoint>,
    workers: Res<Workers>,
) {
    let (BoardSlot(art), node) = *slot;
    let (room, theme) = ((node.size * view.detail).as_uvec2().min(largest_room()), *theme);
    let language = Language::in_use();
    // One size at a time, so that dragging the window's corner queues nothing up.
    painter.under_way.take_if(|(request, _)| request.art != *art || request.language != language);
    let showing = painter.showing.as_ref().filter(|showing| showing.art == *art);
    let is_right = showing.is_some_and(|showing| {
        (showing.theme, showing.language) == (theme, language)
            && showing.art.size_inside(showing.room) == showing.art.size_inside(room)
    });
    if !is_right && painter.under_way.is_none() && room.min_element() > 0 {
        // Reuse the board that is showing, whose layout is already worked out.
        let art = showing.map_or(art, |showing| &showing.art).clone();
        let request = PaintRequest { art, room, theme, language, is_detailed: view.detail > 1.0 };
        let guessed = painter.guess.take().filter(|(guess, _)| *guess == request);
        painter.under_way = Some(guessed.unwrap_or_else(|| request.start(&workers)));
    }
}

fn receive_painting(mut commands: Commands, mut painter: ResMut<Painter>, disk: Res<Disk>) {
    let Some((painting, art)) = painter.under_way.as_ref().and_then(|(_, job)| job.take()) else {
        return;
    };
    let Some((request, _)) = painter.under_way.take() else { return };
    request.art.learn_from(&art);
    if painter.showing.as_ref().is_none_or(|showing| showing.art != request.art) {
        if let Some(fault) = request.art.fault() {
            disk.notify_once(fault.clone());
        }
        let map = BoardMap { art: request.art.clone() };
        commands.queue(|world: &mut World| replace_view(world, map));
    }
    let sampling = if request.is_detailed { Sampling::Smooth } else { Sampling::Nearest };
    commands.run_system_cached_with(show_painting, (painting, sampling));
    commands.write_message(RequestRedraw);
    painter.showing = Some(request);
}
