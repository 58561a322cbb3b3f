//! Which typeface shows each letter: the game's own wherever it has one, and then the system's.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::text::{EditableText, FontCx};
use fontique::{Blob, FamilyId};
use unicode_script::{Script, UnicodeScript};

use crate::engine::CurrentLanguage;

/// Those that [`art::SCRIPT_FONTS`] are for.
const SCRIPTS: [Script; 6] = [
    Script::Devanagari,
    Script::Bengali,
    Script::Arabic,
    Script::Han,
    Script::Hiragana,
    Script::Katakana,
];

pub(crate) fn plugin(app: &mut App) {
    let font = |bytes| Font { data: in_place(bytes), alias: String::new() };
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let wider = fonts.add(font(art::WIDER_FONT));
    fonts.insert(AssetId::default(), font(art::FONT)).expect("the default id is always valid");
    app.insert_resource(WiderFont(wider));
}

/// Without a copy, so that only the pages that are read take memory.
fn in_place(bytes: &'static [u8]) -> Blob<u8> {
    Blob::new(Arc::new(bytes))
}

pub type Words = AnyOf<(&'static Text, &'static EditableText)>;
pub type HasNewWords = Or<(Changed<Text>, Changed<EditableText>)>;

pub fn letters<'a>(
    (text, field): (Option<&'a Text>, Option<&'a EditableText>),
) -> impl Iterator<Item = char> {
    let typed = field.map(|field| field.editor.raw_text());
    text.map(|text| text.as_str()).into_iter().chain(typed).flat_map(str::chars)
}

/// A typeface with the Latin and Cyrillic letters that the main one lacks.
#[derive(Resource)]
pub(crate) struct WiderFont(Handle<Font>);

/// A whole line changes typeface, which looks better than one borrowed letter.
pub(crate) fn choose_typefaces(
    mut texts: Query<(Words, &mut TextFont), HasNewWords>,
    wider: Res<WiderFont>,
) {
    let is_lacking = |letter| {
        matches!(letter, '\u{100}'..='\u{52f}' | '\u{1e00}'..='\u{1eff}') && !"Œœ".contains(letter)
    };
    for (words, font) in &mut texts {
        let typeface = if letters(words).any(is_lacking) { wider.0.clone() } else { default() };
        font.map_unchanged(|font| &mut font.font).set_if_neq(typeface.into());
    }
}

#[derive(Default)]
pub(crate) struct Fallbacks {
    ours: Vec<FamilyId>,
    /// For each script that has been met.
    systems: HashMap<Script, Vec<FamilyId>>,
}

/// A script is seen to when it is first met, since asking the system about one takes time.
pub(crate) fn offer_typefaces(
    texts: Query<Words, HasNewWords>,
    mut fonts: ResMut<FontCx>,
    mut fallbacks: Local<Fallbacks>,
    language: Res<CurrentLanguage>,
) {
    let Fallbacks { ours, systems } = &mut *fallbacks;
    let scripts = texts.iter().flat_map(letters).filter(|it| !it.is_ascii()).map(|it| it.script());
    let mut new: Vec<Script> =
        scripts.filter(|it| SCRIPTS.contains(it) && !systems.contains_key(it)).collect();
    if new.is_empty() && (ours.is_empty() || !language.is_changed()) {
        return;
    }
    let collection = &mut fonts.collection;
    if ours.is_empty() {
        let families = art::SCRIPT_FONTS.map(|it| collection.register_fonts(in_place(it), None));
        ours.extend(families.into_iter().flatten().map(|(family, _)| family));
        // Punctuation counts as the script of the word before it, which may be a name or a number.
        new.extend([Script::Latin, Script::Han]);
    }
    let key = |it: Script| fontique::Script::from_bytes(it.as_iso15924_tag().to_be_bytes());
    for script in new {
        systems
            .entry(script)
            .or_insert_with(|| collection.fallback_families(key(script)).collect());
    }
    let mut ours = ours.clone();
    art::in_order_for(language.0, &mut ours);
    for (&script, systems) in systems.iter() {
        collection.set_fallbacks(key(script), ours.iter().chain(systems).copied());
    }
}
