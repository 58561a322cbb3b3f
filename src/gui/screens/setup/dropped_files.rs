//! Board files dropped on the window.

use bevy::prelude::*;

use super::draft::Draft;
use crate::gui::board::BoardArt;
use crate::gui::engine::Disk;
use crate::gui::ui::Notice;
use crate::store::{BoardFileError, NamedBoard};
use crate::text::{self, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, import_dropped_files.run_if(on_message::<FileDragAndDrop>));
}

fn import_dropped_files(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    disk: Res<Disk>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            commands.spawn(disk.run(move |store| store.import_board(&path_buf)).then(choose));
        }
    }
}

/// A game in progress is left alone: the board waits in Setup.
fn choose(imported: Result<NamedBoard, BoardFileError>, world: &mut World) {
    match imported {
        Ok(board) => {
            world.trigger(Notice(phrase!("boards-added", board = text::shortened(&board.name))));
            world.resource_mut::<Draft>().board = BoardArt::new(board);
        }
        Err(why) => world.trigger(Notice((&why).into())),
    }
}
