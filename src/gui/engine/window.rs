//! The real window, and the engine behind it.

use bevy::app::{PluginGroupBuilder, TaskPoolThreadAssignmentPolicy};
use bevy::diagnostic::FrameCount;
use bevy::ecs::system::NonSendMarker;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{Backends, InstanceFlags, PowerPreference, WgpuSettings};
use bevy::window::{Monitor, PrimaryWindow, WindowCreated, WindowMode, WindowResized};
use bevy::winit::WINIT_WINDOWS;

use super::input::Intent;
use super::prefs::Prefs;
use crate::art;
use crate::store::Settings;
use crate::text::phrase;

const USUAL_SIZE: [u32; 2] = [1280, 800];
const LEAST_SIDE: u32 = 480;
const LONGEST_SIDE: u32 = 8192;
const ICON_SIDE: u32 = 128;
/// Windows and macOS flash a white window until it is drawn in. Wayland cannot hide one.
const STARTS_HIDDEN: bool = !cfg!(target_os = "linux");
const HIDDEN_FRAMES: u32 = 3;
/// The most of a monitor that a window which was too large for it takes.
const MONITOR_SHARE: f32 = 0.88;
const USUAL_BACKENDS: Backends = if cfg!(windows) {
    Backends::DX12
} else if cfg!(target_family = "wasm") {
    Backends::GL
} else {
    Backends::PRIMARY
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(toggle_fullscreen).add_systems(
        Update,
        (
            (set_icon, fit_monitor).run_if(on_message::<WindowCreated>),
            reveal,
            remember_size.run_if(on_message::<WindowResized>),
            apply_fullscreen.run_if(resource_changed::<Prefs>),
        ),
    );
}

/// In logical pixels.
pub(crate) fn first_size(settings: &Settings) -> UVec2 {
    settings
        .window_size
        .unwrap_or(USUAL_SIZE)
        .map(|side| side.clamp(LEAST_SIDE, LONGEST_SIDE))
        .into()
}

/// Bevy's plugins, set up for a light two-dimensional game.
pub(crate) fn bevy_plugins(settings: &Settings) -> PluginGroupBuilder {
    let least = LEAST_SIDE as f32;
    let window = Window {
        title: phrase!("game-title").to_string(),
        name: Some(env!("CARGO_PKG_NAME").to_owned()),
        resolution: first_size(settings).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: least,
            min_height: least,
            ..default()
        },
        mode: window_mode(settings),
        visible: !STARTS_HIDDEN,
        ..default()
    };
    let graphics = WgpuSettings {
        backends: Some(Backends::from_env().unwrap_or(USUAL_BACKENDS)),
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        instance_flags: InstanceFlags::empty().with_env(),
        ..default()
    };
    // The first picture needs three shaders, which then compile side by side.
    let async_compute = TaskPoolThreadAssignmentPolicy {
        min_threads: 3,
        ..TaskPoolOptions::default().async_compute
    };
    DefaultPlugins
        .set(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() })
        .set(TaskPoolPlugin { task_pool_options: TaskPoolOptions { async_compute, ..default() } })
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(RenderPlugin { render_creation: graphics.into(), ..default() })
}

fn window_mode(settings: &Settings) -> WindowMode {
    if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

fn set_icon(window: Single<Entity, With<PrimaryWindow>>, _main_thread: NonSendMarker) {
    let rgba = art::app_icon().rasterise(ICON_SIDE, ICON_SIDE).rgba;
    let icon = winit::window::Icon::from_rgba(rgba, ICON_SIDE, ICON_SIDE).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        windows.get_window(*window).map(|window| window.set_window_icon(icon))
    });
}

/// The usual size, or one remembered from a larger screen, may be too much for a small laptop.
fn fit_monitor(mut window: Single<&mut Window, With<PrimaryWindow>>, monitors: Query<&Monitor>) {
    let sizes = monitors
        .iter()
        .map(|monitor| monitor.physical_size().as_vec2() / monitor.scale_factor as f32);
    if let Some(room) = sizes.reduce(Vec2::max)
        && window.size().cmpgt(room).any()
    {
        let size = window.size().min(MONITOR_SHARE * room).max(Vec2::splat(LEAST_SIDE as f32));
        window.resolution.set(size.x, size.y);
    }
}

fn reveal(mut window: Single<&mut Window, With<PrimaryWindow>>, frames: Res<FrameCount>) {
    if !window.visible && frames.0 >= HIDDEN_FRAMES {
        window.visible = true;
    }
}

fn remember_size(window: Single<&Window, With<PrimaryWindow>>, mut prefs: ResMut<Prefs>) {
    let size = window.size().round().as_uvec2().to_array();
    if !prefs.fullscreen
        && size.iter().all(|&side| side >= LEAST_SIDE)
        && size != prefs.window_size.unwrap_or(USUAL_SIZE)
    {
        prefs.window_size = Some(size);
    }
}

fn toggle_fullscreen(intent: On<Intent>, mut prefs: ResMut<Prefs>) {
    if *intent == Intent::Fullscreen {
        prefs.fullscreen = !prefs.fullscreen;
    }
}

fn apply_fullscreen(window: Single<&mut Window, With<PrimaryWindow>>, prefs: Res<Prefs>) {
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(window_mode(&prefs));
}
