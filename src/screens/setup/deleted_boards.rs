//! The boards that were deleted, to bring back.

use store::{DeletedBoard, Settings};

use super::draft::Draft;
use crate::board::Thumbnail;
use crate::menus::{read_records, records};
use crate::prelude::*;

const WIDTH: f32 = 560.0;
const ROWS_A_PAGE: ByEveryShape<usize> =
    ByEveryShape { wide: 4, squat: 3, low: 2, tall: 4, narrow: 4 };
const THUMBNAIL: f32 = 88.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::DeletedBoards), read_records(Menu::DeletedBoards, read_boards))
        .add_systems(Update, while_open(Menu::DeletedBoards, spawn_list));
}

struct Deleted(DeletedBoard, Thumbnail);

fn read_boards(store: &Store, settings: &Settings) -> Vec<Deleted> {
    let with_picture = |it: DeletedBoard| Deleted(it.clone(), Thumbnail::new(it.board, settings));
    store.deleted_boards().into_iter().map(with_picture).collect()
}

fn spawn_list(mut commands: Commands, shape: Res<Shape>) {
    let shape = *shape;
    let rows =
        records(ROWS_A_PAGE[shape], phrase!("boards-none-deleted"), move |it| deleted(it, shape));
    commands.spawn(dialog(phrase!("boards-deleted-title"), WIDTH, Spawn(rows)));
}

fn deleted(slot: Slot<Deleted>, shape: Shape) -> impl Bundle {
    let name = slot.bind(|it| text::shortened(&it.0.board.name));
    let bring_back = move |_: On<Activate>,
                           mut commands: Commands,
                           list: Res<Pages<Deleted>>,
                           disk: Res<Disk>| {
        if let Some(board) = slot.item(&list).map(|it| it.0.clone()) {
            commands.spawn(disk.run(move |store| store.bring_back(&board)).if_ok(welcome));
            commands.set_state(Menu::Closed);
        }
    };
    let button = button(("bring-back", slot.index), phrase!("boards-bring-back"))
        .spoken(name.clone().map(|name| phrase!("boards-bring-back-board", board = name)))
        .icon(Icon::Undo);
    (
        well(row().padded(TIGHT_GAP)),
        children![
            picture(slot.bind(|it| it.1.picture()), square(THUMBNAIL)),
            (row().stretchy(), children![fitted(name, Size::Body, Tone::Ink)]),
            if shape == Shape::Narrow { button.wordless() } else { button }.on_press(bring_back),
        ],
    )
}

/// Chooses a board that was brought back or, if it was unfinished, opens the picker to show it.
fn welcome(back: Option<NamedBoard>, world: &mut World) {
    match back {
        Some(board) => world.resource_mut::<Draft>().choose_board(board),
        None => world.resource_mut::<NextState<Menu>>().set(Menu::Boards),
    }
}
