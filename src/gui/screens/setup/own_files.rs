//! The player's own files: any that is dropped on the window, and a board that is opened with a
//! button or carried by a link.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::draft::Draft;
use super::own_questions::{open_questions, show_sheet};
use crate::gui::engine::{Answer, Disk, FileKind, choose_file, paste_text};
use crate::gui::game::{Way, enter_room};
use crate::gui::state::{GameState, Menu};
use crate::gui::ui::*;
use crate::net::RoomLink;
use crate::store::{NamedBoard, QuestionSheet};
use crate::text::{self, Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, import_dropped_files.run_if(on_message::<FileDragAndDrop>));
}

/// A photo to make a board of. It is triggered only where no game is being played.
#[derive(Event)]
pub(crate) struct PhotoGiven(pub PathBuf);

fn import_dropped_files(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    state: Res<State<GameState>>,
    menu: Res<State<Menu>>,
) {
    let can_edit = matches!(state.get(), GameState::Setup | GameState::Editing);
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: file, .. } = drop.clone() else { continue };
        let ending = file.extension().unwrap_or_default();
        let is_one_of = |endings: &[&str]| endings.iter().any(|it| ending.eq_ignore_ascii_case(it));
        let import = match () {
            () if menu.takes_questions() => open_questions,
            () if is_one_of(&FileKind::PHOTOS) && can_edit => {
                |file, world: &mut World| world.trigger(PhotoGiven(file))
            }
            () if is_one_of(&FileKind::SHEETS) => import_sheet,
            () => import_board,
        };
        commands.queue(move |world: &mut World| import(file, world));
    }
}

pub(super) fn ask_for_board(_: On<Activate>, mut commands: Commands) {
    commands.queue(choose_file(FileKind::Board, |answer, world| match answer {
        Answer::Chosen(file) => import_board(file, world),
        Answer::Cancelled => {}
        Answer::NoDialog => {
            let folder = world.resource::<Disk>().boards_dir();
            world.trigger(Notice(phrase!("boards-no-dialog", folder = folder.as_path())));
        }
    }));
}

fn import_board(file: PathBuf, world: &mut World) {
    let reading = world
        .resource::<Disk>()
        .run(move |store| store.import_board(&file).map_err(|why| (&why).into()));
    world.spawn(reading.then(choose));
}

pub(super) fn paste_link(_: On<Activate>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        let pasting = paste_text(world);
        world.spawn(pasting.then(|text, world| open_link(text.unwrap_or_default(), world)));
    });
}

pub(crate) fn open_link(link: String, world: &mut World) {
    if let Some(room) = RoomLink::typed(&link) {
        world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
        return enter_room(Way::to(room), world);
    }
    let reading = world.resource::<Disk>().run(move |store| store.import_link(&link));
    world.spawn(reading.then(choose));
}

/// A table of squares is a board, and so is text with a board's keys.
fn import_sheet(file: PathBuf, world: &mut World) {
    let reading = world.resource::<Disk>().run(move |_| {
        let sheet = QuestionSheet::read(&file).map_err(|why| Phrase::from(&why));
        let is_questions = sheet.as_ref().is_ok_and(QuestionSheet::is_plainly_questions);
        (!is_questions && NamedBoard::may_be_in(&file), file, sheet)
    });
    world.spawn(reading.then(|(is_a_board, file, sheet), world| match is_a_board {
        true => import_board(file, world),
        false => show_sheet(sheet, world),
    }));
}

/// A game in progress is left alone: the board waits in Setup.
fn choose(imported: Result<NamedBoard, Phrase>, world: &mut World) {
    match imported {
        Ok(board) => {
            world.trigger(Notice(phrase!("boards-added", board = text::shortened(&board.name))));
            world.resource_mut::<Draft>().choose_board(board);
            if matches!(world.resource::<State<Menu>>().get(), Menu::Boards | Menu::BoardChores) {
                world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
            }
        }
        Err(why) => world.trigger(Notice(why)),
    }
}
