//! The games that were never finished, to go on with or to delete.

use net::{Bookmark, RoomLink};
use store::{SavedGame, Settings};
use text::{comma_list, shown_name};

use super::confirm::confirm;
use super::records::{read_records, records};
use super::standings::{standing, standings_of};
use crate::board::Thumbnail;
use crate::game::{ResumeGame, RoomEntrance, enter_room};
use crate::prelude::*;

const WIDTH: f32 = 640.0;
const ROWS_A_PAGE: ByEveryShape<usize> =
    ByEveryShape { wide: 4, squat: 3, low: 2, tall: 4, narrow: 3 };
const THUMBNAIL: ByEveryShape<f32> =
    ByEveryShape { wide: 104.0, squat: 96.0, low: 92.0, tall: 96.0, narrow: 64.0 };
const PORTRAIT: ByEveryShape<f32> =
    ByEveryShape { wide: 44.0, squat: 40.0, low: 36.0, tall: 32.0, narrow: 22.0 };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::EarlierGames), read_records(Menu::EarlierGames, read_games))
        .add_systems(Update, while_open(Menu::EarlierGames, spawn_games))
        .add_systems(
            Update,
            while_any_open(|it| matches!(it, Menu::ConfirmDeleteGame(_)), ask_to_delete),
        );
}

/// An unfinished game has been deleted, or games have come from a backup.
#[derive(Event)]
pub(crate) struct GamesChanged;

struct Earlier {
    saved: SavedGame,
    age: Duration,
    /// The room that the game is in. `None` for a local game.
    room: Option<RoomLink>,
    board: Thumbnail,
}

fn read_games(store: &Store, settings: &Settings) -> Vec<Earlier> {
    let begun = store.unfinished_games().into_iter().filter(|saved| saved.game.has_begun());
    let here = begun.map(|saved| (saved.age(), None, saved));
    let in_rooms = Bookmark::all(store).into_iter().map(|it| (it.age(), it.link(), it.game()));
    let mut games = Vec::from_iter(here.chain(in_rooms).map(|(age, room, saved)| Earlier {
        board: Thumbnail::new(saved.board.clone(), settings),
        saved,
        age,
        room,
    }));
    games.sort_by_key(|it| it.age);
    games
}

fn spawn_games(mut commands: Commands, shape: Res<Shape>) {
    let shape = *shape;
    let rows =
        records(ROWS_A_PAGE[shape], phrase!("records-no-earlier"), move |it| game(it, shape));
    commands.spawn(dialog(phrase!("records-earlier"), WIDTH, Spawn(rows)));
}

fn game(slot: Slot<Earlier>, shape: Shape) -> impl Bundle {
    let title = slot.bind(|Earlier { saved, age, .. }| {
        let (board, age) = (text::shortened(&saved.board.name), text::ago(*age));
        phrase!("records-game", board = board, age = age)
    });
    let resume = move |_: On<Activate>, mut commands: Commands, games: Res<Pages<Earlier>>| {
        let Some(Earlier { saved, room, .. }) = slot.item(&games) else { return };
        match room.clone() {
            Some(link) => {
                commands.set_state(Menu::Closed);
                commands.queue(|world: &mut World| enter_room(RoomEntrance::to(link), world));
            }
            None => commands.trigger(ResumeGame(saved.clone())),
        }
    };
    let button = button(("continue", slot.index), phrase!("setup-continue"))
        .named(phrase!("records-continue-game", number = slot.index + 1))
        .icon(Icon::Play);
    let button = if shape.is_upright() { button.wordless() } else { button };
    let delete =
        ui::button(("delete", slot.index), phrase!("records-delete-game", number = slot.index + 1))
            .only_icon(Icon::Bin)
            .kind(ButtonKind::Quiet)
            .on_press(
                move |_: On<Activate>, mut commands: Commands, games: Res<Pages<Earlier>>| {
                    commands.set_state(Menu::ConfirmDeleteGame(slot.place(&games)));
                },
            );
    let buttons = if shape.is_upright() { column() } else { row() }.gap(TIGHT_GAP);
    let names = slot
        .bind(|it| comma_list(it.saved.game.seats().iter().map(|seat| shown_name(seat.name()))));
    let standings = slot.bind(|it| standings_of(&it.saved.game));
    let players = children![
        (row(), children![fitted(names, Size::Snug, Tone::InkSoft)]),
        (row().gap(TIGHT_GAP), each(standings, move |&it| standing(it, PORTRAIT[shape]))),
    ];
    let words = children![
        (row(), children![fitted(title, Size::Body, Tone::Ink)]),
        (column().gap(0.0), slot.bind(|it| Spoken::from(text::standings(&it.saved.game))), players),
    ];
    (
        well(row().padded(TIGHT_GAP)),
        children![
            picture(slot.bind(|it| it.board.picture()), square(THUMBNAIL[shape])),
            (column().stretchy().gap(0.0), words),
            (buttons, children![button.on_press(resume), delete]),
        ],
    )
}

fn ask_to_delete(mut commands: Commands, menu: Res<State<Menu>>, games: Res<Pages<Earlier>>) {
    let Menu::ConfirmDeleteGame(place) = *menu.get() else { return };
    let Some(Earlier { saved, room, .. }) = games.items.get(place) else { return };
    let (title, reason) = (phrase!("records-delete-title"), text::standings(&saved.game));
    let game = (saved.clone(), room.clone());
    commands.spawn(confirm(title, reason, phrase!("boards-delete"), move |commands| {
        commands.run_system_cached_with(delete, game.clone());
    }));
}

fn delete(
    In((saved, room)): In<(SavedGame, Option<RoomLink>)>,
    mut commands: Commands,
    disk: Res<Disk>,
) {
    let deleting = disk.run(move |store| match room {
        Some(link) => Bookmark::delete(store, &link),
        None => store.delete_game(&saved).unwrap_or_else(|why| store.notify(why)),
    });
    commands.spawn(deleting.then(|(), world| world.trigger(GamesChanged)));
    commands.set_state(Menu::EarlierGames);
}
