//! Whether the world is bustling or has dozed off. It dozes when nobody plays, so that the window
//! can stop drawing.

use std::time::Duration;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;
use bevy::window::WindowEvent;

use super::jobs::Workers;
use super::prefs::Prefs;
use crate::gui::state::Stage;

/// From the last input or move until everything begins to nod off.
const BEFORE_DOZING: Duration = Duration::from_secs(25);
/// How long that takes. The last frame and the last note then come within thirty seconds.
pub(crate) const NODDING_OFF: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Attention>()
        .insert_resource(Wakefulness::Starting)
        .insert_resource(Life::Still)
        .add_observer(stir::<Stir>)
        .add_observer(stir::<Activate>)
        .add_systems(First, |mut it: ResMut<Attention>| it.is_stirred = false)
        .add_systems(Update, (note_input, count_down, derive_life).chain().in_set(Stage::Receive));
}

/// Something has happened that is worth staying awake for.
#[derive(Event)]
pub(crate) struct Stir;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wakefulness {
    /// The first picture is not whole yet, and nothing may slow it down.
    Starting,
    Awake,
    Drowsy,
    Asleep,
}

/// What idle things are doing.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Life {
    /// Awake, but without moving.
    Still,
    Bustling,
    NoddingOff,
    Asleep,
}

#[derive(Resource, Default)]
pub(crate) struct Attention {
    /// Minimised, or covered.
    pub is_hidden: bool,
    pub(super) has_first_picture: bool,
    /// In this frame.
    pub(super) is_stirred: bool,
    last_stirred: Duration,
    /// When the alarm that was last set will ring.
    alarm_at: Duration,
}

pub(super) fn stir<E: Event>(_: On<E>, mut attention: ResMut<Attention>, time: Res<Time<Real>>) {
    (attention.is_stirred, attention.last_stirred) = (true, time.elapsed());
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
        commands.trigger(Stir);
    }
}

fn count_down(
    mut attention: ResMut<Attention>,
    mut wakefulness: ResMut<Wakefulness>,
    time: Res<Time<Real>>,
    workers: Res<Workers>,
) {
    let (now, dozes) = (time.elapsed(), attention.last_stirred + BEFORE_DOZING);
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

fn derive_life(wakefulness: Res<Wakefulness>, prefs: Res<Prefs>, mut life: ResMut<Life>) {
    life.set_if_neq(match *wakefulness {
        _ if prefs.reduced_motion => Life::Still,
        Wakefulness::Starting => Life::Still,
        Wakefulness::Awake => Life::Bustling,
        Wakefulness::Drowsy => Life::NoddingOff,
        Wakefulness::Asleep => Life::Asleep,
    });
}
