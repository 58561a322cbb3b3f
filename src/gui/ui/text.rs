//! Text: the typefaces, the few sizes, and the kinds of line.

use bevy::ecs::component::{Immutable, StorageType};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::UiSystems;

use super::binding::Bound;
use super::fitting::{Fit, LongestName, fit_texts};
use super::nodes::*;
use super::tone::{Tint, Tone};
use crate::art;
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let wider = fonts.add(Font::from_bytes(art::FALLBACK_FONT.to_vec()));
    fonts
        .insert(AssetId::default(), Font::from_bytes(art::FONT.to_vec()))
        .expect("the default id is always valid");
    app.insert_resource(WiderFont(wider)).add_systems(
        PostUpdate,
        (fit_texts, write_phrases, choose_typefaces)
            .chain()
            .before(UiSystems::Prepare)
            .before(bevy::text::detect_text_needs_rerender),
    );
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Size {
    Small = 14,
    Snug = 16,
    Body = 18,
    Large = 22,
    Title = 28,
    Hero = 40,
    Giant = 80,
}

impl Size {
    pub fn pixels(self) -> f32 {
        f32::from(self as u8)
    }

    /// Makes a text of this size shrink to fit.
    pub fn at_most(self) -> Fit {
        Fit::new(self.pixels())
    }

    pub fn font(self) -> TextFont {
        // The weight is for the system's typefaces, so that other scripts are as bold as ours.
        TextFont::from_font_size(self.pixels()).with_font_weight(FontWeight::BOLD)
    }
}

/// A text node keeps its words as a phrase, from which its `Text` is written.
impl Component for Phrase {
    const STORAGE_TYPE: StorageType = StorageType::Table;
    type Mutability = Immutable;
}

/// One line of text that is not read out, because what it is on has a label of its own.
pub(crate) fn decorative(words: impl Into<Bound<Phrase>>, size: Size, tone: Tone) -> impl Bundle {
    (words.into(), Text::default(), size.font(), Tint(tone), TextLayout::no_wrap())
}

/// One line of text.
pub(crate) fn label(words: impl Into<Bound<Phrase>>, size: Size, tone: Tone) -> impl Bundle {
    (decorative(words, size, tone), Label)
}

/// Text that wraps.
pub(crate) fn paragraph(words: impl Into<Bound<Phrase>>, size: Size, tone: Tone) -> impl Bundle {
    wrapped(words.into(), size, tone, TextLayout::linebreak(LineBreak::WordOrCharacter))
}

pub(crate) fn centred_paragraph(words: Bound<Phrase>, size: Size, tone: Tone) -> impl Bundle {
    wrapped(words, size, tone, TextLayout::justify(Justify::Center))
}

fn wrapped(words: Bound<Phrase>, size: Size, tone: Tone, layout: TextLayout) -> impl Bundle {
    (words, Text::default(), size.font(), Tint(tone), layout, Label)
}

/// A paragraph that takes the rest of a row. Text that is itself stretchy gets no height.
pub(crate) fn rest_of_row(words: impl Into<Bound<Phrase>>, size: Size, tone: Tone) -> impl Bundle {
    (Node { flex_grow: 1.0, ..column().wide(0.0) }, children![paragraph(words, size, tone)])
}

/// One line of text that shrinks until it fits its parent, whose width must not depend on it.
pub(crate) fn fitted(words: impl Into<Bound<Phrase>>, size: Size, tone: Tone) -> impl Bundle {
    (fitted_caption(words, size, tone), Label)
}

/// The same, not read out.
pub(super) fn fitted_caption(
    words: impl Into<Bound<Phrase>>,
    size: Size,
    tone: Tone,
) -> impl Bundle {
    (decorative(words, size, tone), size.at_most(), block().rigid())
}

/// A paragraph that shrinks until it fits its parent, whose height must not depend on it.
pub(crate) fn fitted_paragraph(
    words: impl Into<Bound<Phrase>>,
    size: Size,
    tone: Tone,
    justify: Justify,
) -> impl Bundle {
    let layout = TextLayout::new(justify, LineBreak::WordOrCharacter);
    (wrapped(words.into(), size, tone, layout), size.at_most(), block().full_width().rigid())
}

fn write_phrases(
    mut texts: Query<
        (&Phrase, Option<&LongestName>, &mut Text),
        Or<(Changed<Phrase>, Changed<LongestName>)>,
    >,
) {
    for (phrase, longest, mut text) in &mut texts {
        text.0 = match longest {
            Some(&LongestName(Some(letters))) => phrase.with_names_cut(letters).on_screen(),
            _ => phrase.on_screen(),
        };
    }
}

/// A typeface with the Latin and Cyrillic letters that the main one lacks.
#[derive(Resource)]
struct WiderFont(Handle<Font>);

/// A whole line changes typeface, which looks better than one borrowed letter.
fn choose_typefaces(
    mut texts: Query<
        (AnyOf<(&Text, &EditableText)>, &mut TextFont),
        Or<(Changed<Text>, Changed<EditableText>)>,
    >,
    wider: Res<WiderFont>,
) {
    let is_lacking = |letter| matches!(letter, '\u{100}'..='\u{52f}' | '\u{1e00}'..='\u{1eff}');
    for ((text, field), font) in &mut texts {
        let lacking = text.is_some_and(|text| text.chars().any(is_lacking))
            || field.is_some_and(|field| field.value().chars().any(is_lacking));
        let typeface = if lacking { wider.0.clone() } else { Handle::default() };
        font.map_unchanged(|font| &mut font.font).set_if_neq(typeface.into());
    }
}
