//! Finding the squares of a move: by tap, by dragging, or with the big button and arrows or a
//! switch.

use bevy::input_focus::InputFocus;
use bevy::ui_widgets::observe;
use session::Action;
use ui::engine::{Intent, Say};

use crate::board::{CellFinder, cell_beside};
use crate::playback::{Attempt, Counting, Shown};
use crate::prelude::*;

/// In logical pixels. A press that wanders further is no tap, and a drag is looked at this often.
const STRIDE: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Swipe>()
        .add_observer(steer.run_if(in_state(GameState::Playing)))
        .add_observer(offer_next_square)
        .add_systems(
            Update,
            catch_up.in_set(Stage::Show).run_if(resource_exists_and_changed::<Shown>),
        );
}

/// The press that is on the board.
#[derive(Resource, Default)]
struct Swipe {
    /// Where the pointer was when it was last checked.
    at: Vec2,
    /// True until the press moves or finds a square.
    is_a_tap: bool,
}

/// The observers that let a player tap or drag over squares, for the board's node.
pub(super) fn squares_to_count() -> impl Bundle {
    (observe(press), observe(drag), observe(tap))
}

/// Hops on the press, not the release, so that the same press can be dragged on.
fn press(
    press: On<Pointer<Press>>,
    mut swipe: ResMut<Swipe>,
    cells: CellFinder,
    mut shown: If<ResMut<Shown>>,
) {
    let at = press.pointer_location.position;
    let is_a_tap = shown.counting.is_some() && !hop_onto(cells.under(at), &mut shown);
    *swipe = Swipe { at, is_a_tap };
}

/// Hops onto each wanted square that a drag crosses. Crossing others is no mistake.
fn drag(
    drag: On<Pointer<Drag>>,
    mut swipe: ResMut<Swipe>,
    cells: CellFinder,
    mut shown: If<ResMut<Shown>>,
) {
    let finger = drag.pointer_location.position;
    while swipe.at.distance(finger) >= STRIDE {
        *swipe = Swipe { at: swipe.at.move_towards(finger, STRIDE), is_a_tap: false };
        hop_onto(cells.under(swipe.at), &mut shown);
    }
}

fn hop_onto(cell: Option<Cell>, shown: &mut ResMut<Shown>) -> bool {
    let next = shown.counting.as_ref().filter(|it| it.hops).and_then(Counting::wanted);
    let Some(next) = next.filter(|_| next == cell) else { return false };
    shown.counting.as_mut().map(|counting| counting.attempt(next)).is_some()
}

fn tap(click: On<Pointer<Click>>, mut commands: Commands, swipe: Res<Swipe>, cells: CellFinder) {
    if let Some(cell) = cells.under(click.pointer_location.position).filter(|_| swipe.is_a_tap) {
        commands.run_system_cached_with(attempt, Some(cell));
    }
}

/// The square that the big button tries: the next hop, or the cursor's. `None` asks for help.
pub(super) fn button_square(counting: &Counting) -> Option<Cell> {
    if counting.hops { counting.wanted() } else { counting.cursor }
}

/// Tries a square as the player's answer. `None` asks for help.
pub(super) fn attempt(
    In(cell): In<Option<Cell>>,
    mut commands: Commands,
    mut shown: ResMut<Shown>,
) {
    let Some(counting) = shown.counting.as_mut().filter(|it| it.wanted().is_some()) else { return };
    match cell.map(|cell| counting.attempt(cell)) {
        Some(Attempt::Found) if !counting.hops => return commands.trigger(Play(Sound::Sticker)),
        Some(Attempt::Found | Attempt::Idle) => return,
        Some(Attempt::Slipped) => {}
        None => counting.ask_for_help(),
    }
    commands.trigger(Play(Sound::Turn));
    commands.trigger(Say(counting.prompt()));
    commands.trigger(Announce(counting.prompt()));
}

fn steer(
    intent: On<Intent>,
    mut commands: Commands,
    mut shown: ResMut<Shown>,
    focus: Res<InputFocus>,
    own_arrows: Query<&TakesArrows>,
) {
    let is_steering = own_arrows.iter_many(focus.get()).any(|it| it.0);
    let (Intent::Step(direction), true) = (*intent, is_steering) else { return };
    let Shown { counting: Some(counting), game, .. } = &mut *shown else { return };
    let here = counting.cursor.unwrap_or(counting.here());
    let cell = cell_beside(game.board(), here, direction).unwrap_or(here);
    counting.cursor = Some(cell);
    commands.trigger(Announce(cell.into()));
}

/// For a switch: moves the cursor over the squares that a roll can reach, and then to Help me.
fn offer_next_square(_: On<SteppedInPlace>, mut shown: If<ResMut<Shown>>) {
    if shown.counting.as_ref().is_some_and(|it| !it.hops)
        && let Shown { counting: Some(counting), game, .. } = &mut **shown
    {
        let ahead =
            (counting.here() + 1..=game.board().cells()).take(game.rules().die.faces().len());
        // A bounce may end behind the counter.
        let squares = ahead.chain(counting.wanted());
        counting.cursor = squares.filter(|&it| Some(it) > counting.cursor).min();
    }
}

/// Asks for each step that has been found. The session takes one whenever the last has been shown.
fn catch_up(mut commands: Commands, shown: Res<Shown>) {
    let taken = shown.game.underway().map_or(usize::MAX, |it| it.steps);
    if shown.counting.as_ref().is_some_and(|counting| counting.found > taken) {
        commands.trigger(shown.request(Action::Step));
    }
}
