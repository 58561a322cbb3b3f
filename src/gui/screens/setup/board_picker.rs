//! The board picker.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::draft::Draft;
use super::own_boards::open_button;
use crate::gui::board::BoardArt;
use crate::gui::engine::Disk;
use crate::gui::state::Menu;
use crate::gui::ui::*;
use crate::store::{NamedBoard, Store};
use crate::text::{self, phrase};

const WIDTH: f32 = 820.0;
const COLUMNS: ByShape<u16> = ByShape { wide: 4, squat: 4, tall: 2 };
const ROWS_A_PAGE: ByEveryShape<usize> =
    ByEveryShape { wide: 2, squat: 2, low: 1, tall: 2, narrow: 2 };
/// A tile's height while there are only the built-in boards, and once there are more.
const ROOMY_TILE: ByEveryShape<f32> =
    ByEveryShape { wide: 220.0, squat: 180.0, low: 160.0, tall: 220.0, narrow: 176.0 };
const CROWDED_TILE: ByEveryShape<f32> =
    ByEveryShape { wide: 200.0, squat: 132.0, low: 160.0, tall: 200.0, narrow: 176.0 };
const MOST_ROOMY_TILES: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Boards), (offer_built_in, read_folder))
        .add_systems(OnExit(Menu::Boards), |mut commands: Commands| {
            commands.remove_resource::<Pages<Tile>>();
        })
        .add_systems(Update, while_open(|menu| menu == Menu::Boards, spawn_picker));
}

struct Tile {
    /// `None` is the surprise.
    board: Option<BoardArt>,
    is_chosen: bool,
}

/// `boards` starts with the built-in ones.
fn tiles(boards: Vec<NamedBoard>, draft: &Draft) -> Vec<Tile> {
    let tile = |board: NamedBoard| {
        let is_chosen = board == *draft.board.named();
        let art = if is_chosen { draft.board.clone() } else { BoardArt::thumbnail(board) };
        Tile { board: Some(art), is_chosen }
    };
    let mut tiles: Vec<Tile> = boards.into_iter().map(tile).collect();
    tiles.insert(NamedBoard::built_in().len(), Tile { board: None, is_chosen: false });
    tiles
}

fn offer_built_in(mut commands: Commands, draft: Res<Draft>) {
    commands.insert_resource(Pages::new(tiles(NamedBoard::built_in(), &draft)));
}

fn read_folder(mut commands: Commands, disk: Res<Disk>) {
    let offer = |boards, world: &mut World| {
        world.resource_mut::<Pages<Tile>>().items = tiles(boards, world.resource());
    };
    commands.spawn((disk.run(Store::boards).then(offer), DespawnOnExit(Menu::Boards)));
}

fn spawn_picker(mut commands: Commands, shape: Res<Shape>, disk: Res<Disk>) {
    let shape = *shape;
    let per_page = usize::from(COLUMNS[shape]) * ROWS_A_PAGE[shape];
    let hint = phrase!("boards-add-your-own", folder = disk.boards_dir().as_path());
    let hint = fitted_paragraph(hint, Size::Small, Tone::InkSoft, Justify::Left);
    let hint = (row().stretchy().high(TARGET), children![hint]);
    let hint = (!shape.is_phone()).then_some(hint);
    commands.spawn(dialog(
        phrase!("boards-title"),
        WIDTH,
        (
            Spawn((grid(COLUMNS[shape]), paged(per_page, move |slot| tile(slot, shape)))),
            Spawn(page_arrows::<Tile>(per_page)),
            Spawn((
                row().centred().gap(TEXT_INSET),
                Children::spawn((Spawn(open_button()), spawn_all(hint))),
            )),
        ),
    ));
}

fn tile(slot: Slot<Tile>, shape: Shape) -> impl Bundle {
    let cell = bind(move |tiles: &Pages<Tile>| {
        let heights = if tiles.items.len() > MOST_ROOMY_TILES { CROWDED_TILE } else { ROOMY_TILE };
        Node { min_width: px(0), ..block().high(heights[shape]) }
    });
    let name = slot.bind(|tile| match &tile.board {
        Some(art) => text::shortened(&art.named().name),
        None => phrase!("boards-surprise-me"),
    });
    let choose = move |_: On<Activate>,
                       tiles: Res<Pages<Tile>>,
                       mut draft: ResMut<Draft>,
                       mut menu: ResMut<NextState<Menu>>| {
        match slot.item(&tiles).and_then(|tile| tile.board.clone()) {
            Some(art) => {
                draft.board = BoardArt::new(art.named().clone());
                menu.set(Menu::Closed);
            }
            None => menu.set(Menu::Surprise),
        }
    };
    let button = button(("board", slot.index), name)
        .tile(slot.bind(|tile| tile.board.clone().map_or(Picture::Surprise, Picture::of)))
        .chosen(slot.bind(|tile| tile.is_chosen))
        .stretchy()
        .on_press(choose);
    (cell, children![(button, slot.bind(|tile| DefaultFocus(tile.is_chosen)))])
}
