//! The window draws only while something changes. Whatever moves asks for frames with
//! `RequestRedraw`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::time::TimeReceiver;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_tweening::TweenAnim;

use super::jobs::Workers;

/// Frames drawn after the last change, for layout to settle and the picture to reach the screen.
const SETTLING_FRAMES: u8 = 3;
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
pub(crate) fn stay_awake(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}

#[derive(Resource, Clone, Default)]
struct ShadersCompiling(Arc<AtomicBool>);

fn note_compiling(pipelines: Res<PipelineCache>, compiling: Res<ShadersCompiling>) {
    compiling.0.store(pipelines.waiting_pipelines().next().is_some(), Ordering::Relaxed);
}

/// In `Last`. [`Activity`] is up to date after it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DecideSleep;

#[derive(Resource, Default)]
pub(crate) struct Activity {
    frames_left: u8,
    /// Whether any job was unfinished during this frame, and so may not have been taken in.
    awaits_jobs: bool,
}

impl Activity {
    /// Whether this frame is the last until something happens.
    pub(super) fn is_last_frame(&self) -> bool {
        self.frames_left == 0
    }

    /// The same, with no work outstanding.
    pub fn is_at_rest(&self) -> bool {
        self.is_last_frame() && !self.awaits_jobs
    }
}

fn note_old_jobs(mut activity: ResMut<Activity>, workers: Res<Workers>) {
    activity.awaits_jobs = workers.are_busy();
}

fn note_new_jobs(mut activity: ResMut<Activity>, workers: Res<Workers>) {
    activity.awaits_jobs |= workers.are_busy();
}

fn is_anything_changing(
    tweens: Query<(), With<TweenAnim>>,
    changes: Query<(), Or<(Changed<ComputedNode>, Changed<ImageNode>, Changed<BackgroundColor>)>>,
    time: Res<Time<Virtual>>,
    compiling: Res<ShadersCompiling>,
) -> bool {
    !changes.is_empty()
        || (!tweens.is_empty() && !time.is_paused())
        || compiling.0.load(Ordering::Relaxed)
}

fn settle_then_sleep(
    In(is_changing): In<bool>,
    mut activity: ResMut<Activity>,
    mut redraw: ResMut<Messages<RequestRedraw>>,
    mut requests: Local<MessageCursor<RequestRedraw>>,
) {
    let just_woken = activity.frames_left == 0;
    let is_busy = is_changing || !requests.is_empty(&redraw);
    activity.frames_left =
        if is_busy || just_woken { SETTLING_FRAMES } else { activity.frames_left - 1 };
    if activity.frames_left > 0 {
        redraw.write(RequestRedraw);
    } else {
        // The event loop obeys any request still in the buffer, however old.
        redraw.clear();
    }
    requests.clear(&redraw);
}
