//! Tracks whether anybody is playing. When nobody is, the characters and scenery fall asleep, so
//! that the window can stop drawing.

use std::time::Duration;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;
use bevy::window::WindowEvent;

use super::jobs::Workers;
use super::prefs::Prefs;
use crate::Stage;

/// From the last input or move until everything begins to nod off.
const BEFORE_DOZING: Duration = Duration::from_secs(25);
/// How long nodding off takes. The last frame and the last sound then come within thirty seconds.
pub const NODDING_OFF: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Attention>()
        .insert_resource(Wakefulness::Starting)
        .insert_resource(IdleAnimation::Still)
        .add_observer(note_activity::<UserActivity>)
        .add_observer(note_activity::<Activate>)
        .add_systems(First, |mut it: ResMut<Attention>| it.is_active = false)
        .add_systems(
            Update,
            (note_input, count_down, derive_idle_animation).chain().in_set(Stage::Receive),
        );
}

/// Input, or a move of the game. It restarts the countdown to sleep.
#[derive(Event)]
pub struct UserActivity;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wakefulness {
    /// The first picture is not complete yet, and no animation may slow it down.
    Starting,
    Awake,
    Drowsy,
    Asleep,
}

/// What the scenery and the characters do while nothing is happening.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum IdleAnimation {
    /// Awake, but without moving.
    Still,
    Running,
    NoddingOff,
    Asleep,
}

#[derive(Resource, Default)]
pub struct Attention {
    /// Whether the window is minimised or covered.
    pub is_hidden: bool,
    pub(super) has_first_picture: bool,
    /// Whether there was user activity in this frame.
    pub(super) is_active: bool,
    last_active: Duration,
    /// When the alarm that was last set will ring.
    alarm_at: Duration,
}

pub(super) fn note_activity<E: Event>(
    _: On<E>,
    mut attention: ResMut<Attention>,
    time: Res<Time<Real>>,
) {
    (attention.is_active, attention.last_active) = (true, time.elapsed());
}

fn note_input(
    mut commands: Commands,
    mut events: MessageReader<WindowEvent>,
    mut attention: ResMut<Attention>,
) {
    for event in events.read() {
        match event {
            WindowEvent::WindowOccluded(change) => attention.is_hidden = change.occluded,
            WindowEvent::WindowFocused(change) if change.focused => attention.is_hidden = false,
            // These come from work in other windows too.
            WindowEvent::MouseMotion(_)
            | WindowEvent::WindowFocused(_)
            | WindowEvent::KeyboardFocusLost(_)
            | WindowEvent::RequestRedraw(_)
            | WindowEvent::AppLifecycle(_) => continue,
            _ => {}
        }
        commands.trigger(UserActivity);
    }
}

fn count_down(
    mut attention: ResMut<Attention>,
    mut wakefulness: ResMut<Wakefulness>,
    time: Res<Time<Real>>,
    workers: Res<Workers>,
) {
    let (now, dozes) = (time.elapsed(), attention.last_active + BEFORE_DOZING);
    let (wanted, until) = match () {
        () if !attention.has_first_picture => (Wakefulness::Starting, None),
        () if attention.is_hidden || now >= dozes + NODDING_OFF => (Wakefulness::Asleep, None),
        () if now >= dozes => (Wakefulness::Drowsy, Some(dozes + NODDING_OFF)),
        () => (Wakefulness::Awake, Some(dozes)),
    };
    wakefulness.set_if_neq(wanted);
    // With reduced motion no frames are drawn meanwhile, yet the music must fade.
    if let Some(until) = until.filter(|_| attention.alarm_at <= now) {
        attention.alarm_at = until;
        workers.alarm.ring_after(until - now);
    }
}

fn derive_idle_animation(
    wakefulness: Res<Wakefulness>,
    prefs: Res<Prefs>,
    mut idle: ResMut<IdleAnimation>,
) {
    idle.set_if_neq(match *wakefulness {
        _ if prefs.reduced_motion => IdleAnimation::Still,
        Wakefulness::Starting => IdleAnimation::Still,
        Wakefulness::Awake => IdleAnimation::Running,
        Wakefulness::Drowsy => IdleAnimation::NoddingOff,
        Wakefulness::Asleep => IdleAnimation::Asleep,
    });
}
