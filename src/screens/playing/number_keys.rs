//! The number keys in a game. They choose a die or a team's counter, or enter a real die's face.

use session::Action;
use ui::engine::Intent;

use super::real_die;
use crate::playback::Shown;
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(press.run_if(in_state(GameState::Playing)).run_if(in_state(Menu::Closed)));
}

fn press(intent: On<Intent>, mut commands: Commands, shown: Res<Shown>) {
    let Intent::Digit(number @ 1..) = *intent else { return };
    if let Ok(face) = Face::new(number) {
        if shown.options().is_some() {
            commands.trigger(shown.request(Action::Choose(face)));
        }
        commands.run_system_cached_with(real_die::enter, face);
    }
    let seat = usize::from(number) - 1;
    if shown.counter_options().iter().any(|it| it.mover() == seat) {
        commands.trigger(shown.request(Action::ChooseCounter(seat)));
    }
}
