//! The buttons that leave Setup: Start, and Continue when a game was left unfinished.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use crate::art::{Icon, Mood};
use crate::gui::GameState;
use crate::gui::dealer::{Dealer, Deck};
use crate::gui::input::DefaultFocus;
use crate::gui::menus::Menu;
use crate::gui::notices::Notice;
use crate::gui::pictures::{Picture, picture};
use crate::gui::prefs::Disk;
use crate::gui::screen::Shape;
use crate::gui::setup::Draft;
use crate::gui::widgets::*;
use crate::narration::{self, window as words};
use crate::rules::Game;
use crate::store::SavedGame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unfinished>().add_systems(OnEnter(GameState::Setup), look_for_save);
}

/// The saved game, if anybody has rolled in it.
#[derive(Resource, Default)]
pub(in crate::gui) struct Unfinished(pub Option<SavedGame>);

fn look_for_save(disk: Res<Disk>, mut unfinished: ResMut<Unfinished>) {
    unfinished.0 = disk.saved_game().filter(SavedGame::has_begun);
}

pub(super) fn spawn_buttons(parent: &mut Parent, shape: Shape, unfinished: &Unfinished) {
    let height = Node { height: px(shape.pick(72, 52, 56)), ..default() };
    let main = |words| button(words).primary().icon(Icon::Play).node(height.clone()).stretchy();
    if let Some(saved) = &unfinished.0 {
        spawn_standings(parent, shape.pick(34.0, 24.0, 28.0), &saved.game);
    }
    parent.spawn(row()).with_children(|row| {
        if unfinished.0.is_some() {
            main(words::CONTINUE).spawn(row, resume).insert(DefaultFocus);
            button(words::NEW_GAME)
                .size(Size::Large)
                .node(height.clone())
                .stretchy()
                .spawn(row, ask_or_start);
        } else {
            main(words::START).size(Size::Title).spawn(row, ask_or_start).insert(DefaultFocus);
        }
    });
}

fn spawn_standings(parent: &mut Parent, height: f32, game: &Game) {
    parent.spawn((plaque(height), AccessibleLabel(narration::standings(game)))).with_children(
        |line| {
            line.spawn(label(words::UNFINISHED, Size::Snug, Tone::InkSoft));
            for (seat, cell) in game.seats().iter().zip(game.positions()) {
                line.spawn(picture(
                    Picture::Counter(seat.counter(), Mood::Calm),
                    square(height - 4.0),
                ));
                line.spawn(label(cell.to_string(), Size::Snug, Tone::Ink));
            }
        },
    );
}

/// Reads the save again, in case another copy of the game has played on since.
fn resume(_: On<Activate>, mut dealer: Dealer, disk: Res<Disk>, unfinished: Res<Unfinished>) {
    if let Some(saved) = disk.saved_game().or_else(|| unfinished.0.clone()) {
        dealer.resume(saved);
    }
}

fn ask_or_start(
    _: On<Activate>,
    mut commands: Commands,
    unfinished: Res<Unfinished>,
    deck: Res<Deck>,
) {
    if unfinished.0.is_some() && deck.keeps_games() {
        commands.set_state(Menu::ConfirmNewGame);
    } else {
        commands.run_system_cached(start_draft);
    }
}

pub(in crate::gui) fn start_draft(mut commands: Commands, mut dealer: Dealer, draft: Res<Draft>) {
    match draft.table() {
        Ok(seats) => dealer.start(draft.mode, draft.board.clone(), draft.rules, seats),
        Err(why) => commands.trigger(Notice::sentence(&why)),
    }
}
