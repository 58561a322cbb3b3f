//! How closely the board is seen. Where squares are small the view follows the move, and a pinch
//! or the wheel zooms on any board.

use art::CELL;
use bevy::input::gestures::PinchGesture;
use bevy::input::mouse::MouseScrollUnit;
use bevy::ui_widgets::observe;
use bevy::window::{PrimaryWindow, RequestRedraw};
use store::Speed;

use super::map::BoardMap;
use crate::prelude::*;

/// In logical pixels: squares smaller than the first are followed at the size of the second.
const SMALL_SQUARE: f32 = 40.0;
const COMFORTABLE_SQUARE: f32 = 62.0;
/// The most zoom for following a move. The whole board is shown from the same painting, which would
/// shimmer if it were much larger.
const CLOSEST_FOLLOWING: f32 = 2.2;
/// How much of the board is in a close view, each way.
const CLOSE_VIEW: f32 = 5.0 * CELL;
const CLOSEST: f32 = 4.0;
/// The most pixels that a zoomed board is painted with, each way.
const LONGEST_PAINTING: f32 = 3072.0;
const ZOOM_PER_NOTCH: f32 = 1.25;
const PIXELS_PER_NOTCH: f32 = 60.0;
/// The view covers all but 1/e of its way in this many seconds.
const LAG: f32 = 0.22;
const NEAR_ENOUGH: f32 = 0.002;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewpoint>().init_resource::<WorthWatching>().add_systems(
        Update,
        (
            (pinch.run_if(in_state(Menu::Closed)), steer)
                .chain()
                .run_if(any_with_component::<Zoomable>),
            show_whole.run_if(not(any_with_component::<Zoomable>)),
        )
            .in_set(Stage::Bind),
    );
}

/// The place on the board that the view should follow, if any.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct WorthWatching(pub Option<Vec2>);

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Viewpoint {
    /// 1 shows the whole board.
    pub zoom: f32,
    /// What is in the middle, in shares of the board from its top left.
    pub centre: Vec2,
    /// The zoom that the board is painted for.
    pub(super) detail: f32,
    /// The zoom that a player has asked for, and what they were looking at.
    own_zoom: f32,
    wanted_centre: Vec2,
    /// The physical pixels that the whole board would fill.
    pub(super) frame: Rect,
}

impl Default for Viewpoint {
    fn default() -> Self {
        let centre = Vec2::splat(0.5);
        Self {
            zoom: 1.0,
            centre,
            detail: 1.0,
            own_zoom: 1.0,
            wanted_centre: centre,
            frame: Rect::default(),
        }
    }
}

impl Viewpoint {
    /// Zooms by `factor`, keeping what is under `pixel` in its place.
    fn zoom_about(&mut self, pixel: Vec2, factor: f32) {
        let from_middle = (pixel - self.frame.center()) / self.frame.size().max(Vec2::ONE);
        let held = self.centre + from_middle / self.zoom;
        let asked = if self.own_zoom > 1.0 { self.own_zoom } else { self.zoom };
        self.own_zoom = (asked * factor).clamp(1.0, CLOSEST);
        self.wanted_centre = held - from_middle / self.own_zoom;
    }
}

#[derive(Component)]
struct Zoomable {
    is_played_on: bool,
}

/// Lets a board's slot be zoomed and dragged.
pub(crate) fn zoomable() -> impl Bundle {
    (Zoomable { is_played_on: true }, observe(wheel), observe(drag))
}

/// Like [`zoomable`], where one finger draws. Two, or a mouse's other buttons, move the view.
pub(crate) fn zoomable_for_drawing() -> impl Bundle {
    (Zoomable { is_played_on: false }, observe(wheel), observe(drag))
}

fn wheel(
    scroll: On<Pointer<Scroll>>,
    mut view: ResMut<Viewpoint>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let notches =
        if scroll.unit == MouseScrollUnit::Line { scroll.y } else { scroll.y / PIXELS_PER_NOTCH };
    view.zoom_about(
        scroll.pointer_location.position * window.scale_factor(),
        ZOOM_PER_NOTCH.powf(notches),
    );
}

