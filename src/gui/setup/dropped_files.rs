//! Board files dropped on the window.

use bevy::prelude::*;

use super::Draft;
use crate::gui::Stage;
use crate::gui::board_art::BoardArt;
use crate::gui::notices::Notice;
use crate::gui::prefs::Disk;
use crate::narration::window as words;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, import_dropped_files.in_set(Stage::Play));
}

/// A game in progress is left alone: the board waits in Setup.
fn import_dropped_files(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    mut draft: ResMut<Draft>,
    disk: Res<Disk>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        match disk.import_board(path_buf) {
            Ok(board) => {
                commands.trigger(Notice(words::board_added(&board.name)));
                draft.board = BoardArt::new(board, &disk);
            }
            Err(why) => commands.trigger(Notice(why.to_string())),
        }
    }
}
