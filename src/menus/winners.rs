//! The Winners dialog: each name's wins and stickers.

use art::Illustration;
use rules::Award;
use store::{Settings, Wins};
use text::shown_name;

use super::records::{read_records, records};
use crate::prelude::*;

const WIDTH: f32 = 600.0;
const ROWS_A_PAGE: ByEveryShape<usize> =
    ByEveryShape { wide: 5, squat: 4, low: 2, tall: 5, narrow: 5 };
const ROW_HEIGHT: ByShape<f32> = ByShape { wide: 88.0, squat: 78.0, tall: 76.0 };
const PORTRAIT: ByShape<f32> = ByShape { wide: 78.0, squat: 68.0, tall: 56.0 };
const TROPHY: f32 = 28.0;
const LARGEST_STICKER: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Winners), read_records(Menu::Winners, read_winners))
        .add_systems(Update, while_open(Menu::Winners, spawn_winners));
}

struct Winner {
    record: Wins,
    has_most: bool,
}

fn read_winners(store: &Store, _: &Settings) -> Vec<Winner> {
    let everybody = store.wins();
    let most = everybody.first().map_or(0, |best| best.wins);
    everybody.into_iter().map(|record| Winner { has_most: record.wins == most, record }).collect()
}

fn spawn_winners(mut commands: Commands, shape: Res<Shape>) {
    let shape = *shape;
    let rows =
        records(ROWS_A_PAGE[shape], phrase!("records-no-winners"), move |it| winner(it, shape));
    commands.spawn(dialog(phrase!("records-winners"), WIDTH, Spawn(rows)));
}

fn winner(slot: Slot<Winner>, shape: Shape) -> impl Bundle {
    let name = slot.bind(|winner| shown_name(&winner.record.name));
    let wins = slot.bind(|Winner { record, .. }| {
        phrase!("records-wins", wins = record.wins, games = record.games)
    });
    // The history of an early release does not say who played whom.
    let portrait = slot.bind(|it| match it.record.counter {
        Some(counter) => {
            Picture::Counter(counter, if it.has_most { Mood::Happy } else { Mood::Calm })
        }
        None => Picture::Illustration(Illustration::Heart),
    });
    let heading = children![
        (row().stretchy(), children![fitted(name, Size::Large, Tone::Ink)]),
        (picture(Picture::Trophy, square(TROPHY)), slot.bind(|it| visible_if(it.has_most))),
        label(wins, if shape == Shape::Narrow { Size::Small } else { Size::Body }, Tone::InkSoft),
    ];
    let stickers = (
        block().stretchy().gap(THIN_GAP),
        each(slot.bind(|it| it.record.stickers.clone()), sticker),
    );
    let details = Node {
        height: percent(100),
        padding: UiRect::right(px(GAP)),
        ..column().stretchy().gap(0.0).justified(JustifyContent::Center)
    };
    (
        well(row().high(ROW_HEIGHT[shape]).padded(TIGHT_GAP)),
        children![
            picture(portrait, square(PORTRAIT[shape])),
            (details, children![(row(), heading), stickers])
        ],
    )
}

fn sticker(&(award, times): &(Award, usize)) -> impl Bundle + use<> {
    let count = Node {
        right: px(0),
        bottom: px(0),
        ..floating().padded_sides(TIGHT_GAP).rounded(WIDE_GAP)
    };
    let count = (
        count,
        Fill(Tone::Selected),
        children![decorative(Phrase::from(times), Size::Small, Tone::OnSelected)],
    );
    (
        Node { max_width: px(LARGEST_STICKER), ..block().stretchy() },
        Spoken::from(phrase!("records-sticker", award = text::award_title(award), times = times)),
        Children::spawn((
            Spawn(picture(Picture::Illustration(Illustration::Sticker(award)), covering())),
            spawn_all((times > 1).then_some(count)),
        )),
    )
}
