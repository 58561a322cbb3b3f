//! The window's size: one that fits the monitor, and is remembered once the player has chosen it.

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCreated, WindowResized, WindowScaleFactorChanged};
use store::Settings;

use super::prefs::Prefs;
use super::window::ask_winit;

const USUAL_SIZE: [u32; 2] = [1280, 800];
/// The least width and height. The least window is 360 by 560 either way up, which no system takes.
pub(super) const LEAST_SIDE: f32 = 360.0;
const LONGEST_SIDE: f32 = 8192.0;
/// Room for a frame, a title and a task bar, whose real sizes no system tells in advance.
const DESKTOP_FURNITURE: Vec2 = Vec2::new(16.0, 96.0);
/// Resizes that follow each other this closely are one drag, or one animation.
const SAME_GESTURE: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    let is_new_scale = on_message::<WindowCreated>.or_eager(on_message::<WindowScaleFactorChanged>);
    app.add_systems(Update, (fit_monitor.run_if(is_new_scale), remember_size).chain());
}

/// The size that the window opens at, in logical pixels.
pub fn first_size(settings: &Settings) -> UVec2 {
    let size = UVec2::from(settings.window_size.unwrap_or(USUAL_SIZE)).as_vec2();
    size.clamp(Vec2::splat(LEAST_SIDE), Vec2::splat(LONGEST_SIDE)).as_uvec2()
}

#[derive(Resource)]
pub struct Sizing {
    /// The size to have if there is room. `None` once the player has resized the window.
    wanted: Option<Vec2>,
    /// The room to leave between the window and the monitor's edges.
    margin: Vec2,
    /// The sizes that the window was given without the player's asking, and so are not remembered.
    automatic: Vec<Vec2>,
}

impl Sizing {
    /// A size that a flag gives is kept if the monitor can show it at all.
    pub fn new(settings: &Settings, is_from_a_flag: bool) -> Self {
        let wanted = first_size(settings).as_vec2();
        let margin = if is_from_a_flag { Vec2::ZERO } else { DESKTOP_FURNITURE };
        Self { wanted: Some(wanted), margin, automatic: vec![wanted] }
    }

    fn fitting(&self, monitor: Vec2) -> Option<Vec2> {
        let wanted = self.wanted?;
        let fits = wanted.cmple(monitor - self.margin).all();
        let room = (monitor - DESKTOP_FURNITURE).max(monitor / 2.0);
        Some(if fits { wanted } else { wanted.min(room).floor() })
    }
}

/// Shrinks the window to fit its monitor. It may run twice, as Wayland tells the true scale late.
fn fit_monitor(
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    mut sizing: ResMut<Sizing>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let monitor = ask_winit(entity, |window| {
        let any = || window.primary_monitor().or_else(|| window.available_monitors().next());
        window.current_monitor().or_else(any).map(|monitor| monitor.size())
    });
    let Some(pixels) = monitor.flatten().filter(|size| size.width > 0) else { return };
    // The monitor's own scale is rounded up to a whole number on Wayland.
    let monitor = UVec2::new(pixels.width, pixels.height).as_vec2() / window.scale_factor();
    let Some(size) = sizing.fitting(monitor).filter(|size| !is_about(*size, window.size())) else {
        return;
    };
    sizing.automatic.push(size);
    let least = size.min(Vec2::splat(LEAST_SIDE));
    (window.resize_constraints.min_width, window.resize_constraints.min_height) = least.into();
    window.resolution.set(size.x, size.y);
    window.position = WindowPosition::Centered(MonitorSelection::Current);
}

fn is_about(one: Vec2, other: Vec2) -> bool {
    one.abs_diff_eq(other, 1.0)
}

struct Gesture {
    ends: Duration,
    /// The size that was remembered before this run of resizes.
    size_before: Option<[u32; 2]>,
}

/// Saves the size that the player chose. Sizes passed on the way to being maximised are taken back.
fn remember_size(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut resizes: MessageReader<WindowResized>,
    mut sizing: ResMut<Sizing>,
    mut prefs: ResMut<Prefs>,
    time: Res<Time<Real>>,
    mut gesture: Local<Option<Gesture>>,
    _main_thread: NonSendMarker,
) {
    let (entity, size) = (window.0, window.1.size());
    gesture.take_if(|gesture| gesture.ends < time.elapsed());
    if resizes.read().last().is_some() {
        let size_before = gesture.as_ref().map_or(prefs.window_size, |it| it.size_before);
        *gesture = Some(Gesture { ends: time.elapsed() + SAME_GESTURE, size_before });
    }
    let Some(Gesture { size_before, .. }) = *gesture else { return };
    let fills_screen = |it: &winit::window::Window| it.is_maximized() || it.fullscreen().is_some();
    let is_chosen = !prefs.fullscreen
        && size.min_element().round() >= LEAST_SIDE
        && !sizing.automatic.iter().any(|&automatic| is_about(automatic, size))
        && ask_winit(entity, fills_screen) != Some(true);
    if is_chosen {
        (sizing.wanted, sizing.automatic) = (None, Vec::new());
    }
    let remembered = if is_chosen { Some(size.round().as_uvec2().into()) } else { size_before };
    prefs.reborrow().map_unchanged(|prefs| &mut prefs.window_size).set_if_neq(remembered);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size_on(monitor: [f32; 2], scale: f32, is_from_a_flag: bool) -> [f32; 2] {
        let sizing = Sizing::new(&Settings::default(), is_from_a_flag);
        sizing.fitting(Vec2::from(monitor) / scale).unwrap().into()
    }

    #[test]
    fn the_window_leaves_room_for_a_title_and_a_task_bar() {
        assert_eq!(size_on([1920.0, 1080.0], 1.0, false), [1280.0, 800.0]);
        assert_eq!(size_on([1920.0, 1080.0], 1.25, false), [1280.0, 768.0]);
        assert_eq!(size_on([1920.0, 1200.0], 1.5, false), [1264.0, 704.0]);
        assert_eq!(size_on([1024.0, 600.0], 1.5, false), [666.0, 304.0]);
    }

    #[test]
    fn a_flag_may_fill_the_monitor_but_not_overflow_it() {
        assert_eq!(size_on([1280.0, 800.0], 1.0, true), [1280.0, 800.0]);
        assert_eq!(size_on([1024.0, 768.0], 1.0, true), [1008.0, 672.0]);
    }
}
