//! Each name's wins.

use bevy::prelude::*;

use super::records::{read_records, records};
use crate::gui::state::Menu;
use crate::gui::ui::*;
use crate::store::{Store, Wins};
use crate::text::{phrase, shown_name};

const WIDTH: f32 = 460.0;
const ROWS_A_PAGE: ByEveryShape<usize> =
    ByEveryShape { wide: 6, squat: 6, low: 4, tall: 6, narrow: 6 };
const ROW_HEIGHT: f32 = 46.0;
const TROPHY: f32 = 34.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Winners), read_records(Menu::Winners, read_winners))
        .add_systems(Update, while_open(|menu| menu == Menu::Winners, spawn_winners));
}

struct Winner {
    record: Wins,
    has_most: bool,
}

fn read_winners(store: &Store) -> Vec<Winner> {
    let everybody = store.wins();
    let most = everybody.first().map_or(0, |best| best.wins);
    everybody.into_iter().map(|record| Winner { has_most: record.wins == most, record }).collect()
}

fn spawn_winners(mut commands: Commands, shape: Res<Shape>) {
    let size = if *shape == Shape::Narrow { Size::Small } else { Size::Body };
    let rows =
        records(ROWS_A_PAGE[*shape], phrase!("records-no-winners"), move |it| winner(it, size));
    commands.spawn(dialog(phrase!("records-winners"), WIDTH, Spawn(rows)));
}

fn winner(slot: Slot<Winner>, wins_size: Size) -> impl Bundle {
    let name = slot.bind(|winner| shown_name(&winner.record.name));
    let wins = slot.bind(|Winner { record, .. }| {
        phrase!("records-wins", wins = record.wins, games = record.games)
    });
    (
        well(row().high(ROW_HEIGHT).padded_sides(TEXT_INSET)),
        children![
            (picture(Picture::Trophy, square(TROPHY)), slot.bind(|it| visible_if(it.has_most))),
            (row().stretchy(), children![fitted(name, Size::Large, Tone::Ink)]),
            label(wins, wins_size, Tone::InkSoft),
        ],
    )
}
