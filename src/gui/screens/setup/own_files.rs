//! Boards and questions from the player's own files: dropped on the window, or opened with a button.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::draft::Draft;
use crate::art::Icon;
use crate::gui::engine::{Answer, Disk, FileChooser, FileKind, Workers};
use crate::gui::state::Menu;
use crate::gui::ui::*;
use crate::rules::QuestionSet;
use crate::store::{BoardFileError, NamedBoard, QuestionFile, Store};
use crate::text::{self, Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, import_dropped_files.run_if(on_message::<FileDragAndDrop>));
}

fn import_dropped_files(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            let ending = path_buf.extension().unwrap_or_default();
            let is_a_sheet = FileKind::SHEETS.iter().any(|it| ending.eq_ignore_ascii_case(it));
            let kind = if is_a_sheet { FileKind::Questions } else { FileKind::Board };
            commands.queue(move |world: &mut World| import(kind, path_buf, world));
        }
    }
}

pub(super) fn open_button() -> impl Bundle {
    button("open-board", phrase!("boards-open"))
        .icon(Icon::Plus)
        .on_press(ask_for_file(FileKind::Board))
}

#[derive(Component)]
pub(super) struct Asking;

/// The action of a button.
pub(super) fn ask_for_file(
    kind: FileKind,
) -> impl Fn(On<Activate>, Commands, Res<FileChooser>, Res<Workers>, Query<(), With<Asking>>) {
    move |_, mut commands, chooser, workers, asking| {
        if asking.is_empty() {
            let FileChooser(ask) = *chooser;
            let take = move |answer, world: &mut World| take_answer(kind, answer, world);
            commands.spawn((Asking, workers.start(move || ask(kind)).then(take)));
        }
    }
}

fn take_answer(kind: FileKind, answer: Answer, world: &mut World) {
    match (answer, kind) {
        (Answer::Chosen(file), _) => import(kind, file, world),
        (Answer::Cancelled, _) => {}
        (Answer::NoDialog, FileKind::Board) => {
            let folder = world.resource::<Disk>().boards_dir();
            world.trigger(Notice(phrase!("boards-no-dialog", folder = folder.as_path())));
        }
        (Answer::NoDialog, FileKind::Questions) => {
            world.trigger(Notice(phrase!("setup-questions-no-dialog")));
        }
    }
}

fn import(kind: FileKind, file: PathBuf, world: &mut World) {
    let disk = world.resource::<Disk>();
    let reading = match kind {
        FileKind::Board => disk.run(move |store| store.import_board(&file)).then(choose),
        FileKind::Questions => disk.run(move |store| questions_in(&file, store)).then(ask_from),
    };
    world.spawn(reading);
}

/// It is put among the player's documents, to be changed into their own.
pub(super) fn use_example_questions(world: &mut World) {
    let reading =
        world.resource::<Disk>().run(|store| questions_in(&store.example_questions()?, store));
    world.spawn(reading.then(ask_from));
}

/// With how many there are.
fn questions_in(path: &Path, store: &Store) -> Result<(QuestionFile, usize), Phrase> {
    let file = store.import_questions(path).map_err(|why| Phrase::from(&why))?;
    let count = store.questions_of(&file).len();
    Ok((file, count))
}

fn ask_from(imported: Result<(QuestionFile, usize), Phrase>, world: &mut World) {
    let notice = imported.map(|(file, count)| {
        let notice = phrase!("setup-questions-read", count = count, file = file.path.as_path());
        let mut draft = world.resource_mut::<Draft>();
        draft.question_file = Some(file);
        draft.ask_everybody(Some(QuestionSet::Own));
        notice
    });
    world.trigger(Notice(notice.unwrap_or_else(|why| why)));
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
