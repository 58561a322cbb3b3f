//! The players' names, as texts to be typed.

use rules::MAX_NAME_LENGTH;
use unicode_segmentation::UnicodeSegmentation;

use super::draft::Draft;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, while_any_open(|menu| matches!(menu, Menu::Keyboard(_)), spawn_keys));
}

pub(crate) fn name_of(seat: usize) -> Typeable {
    let read = bind_some(move |draft: &Draft| draft.seats.get(seat).map(|seat| seat.name.clone()));
    Typeable {
        id: ("name", seat).into(),
        title: phrase!("setup-name-of", number = seat + 1),
        hint: bind(move |draft: &Draft| phrase!("name-player", number = draft.number_of(seat))),
        read,
        write: write_to(move |draft: &mut Draft, name| {
            if let Some(seat) = draft.seats.get_mut(seat) {
                seat.name = name;
            }
        }),
        tidy: nameable,
        is_a_name: true,
    }
}

/// As much of `typed` as can be a name.
pub(crate) fn nameable(typed: &str) -> String {
    let mut name: String = one_line(typed).graphemes(true).take(MAX_NAME_LENGTH).collect();
    while Seat::person(&name).is_err() {
        name.pop();
    }
    name
}

fn spawn_keys(mut commands: Commands, menu: Res<State<Menu>>, shape: Res<Shape>) {
    if let Menu::Keyboard(seat) = *menu.get() {
        commands.spawn(screen_keys(&name_of(seat), *shape, false));
    }
}
