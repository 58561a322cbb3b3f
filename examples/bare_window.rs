//! The baseline for `cargo xtask bench-window`: one full-window sprite and one line of text.
//!
//! It sleeps once it has drawn. With the argument `moving` it draws for ever, and logs each frame.

use bevy::asset::RenderAssetUsages;
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

const SIZE: UVec2 = UVec2::new(1280, 800);
/// Enough for the shaders to compile.
const OPENING_FRAMES: u32 = 60;

fn main() -> AppExit {
    let is_moving = std::env::args().any(|argument| argument == "moving");
    let asleep = UpdateMode::reactive_low_power(std::time::Duration::from_secs(3600));
    let mode = if is_moving { UpdateMode::Continuous } else { asleep };
    let window = Window { resolution: SIZE.into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode })
        .add_systems(Startup, spawn_scene)
        .add_systems(Update, count_frame)
        .run()
}

fn spawn_scene(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let picture = Image::new_fill(
        Extent3d { width: SIZE.x, height: SIZE.y, depth_or_array_layers: 1 },
        TextureDimension::D2,
        &[40, 120, 80, 255],
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    commands.spawn((Camera2d, Msaa::Off));
    commands.spawn(Sprite::from_image(images.add(picture)));
    commands.spawn(Text::new("A bare window"));
}

fn count_frame(frames: Res<FrameCount>, mut redraw: ResMut<Messages<RequestRedraw>>) {
    trace!(target: "screen", "frame Moving");
    redraw.clear();
    if frames.0 < OPENING_FRAMES {
        redraw.write(RequestRedraw);
    }
}
