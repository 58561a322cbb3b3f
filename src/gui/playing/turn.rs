//! The phases of a turn, from a request to roll to the next player.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Adviser, Shown, TurnOrder};
use crate::art::Mood;
use crate::events;
use crate::gui::board_map::BoardMap;
use crate::gui::jobs::Workers;
use crate::gui::menus::Menu;
use crate::gui::pacing::{self, Pace};
use crate::gui::sleep::stay_awake;
use crate::gui::sound::Play;
use crate::gui::widgets::Tone;
use crate::gui::{GameState, Stage};
use crate::narration::{self, window as words};
use crate::rules::{Face, Game, Rolled};
use crate::sounds::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Turn>()
        .init_resource::<Countdown>()
        .configure_sets(
            Update,
            Advance.in_set(Stage::Play).run_if(in_state(Menu::Closed)).run_if(is_under_way),
        )
        .add_systems(OnEnter(GameState::Playing), begin_game)
        .add_systems(OnEnter(Turn::Waiting), begin_turn)
        .add_systems(OnEnter(Turn::Rolling), show_throw)
        .add_systems(OnEnter(Turn::Choosing), open_choice)
        .add_systems(
            Update,
            (count_down, stay_awake)
                .before(Advance)
                .in_set(Stage::Play)
                .run_if(in_state(Menu::Closed))
                .run_if(is_under_way),
        )
        .add_systems(
            Update,
            (
                end_alert.run_if(in_state(Turn::Starting)).run_if(resource_exists::<BoardMap>),
                (|mut turns: Turns| turns.roll()).run_if(in_state(Turn::Waiting)),
                land_dice.run_if(in_state(Turn::Rolling)),
                choose_for_computer.run_if(in_state(Turn::Choosing)),
            )
                .in_set(Advance)
                .run_if(|countdown: Res<Countdown>| countdown.0.is_zero()),
        );
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(GameState = GameState::Playing)]
pub(in crate::gui) enum Turn {
    #[default]
    Starting,
    Waiting,
    Rolling,
    Choosing,
    Moving,
}

/// Runs while the game goes on by itself, after the countdown has ticked.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Advance;

/// What is left of the current pause or animation.
#[derive(Resource, Default)]
pub(super) struct Countdown(pub Duration);

/// Makes rolls and choices. One that comes at the wrong moment is dropped, never queued.
#[derive(SystemParam)]
pub(super) struct Turns<'w> {
    pub order: ResMut<'w, TurnOrder>,
    phase: Res<'w, State<Turn>>,
    next_phase: ResMut<'w, NextState<Turn>>,
}

impl Turns<'_> {
    fn is_in(&self, phase: Turn) -> bool {
        *self.phase == phase && matches!(*self.next_phase, NextState::Unchanged)
    }

    pub fn roll(&mut self) {
        if self.is_in(Turn::Waiting)
            && let Ok(rolled) = self.order.session.roll()
        {
            if let Rolled::Moved(made) = rolled {
                self.order.unshown = Some(made);
            }
            self.next_phase.set(Turn::Rolling);
        }
    }

    pub fn choose(&mut self, face: Face) {
        if self.is_in(Turn::Choosing)
            && let Ok(made) = self.order.session.choose(face)
        {
            self.order.unshown = Some(made);
            self.next_phase.set(Turn::Moving);
        }
    }
}

/// False while the game waits for a person.
fn is_under_way(phase: Option<Res<State<Turn>>>, turns: Option<Res<TurnOrder>>) -> bool {
    phase.zip(turns).is_some_and(|(phase, turns)| match phase.get() {
        Turn::Waiting => !turns.is_persons_roll(),
        Turn::Choosing => !turns.is_persons_roll() || is_double(turns.game()).is_some(),
        _ => true,
    })
}

/// Two equal dice leave nothing to choose.
fn is_double(game: &Game) -> Option<Face> {
    game.choice().and_then(|[first, second]| (first == second).then_some(first))
}

fn count_down(mut countdown: ResMut<Countdown>, time: Res<Time>) {
    countdown.0 = countdown.0.saturating_sub(time.delta());
}

fn begin_game(turns: Res<TurnOrder>, mut countdown: ResMut<Countdown>, pace: Pace) {
    turns.print(events::start);
    countdown.0 = pace.glimpse_or(pacing::STARTING_ALERT);
}

fn end_alert(turns: Res<TurnOrder>, mut next: ResMut<NextState<Turn>>) {
    next.set(if turns.game().choice().is_some() { Turn::Choosing } else { Turn::Waiting });
}

fn begin_turn(
    mut commands: Commands,
    (turns, mut shown): (Res<TurnOrder>, ResMut<Shown>),
    mut countdown: ResMut<Countdown>,
    pace: Pace,
) {
    shown.player = turns.game().next();
    let anybody_plays = !turns.auto && turns.game().seats().iter().any(|seat| !seat.is_computer());
    let pause = if anybody_plays { Pace::glimpse_or } else { Pace::of };
    countdown.0 = pause(&pace, pacing::COMPUTER_PAUSE);
    if turns.is_persons_roll() {
        commands.trigger(Play(Sound::Turn));
    }
}

fn show_throw(
    mut commands: Commands,
    (turns, mut shown): (Res<TurnOrder>, ResMut<Shown>),
    mut countdown: ResMut<Countdown>,
    pace: Pace,
) {
    let one_die = turns.unshown.as_ref().map(|made| [made.roll; 2]);
    shown.dice = turns.game().choice().or(one_die).unwrap_or(shown.dice);
    shown.spurned_die = None;
    shown.moods.fill(Mood::Calm);
    shown.report = vec![(words::rolling(&turns.name(shown.player)), Tone::InkSoft)];
    countdown.0 = pace.of(pacing::TUMBLE);
    if turns.is_persons_roll() || !countdown.0.is_zero() {
        commands.trigger(Play(Sound::Roll));
    }
}

fn land_dice(turns: Res<TurnOrder>, mut next: ResMut<NextState<Turn>>) {
    next.set(if turns.unshown.is_some() { Turn::Moving } else { Turn::Choosing });
}

fn open_choice(
    (turns, mut shown): (Res<TurnOrder>, ResMut<Shown>),
    (mut adviser, workers): (ResMut<Adviser>, Res<Workers>),
    mut countdown: ResMut<Countdown>,
    pace: Pace,
) {
    shown.report = vec![(narration::rolled_two(&turns.name(shown.player), shown.dice), Tone::Ink)];
    countdown.0 = pace.of(pacing::COMPUTER_CHOICE);
    adviser.choice = (!turns.is_persons_roll())
        .then(|| adviser.ask(&workers, turns.game(), |oracle, game| oracle.choose(game)));
}

fn choose_for_computer(mut turns: Turns, adviser: Res<Adviser>) {
    if let Some(face) = is_double(turns.order.game()).or_else(|| adviser.choice.as_ref()?.take()) {
        turns.choose(face);
    }
}
