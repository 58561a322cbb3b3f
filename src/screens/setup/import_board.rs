//! Bringing in a board from a file or a link, which may also be a room's or a lesson's.

use std::path::PathBuf;

use net::RoomLink;
use store::is_lesson_link;
use ui::engine::{Answer, FileKind, choose_file, paste_text};

use super::draft::Draft;
use super::lesson::open_lesson;
use crate::game::{RoomEntrance, enter_room};
use crate::prelude::*;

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

pub(super) fn import_board(file: PathBuf, world: &mut World) {
    let reading = world
        .resource::<Disk>()
        .run(move |store| store.import_board(&file).map_err(|why| Phrase::from(&why)));
    world.spawn(reading.if_ok(choose));
}

pub(super) fn paste_link(_: On<Activate>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        let pasting = paste_text(world);
        world.spawn(pasting.then(|text, world| open_link(text.unwrap_or_default(), world)));
    });
}

pub(crate) fn open_link(link: String, world: &mut World) {
    if is_lesson_link(&link) {
        return open_lesson(&link, world);
    } else if let Some(room) = RoomLink::typed(&link) {
        world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
        return enter_room(RoomEntrance::to(room), world);
    }
    let reading = world.resource::<Disk>().run(move |store| store.import_link(&link));
    world.spawn(reading.if_ok(choose));
}

/// Chooses an imported board. A game in progress is left alone: the board waits in Setup.
fn choose(board: NamedBoard, world: &mut World) {
    world.trigger(Notice(phrase!("boards-added", board = text::shortened(&board.name))));
    world.resource_mut::<Draft>().choose_board(board);
    if matches!(world.resource::<State<Menu>>().get(), Menu::Boards | Menu::BoardActions) {
        world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
    }
}
