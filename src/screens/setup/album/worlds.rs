//! The album's map of the worlds, with the boards that she has finished in each.

use art::{Raster, Theme};
use bevy::ui_widgets::observe;
use rules::{Accessory, Goal};
use serde::{Deserialize, Serialize};
use store::{Album, Settings};

use super::{Caption, OpenAlbum, cells};
use crate::board::Thumbnail;
use crate::prelude::*;

const WORLDS: usize = 6;
const COLUMNS: u16 = 3;
const NAME_HEIGHT: f32 = 22.0;
const BOARD: ByEveryShape<f32> =
    ByEveryShape { wide: 48.0, squat: 36.0, low: 28.0, tall: 38.0, narrow: 30.0 };
const WIDEST_NAME: f32 = 130.0;
const MOST_BOARDS: usize = 3;

#[derive(PartialEq, Serialize, Deserialize)]
struct Map {
    height: f32,
    is_explored: [bool; WORLDS],
}

impl Subject for Map {
    fn paint(&self, _: &Theme, room: UVec2) -> Raster {
        let width = self.height * room.x as f32 / room.y as f32;
        let map = art::world_map(width, self.height, COLUMNS.into(), self.is_explored);
        rasterise_inside(&map, room)
    }
}

pub(super) fn page(shape: Shape) -> impl Bundle {
    let height = super::PAGE[shape];
    let map = bind(move |album: &OpenAlbum| {
        let is_explored = std::array::from_fn(|it| album.games_in(&Theme::worlds()[it].id) > 0);
        Picture::of(Map { height, is_explored })
    });
    let places = Theme::worlds().iter().enumerate().map(|(index, it)| place(index, it, shape));
    // The map is one picture, which does not turn round with the writing.
    let places = (cells(COLUMNS, WORLDS).gap(0.0), Unmirrored, children_of(places));
    (block().stretchy(), children![picture(map, covering()), places])
}

fn place(index: usize, world: &'static Theme, shape: Shape) -> impl Bundle {
    let touch = move |_: On<Activate>, mut commands: Commands, mut album: ResMut<OpenAlbum>| {
        let picture = Some(Picture::Postcard(CurrentTheme(world)));
        let caption =
            Caption { title: world.name(), words: story(world, &album), picture, ..default() };
        album.tell(caption, &mut commands);
    };
    let boards = bind(move |album: &OpenAlbum| {
        album.boards_in(&world.id).iter().take(MOST_BOARDS).cloned().collect()
    });
    let board = move |board: &NamedBoard| {
        picture(Thumbnail::new(board.clone(), &Settings::default()).picture(), square(BOARD[shape]))
    };
    let name = (plaque(NAME_HEIGHT), children![fitted(world.name(), Size::Small, Tone::Ink)]);
    let middle = Node { max_width: px(WIDEST_NAME), align_self: AlignSelf::Center, ..column() };
    let node = column().gap(THIN_GAP).padded(TIGHT_GAP);
    (
        control(("world", index).into(), Spoken::from(world.name()).into(), true.into()),
        Node { min_width: px(0), min_height: px(0), ..node.justified(JustifyContent::End) },
        observe(touch),
        children![
            (row().gap(THIN_GAP).centred(), each(boards, board)),
            (middle.full_width(), children![name])
        ],
    )
}

/// What she has finished in a world, or how to get there.
fn story(world: &Theme, album: &Album) -> Phrase {
    let (games, boards) = (album.games_in(&world.id), album.boards_in(&world.id));
    let is_its = |goal: &Goal| matches!(goal, Goal::World(id) if *id == world.id);
    let way_there = Accessory::ALL.into_iter().map(Accessory::goal).find(is_its);
    let names = text::comma_list(boards.iter().map(|it| text::shortened(&it.name)));
    match (games, way_there) {
        (0, Some(goal)) => text::goal(goal, 1),
        (0, None) => {
            phrase!("goal-board", board = text::shortened(&NamedBoard::built_in()[0].name))
        }
        _ if boards.is_empty() => phrase!("album-games-here", games = games),
        _ => phrase!("album-games-on", games = games, boards = names),
    }
}
