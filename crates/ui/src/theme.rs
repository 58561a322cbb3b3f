//! The theme in force.

use art::{Rgb, Theme, theme_by_id};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use store::{NamedBoard, Settings};

use crate::Stage;
use crate::engine::Prefs;

pub(crate) fn plugin(app: &mut App) {
    let is_due = resource_changed::<Prefs>.or_eager(resource_changed::<BoardsWorld>);
    app.add_systems(Update, choose_theme.in_set(Stage::Show).run_if(is_due));
}

#[derive(Resource, Clone, Copy, Deref, Serialize, Deserialize)]
pub struct CurrentTheme(#[serde(with = "theme_by_id")] pub &'static Theme);

/// The world that the board in use brings with it.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct BoardsWorld(pub CurrentTheme);

impl BoardsWorld {
    pub fn of(board: &NamedBoard) -> Self {
        Self::named(board.theme.as_deref())
    }

    pub fn named(id: Option<&str>) -> Self {
        Self(CurrentTheme(id.and_then(Theme::named).unwrap_or(&Theme::all()[0])))
    }

    pub fn unless_chosen(self, settings: &Settings) -> CurrentTheme {
        Theme::named(&settings.theme).map_or(self.0, CurrentTheme)
    }
}

impl PartialEq for CurrentTheme {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

pub(crate) fn colour(Rgb([red, green, blue]): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}

fn choose_theme(
    prefs: Res<Prefs>,
    world: Res<BoardsWorld>,
    mut theme: ResMut<CurrentTheme>,
    mut clear: ResMut<ClearColor>,
) {
    theme.set_if_neq(world.unless_chosen(&prefs));
    clear.0 = colour(theme.ui.backdrop);
}
