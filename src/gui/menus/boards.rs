//! The board picker, with its surprise.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::pages::Page;
use super::{Menu, open, spawns_dialog};
use crate::gui::Stage;
use crate::gui::board_art::BoardArt;
use crate::gui::input::DefaultFocus;
use crate::gui::jobs::{Job, Workers};
use crate::gui::pictures::Picture;
use crate::gui::prefs::Disk;
use crate::gui::screen::Shape;
use crate::gui::setup::Draft;
use crate::gui::widgets::*;
use crate::narration::window as words;
use crate::odds::{Length, surprise_board};
use crate::session::fresh_seed;
use crate::store::NamedBoard;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_systems(OnEnter(Menu::Boards), stock_shelf)
        .add_systems(OnExit(Menu::Boards), |mut shelf: ResMut<Shelf>| shelf.0.clear())
        .add_systems(
            Update,
            (
                unwrap_surprise.run_if(resource_exists::<Surprise>).before(Stage::Clear),
                stock_shelf
                    .in_set(Stage::Clear)
                    .run_if(in_state(Menu::Boards))
                    .run_if(on_message::<FileDragAndDrop>),
                spawns_dialog(|menu| menu == Menu::Boards, spawn_picker),
                spawns_dialog(|menu| menu == Menu::Surprise, spawn_lengths),
            ),
        );
}

/// The picker's tiles. `None` is the surprise.
#[derive(Resource, Default)]
struct Shelf(Vec<Option<BoardArt>>);

#[derive(Resource)]
struct Surprise(Job<NamedBoard>);

fn stock_shelf(mut shelf: ResMut<Shelf>, disk: Res<Disk>) {
    shelf.0 = disk.boards().into_iter().map(|board| Some(BoardArt::new(board, &disk))).collect();
    shelf.0.insert(NamedBoard::built_in().len(), None);
}

fn spawn_picker(
    mut commands: Commands,
    (shelf, page, shape): (Res<Shelf>, Res<Page>, Res<Shape>),
    (draft, disk): (Res<Draft>, Res<Disk>),
) {
    let columns = shape.pick(4, 4, 2);
    let per_page = shape.pick(8, 8, 4);
    let height = if shelf.0.len() > 4 {
        shape.pick(200.0, 140.0, 200.0)
    } else {
        shape.pick(220.0, 180.0, 220.0)
    };
    dialog(&mut commands, words::CHOOSE_BOARD, 820.0, |dialog| {
        page.spawn(dialog, &shelf.0, per_page, |dialog, tiles| {
            dialog.spawn(grid(columns)).with_children(|grid| {
                for tile in tiles {
                    match tile {
                        Some(art) => spawn_board_tile(grid, art, height, *art == draft.board),
                        None => {
                            let surprise =
                                button(words::SURPRISE_ME).tile(Picture::Surprise, height);
                            surprise.spawn(grid, open(Menu::Surprise)).insert(Kind::Quiet);
                        }
                    }
                }
            });
        });
        dialog.spawn(paragraph(
            words::add_your_own(&disk.boards_dir()),
            Size::Small,
            Tone::InkSoft,
        ));
    });
}

fn spawn_board_tile(grid: &mut Parent, art: &BoardArt, height: f32, is_chosen: bool) {
    let chosen = art.clone();
    let choose =
        move |_: On<Activate>, mut draft: ResMut<Draft>, mut menu: ResMut<NextState<Menu>>| {
            draft.board = chosen.clone();
            menu.set(Menu::Closed);
        };
    let tile = button(words::shortened(&art.named().name))
        .tile(Picture::Board(art.clone()), height)
        .chosen(is_chosen);
    tile.spawn(grid, choose).insert_if(DefaultFocus, || is_chosen);
}

fn spawn_lengths(mut commands: Commands) {
    dialog(&mut commands, words::SURPRISE_ME, 470.0, |dialog| {
        dialog.spawn(Node { align_items: AlignItems::End, ..grid(3) }).with_children(|grid| {
            for (length, height) in
                [(Length::Short, 110.0), (Length::Medium, 138.0), (Length::Long, 166.0)]
            {
                let order =
                    move |_: On<Activate>, mut commands: Commands, workers: Res<Workers>| {
                        let make = move || {
                            NamedBoard::new(words::SURPRISE, surprise_board(length, fresh_seed()))
                        };
                        commands.insert_resource(Surprise(workers.start(make)));
                    };
                let tile = button(words::length(length)).tile(Picture::Surprise, height);
                tile.spawn(grid, order)
                    .insert(Kind::Quiet)
                    .insert_if(DefaultFocus, || length == Length::Medium);
            }
        });
    });
}

fn unwrap_surprise(
    mut commands: Commands,
    surprise: Res<Surprise>,
    mut draft: ResMut<Draft>,
    (disk, menu): (Res<Disk>, Res<State<Menu>>),
) {
    if *menu != Menu::Surprise {
        commands.remove_resource::<Surprise>();
    } else if let Some(board) = surprise.0.take() {
        draft.board = BoardArt::new(board, &disk);
        commands.set_state(Menu::Closed);
    }
}
