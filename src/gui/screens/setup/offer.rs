//! Which game the big button will play: the one that was left unfinished, until somebody sets up
//! another. The preview always shows that one.

use bevy::prelude::*;

use super::draft::Draft;
use crate::gui::board::BoardArt;
use crate::gui::engine::Disk;
use crate::gui::menus::BoardInUse;
use crate::gui::state::{GameState, Stage};
use crate::store::{SavedGame, Store};

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_changed::<Draft>.or_eager(resource_changed::<Unfinished>);
    app.init_resource::<Unfinished>()
        .add_systems(OnEnter(GameState::Setup), look_for_save)
        .add_systems(
            Update,
            make_offer.in_set(Stage::Play).run_if(in_state(GameState::Setup)).run_if(is_due),
        );
}

/// The saved game, if anybody has rolled in it.
#[derive(Resource, Default)]
pub(super) struct Unfinished(pub Option<SavedGame>);

#[derive(Resource)]
pub(super) struct Offer {
    pub board: BoardArt,
    /// The game that the big button goes on with. Without one it starts the draft.
    pub resumes: Option<SavedGame>,
}

fn look_for_save(mut commands: Commands, disk: Res<Disk>) {
    let offer = |saved, world: &mut World| world.insert_resource(Unfinished(saved));
    commands.insert_resource(Unfinished(None));
    commands
        .spawn((disk.run(Store::game_to_continue).then(offer), DespawnOnExit(GameState::Setup)));
}

fn make_offer(mut commands: Commands, draft: Res<Draft>, unfinished: Res<Unfinished>) {
    let resumes = unfinished.0.clone().filter(|_| !draft.is_wanted);
    let (board, rules) = match &resumes {
        Some(saved) => (BoardArt::new(saved.board.clone()), *saved.game.rules()),
        None => (draft.board.clone(), draft.rules),
    };
    let has_questions =
        resumes.as_ref().map_or(draft.has_questions(), |it| it.game.has_questions());
    commands.insert_resource(BoardInUse { art: board.clone(), rules, has_questions });
    commands.insert_resource(Offer { board, resumes });
}
