//! Boards from the player's own files: dropped on the window, or opened with a button.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::draft::Draft;
use crate::art::Icon;
use crate::gui::engine::{Answer, Disk, FileChooser, Workers};
use crate::gui::state::Menu;
use crate::gui::ui::*;
use crate::store::{BoardFileError, NamedBoard};
use crate::text::{self, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, import_dropped_files.run_if(on_message::<FileDragAndDrop>));
}

fn import_dropped_files(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            commands.queue(|world: &mut World| import(path_buf, world));
        }
    }
}

pub(super) fn open_button() -> impl Bundle {
    button("open-board", phrase!("boards-open")).icon(Icon::Plus).on_press(ask_for_file)
}

#[derive(Component)]
struct Asking;

fn ask_for_file(
    _: On<Activate>,
    mut commands: Commands,
    chooser: Res<FileChooser>,
    workers: Res<Workers>,
    asking: Query<(), With<Asking>>,
) {
    if asking.is_empty() {
        commands.spawn((Asking, workers.start(chooser.0).then(take_answer)));
    }
}

fn take_answer(answer: Answer, world: &mut World) {
    match answer {
        Answer::Chosen(file) => import(file, world),
        Answer::Cancelled => {}
        Answer::NoDialog => {
            let folder = world.resource::<Disk>().boards_dir();
            world.trigger(Notice(phrase!("boards-no-dialog", folder = folder.as_path())));
        }
    }
}

fn import(file: PathBuf, world: &mut World) {
    let reading = world.resource::<Disk>().run(move |store| store.import_board(&file));
    world.spawn(reading.then(choose));
}

/// A game in progress is left alone: the board waits in Setup.
fn choose(imported: Result<NamedBoard, BoardFileError>, world: &mut World) {
    match imported {
        Ok(board) => {
            world.trigger(Notice(phrase!("boards-added", board = text::shortened(&board.name))));
            world.resource_mut::<Draft>().choose_board(board);
            if *world.resource::<State<Menu>>() == Menu::Boards {
                world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
            }
        }
        Err(why) => world.trigger(Notice((&why).into())),
    }
}
