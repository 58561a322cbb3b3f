//! Which game the big button will play: the one that was left unfinished, until somebody sets up
//! another. The preview always shows that one.

use net::{Bookmark, RoomLink};
use rules::Rules;
use store::SavedGame;

use super::draft::Draft;
use crate::board::BoardArt;
use crate::game::{CurrentRoom, NextGame};
use crate::menus::{BoardInUse, GamesChanged};
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_due = (resource_changed::<Draft>.or_eager(resource_changed::<Unfinished>))
        .or_eager(resource_changed::<CurrentRoom>);
    let has_left_a_room = |room: Res<CurrentRoom>, mut was_in: Local<bool>| {
        std::mem::replace(&mut *was_in, room.is_entered()) && !room.is_entered()
    };
    app.init_resource::<Unfinished>()
        .add_observer(|_: On<GamesChanged>, mut commands: Commands| {
            commands.run_system_cached(look_for_save)
        })
        .add_systems(OnEnter(GameState::Setup), look_for_save)
        .add_systems(Update, look_for_save.in_set(Stage::Play).run_if(has_left_a_room))
        .add_systems(
            Update,
            make_offer.in_set(Stage::Play).run_if(in_state(GameState::Setup)).run_if(is_due),
        );
}

#[derive(Resource, Default)]
pub(super) struct Unfinished {
    /// The saved game, if anybody has rolled in it, or a later one in a room.
    pub game: Option<SavedGame>,
    pub room: Option<RoomLink>,
}

impl Unfinished {
    fn found_in(store: &Store) -> Self {
        match Bookmark::latest(store) {
            Some(bookmark) => Self { game: Some(bookmark.game()), room: bookmark.link() },
            None => Self { game: store.game_to_continue(), room: None },
        }
    }
}

#[derive(Resource)]
pub(super) struct Offer {
    pub board: BoardArt,
    pub rules: Rules,
    /// The game that the big button goes on with. Without one it starts the draft.
    pub resumes: Option<SavedGame>,
}

fn look_for_save(mut commands: Commands, disk: Res<Disk>) {
    let offer = |found: Unfinished, world: &mut World| world.insert_resource(found);
    commands.insert_resource(Unfinished::default());
    commands.spawn((disk.run(Unfinished::found_in).then(offer), DespawnOnExit(GameState::Setup)));
}

fn make_offer(
    mut commands: Commands,
    (draft, unfinished): (Res<Draft>, Res<Unfinished>),
    room: Res<CurrentRoom>,
    mut next: ResMut<NextGame>,
) {
    let hosts = room.setup.as_ref().filter(|_| !room.is_host());
    // While a room is gone back to, its game stays in the preview.
    let is_awaited = !room.is_entered() || (room.setup.is_none() && unfinished.room.is_some());
    let resumes = unfinished.game.clone().filter(|_| !draft.is_wanted && is_awaited);
    let (board, rules, asks) = match (&resumes, hosts) {
        (Some(SavedGame { board, game, .. }), _) => {
            (BoardArt::new(board.clone()), *game.rules(), game.asks())
        }
        (_, Some(setup)) => {
            let board = setup.board.clone().unwrap_or_else(|| next.board(setup.mode));
            (BoardArt::new(board), setup.rules, setup.questions.map(|_| setup.ask))
        }
        _ => (
            draft.board.clone(),
            draft.rules_in_force(),
            draft.has_questions().then_some(draft.ask),
        ),
    };
    commands.insert_resource(BoardInUse { art: board.clone(), rules, asks });
    commands.insert_resource(Offer { board, rules, resumes });
}
