//! The one picker for every board, each with its picture, its minutes and whom it suits.

use art::Illustration;
use odds::expected_rolls;
use rules::{Mode, Rules};
use store::BoardDraft;

use super::draft::Draft;
use super::import_board::ask_for_board;
use super::length::seconds_for;
use super::own_boards::EditBoard;
use crate::board::Thumbnail;
use crate::game::NextGame;
use crate::prelude::*;

const WIDTH: f32 = 930.0;
const COLUMNS: ByEveryShape<u16> = ByEveryShape { wide: 5, squat: 5, low: 4, tall: 3, narrow: 2 };
const ROWS_A_PAGE: ByEveryShape<usize> =
    ByEveryShape { wide: 2, squat: 2, low: 1, tall: 2, narrow: 2 };
const TILE: ByEveryShape<f32> =
    ByEveryShape { wide: 208.0, squat: 142.0, low: 162.0, tall: 206.0, narrow: 178.0 };
const NOTE_HEIGHT: f32 = 17.0;
/// Bedtime's place: after Classic, Shuffle and First Steps, and so on a phone's first page.
const BEDTIME: usize = 3;
const BADGE: Val = Val::Percent(42.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Boards), (offer_built_in, read_folder))
        .add_systems(OnExit(Menu::Boards), |mut commands: Commands| {
            commands.remove_resource::<Pages<Tile>>();
        })
        .add_systems(Update, while_open(Menu::Boards, spawn_picker));
}

struct Tile {
    leads_to: LeadsTo,
    board: Option<Thumbnail>,
    /// The rules that it would be played by.
    rules: Rules,
    is_chosen: bool,
    /// How long a game on it would take, once that is worked out.
    seconds: Option<f64>,
}

#[derive(PartialEq)]
enum LeadsTo {
    ItsBoard,
    /// A team game on a short board.
    Bedtime,
    Surprise,
    NewBoard,
    Unfinished(Box<BoardDraft>),
}

/// Fills the picker's tiles. `boards` starts with the built-in ones, and those with Classic.
fn offer((mut boards, unfinished): (Vec<NamedBoard>, Vec<BoardDraft>), world: &mut World) {
    let after_built_in = NamedBoard::built_in().len() + 2;
    boards.insert(1, world.resource_mut::<NextGame>().board(Mode::Shuffle));
    let (draft, prefs) = (world.resource::<Draft>(), world.resource::<Prefs>());
    // A surprise, or a file from elsewhere, is in no list.
    if !boards.contains(draft.board.named()) {
        boards.push(draft.board.named().clone());
    }
    let old = world.get_resource::<Pages<Tile>>().map_or(&[][..], |pages| &pages.items);
    let is_bedtime = draft.is_bedtime && draft.rules.team.is_some();
    let chosen = if is_bedtime { LeadsTo::Bedtime } else { LeadsTo::ItsBoard };
    let tile = |leads_to, board: Option<&NamedBoard>| {
        let thumbnail = |board: &NamedBoard| {
            let kept = old.iter().filter_map(|it| it.board.as_ref()).find(|it| it.named() == board);
            kept.cloned().unwrap_or_else(|| Thumbnail::new(board.clone(), prefs))
        };
        let rules =
            board.map(|it| draft.rules_on(it, leads_to == LeadsTo::Bedtime)).unwrap_or_default();
        let is_chosen = leads_to == chosen && board == Some(draft.board.named());
        Tile { leads_to, board: board.map(thumbnail), rules, is_chosen, seconds: None }
    };
    let mut tiles: Vec<Tile> = boards.iter().map(|it| tile(LeadsTo::ItsBoard, Some(it))).collect();
    tiles.insert(BEDTIME, tile(LeadsTo::Bedtime, Some(&NamedBoard::bedtime())));
    let games = Vec::from_iter(
        tiles.iter().filter_map(|it| Some((it.rules, it.board.as_ref()?.named().clone()))),
    );
    let makers = [LeadsTo::Surprise, LeadsTo::NewBoard].map(|it| tile(it, None));
    tiles.splice(after_built_in..after_built_in, makers);
    // Unfinished boards go first, where somebody who was interrupted will see them.
    let waiting = |it: BoardDraft| {
        let board = it.design.to_board();
        tile(LeadsTo::Unfinished(Box::new(it)), Some(&board))
    };
    tiles.splice(..0, unfinished.into_iter().map(waiting));
    let seats = draft.seat_count();
    let lengths = world.resource::<Workers>().think((games, seats), |(games, seats)| {
        games
            .into_iter()
            .map(|(rules, it)| (expected_rolls(&it.board, &rules, seats), rules, it))
            .collect()
    });
    world.spawn((lengths.then(note_lengths), DespawnOnExit(Menu::Boards)));
    let mut pages = world.get_resource_or_insert_with(|| Pages::<Tile>::new(Vec::new()));
    pages.turn_to(tiles.iter().position(|tile| tile.is_chosen).unwrap_or_default());
    pages.items = tiles;
}

fn note_lengths(lengths: Vec<(f64, Rules, NamedBoard)>, world: &mut World) {
    world.resource_scope(|world, mut tiles: Mut<Pages<Tile>>| {
        for (rolls, rules, board) in &lengths {
            let is_its = |tile: &&mut Tile| {
                tile.rules == *rules && tile.board.as_ref().is_some_and(|it| it.named() == board)
            };
            for tile in tiles.items.iter_mut().filter(is_its) {
                tile.seconds = Some(seconds_for(*rolls, rules, world.resource(), world.resource()));
            }
        }
    });
}

