//! The players' panel: how many, and each one's character and name.

use rules::MAX_SEATS;

use super::draft::Draft;
use super::draft_seat::DraftSeat;
use super::names::name_of;
use super::others::{PORTRAIT, others};
use super::who::open_seat;
use crate::prelude::*;

const PADDING: ByShape<f32> = ByShape { wide: 12.0, squat: 7.0, tall: 8.0 };
const ROW_GAP: ByShape<f32> = ByShape { wide: GAP, squat: TIGHT_GAP, tall: TIGHT_GAP };
const COUNTS_WIDTH: ByEveryShape<f32> =
    ByEveryShape { wide: 248.0, squat: 220.0, low: 212.0, tall: 280.0, narrow: 228.0 };

pub(super) fn seats_panel(shape: Shape) -> impl Bundle {
    let seats = bind(|draft: &Draft| (0..draft.seats_here()).collect());
    let rivals = bind(|draft: &Draft| outfits(draft).into_iter().skip(draft.rows()).collect());
    let counts = bind(|draft: &Draft| match &draft.room {
        None => vec![(phrase!("setup-players"), MAX_SEATS)],
        Some(room) if room.free_seats() == 0 => Vec::new(),
        Some(room) => vec![(phrase!("lobby-players-here"), room.free_seats())],
    });
    let counts = each(counts, move |(title, most)| {
        let title = fitted_paragraph(title.clone(), Size::Body, Tone::Ink, Justify::Start);
        let room = Node { padding: UiRect::left(px(GAP)), ..row().stretchy().high(TARGET) };
        let options = player_counts("players", *most);
        let counts = segments(options, bind(Draft::seats_here), Draft::set_seat_count);
        let counts = (column().wide(COUNTS_WIDTH[shape]).rigid(), children![counts]);
        (row(), children![(room, children![title]), counts])
    });
    (
        panel(column().rigid().gap(ROW_GAP[shape]).padded(PADDING[shape])),
        children![
            (column(), counts),
            others(|room| &room.before, ROW_GAP[shape]),
            (column().gap(ROW_GAP[shape]), each(seats, |&index| seat(index))),
            others(|room| &room.after, ROW_GAP[shape]),
            (column(), each(rivals, |&outfit| rival(outfit))),
        ],
    )
}

/// The characters of everybody who will play, a lone player's rival included.
pub(super) fn outfits(draft: &Draft) -> Vec<Outfit> {
    draft.players().unwrap_or_default().iter().map(Seat::outfit).collect()
}

/// The options for how many play, from one to `most`.
pub(crate) fn player_counts(id: &'static str, most: usize) -> Vec<(usize, ButtonPlan)> {
    let option = |count: usize| {
        let plan = button((id, count), Phrase::from(count)).size(Size::Large);
        (count, plan.named(phrase!("setup-player-count", count = count)))
    };
    (1..=most).map(option).collect()
}

fn of_seat<T: 'static>(index: usize, read: fn(&DraftSeat, Outfit) -> T) -> Bound<T> {
    bind_some(move |draft: &Draft| Some(read(draft.seats.get(index)?, draft.outfits()[index])))
}

fn seat(index: usize) -> impl Bundle + use<> {
    let number = index + 1;
    let portrait = of_seat(index, |_, outfit| Picture::Counter(outfit, Mood::Calm));
    let who = of_seat(index, |seat, Outfit { counter, .. }| match seat.computer {
        Some(_) => phrase!("setup-played-by-computer", counter = text::counter(counter)),
        None => text::counter(counter),
    });
    let label = phrase!("setup-counter-of", number = number);
    let badge = computer_badge(of_seat(index, |seat, _| seat.computer.is_some()));
    let could_only_watch = bind(|draft: &Draft| {
        draft.seats_here() == 1 && draft.room.as_ref().is_some_and(|it| it.is_host)
    });
    (
        row().gap(GAP),
        children![
            button(("counter", index), label.clone())
                .spoken(who.map(move |who| Spoken { label: label.clone(), setting: Some(who) }))
                .wordless()
                .node(square(TARGET))
                .holding((picture(portrait, square(PORTRAIT)), children![badge]))
                .on_press(move |_: On<Activate>, mut commands: Commands| {
                    commands.run_system_cached_with(open_seat, index)
                }),
            text_field(&name_of(index), Menu::Keyboard(index)),
            (block(), when(could_only_watch, only_watch)),
        ],
    )
}

/// The button to play no seat, for a host whose screen is the class's whiteboard.
fn only_watch() -> impl Bundle {
    button("only-watch", phrase!("lobby-only-watch"))
        .only_icon(Icon::Eye)
        .kind(ButtonKind::Quiet)
        .on_press(|_: On<Activate>, mut draft: ResMut<Draft>| draft.set_seat_count(0))
}

fn rival(outfit: Outfit) -> impl Bundle + use<> {
    (
        well(row().high(TARGET).padded_sides((TARGET - PORTRAIT) / 2.0)),
        children![
            picture(Picture::Counter(outfit, Mood::Calm), square(PORTRAIT)),
            (
                row().stretchy(),
                children![fitted(phrase!("setup-computer-joins"), Size::Body, Tone::InkSoft)]
            ),
        ],
    )
}
