//! Where the questions come from: a file, the clipboard, or our example.

use std::path::PathBuf;

use art::Illustration;
use store::{QuestionFile, QuestionSheet};
use ui::engine::{Answer, FileKind, Pasted, choose_file, paste};

use super::{ask_from, show_sheet};
use crate::prelude::*;

const WIDTH: f32 = 480.0;
const TILE: f32 = 140.0;
const CAPTION: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_pasted)
        .add_systems(Update, while_open(Menu::OwnQuestions, spawn_sources));
}

fn spawn_sources(mut commands: Commands) {
    let tile = |id, words: Phrase, picture| {
        let plan = button(id, words).tile(Picture::Illustration(picture));
        plan.wrapping(CAPTION).high(TILE)
    };
    let open = tile("open-questions", phrase!("setup-open-questions"), Illustration::Folder);
    let paste_cells = tile("paste-questions", phrase!("sheet-paste"), Illustration::Clipboard);
    let tiles = children![
        (open.on_press(ask_for_file), DefaultFocus(true)),
        paste_cells.on_press(|_: On<Activate>, mut commands: Commands| commands.queue(paste)),
    ];
    let invitation = centred_paragraph(phrase!("sheet-invitation").into(), Size::Body, Tone::Ink);
    let contents = (Spawn((column().padded(GAP), children![invitation])), Spawn((grid(2), tiles)));
    commands.spawn(dialog(phrase!("sheet-title"), WIDTH, contents));
}

fn ask_for_file(_: On<Activate>, mut commands: Commands) {
    commands.queue(choose_file(FileKind::Questions, |answer, world| match answer {
        Answer::Chosen(file) => open_questions(file, world),
        Answer::Cancelled => {}
        Answer::NoDialog => world.trigger(Notice(phrase!("setup-questions-no-dialog"))),
    }));
}

pub(crate) fn open_questions(file: PathBuf, world: &mut World) {
    let read = move |_: &_| QuestionSheet::read(&file).map_err(|why| Phrase::from(&why));
    let reading = world.resource::<Disk>().run(read);
    world.spawn(reading.then(show_sheet));
}

fn open_pasted(
    pasted: On<Pasted>,
    mut commands: Commands,
    menu: Res<State<Menu>>,
    disk: Res<Disk>,
) {
    let text = pasted.0.clone();
    let read = move |_: &_| match text.trim() {
        "" => Err(phrase!("sheet-nothing-to-paste")),
        _ => QuestionSheet::pasted(&text).map_err(|why| Phrase::from(&why)),
    };
    if menu.takes_questions() {
        commands.spawn(disk.run(read).then(show_sheet));
    }
}

/// Uses the example questions. Their file goes among the player's documents, to be changed.
pub(crate) fn use_example_questions(world: &mut World) {
    let reading = world.resource::<Disk>().run(|store| {
        QuestionFile::read(&store.example_questions()?).map_err(|why| Phrase::from(&why))
    });
    world.spawn(reading.if_ok(ask_from));
}
