//! The album's stickers, with a gap for each that is still to come.

use art::Illustration;
use rules::Award;

use super::{Caption, OpenAlbum, cells, collectable};
use crate::prelude::*;

pub(super) const EXAMPLE: Picture = sticker_of(Award::MostLadders);
const COLUMNS: u16 = 5;
const NAME_HEIGHT: ByShape<f32> = ByShape { wide: 34.0, squat: 30.0, tall: 30.0 };

const fn sticker_of(award: Award) -> Picture {
    Picture::Illustration(Illustration::Sticker(award))
}

pub(super) fn page(shape: Shape) -> impl Bundle {
    let tiles = Award::ALL.map(|award| tile(award, shape));
    (cells(COLUMNS, tiles.len()), children_of(tiles))
}

fn tile(award: Award, shape: Shape) -> impl Bundle {
    let touch = move |_: On<Activate>, mut commands: Commands, mut album: ResMut<OpenAlbum>| {
        let (title, words) = (text::award_title(award), text::award_goal(award));
        album.tell(
            Caption { title, words, picture: Some(sticker_of(award)), ..default() },
            &mut commands,
        );
    };
    let times = bind(move |it: &OpenAlbum| it.times_given(award));
    let spoken = times.clone().map(move |times| Spoken {
        label: phrase!("records-sticker", award = text::award_title(award), times = times.max(1)),
        setting: (times == 0).then(|| phrase!("album-to-come")),
    });
    let kind = |times| ButtonKind::Plain.resting_unless(times > 0);
    let plan = button(("sticker", award as usize), text::award_title(award))
        .tile_of(collectable(sticker_of(award), times.clone().map(|times| times > 0)))
        .spoken(spoken)
        .kind(times.clone().map(kind))
        .holding(count(times));
    let plan = match shape {
        Shape::Wide => plan.size(Size::Snug).wrapping(NAME_HEIGHT[shape]),
        Shape::Squat | Shape::Tall => plan.size(Size::Small).wrapping(NAME_HEIGHT[shape]),
        Shape::Low | Shape::Narrow => plan.wordless(),
    };
    plan.on_press(touch)
}

/// How many she has of a sticker, if that is more than one.
fn count(times: Bound<usize>) -> impl Bundle {
    let corner = Node { right: px(TIGHT_GAP), top: px(TIGHT_GAP), ..floating() };
    (
        (corner.padded_sides(GAP).rounded(TEXT_INSET), Fill(Tone::Selected)),
        times.clone().map(|times| visible_if(times > 1)),
        children![decorative(times.map(Phrase::from), Size::Small, Tone::OnSelected)],
    )
}
