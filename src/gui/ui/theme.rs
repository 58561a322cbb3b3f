//! The theme in force.

use bevy::prelude::*;

use crate::art::{Rgb, Theme};
use crate::gui::engine::Prefs;
use crate::gui::state::Stage;
use crate::store::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_prefs.in_set(Stage::Play).run_if(resource_changed::<Prefs>));
}

#[derive(Resource, Clone, Copy, Deref)]
pub(crate) struct CurrentTheme(pub &'static Theme);

impl CurrentTheme {
    pub fn of(settings: &Settings) -> Self {
        Self(Theme::named(&settings.theme).unwrap_or(&Theme::all()[0]))
    }
}

impl PartialEq for CurrentTheme {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

pub(super) fn colour(Rgb([red, green, blue]): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}

fn follow_prefs(prefs: Res<Prefs>, mut theme: ResMut<CurrentTheme>, mut clear: ResMut<ClearColor>) {
    theme.set_if_neq(CurrentTheme::of(&prefs));
    clear.0 = colour(theme.ui.backdrop);
}
