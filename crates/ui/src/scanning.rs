//! Playing by switch: the focus goes round the choices, by itself or at each press of the first of
//! two switches, and a press takes the lit one.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::button_look::ButtonKind;
use super::focus::{DefaultFocus, Reachable};
use super::presses::Guarded;
use crate::Stage;
use crate::engine::{Intent, Prefs, Workers};

/// The first choice, and one that has just been taken, is lit this many times as long as the rest.
const FIRST_DWELL: u32 = 2;
/// After this long with no press and no new choices the light goes out, so that the window can
/// sleep. The next press only lights it again.
const BEFORE_REST: Duration = Duration::from_secs(300);

pub(crate) fn plugin(app: &mut App) {
    let is_in_use = |prefs: Res<Prefs>| prefs.switches > 0;
    app.init_resource::<Scan>().add_observer(follow_switch).add_systems(
        Update,
        (begin.run_if(resource_changed::<Prefs>), scan)
            .chain()
            .after(Stage::Bind)
            .run_if(is_in_use),
    );
}

/// On a default control: while true there is nothing to choose, and the light waits on it.
#[derive(Component, PartialEq)]
pub struct HoldsScan(pub bool);

/// A way out, which is lit after the choices themselves.
#[derive(Component)]
pub struct ScannedLast;

/// The light would have moved on, but is held. Whatever holds it may offer its next choice.
#[derive(Event)]
pub struct SteppedInPlace;

#[derive(Resource, Default)]
struct Scan {
    /// The control that the round begins with. The round begins again when that changes.
    first: Option<Entity>,
    /// When the light moves on, in real time.
    due: Duration,
    /// When the latest round began, or a switch was pressed.
    since: Duration,
}

#[derive(SystemParam)]
struct Scanner<'w, 's> {
    commands: Commands<'w, 's>,
    scan: ResMut<'w, Scan>,
    focus: ResMut<'w, InputFocus>,
    reachable: Reachable<'w, 's>,
    controls: Query<'w, 's, ScannedControl>,
    prefs: Res<'w, Prefs>,
    time: Res<'w, Time<Real>>,
    workers: Res<'w, Workers>,
}

#[derive(bevy::ecs::query::QueryData)]
struct ScannedControl {
    entity: Entity,
    kind: Option<&'static ButtonKind>,
    default: Option<&'static DefaultFocus>,
    holds: Option<&'static HoldsScan>,
    is_last: Has<ScannedLast>,
    is_guarded: Has<Guarded>,
}

impl Scanner<'_, '_> {
    /// The controls that do something just now, the default first.
    fn round(&self) -> Vec<Entity> {
        let stops = self.controls.iter_many(self.reachable.stops().map(|it| it.entity));
        let mut stops = Vec::from_iter(stops);
        if let Some(holder) = stops.iter().find(|it| it.holds == Some(&HoldsScan(true))) {
            return vec![holder.entity];
        }
        stops.retain(|it| it.kind != Some(&ButtonKind::Resting));
        stops.sort_by_key(|it| (it.default != Some(&DefaultFocus(true)), it.is_last));
        // A dialog may open by itself, and a press that was meant for the game must agree to nothing.
        if stops.first().is_some_and(|it| it.is_guarded && it.default.is_none()) {
            stops.rotate_right(1);
        }
        stops.iter().map(|it| it.entity).collect()
    }

    fn light(&mut self, control: Option<Entity>, dwells: u32) {
        let dwell = dwells * Duration::from_secs(self.prefs.switch_seconds.into());
        self.scan.due = self.time.elapsed() + dwell;
        self.workers.alarm.ring_after(dwell);
        self.commands.write_message(RequestRedraw);
        control.into_iter().for_each(|it| self.focus.set(it, FocusCause::Navigated));
    }

    fn begin_at(&mut self, control: Option<Entity>) {
        self.scan.since = self.time.elapsed();
        self.light(control, FIRST_DWELL);
    }

    fn step(&mut self) {
        let round = self.round();
        if round.len() == 1 {
            self.commands.trigger(SteppedInPlace);
        }
        let next = round.iter().skip_while(|&&it| Some(it) != self.focus.get()).nth(1);
        self.light(next.or(round.first()).copied(), 1);
    }

    fn is_resting(&self) -> bool {
        self.prefs.switches == 1 && self.time.elapsed() > self.scan.since + BEFORE_REST
    }
}

fn begin(mut scanner: Scanner) {
    scanner.begin_at(None);
}

fn scan(mut scanner: Scanner, mut visible: ResMut<InputFocusVisible>) {
    let round = scanner.round();
    // A lone choice is no round, so whatever comes after it begins one.
    let first = round.first().copied().filter(|_| round.len() > 1);
    let is_lost = !round.iter().any(|&it| Some(it) == scanner.focus.get()) && !round.is_empty();
    let is_due = scanner.prefs.switches == 1 && scanner.time.elapsed() >= scanner.scan.due;
    if std::mem::replace(&mut scanner.scan.first, first) != first || (is_lost && visible.0) {
        scanner.begin_at(round.first().copied());
    } else if is_due && !scanner.is_resting() {
        scanner.step();
    }
    visible.0 = !scanner.is_resting();
}

fn follow_switch(intent: On<Intent>, mut scanner: Scanner) {
    match *intent {
        Intent::Switch { .. } if scanner.is_resting() => scanner.begin_at(scanner.scan.first),
        Intent::Switch { is_second: false } if scanner.prefs.switches > 1 => scanner.step(),
        Intent::Switch { .. } => {
            scanner.begin_at(None);
            scanner.commands.trigger(Intent::Confirm);
        }
        _ => {}
    }
}
