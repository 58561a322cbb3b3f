//! Dialogs. One is open at a time, over any state, and the game is paused beneath it.

mod boards;
mod confirm;
mod counters;
mod house_rules;
mod how_to_play;
mod keyboard;
mod pages;
mod pause;
mod print;
mod records;
mod settings;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::board_art::BoardArt;
use super::input::Intent;
use super::pictures::{Picture, picture};
use super::playing::TurnOrder;
use super::prefs::Prefs;
use super::screen::Shape;
use super::setup::Draft;
use super::widgets::*;
use super::{GameState, Stage};
use crate::art::Icon;
use crate::narration::window as words;
use crate::rules::Rules;

pub(super) fn plugin(app: &mut App) {
    let is_stale = state_changed::<Menu>
        .or_eager(resource_changed::<Shape>)
        .or_eager(resource_changed::<Draft>)
        .or_eager(resource_changed::<Prefs>.and_eager(in_state(Menu::Settings)))
        .or_eager(resource_changed::<pages::Page>);
    app.init_state::<Menu>()
        .add_observer(go_back)
        .add_systems(OnExit(Menu::Closed), |mut time: ResMut<Time<Virtual>>| time.pause())
        .add_systems(OnEnter(Menu::Closed), |mut time: ResMut<Time<Virtual>>| time.unpause())
        .add_systems(Update, clear::<DialogRoot>.in_set(Stage::Clear).run_if(is_stale))
        .add_plugins((boards::plugin, confirm::plugin, counters::plugin, house_rules::plugin))
        .add_plugins((how_to_play::plugin, keyboard::plugin, pages::plugin, pause::plugin))
        .add_plugins((print::plugin, records::plugin, settings::plugin));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Menu {
    #[default]
    Closed,
    Pause,
    HowToPlay,
    Settings,
    Print,
    Winners,
    EarlierGames,
    ConfirmRestart,
    ConfirmNewGame,
    HouseRules,
    Boards,
    Surprise,
    /// For this seat.
    Counters(usize),
    /// For this seat.
    Keyboard(usize),
    Story,
}

impl Menu {
    /// Where Escape leads.
    fn back(self) -> Self {
        match self {
            Self::Closed | Self::HowToPlay | Self::Settings | Self::Print => Self::Pause,
            Self::Winners | Self::EarlierGames | Self::ConfirmRestart => Self::Pause,
            Self::Surprise => Self::Boards,
            _ => Self::Closed,
        }
    }
}

/// Runs `spawn` whenever a dialog is missing, while `is_open` holds for the menu.
pub(super) fn spawns_dialog<M>(
    is_open: impl Fn(Menu) -> bool + Send + Sync + 'static,
    spawn: impl IntoScheduleConfigs<ScheduleSystem, M>,
) -> ScheduleConfigs<ScheduleSystem> {
    spawn
        .in_set(Stage::Spawn)
        .run_if(move |menu: Res<State<Menu>>| is_open(*menu.get()))
        .run_if(not(any_with_component::<DialogRoot>))
}

/// The action of a button that opens a menu.
pub(super) fn open(menu: Menu) -> impl Fn(On<Activate>, ResMut<NextState<Menu>>) {
    move |_, mut next| next.set(menu)
}

fn go_back(intent: On<Intent>, menu: Res<State<Menu>>, mut next: ResMut<NextState<Menu>>) {
    if *intent == Intent::Back {
        next.set(menu.back());
    }
}

pub(super) fn spawn_menu_button(parent: &mut Parent) {
    button(words::MENU).icon(Icon::Menu).wordless().spawn(parent, open(Menu::Pause));
}

/// The logo, beside the button that opens the menu.
pub(super) fn spawn_masthead(parent: &mut Parent, shape: Shape) {
    let height = px(shape.pick(60.0, TARGET, 56.0));
    parent.spawn(Node { height, flex_shrink: 0.0, ..row() }).with_children(|masthead| {
        masthead.spawn((
            Node { height, ..stretchy(default()) },
            children![picture(Picture::Logo, covering())],
        ));
        spawn_menu_button(masthead);
    });
}

/// The board and rules that the player is looking at: the game's, or in Setup the draft's.
#[derive(SystemParam)]
struct InForce<'w> {
    state: Res<'w, State<GameState>>,
    draft: Res<'w, Draft>,
    turns: Option<Res<'w, TurnOrder>>,
}

impl InForce<'_> {
    fn get(&self) -> (&BoardArt, &Rules) {
        match self.turns.as_ref().filter(|_| *self.state != GameState::Setup) {
            Some(turns) => (&turns.art, turns.game().rules()),
            None => (&self.draft.board, &self.draft.rules),
        }
    }
}
