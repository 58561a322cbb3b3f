//! The album's own boards: a touch chooses one for the next game.

use art::Illustration;
use store::{Album, Settings};

use crate::board::Thumbnail;
use crate::prelude::*;
use crate::screens::setup::{Draft, EditBoard};

const A_PAGE: ByEveryShape<usize> = ByEveryShape { wide: 3, squat: 3, low: 3, tall: 2, narrow: 2 };
const TALLEST_TILE: f32 = 240.0;

/// One of her boards or, last of all, the way to make another.
pub(super) struct OwnBoard(Option<Thumbnail>);

pub(super) fn pages(album: &Album, settings: &Settings) -> Pages<OwnBoard> {
    let boards = album.own_boards().iter().map(|it| Some(Thumbnail::new(it.clone(), settings)));
    Pages::new(boards.chain([None]).map(OwnBoard).collect())
}

pub(super) fn page(shape: Shape) -> impl Bundle {
    let per_page = A_PAGE[shape];
    let tiles = bind(move |pages: &Pages<OwnBoard>| {
        let count = pages.items.len().min(per_page);
        Node { max_height: px(TALLEST_TILE), ..super::cells(count as u16, count) }
    });
    let parts = children![(tiles, paged(per_page, tile)), page_arrows::<OwnBoard>(per_page)];
    (column().stretchy().justified(JustifyContent::Center), parts)
}

fn tile(slot: Slot<OwnBoard>) -> impl Bundle {
    let name = slot.bind(|OwnBoard(board)| {
        board.as_ref().map_or(phrase!("boards-make"), |it| text::shortened(&it.named().name))
    });
    let picture = slot.bind(|OwnBoard(board)| {
        board.as_ref().map_or(Picture::Illustration(Illustration::MakeBoard), Thumbnail::picture)
    });
    let choose = move |_: On<Activate>,
                       mut commands: Commands,
                       pages: Res<Pages<OwnBoard>>,
                       mut draft: ResMut<Draft>| {
        match slot.item(&pages) {
            // In somebody else's room the board is theirs to choose.
            _ if draft.is_a_guests() => {}
            Some(OwnBoard(Some(board))) => {
                draft.choose_board(board.named().clone());
                commands.set_state(Menu::Closed);
            }
            _ => commands.trigger(EditBoard::blank()),
        }
    };
    let kind = bind(|it: &Draft| ButtonKind::Plain.resting_unless(!it.is_a_guests()));
    let plan = button(("own-board", slot.index), name).tile(picture).kind(kind);
    (Node { min_width: px(0), ..block() }, children![plan.stretchy().on_press(choose)])
}
