//! The picker of languages. Each is named in its own words, so none needs reading to find another.

use text::Language;
use ui::engine::{CurrentLanguage, LanguageChoices};

use crate::prelude::*;

const WIDTH: f32 = 660.0;
const COLUMNS: ByEveryShape<u16> = ByEveryShape { wide: 3, squat: 3, low: 4, tall: 2, narrow: 2 };
const LANGUAGES_A_PAGE: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Language), |mut commands: Commands, it: Res<LanguageChoices>| {
        commands.insert_resource(Pages::new(it.languages.all().to_vec()));
    })
    .add_systems(Update, while_open(Menu::Language, spawn_picker));
}

fn spawn_picker(mut commands: Commands, shape: Res<Shape>, current: Res<CurrentLanguage>) {
    let current = current.0;
    let choices = paged(LANGUAGES_A_PAGE, move |slot| choice(slot, current));
    commands.spawn(dialog(
        phrase!("language-title"),
        WIDTH,
        (
            // So that no button moves from under the finger that has pressed it.
            Spawn((grid(COLUMNS[*shape]), Unmirrored, choices)),
            Spawn(page_arrows::<Language>(LANGUAGES_A_PAGE)),
        ),
    ));
}

fn choice(slot: Slot<Language>, current: Language) -> impl Bundle {
    let choose = move |_: On<Activate>, pages: Res<Pages<Language>>, mut prefs: ResMut<Prefs>| {
        if let Some(language) = slot.item(&pages) {
            language.tag().clone_into(&mut prefs.language);
        }
    };
    let is_chosen = slot.bind(move |&language| language == current);
    let button = button(("language", slot.index), slot.bind(|it| Phrase::from(it.name())))
        .size(Size::Large)
        .high(BIG_TARGET)
        .chosen(is_chosen.clone())
        .on_press(choose);
    (button, is_chosen.map(DefaultFocus))
}
