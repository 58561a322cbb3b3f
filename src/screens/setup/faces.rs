//! Known players to choose from: a tile for each, with her character and her name.

use store::Player;

use crate::prelude::*;

pub(super) const FACES_WIDTH: ByShape<f32> = ByShape { wide: 680.0, squat: 620.0, tall: 470.0 };
const COLUMNS: ByEveryShape<u16> = ByEveryShape { wide: 4, squat: 5, low: 5, tall: 3, narrow: 3 };
const ROWS: ByEveryShape<usize> = ByEveryShape { wide: 2, squat: 2, low: 1, tall: 2, narrow: 2 };
const TILE: ByEveryShape<f32> =
    ByEveryShape { wide: 164.0, squat: 104.0, low: 104.0, tall: 160.0, narrow: 124.0 };

#[derive(PartialEq)]
pub(super) struct Portrait {
    pub player: Player,
    pub outfit: Outfit,
    pub is_chosen: bool,
}

impl From<&Player> for Portrait {
    fn from(player: &Player) -> Self {
        Self { player: player.clone(), outfit: player.choices.outfit(), is_chosen: false }
    }
}

/// The tiles of `Pages<Portrait>`, a page at a time.
pub(super) fn faces(
    shape: Shape,
    choose: impl Fn(Player, &mut World) + Copy + Send + Sync + 'static,
) -> impl Bundle {
    let per_page = usize::from(COLUMNS[shape]) * ROWS[shape];
    let tile = move |slot: Slot<Portrait>| {
        let press = move |_: On<Activate>, mut commands: Commands, pages: Res<Pages<Portrait>>| {
            if let Some(player) = slot.item(&pages).map(|it| it.player.clone()) {
                commands.queue(move |world: &mut World| choose(player, world));
            }
        };
        let is_chosen = slot.bind(|it| it.is_chosen);
        let act = is_chosen.clone().map(|it| if it { Animation::Applaud } else { Animation::Idle });
        let tile = button(("face", slot.index), slot.bind(|it| text::shown_name(&it.player.name)))
            .tile_of((figure(slot.bind(|it| it.outfit), act, covering()), Rimmed))
            .size(if shape == Shape::Wide { Size::Large } else { Size::Body })
            .chosen(is_chosen)
            .stretchy()
            .on_press(press);
        let is_first_stop = move |pages: &Pages<Portrait>| {
            pages.showing(per_page).iter().position(|it| it.is_chosen).unwrap_or(0) == slot.index
        };
        let cell = Node { min_width: px(0), ..block().high(TILE[shape]) };
        (cell, children![(tile, bind(is_first_stop).map(DefaultFocus))])
    };
    // A few faces share the whole width. A short last page is as high as the first, so nothing shifts.
    let cells = bind(move |pages: &Pages<Portrait>| {
        let count = pages.items.len().clamp(1, per_page) as u16;
        let rows = count.div_ceil(COLUMNS[shape]);
        let height = f32::from(rows) * (TILE[shape] + GAP) - GAP;
        even_grid(count.min(COLUMNS[shape]), rows).high(height)
    });
    let tiles = (cells, paged(per_page, tile));
    (column(), children![tiles, page_arrows::<Portrait>(per_page)])
}