fn offer_built_in(world: &mut World) {
    offer((NamedBoard::built_in(), Vec::new()), world);
}

fn read_folder(mut commands: Commands, disk: Res<Disk>) {
    let reading = disk.run(|store: &Store| (store.boards(), store.drafts()));
    commands.spawn((reading.then(offer), DespawnOnExit(Menu::Boards)));
}

fn spawn_picker(mut commands: Commands, shape: Res<Shape>, draft: Res<Draft>) {
    let shape = *shape;
    let per_page = usize::from(COLUMNS[shape]) * ROWS_A_PAGE[shape];
    commands.spawn(dialog(
        phrase!("boards-title", board = text::shortened(&draft.board.named().name)),
        WIDTH,
        (
            Spawn((grid(COLUMNS[shape]), paged(per_page, move |slot| tile(slot, shape)))),
            Spawn(page_arrows::<Tile>(per_page)),
            Spawn(actions(shape)),
        ),
    ));
}

fn actions(shape: Shape) -> impl Bundle {
    let dress = |plan: ButtonPlan, icon| {
        if shape == Shape::Narrow { plan } else { plan.icon(icon) }.stretchy()
    };
    let change = button("change-board", phrase!("boards-change")).spoken(bind(|draft: &Draft| {
        phrase!("boards-change-board", board = text::shortened(&draft.board.named().name))
    }));
    let edit = |_: On<Activate>, mut commands: Commands, draft: Res<Draft>| {
        commands.trigger(EditBoard::copy_of(draft.board.named()));
    };
    (
        row(),
        children![
            dress(change, Icon::Pencil).on_press(edit),
            dress(button("open-board", phrase!("boards-open")), Icon::Plus).on_press(ask_for_board),
            dress(button("more", phrase!("boards-more")), Icon::More)
                .on_press(open(Menu::BoardActions)),
        ],
    )
}

impl Tile {
    fn name(&self) -> Phrase {
        match (&self.board, &self.leads_to) {
            (_, LeadsTo::Bedtime) => phrase!("boards-bedtime"),
            (Some(board), _) => text::shortened(&board.named().name),
            (None, LeadsTo::Surprise) => phrase!("boards-surprise-me"),
            (None, _) => phrase!("boards-make"),
        }
    }

    fn picture(&self) -> Picture {
        match (&self.board, &self.leads_to) {
            (Some(board), _) => board.picture(),
            (None, LeadsTo::Surprise) => Picture::Surprise,
            (None, _) => Picture::Illustration(Illustration::MakeBoard),
        }
    }

    fn note(&self) -> Phrase {
        let suits = match self.leads_to {
            LeadsTo::Bedtime => phrase!("boards-bedtime-note"),
            _ => self.board.as_ref().map(|it| it.named().suits()).unwrap_or_default(),
        };
        match (&self.leads_to, self.seconds) {
            (LeadsTo::ItsBoard | LeadsTo::Bedtime, Some(seconds)) => {
                phrase!("boards-note", length = text::short_length(seconds), suits = suits)
            }
            (LeadsTo::ItsBoard | LeadsTo::Bedtime, None) => suits,
            (LeadsTo::Surprise, _) => phrase!("boards-surprise-note"),
            (LeadsTo::NewBoard, _) => phrase!("boards-make-note"),
            (LeadsTo::Unfinished(_), _) => phrase!("boards-unfinished"),
        }
    }
}

fn tile(slot: Slot<Tile>, shape: Shape) -> impl Bundle {
    let choose = move |_: On<Activate>,
                       mut commands: Commands,
                       tiles: Res<Pages<Tile>>,
                       mut draft: ResMut<Draft>| {
        let Some(tile) = slot.item(&tiles) else { return };
        match (&tile.leads_to, &tile.board) {
            (LeadsTo::Unfinished(it), _) => {
                commands.trigger(EditBoard::going_on_with((**it).clone()))
            }
            (LeadsTo::NewBoard, _) => commands.trigger(EditBoard::blank()),
            (_, Some(board)) => {
                draft.choose_game(board.named().clone(), tile.leads_to == LeadsTo::Bedtime);
                commands.set_state(Menu::Closed);
            }
            (_, None) => commands.set_state(Menu::Surprise),
        }
    };
    let note = slot.bind(move |tile| match tile.seconds.filter(|_| shape == Shape::Low) {
        Some(seconds) if matches!(tile.leads_to, LeadsTo::ItsBoard | LeadsTo::Bedtime) => {
            text::short_length(seconds)
        }
        _ => tile.note(),
    });
    let note = (fitted(note, Size::Small, Tone::Ink), OnFace);
    let corner = Node { right: px(0), top: px(0), width: BADGE, height: BADGE, ..floating() };
    let badge = (
        picture(Picture::Illustration(Illustration::Bedtime), corner),
        slot.bind(|tile| visible_if(tile.leads_to == LeadsTo::Bedtime)),
    );
    let button = button(("board", slot.index), slot.bind(Tile::name))
        .spoken(slot.bind(|tile| Spoken { label: tile.name(), setting: Some(tile.note()) }))
        .tile_of((covering(), children![picture(slot.bind(Tile::picture), covering()), badge]))
        .holding((row().full_width().high(NOTE_HEIGHT).rigid().centred(), children![note]))
        .chosen(slot.bind(|tile| tile.is_chosen))
        .stretchy()
        .on_press(choose);
    let cell = Node { min_width: px(0), ..block().high(TILE[shape]) };
    (cell, children![(button, slot.bind(|tile| DefaultFocus(tile.is_chosen)))])
}
