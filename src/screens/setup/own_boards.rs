//! What can be done with a board besides playing it: changing, keeping, sharing and deleting.

use platform::IS_A_BROWSER;
use rules::Mode;
use store::{BoardDraft, BoardSource};
use ui::engine::{Answer, FileKind, choose_file};

use super::draft::Draft;
use super::import_board::paste_link;
use crate::menus::Shared;
use crate::prelude::*;

const WIDTH: f32 = 540.0;
const PREVIEW: ByEveryShape<f32> =
    ByEveryShape { wide: 170.0, squat: 150.0, low: 100.0, tall: 170.0, narrow: 90.0 };
const CHORE_COLUMNS: ByEveryShape<u16> =
    ByEveryShape { wide: 2, squat: 2, low: 3, tall: 2, narrow: 1 };
const BLANK_SIDE: u16 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_open(Menu::BoardActions, spawn_chores));
}

/// Opens the editor.
#[derive(Event)]
pub(crate) struct EditBoard {
    pub draft: BoardDraft,
    /// Whether nobody has worked on it yet.
    pub is_new: bool,
}

impl EditBoard {
    pub fn blank() -> Self {
        let board = Board::new(BLANK_SIDE, BLANK_SIDE, [], []).expect("a test makes a board");
        Self { draft: BoardDraft::of(&NamedBoard::new("", board)), is_new: true }
    }

    pub(super) fn copy_of(board: &NamedBoard) -> Self {
        Self { draft: BoardDraft::of(&as_ones_own(board)), is_new: true }
    }

    pub(super) fn going_on_with(draft: BoardDraft) -> Self {
        Self { draft, is_new: false }
    }
}

fn as_ones_own(board: &NamedBoard) -> NamedBoard {
    let mut own = board.clone();
    if !matches!(board.source, BoardSource::File(_)) {
        own.name = phrase!("name-own-copy", board = board.name.as_str()).in_english();
    }
    own
}

/// Whether a board has no file, and so would be gone once another is chosen.
fn is_fleeting(board: &NamedBoard) -> bool {
    matches!(board.source, BoardSource::Made | BoardSource::Shuffle)
}

fn spawn_chores(mut commands: Commands, shape: Res<Shape>, draft: Res<Draft>, disk: Res<Disk>) {
    let board = draft.board.named();
    let chore = |id: &'static str, words, icon| {
        button(id, words).icon(icon).size(if shape.is_phone() { Size::Snug } else { Size::Body })
    };
    let keep = is_fleeting(board)
        .then(|| chore("keep", phrase!("boards-keep"), Icon::Check).on_press(keep));
    let delete = disk
        .can_delete(board)
        .then(|| chore("delete", phrase!("boards-delete"), Icon::Bin).on_press(delete));
    let copy = chore("copy", phrase!("boards-save-copy"), Icon::Save).on_press(ask_where_to_copy);
    let deleted = chore("deleted", phrase!("boards-deleted-title"), Icon::Undo)
        .on_press(open(Menu::DeletedBoards));
    let share = chore("share", phrase!("share-title"), Icon::Share).on_press(
        |_: On<Activate>, mut commands: Commands, draft: Res<Draft>| {
            Shared::Board(draft.board.clone()).show(&mut commands)
        },
    );
    let print = chore("print", phrase!("print-title"), Icon::Print).on_press(
        |_: On<Activate>, mut commands: Commands, mut draft: ResMut<Draft>| {
            // Or the board of an unfinished game would be printed.
            draft.is_wanted = true;
            commands.set_state(Menu::Print);
        },
    );
    let paste = chore("paste", phrase!("link-paste"), Icon::Link).on_press(paste_link);
    let chores = Children::spawn((
        spawn_all(keep),
        Spawn((copy, DefaultFocus(true))),
        spawn_all(delete),
        Spawn(share),
        Spawn(print),
        Spawn(paste),
        Spawn(deleted),
    ));
    let folder = match IS_A_BROWSER {
        true => phrase!("browser-keeps-boards"),
        false => phrase!("boards-add-your-own", folder = disk.boards_dir().as_path()),
    };
    let about = children![
        picture(Picture::of(draft.board.clone()), square(PREVIEW[*shape])),
        fitted_rest_of_row(folder, Size::Small, Tone::InkSoft, PREVIEW[*shape]),
    ];
    commands.spawn(dialog(
        text::shortened(&board.name),
        WIDTH,
        (Spawn((row().gap(2.0 * GAP), about)), Spawn((grid(CHORE_COLUMNS[*shape]), chores))),
    ));
}

#[derive(Component)]
pub(super) struct Keeping;

/// The action of the button that keeps the chosen board among the player's own.
pub(super) fn keep(
    _: On<Activate>,
    mut commands: Commands,
    draft: Res<Draft>,
    under_way: Query<(), With<Keeping>>,
) {
    if under_way.is_empty() {
        let own = BoardDraft::of(&as_ones_own(draft.board.named()));
        commands.queue(move |world: &mut World| put_among_boards(own, world));
        commands.set_state(Menu::Closed);
    }
}

/// Saves a draft as a board, and chooses the saved one unless another has been chosen meanwhile.
pub(crate) fn put_among_boards(own: BoardDraft, world: &mut World) {
    let stand_in = world.resource::<Draft>().board.clone();
    let makers = Vec::from_iter(world.resource::<Draft>().people().filter_map(|(_, it)| it.id()));
    let keeping = world.resource::<Disk>().run(move |store| {
        store.finish_draft(&own).inspect(|board| store.credit_board(&makers, &board.name))
    });
    let choose = move |board: NamedBoard, world: &mut World| {
        let notice = phrase!("boards-kept", board = text::shortened(&board.name));
        if world.resource::<Draft>().board == stand_in {
            world.resource_mut::<Draft>().choose_board(board);
        }
        world.trigger(Notice(notice));
    };
    world.spawn((Keeping, keeping.if_ok(choose)));
}

fn delete(_: On<Activate>, mut commands: Commands, draft: Res<Draft>, disk: Res<Disk>) {
    let board = draft.board.named().clone();
    let deleting = disk.run(move |store| store.delete_board(&board).map(|()| board));
    commands.spawn(deleting.if_ok(|board, world| {
        world.resource_mut::<Draft>().choose_board(NamedBoard::of_mode(Mode::Classic, 0));
        world.trigger(Notice(phrase!("boards-deleted", board = text::shortened(&board.name))));
    }));
    commands.set_state(Menu::Closed);
}

fn ask_where_to_copy(_: On<Activate>, mut commands: Commands, draft: Res<Draft>) {
    let board = draft.board.named().clone();
    commands.queue(choose_file(FileKind::BoardCopy(board.file_name()), move |answer, world| {
        let board = board.clone();
        let copying = world.resource::<Disk>().run(move |store| copy(&board, answer, store));
        world.spawn(
            copying.then(|told, world| told.into_iter().for_each(|it| world.trigger(Notice(it)))),
        );
    }));
}

/// Saves a copy of a board, and returns what to tell the player, if anything.
fn copy(board: &NamedBoard, answer: Answer, store: &Store) -> Option<Phrase> {
    let told = match answer {
        Answer::Chosen(file) => {
            board.save_copy(&file).map(|it| phrase!("boards-copy-saved", file = it.as_path()))
        }
        Answer::NoDialog => {
            store.export_copy(board).map(|it| phrase!("boards-no-save-dialog", file = it.as_path()))
        }
        Answer::Cancelled => return None,
    };
    Some(told.unwrap_or_else(|why| why))
}
