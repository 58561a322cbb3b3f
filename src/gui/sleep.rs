//! The window draws only while something changes. Whatever moves asks for frames with
//! `RequestRedraw`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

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
        .init_resource::<Drowsiness>()
        .add_systems(Last, settle_then_sleep);
    // The renderer's clock would report a sleep frames late, in the middle of the next animation.
    app.world_mut().remove_resource::<TimeReceiver>();
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .insert_resource(compiling)
            .add_systems(Render, note_compiling.in_set(RenderSystems::Cleanup));
    }
}

/// Asks for another frame.
pub(super) fn stay_awake(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}

#[derive(Resource, Clone, Default)]
pub(super) struct ShadersCompiling(Arc<AtomicBool>);

fn note_compiling(pipelines: Res<PipelineCache>, compiling: Res<ShadersCompiling>) {
    compiling.0.store(pipelines.waiting_pipelines().next().is_some(), Ordering::Relaxed);
}

#[derive(Resource, Default)]
pub(super) struct Drowsiness {
    frames_left: u8,
}

impl Drowsiness {
    /// Whether this frame is the last until something happens, with no work outstanding.
    pub fn is_at_rest(&self, workers: &Workers) -> bool {
        self.frames_left == 0 && !workers.are_busy()
    }
}

pub(super) fn settle_then_sleep(
    mut drowsiness: ResMut<Drowsiness>,
    mut redraw: ResMut<Messages<RequestRedraw>>,
    mut requests: Local<bevy::ecs::message::MessageCursor<RequestRedraw>>,
    tweens: Query<(), With<TweenAnim>>,
    changes: Query<(), Or<(Changed<ComputedNode>, Changed<ImageNode>, Changed<BackgroundColor>)>>,
    (time, compiling): (Res<Time<Virtual>>, Res<ShadersCompiling>),
) {
    let just_woken = drowsiness.frames_left == 0;
    let busy = !requests.is_empty(&redraw)
        || !changes.is_empty()
        || (!tweens.is_empty() && !time.is_paused())
        || compiling.0.load(Ordering::Relaxed);
    drowsiness.frames_left =
        if busy || just_woken { SETTLING_FRAMES } else { drowsiness.frames_left - 1 };
    if drowsiness.frames_left > 0 {
        redraw.write(RequestRedraw);
    } else {
        // The event loop obeys any request still in the buffer, however old.
        redraw.clear();
    }
    requests.clear(&redraw);
}
