//! The language in force, which follows the settings.

use bevy::prelude::*;
use store::Settings;
use text::{Language, Languages};

use super::prefs::Prefs;
use crate::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_settings.in_set(Stage::Receive).run_if(resource_changed::<Prefs>),
    );
}

/// A copy of [`Language::in_use`], kept as a resource so that systems can detect a change.
#[derive(Resource, Clone, Copy, PartialEq, Deref)]
pub struct CurrentLanguage(pub Language);

#[derive(Resource)]
pub struct LanguageChoices {
    pub languages: Languages,
    pub systems: Language,
}

impl LanguageChoices {
    pub fn chosen_in(&self, settings: &Settings) -> Language {
        self.languages.find(&settings.language).unwrap_or(self.systems)
    }
}

fn follow_settings(
    prefs: Res<Prefs>,
    choices: Res<LanguageChoices>,
    mut current: ResMut<CurrentLanguage>,
) {
    current.set_if_neq(CurrentLanguage(choices.chosen_in(&prefs)));
    current.put_in_use();
}
