//! The one picker for every board, each with its picture, its minutes and whom it suits.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::draft::Draft;
use super::length::seconds_for;
use super::own_files::open_button;
use crate::gui::board::Thumbnail;
use crate::gui::engine::{Disk, Prefs, Workers};
use crate::gui::game::NextGame;
use crate::gui::state::Menu;
use crate::gui::ui::*;
use crate::odds::expected_rolls;
use crate::rules::Mode;
use crate::store::{NamedBoard, Store};
use crate::text::{self, Phrase, phrase};

const WIDTH: f32 = 860.0;
const COLUMNS: ByEveryShape<u16> = ByEveryShape { wide: 4, squat: 4, low: 4, tall: 3, narrow: 2 };
const ROWS_A_PAGE: ByEveryShape<usize> =
    ByEveryShape { wide: 2, squat: 2, low: 1, tall: 2, narrow: 2 };
const TILE: ByEveryShape<f32> =
    ByEveryShape { wide: 208.0, squat: 142.0, low: 162.0, tall: 206.0, narrow: 178.0 };
const NOTE_HEIGHT: f32 = 17.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Boards), (offer_built_in, read_folder))
        .add_systems(OnExit(Menu::Boards), |mut commands: Commands| {
            commands.remove_resource::<Pages<Tile>>();
        })
        .add_systems(Update, while_open(|menu| menu == Menu::Boards, spawn_picker));
}

struct Tile {
    /// `None` is the surprise.
    board: Option<Thumbnail>,
    is_chosen: bool,
    /// How long a game on it would take, once that is worked out.
    seconds: Option<f64>,
}

/// `boards` starts with the built-in ones, and those with Classic.
fn offer(mut boards: Vec<NamedBoard>, world: &mut World) {
    let surprise_at = NamedBoard::built_in().len() + 1;
    boards.insert(1, world.resource_mut::<NextGame>().board(Mode::Shuffle));
    let (draft, prefs) = (world.resource::<Draft>(), world.resource::<Prefs>());
    let old = world.get_resource::<Pages<Tile>>().map_or(&[][..], |pages| &pages.items);
    let tile = |board: &NamedBoard| {
        let kept = old.iter().filter_map(|it| it.board.as_ref()).find(|it| it.named() == board);
        let thumbnail = kept.cloned().unwrap_or_else(|| Thumbnail::new(board.clone(), prefs));
        Tile { board: Some(thumbnail), is_chosen: board == draft.board.named(), seconds: None }
    };
    let mut tiles: Vec<Tile> = boards.iter().map(tile).collect();
    tiles.insert(surprise_at, Tile { board: None, is_chosen: false, seconds: None });

    let games: Vec<_> = boards.into_iter().map(|it| (draft.rules_on(&it), it)).collect();
    let seats = draft.seat_count();
    let lengths = world.resource::<Workers>().start(move || {
        games
            .into_iter()
            .map(|(rules, it)| (expected_rolls(&it.board, &rules, seats), it))
            .collect()
    });
    world.spawn((lengths.then(note_lengths), DespawnOnExit(Menu::Boards)));
    world.get_resource_or_insert_with(|| Pages::<Tile>::new(Vec::new())).items = tiles;
}

fn note_lengths(lengths: Vec<(f64, NamedBoard)>, world: &mut World) {
    world.resource_scope(|world, mut tiles: Mut<Pages<Tile>>| {
        for (rolls, board) in &lengths {
            let is_its =
                |tile: &&mut Tile| tile.board.as_ref().is_some_and(|it| it.named() == board);
            if let Some(tile) = tiles.items.iter_mut().find(is_its) {
                tile.seconds = Some(seconds_for(*rolls, world.resource(), world.resource()));
            }
        }
    });
}

fn offer_built_in(world: &mut World) {
    offer(NamedBoard::built_in(), world);
}

fn read_folder(mut commands: Commands, disk: Res<Disk>) {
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

impl Tile {
    fn name(&self) -> Phrase {
        self.board
            .as_ref()
            .map_or(phrase!("boards-surprise-me"), |it| text::shortened(&it.named().name))
    }

    fn note(&self) -> Phrase {
        match (&self.board, self.seconds) {
            (Some(board), Some(seconds)) => {
                phrase!(
                    "boards-note",
                    length = text::short_length(seconds),
                    suits = board.named().suits()
                )
            }
            (Some(board), None) => board.named().suits(),
            (None, _) => phrase!("boards-surprise-note"),
        }
    }
}

fn tile(slot: Slot<Tile>, shape: Shape) -> impl Bundle {
    let choose = move |_: On<Activate>,
                       tiles: Res<Pages<Tile>>,
                       mut draft: ResMut<Draft>,
                       mut menu: ResMut<NextState<Menu>>| {
        match slot.item(&tiles).and_then(|tile| tile.board.as_ref()) {
            Some(board) => {
                draft.choose_board(board.named().clone());
                menu.set(Menu::Closed);
            }
            None => menu.set(Menu::Surprise),
        }
    };
    let note = (fitted(slot.bind(Tile::note), Size::Small, Tone::Ink), OnFace);
    let button = button(("board", slot.index), slot.bind(Tile::name))
        .spoken(slot.bind(|tile| Spoken { label: tile.name(), setting: Some(tile.note()) }))
        .tile(slot.bind(|tile| tile.board.as_ref().map_or(Picture::Surprise, Thumbnail::picture)))
        .holding((row().full_width().high(NOTE_HEIGHT).rigid().centred(), children![note]))
        .chosen(slot.bind(|tile| tile.is_chosen))
        .stretchy()
        .on_press(choose);
    let cell = Node { min_width: px(0), ..block().high(TILE[shape]) };
    (cell, children![(button, slot.bind(|tile| DefaultFocus(tile.is_chosen)))])
}
