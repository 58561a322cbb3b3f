//! Fetches a typeface when its letters are first shown. A page has no system's fonts to borrow.

use std::sync::Arc;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::text::FontCx;
use fontique::{Blob, FamilyId, FontInfoOverride, GenericFamily};
use platform::page;
use text::Phrase;
use ui::engine::{CurrentLanguage, Workers};
use ui::{HasNewWords, Words, WriteTexts, letters};
use unicode_script::{Script, UnicodeScript};

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_changed::<Offered>.or_eager(resource_changed::<CurrentLanguage>);
    app.init_resource::<Asked>().init_resource::<Offered>().add_systems(
        PostUpdate,
        (fetch_lacking, offer.run_if(is_due))
            .chain()
            .after(WriteTexts)
            .before(bevy::ui::UiSystems::Prepare),
    );
}

/// By name: those that have come, or are on their way.
#[derive(Resource, Default)]
struct Asked(HashSet<String>);

/// Each of these families is offered for each of these scripts.
#[derive(Resource, Default)]
struct Offered {
    families: Vec<(String, FamilyId)>,
    scripts: HashSet<Script>,
}

fn fetch_lacking(
    mut commands: Commands,
    texts: Query<Words, HasNewWords>,
    mut asked: ResMut<Asked>,
    mut offered: ResMut<Offered>,
    language: Res<CurrentLanguage>,
    workers: Res<Workers>,
) {
    for words in texts.iter().filter(|&words| letters(words).any(|it| !it.is_ascii())) {
        // Punctuation and emoji count as the script of the word before them.
        for script in letters(words).map(|it| it.script()).chain([Script::Latin]) {
            if !offered.scripts.contains(&script) {
                offered.scripts.insert(script);
            }
        }
        let wanted = page::typefaces_for(&String::from_iter(letters(words)), language.tag());
        for name in wanted.into_iter().filter(|name| asked.0.insert(name.clone())) {
            let (fetching, promise) = workers.promise();
            page::fetch_typeface(&name, |file| promise.keep(file));
            commands.spawn(fetching.then(move |file, world| match file {
                Some(file) => register(&name, file, world),
                // It is tried again for the next text that needs it.
                None => _ = world.resource_mut::<Asked>().0.remove(&name),
            }));
        }
    }
}

fn register(name: &str, file: Vec<u8>, world: &mut World) {
    // The slices of one typeface would be taken for a family's weights.
    let own_family = FontInfoOverride { family_name: Some(name), ..default() };
    let collection = &mut world.resource_mut::<FontCx>().into_inner().collection;
    let families = collection.register_fonts(Blob::new(Arc::new(file)), Some(own_family));
    let named = families.into_iter().map(|(family, _)| (name.to_owned(), family));
    world.resource_mut::<Offered>().families.extend(named);
    world.run_system_cached(set_texts_again).ok();
}

/// As if their words were new, so that they are fitted again too.
fn set_texts_again(
    mut commands: Commands,
    mut texts: Query<(Entity, &mut TextFont, Option<&Caption>)>,
) {
    for (entity, mut font, words) in &mut texts {
        font.set_changed();
        if let Some(words) = words {
            commands.entity(entity).insert(words.clone());
        }
    }
}

fn offer(offered: Res<Offered>, mut fonts: ResMut<FontCx>, language: Res<CurrentLanguage>) {
    let mut families = offered.families.clone();
    families.sort_by_cached_key(|(name, _)| page::typeface_rank(name, language.tag()));
    let families = families.iter().map(|&(_, family)| family);
    for script in &offered.scripts {
        let key = fontique::Script::from_bytes(script.as_iso15924_tag().to_be_bytes());
        fonts.collection.set_fallbacks(key, families.clone());
    }
    fonts.collection.set_generic_families(GenericFamily::Emoji, families);
}
