//! Whether a press was meant, or is one more in a run of them: a child hammering a button, or the
//! second half of a double click.

use std::time::Duration;

use bevy::input_focus::InputFocus;
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;
use bevy::ui::Pressed;
use bevy::ui_widgets::Activate;

use crate::Stage;
use crate::binding::{Bound, bind};
use crate::button_look::ButtonKind;
use crate::control::Control;
use crate::engine::{InputQueue, ReadDevices, stay_awake};

/// How long without a press there must be before a press counts as a move.
const BEFORE_A_MOVE: Duration = Duration::from_millis(400);
/// Once a move has been awaited for this long, any press makes it. A hand that trembles never
/// pauses, and a child who hammers has had time to see whose turn it is.
const LONGEST_WAIT_FOR_A_PAUSE: Duration = Duration::from_secs(3);
/// The slowest double click, by the usual setting of every system.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// The pause needed before a press that ends something. Shorter than it takes to read a question,
/// and longer than a small child waits between taps.
const BEFORE_AN_ENDING: Duration = Duration::from_secs(1);
/// A press this soon after another is somebody still pressing Roll dice.
const STEADY_TAPPING: Duration = Duration::from_secs(2);
/// How far a finger may stray between two taps that were meant for one place.
const SAME_PLACE: f32 = 24.0;

pub(crate) fn plugin(app: &mut App) {
    // Only a frame without a press shows that there was none, so frames go on for that long.
    let is_unsure = |presses: Res<Presses>, guarded: Query<(), With<Guarded>>| {
        presses.pause < DOUBLE_CLICK || (presses.was_touched_lately && !guarded.is_empty())
    };
    let measure_pause = measure_pause
        .before(bevy::input::InputSystems)
        .before(bevy::picking::PickingSystems::Hover);
    app.init_resource::<Presses>()
        .add_observer(|_: On<Activate>, mut presses: ResMut<Presses>| {
            (presses.has_new_press, presses.has_new_touch) = (true, true);
        })
        .add_systems(PreUpdate, (measure_pause, drop_strays.in_set(ReadDevices)))
        .add_systems(Update, note_touches.in_set(Stage::Show))
        .add_systems(PostUpdate, stay_awake.run_if(is_unsure));
}

/// What a press would do, and so how long a pause must come before it.
#[derive(Clone, Copy)]
pub enum PressKind {
    /// A roll, a choice or an answer.
    Move,
    /// Ends something, on a [`Guarded`] button. Needs a second with no press or touch anywhere.
    Ending,
    /// An ending that would cut a celebration short, and needs a longer pause.
    Celebration,
    /// Plays for somebody else, on a button that has taken the place of Roll dice.
    Substitution,
}

/// A button that ends something. Going down on it does not break the pause that it needs.
#[derive(Component)]
pub struct Guarded;

/// The latest presses of controls, and touches of anything.
#[derive(Resource, Default)]
pub struct Presses {
    has_new_press: bool,
    /// The latest that this frame's press, and the last one, can have been made.
    now: Duration,
    last_press: Option<Duration>,
    /// The least time that there can have been between them. A slow frame never makes it longer.
    pause: Duration,
    move_awaited_since: Option<Duration>,
    has_new_touch: bool,
    last_touch: Option<Duration>,
    /// Whether `last_touch` is too recent for a press that ends something.
    was_touched_lately: bool,
    /// The control and the place of the last click that counted.
    last_click: Option<(Entity, Vec2)>,
    stray: Option<PointerId>,
}

impl Presses {
    /// Whether a press in this frame was meant.
    pub fn is_meant(&self, kind: PressKind) -> bool {
        let has_rested = |time| {
            self.pause >= BEFORE_A_MOVE && self.last_press.is_none_or(|it| it + time <= self.now)
        };
        match kind {
            PressKind::Move => {
                let is_overdue = |since| since + LONGEST_WAIT_FOR_A_PAUSE <= self.now;
                self.pause >= BEFORE_A_MOVE || self.move_awaited_since.is_some_and(is_overdue)
            }
            PressKind::Ending => !self.was_touched_lately,
            PressKind::Celebration => has_rested(STEADY_TAPPING) && !self.was_touched_lately,
            PressKind::Substitution => has_rested(BEFORE_AN_ENDING),
        }
    }

    /// Notes that the game has just begun to wait for a move, or has stopped.
    pub fn await_a_move(&mut self, is_awaited: bool) {
        self.move_awaited_since = is_awaited.then_some(self.now);
    }

    /// Whether this pointer's latest press was the second half of a double click on something else.
    pub fn is_stray(&self, pointer: PointerId) -> bool {
        self.stray == Some(pointer)
    }
}

/// The look of a [`Guarded`] button: `Resting` until a press would count.
pub fn guarded_look() -> Bound<ButtonKind> {
    bind(|presses: &Presses| ButtonKind::Plain.resting_unless(!presses.was_touched_lately))
}

fn measure_pause(mut presses: ResMut<Presses>, input: Res<InputQueue>) {
    if std::mem::take(&mut presses.has_new_press) {
        presses.last_press = Some(presses.now);
    }
    let happened = input.happened();
    presses.now = happened.end;
    presses.pause =
        presses.last_press.map_or(Duration::MAX, |it| happened.start.saturating_sub(it));
}

fn note_touches(
    mut pointers: MessageReader<Pointer<Press>>,
    guarded: Query<(), With<Guarded>>,
    mut presses: ResMut<Presses>,
    time: Res<Time<Real>>,
) {
    let touches = pointers.read().filter(|press| !guarded.contains(press.entity)).count();
    if std::mem::take(&mut presses.has_new_touch) || touches > 0 {
        presses.last_touch = Some(time.elapsed());
    }
    presses.was_touched_lately =
        presses.last_touch.is_some_and(|it| time.elapsed() < it + BEFORE_AN_ENDING);
}

/// Keeps the second half of a double click from pressing whatever the first half put beneath it.
fn drop_strays(
    mut commands: Commands,
    mut pointers: MessageReader<Pointer<Press>>,
    mut presses: ResMut<Presses>,
    mut focus: ResMut<InputFocus>,
    controls: Query<(), With<Control>>,
) {
    for press in pointers.read().filter(|press| controls.contains(press.entity)) {
        let place = press.pointer_location.position;
        let is_stray = presses.pause < DOUBLE_CLICK
            && presses.last_click.is_some_and(|(control, first_place)| {
                control != press.entity && first_place.distance(place) < SAME_PLACE
            });
        presses.stray = is_stray.then_some(press.pointer_id);
        if is_stray {
            // A button acts on release, and only if it is still down.
            commands.entity(press.entity).try_remove::<Pressed>();
            // A text field has taken the focus already.
            if focus.get() == Some(press.entity) {
                focus.clear();
            }
            presses.has_new_press = true;
        } else {
            presses.last_click = Some((press.entity, place));
        }
    }
}
