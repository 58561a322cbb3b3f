//! The chosen characters, as large as the room that is left over.

use bevy::ui_widgets::observe;
use rules::MAX_SEATS;

use super::board_panel::has_buttons_beside;
use super::draft::Draft;
use super::seats::outfits;
use super::who::open_seat;
use crate::prelude::*;

const LARGEST: f32 = 170.0;
/// How far the parade's feet reach over the panel beneath.
const OVERLAP: f32 = 4.0;
/// Its height in an upright window, and the least height of one that has room for it.
const UPRIGHT_HEIGHT: f32 = 96.0;
const LEAST_UPRIGHT_WINDOW: f32 = 630.0;

pub(super) fn parade(shape: Shape, window_height: f32) -> impl Bundle {
    let has_room = move |draft: &Draft| match shape {
        Shape::Wide | Shape::Squat => true,
        Shape::Low => draft.rows() < MAX_SEATS,
        Shape::Tall | Shape::Narrow => {
            let is_roomy = window_height >= LEAST_UPRIGHT_WINDOW && draft.rows() <= 2;
            is_roomy && has_buttons_beside(shape, window_height)
        }
    };
    let places = bind(move |it: &Draft| (0..it.seat_count()).filter(|_| has_room(it)).collect());
    let line = Node { bottom: px(-GAP - OVERLAP), top: Val::Auto, ..covering() };
    let line = (
        line.justified(JustifyContent::Center).aligned(AlignItems::End),
        each(places, |&it| character(it)),
    );
    let room = bind(move |draft: &Draft| match shape.is_upright() {
        true => block().high(UPRIGHT_HEIGHT).rigid().shown_if(has_room(draft)),
        false => block().stretchy(),
    });
    (block(), room, ZIndex(1), children![line])
}

/// The character at this place among all the players.
fn character(place: usize) -> impl Bundle {
    let outfit = bind_some(move |draft: &Draft| outfits(draft).get(place).copied());
    // The small character beside the name does the same, for keys and pads.
    let choose = move |click: On<Pointer<Click>>,
                       mut commands: Commands,
                       draft: Res<Draft>,
                       presses: Res<Presses>| {
        let seat = (0..draft.seats_here()).find(|&seat| draft.number_of(seat) == place + 1);
        if let Some(seat) = seat.filter(|_| !presses.is_stray(click.pointer_id)) {
            commands.run_system_cached_with(open_seat, seat);
        }
    };
    let figure = figure(outfit, Animation::Idle, covering());
    let (max_width, max_height) = (px(LARGEST), px(LARGEST));
    (
        Node { height: percent(100), max_width, max_height, ..block().stretchy() },
        children![(figure, Rimmed, ticklish(), observe(choose))],
    )
}