fn drag(
    drag: On<Pointer<Drag>>,
    mut view: ResMut<Viewpoint>,
    window: Single<&Window, With<PrimaryWindow>>,
    touches: Res<Touches>,
    watching: Res<WorthWatching>,
    slot: Single<&Zoomable>,
) {
    let is_drawing =
        !slot.is_played_on && drag.button == PointerButton::Primary && touches.iter().count() < 2;
    // No panning while a move is followed: it would spring back, and a finger may lead a counter.
    if watching.0.is_some() || is_drawing {
        return;
    }
    let moved = drag.delta * window.scale_factor() / touches.iter().count().max(1) as f32;
    let moved = moved / (view.frame.size() * view.zoom).max(Vec2::ONE);
    view.centre -= moved;
    view.wanted_centre -= moved;
}

fn pinch(
    touches: Res<Touches>,
    mut trackpad: MessageReader<PinchGesture>,
    mut view: ResMut<Viewpoint>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut last_spread: Local<Option<f32>>,
) {
    for PinchGesture(growth) in trackpad.read() {
        let pointer = window.physical_cursor_position().unwrap_or(view.frame.center());
        view.zoom_about(pointer, 1.0 + growth);
    }
    let fingers: Vec<Vec2> =
        touches.iter().map(|it| it.position() * window.scale_factor()).collect();
    let pair =
        <[Vec2; 2]>::try_from(fingers).ok().filter(|[a, b]| view.frame.contains(a.midpoint(*b)));
    let spread = pair.map(|[one, other]| one.distance(other).max(1.0));
    if let (Some([one, other]), Some(now), Some(before)) = (pair, spread, *last_spread)
        && now != before
    {
        view.zoom_about(one.midpoint(other), now / before);
    }
    *last_spread = spread;
}

fn show_whole(mut view: ResMut<Viewpoint>) {
    let frame = view.frame;
    view.set_if_neq(Viewpoint { frame, ..default() });
}

fn steer(
    mut commands: Commands,
    mut viewpoint: ResMut<Viewpoint>,
    (window, slot): (Single<&Window, With<PrimaryWindow>>, Single<&Zoomable>),
    map: If<Res<BoardMap>>,
    watching: Res<WorthWatching>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
) {
    let mut view = *viewpoint;
    if view.frame.is_empty() {
        return;
    }
    let square = CELL * view.frame.width() / map.size().x / window.scale_factor();
    let follows = slot.is_played_on
        && square < SMALL_SQUARE
        && !prefs.reduced_motion
        && prefs.speed != Speed::Instant;
    let following = match () {
        () if slot.is_played_on && prefs.close_view => {
            (map.size().max_element() / CLOSE_VIEW).clamp(1.0, CLOSEST_FOLLOWING)
        }
        () if follows => (COMFORTABLE_SQUARE / square).min(CLOSEST_FOLLOWING),
        () => 1.0,
    };
    let zoom = match watching.0 {
        _ if view.own_zoom > 1.0 => view.own_zoom,
        Some(_) => following,
        None => 1.0,
    };
    // In steps, so that a pinch paints the board a few times and not in every frame.
    let own_detail = (2.0 * view.own_zoom.log2()).ceil() / 2.0;
    let most_detail = (LONGEST_PAINTING / view.frame.size().max_element()).max(1.0);
    view.detail = own_detail.exp2().max(following).min(most_detail);

    let within = |centre: Vec2, zoom: f32| {
        centre.clamp(Vec2::splat(0.5 / zoom), Vec2::splat(1.0 - 0.5 / zoom))
    };
    let watched = watching.0.map(|at| Vec2::new(at.x, -at.y) / map.size());
    view.wanted_centre = within(watched.unwrap_or(view.wanted_centre), zoom);
    let is_there = (view.zoom - zoom).abs() < NEAR_ENOUGH
        && view.centre.abs_diff_eq(view.wanted_centre, NEAR_ENOUGH / 4.0);
    let share = 1.0 - (-time.delta_secs().min(0.1) / LAG).exp();
    if is_there || prefs.reduced_motion {
        (view.zoom, view.centre) = (zoom, view.wanted_centre);
    } else {
        // Easing the width of what is seen keeps the place under the pointer still all the way.
        view.zoom = view.zoom.recip().lerp(zoom.recip(), share).recip();
        view.centre = within(view.centre.lerp(view.wanted_centre, share), view.zoom);
    }
    if viewpoint.set_if_neq(view) {
        commands.write_message(RequestRedraw);
    }
}
