//! The window draws only while something changes. Whatever moves asks for frames with
//! `RequestRedraw`. Ambient tweens get frames too, but the window counts as settled meanwhile.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::ecs::message::MessageCursor;
use bevy::material::descriptor::PipelineDescriptor;
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::time::TimeReceiver;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_tweening::TweenAnim;

use super::animation::Ambient;
use super::idle::Attention;
use super::jobs::Workers;

/// Frames drawn after the last change, for layout to settle and the picture to reach the screen.
const SETTLING_FRAMES: u8 = 3;
/// The longest wait for a first rest. A window that opens on a game between computers has none.
const LONGEST_START: Duration = Duration::from_secs(2);
const LONGEST_SLEEP: Duration = Duration::from_secs(3600);

pub(super) fn plugin(app: &mut App) {
    let mode = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    let compiling = ShadersCompiling::default();
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode })
        .insert_resource(compiling.clone())
        .init_resource::<Activity>()
        .add_systems(First, note_old_jobs)
        .add_systems(
            Last,
            (note_new_jobs, is_anything_changing.pipe(settle_then_sleep)).in_set(DecideSleep),
        );
    // The renderer's clock would report a sleep frames late, in the middle of the next animation.
    app.world_mut().remove_resource::<TimeReceiver>();
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .insert_resource(compiling)
            .add_systems(Render, note_compiling.in_set(RenderSystems::Cleanup));
    }
}

/// Asks for another frame.
pub fn stay_awake(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}

#[derive(Resource, Clone, Default)]
pub struct ShadersCompiling(Arc<AtomicBool>);

impl ShadersCompiling {
    pub fn are_any(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Records whether any render pipeline is still compiling. Compute pipelines are ignored: the game
/// has none, and on WebGL one of Bevy's own waits for ever.
fn note_compiling(cache: Res<PipelineCache>, compiling: Res<ShadersCompiling>) {
    let draws = |id| {
        let pipeline = cache.pipelines().nth(id).map(|it| &it.descriptor);
        matches!(pipeline, Some(PipelineDescriptor::RenderPipelineDescriptor(_)))
    };
    compiling.0.store(cache.waiting_pipelines().any(draws), Ordering::Relaxed);
}

/// The systems in `Last` that decide whether to draw again. [`Activity`] is up to date after them.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DecideSleep;

#[derive(Resource, Default)]
pub struct Activity {
    frames_left: u8,
    /// Whether any job was unfinished during this frame, and so may not have been taken in.
    awaits_jobs: bool,
    /// Whether ambient tweens have asked for the next frame.
    has_ambient_tweens: bool,
    was_at_rest: bool,
}

impl Activity {
    /// Whether this frame is the last until something happens.
    pub fn is_last_frame(&self) -> bool {
        self.frames_left == 0 && !self.has_ambient_tweens
    }

    /// Whether nothing but the scenery is changing, and no work is outstanding.
    pub fn is_at_rest(&self) -> bool {
        self.frames_left == 0 && !self.awaits_jobs
    }

    #[cfg(target_family = "wasm")]
    pub fn awaits_jobs(&self) -> bool {
        self.awaits_jobs
    }

    pub fn has_just_settled(&self) -> bool {
        self.is_at_rest() && !self.was_at_rest
    }
}

fn note_old_jobs(mut activity: ResMut<Activity>, workers: Res<Workers>) {
    activity.was_at_rest = activity.is_at_rest();
    activity.awaits_jobs = workers.are_busy();
}

fn note_new_jobs(mut activity: ResMut<Activity>, workers: Res<Workers>) {
    activity.awaits_jobs |= workers.are_busy();
}

fn is_anything_changing(
    tweens: Query<(), (With<TweenAnim>, Without<Ambient>)>,
    changes: Query<
        (),
        (
            Or<(Changed<ComputedNode>, Changed<ImageNode>, Changed<BackgroundColor>)>,
            Without<Ambient>,
        ),
    >,
    time: Res<Time<Virtual>>,
    compiling: Res<ShadersCompiling>,
) -> bool {
    !changes.is_empty() || (!tweens.is_empty() && !time.is_paused()) || compiling.are_any()
}

fn settle_then_sleep(
    In(is_changing): In<bool>,
    mut activity: ResMut<Activity>,
    mut redraw: ResMut<Messages<RequestRedraw>>,
    mut requests: Local<MessageCursor<RequestRedraw>>,
    mut attention: ResMut<Attention>,
    ambient: Query<(), (With<TweenAnim>, With<Ambient>)>,
    time: Res<Time<Real>>,
) {
    // While frames come anyway, input and jobs stand for what would have woken the window.
    let is_woken = match activity.has_ambient_tweens {
        true => attention.is_active || activity.awaits_jobs,
        false => activity.frames_left == 0,
    };
    let is_busy = is_woken || is_changing || !requests.is_empty(&redraw);
    activity.frames_left =
        if is_busy { SETTLING_FRAMES } else { activity.frames_left.saturating_sub(1) };
    let has_started = activity.is_at_rest() || time.elapsed() > LONGEST_START;
    let comes_alive = has_started && !attention.has_first_picture;
    attention.has_first_picture |= comes_alive;
    activity.has_ambient_tweens = comes_alive || !ambient.is_empty();
    if !activity.is_last_frame() {
        redraw.write(RequestRedraw);
    } else {
        // The event loop obeys any request still in the buffer, however old.
        redraw.clear();
    }
    requests.clear(&redraw);
}
