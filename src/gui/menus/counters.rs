//! Choosing a character to be.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::{Menu, spawns_dialog};
use crate::art::Mood;
use crate::gui::input::DefaultFocus;
use crate::gui::pictures::Picture;
use crate::gui::setup::Draft;
use crate::gui::widgets::*;
use crate::narration::window as words;
use crate::rules::Counter;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawns_dialog(|menu| matches!(menu, Menu::Counters(_)), spawn_choices));
}

fn spawn_choices(mut commands: Commands, menu: Res<State<Menu>>, draft: Res<Draft>) {
    let Menu::Counters(seat) = *menu.get() else { return };
    dialog(&mut commands, words::CHOOSE_COUNTER, 470.0, |dialog| {
        dialog.spawn(grid(3)).with_children(|grid| {
            for counter in Counter::ALL {
                let is_mine = draft.seats.get(seat).is_some_and(|seat| seat.counter == counter);
                let choose = move |_: On<Activate>,
                                   mut draft: ResMut<Draft>,
                                   mut menu: ResMut<NextState<Menu>>| {
                    draft.give_counter(seat, counter);
                    menu.set(Menu::Closed);
                };
                let subject =
                    Picture::Counter(counter, if is_mine { Mood::Happy } else { Mood::Calm });
                let tile = button(words::counter(counter)).tile(subject, 150.0).chosen(is_mine);
                tile.spawn(grid, choose).insert_if(DefaultFocus, || is_mine);
            }
        });
    });
}
