//! The players' panel: how many, and each one's counter, name and kind.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::{Draft, spawn_name_field};
use crate::art::{Icon, Mood};
use crate::gui::menus::{Menu, open};
use crate::gui::pictures::{Picture, picture};
use crate::gui::screen::Shape;
use crate::gui::widgets::*;
use crate::narration::window as words;
use crate::rules::{MAX_SEATS, Seat};
use crate::store::SeatSettings;

pub(super) fn spawn(parent: &mut Parent, shape: Shape, draft: &Draft) {
    let node = Node {
        flex_shrink: 0.0,
        row_gap: px(shape.pick(GAP, 4.0, 4.0)),
        ..padded(shape.pick(12.0, 7.0, 8.0), column())
    };
    parent.spawn(panel(node)).with_children(|panel| {
        setting_row(panel, (words::PLAYERS, None), shape.pick(248.0, 220.0, 280.0), |controls| {
            let counts = (1..=MAX_SEATS).map(|count| {
                (
                    count,
                    button(count.to_string()).size(Size::Large).named(words::player_count(count)),
                )
            });
            segments(controls, counts, draft.seats.len(), |world, count| {
                world.resource_mut::<Draft>().set_seat_count(count);
            });
        });
        for (index, seat) in draft.seats.iter().enumerate() {
            panel
                .spawn(Node { column_gap: px(4), ..row() })
                .with_children(|row| spawn_seat(row, index, seat));
        }
        if let ([_], Ok([_, rival])) = (&draft.seats[..], draft.table().as_deref()) {
            spawn_rival(panel, rival);
        }
    });
}

fn spawn_seat(row: &mut Parent, index: usize, seat: &SeatSettings) {
    button(words::counter_of(index))
        .wordless()
        .node(square(TARGET))
        .spawn(row, open(Menu::Counters(index)))
        .insert(Kind::Quiet)
        .with_child(picture(Picture::Counter(seat.counter, Mood::Calm), square(42.0)));
    spawn_name_field(row, index, &seat.name);
    button(words::keyboard_for(index))
        .icon(Icon::Keyboard)
        .wordless()
        .spawn(row, open(Menu::Keyboard(index)))
        .insert(Kind::Quiet);
    let is_computer = seat.computer.is_some();
    let switch = move |_: On<Activate>, mut draft: ResMut<Draft>| {
        draft.seats[index].computer = (!is_computer).then_some(draft.level);
    };
    button(words::computer_plays(index))
        .icon(if is_computer { Icon::Computer } else { Icon::Person })
        .wordless()
        .chosen(is_computer)
        .spawn(row, switch);
}

fn spawn_rival(panel: &mut Parent, rival: &Seat) {
    panel.spawn((
        well(Node { height: px(TARGET), padding: UiRect::horizontal(px(3)), ..row() }),
        children![
            picture(Picture::Counter(rival.counter(), Mood::Calm), square(42.0)),
            label(words::COMPUTER_JOINS, Size::Body, Tone::InkSoft),
        ],
    ));
}

/// The chosen characters, as large as the room that is left over.
pub(super) fn spawn_parade(parent: &mut Parent, node: Node, draft: &Draft) {
    let node = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::End,
        margin: UiRect::bottom(px(-GAP - 4.0)),
        ..node
    };
    parent.spawn((node, ZIndex(1))).with_children(|parade| {
        for seat in draft.table().unwrap_or_default() {
            let stand = Node {
                height: percent(100),
                max_height: px(170),
                max_width: px(170),
                ..stretchy(default())
            };
            parade.spawn((
                stand,
                children![picture(Picture::Counter(seat.counter(), Mood::Happy), covering())],
            ));
        }
    });
}
