//! The real window, and the engine behind it.

use bevy::app::PluginGroupBuilder;
use bevy::diagnostic::FrameCount;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{Backends, InstanceFlags, PowerPreference, WgpuSettings};
use bevy::window::{PrimaryWindow, WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;
use platform::IS_A_BROWSER;
use store::Settings;
use text::phrase;
use winit::window::Window as WinitWindow;

use super::input::Intent;
use super::plugins::BevyPlugins;
use super::prefs::Prefs;
use super::window_size::{LEAST_SIDE, first_size};

const ICON_SIDE: u32 = 128;
/// Windows and macOS flash a white window until it is drawn in. Wayland cannot hide one.
const STARTS_HIDDEN: bool = cfg!(any(windows, target_os = "macos"));
const HIDDEN_FRAMES: u32 = 3;
/// Which graphics card to prefer. Bevy chooses before there is a window to ask about. On Linux the
/// low-power card may have no screen (wgpu issue 3464), so there the system's first choice is
/// taken.
const USUAL_CARD: PowerPreference =
    if cfg!(target_os = "linux") { PowerPreference::None } else { PowerPreference::LowPower };
const USUAL_BACKENDS: Backends = if cfg!(windows) {
    Backends::DX12
} else if IS_A_BROWSER {
    Backends::GL
} else {
    Backends::PRIMARY
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (set_icon.run_if(on_message::<WindowCreated>), reveal));
}

pub(super) fn fullscreen(app: &mut App) {
    app.add_observer(toggle_fullscreen);
    // A page fills the screen with all of itself, and not with the canvas alone.
    if !IS_A_BROWSER {
        app.add_systems(Update, apply_fullscreen.run_if(resource_changed::<Prefs>));
    }
}

/// The most pixels that a picture may have each way.
pub fn longest_texture() -> u32 {
    const ON_EVERY_COMPUTER: u32 = 8192;
    cfg_select! {
        target_family = "wasm" => { platform::page::longest_texture().min(ON_EVERY_COMPUTER) }
        _ => { ON_EVERY_COMPUTER }
    }
}

/// Bevy's plugins, set up for a light two-dimensional game.
pub fn set_up(settings: &Settings) -> PluginGroupBuilder {
    let window = Window {
        title: phrase!("game-title").in_english(),
        name: Some("snakes-and-ladders".to_owned()),
        resolution: first_size(settings).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_SIDE,
            min_height: LEAST_SIDE,
            ..default()
        },
        mode: window_mode(settings),
        visible: !STARTS_HIDDEN,
        canvas: Some("canvas".to_owned()),
        ..default()
    };
    let graphics = WgpuSettings {
        backends: Some(Backends::from_env().unwrap_or(USUAL_BACKENDS)),
        power_preference: PowerPreference::from_env().unwrap_or(USUAL_CARD),
        instance_flags: InstanceFlags::empty().with_env(),
        ..default()
    };
    BevyPlugins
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

/// Uses winit's own window, which only the main thread can reach.
pub(super) fn ask_winit<T>(window: Entity, ask: impl FnOnce(&WinitWindow) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window).map(|window| ask(window)))
}

fn set_icon(window: Single<Entity, With<PrimaryWindow>>, _main_thread: NonSendMarker) {
    let rgba = art::app_icon().rasterise(ICON_SIDE, ICON_SIDE).rgba;
    let icon = winit::window::Icon::from_rgba(rgba, ICON_SIDE, ICON_SIDE).ok();
    ask_winit(*window, |window| window.set_window_icon(icon));
}

fn reveal(mut window: Single<&mut Window, With<PrimaryWindow>>, frames: Res<FrameCount>) {
    if !window.visible && frames.0 >= HIDDEN_FRAMES {
        window.visible = true;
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
