//! Entering the editor, saving after each change, and leaving it.

use std::sync::{Arc, Mutex};

use store::{BoardDraft, Design};

use super::document::Document;
use super::verdict::rules_for;
use crate::board::BoardArt;
use crate::menus::BoardInUse;
use crate::prelude::*;
use crate::screens::setup::{Draft, EditBoard, put_among_boards};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter)
        .add_systems(OnExit(GameState::Editing), |mut commands: Commands| {
            commands.remove_resource::<Document>()
        })
        .add_systems(
            Update,
            tell_menus
                .in_set(Stage::Play)
                .run_if(in_state(GameState::Editing))
                .run_if(resource_exists_and_changed::<Document>),
        )
        .add_systems(Last, save.run_if(resource_exists_and_changed::<Document>));
}

/// The state of autosaving. `design` is the last that was sent to the disk's queue.
#[derive(Resource)]
struct Saving {
    design: Design,
    /// The latest draft that is still to be written. A slow disk skips those between.
    waiting: Arc<Mutex<Option<BoardDraft>>>,
    /// Whether the editor has been left, after which nothing more is autosaved.
    is_over: bool,
}

fn enter(edit: On<EditBoard>, mut commands: Commands, disk: Res<Disk>) {
    if !platform::storage_is_lasting() {
        platform::ask_for_lasting_storage();
        let warning = [phrase!("backup-may-be-cleared"), phrase!("backup-is-in-the-menu")];
        disk.notify_once(text::sentences(warning));
    }
    let design = edit.draft.design.clone();
    commands.insert_resource(Saving { design, waiting: Arc::default(), is_over: false });
    commands.insert_resource(Document::new(edit.draft.clone(), edit.is_new));
    commands.set_state(GameState::Editing);
    commands.set_state(Menu::Closed);
}

fn tell_menus(
    mut commands: Commands,
    in_use: Option<Res<BoardInUse>>,
    document: Res<Document>,
    draft: Res<Draft>,
) {
    let (board, rules) = (document.design().to_board(), rules_for(&document, &draft));
    if in_use.is_none_or(|it| (it.art.named(), it.rules, it.asks) != (&board, rules, None)) {
        commands.insert_resource(BoardInUse { art: BoardArt::new(board), rules, asks: None });
    }
}

fn save(mut saving: ResMut<Saving>, document: Res<Document>, disk: Res<Disk>) {
    if saving.is_over || saving.design == *document.design() {
        return;
    }
    saving.design = document.design().clone();
    let waiting = saving.waiting.clone();
    *platform::locked(&waiting) = Some(document.draft().clone());
    disk.run(move |store| {
        let latest = platform::locked(&waiting).take();
        latest.inspect(|draft| store.save_open_draft(draft));
    });
}

/// Keeps the board, and chooses it for the next game if it can be played.
pub(super) fn finish(world: &mut World) {
    let Some(draft) = leave(world) else { return };
    let board = draft.design.to_board();
    let rules = rules_for(world.resource(), world.resource());
    if board.board.check_playable(&rules).is_ok() {
        world.resource_mut::<Draft>().choose_board(board);
        put_among_boards(draft, world);
    } else {
        world.resource::<Disk>().run(move |store| store.save_draft(&draft));
        world.trigger(Notice(phrase!(
            "editor-kept-unfinished",
            board = text::shortened(&board.name)
        )));
    }
}

/// Deletes the draft. A board that it was copied from is left as it was.
pub(super) fn throw_away(world: &mut World) {
    let Some(draft) = leave(world) else { return };
    let deleting = world.resource::<Disk>().run(move |store| store.delete_draft(&draft));
    world.spawn(deleting.if_ok(|told, world| world.trigger(Notice(told))));
}

/// Leaves the editor, and returns the draft unless nothing has been made.
fn leave(world: &mut World) -> Option<BoardDraft> {
    if std::mem::replace(&mut world.resource_mut::<Saving>().is_over, true) {
        return None;
    }
    world.resource_mut::<NextState<GameState>>().set(GameState::Setup);
    world.resource::<Disk>().run(Store::close_draft);
    let document = world.resource::<Document>();
    let draft = document.draft().clone();
    if document.is_untouched() {
        world.resource::<Disk>().run(move |store| store.forget_draft(&draft));
        return None;
    }
    Some(draft)
}
