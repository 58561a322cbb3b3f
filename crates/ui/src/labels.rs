//! Text: the few sizes, and the kinds of line.

use bevy::prelude::*;
use bevy::ui::UiSystems;
use platform::IS_A_BROWSER;
use text::{Language, Phrase};

use super::binding::Bound;
use super::fitting::{Fit, LongestName, fit_texts};
use super::nodes::*;
use super::tone::{Tint, Tone};
use super::typefaces::{choose_typefaces, load_fallbacks, offer_fallbacks};
use crate::children;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (
            fit_texts,
            write_phrases,
            choose_typefaces,
            load_fallbacks.run_if(|| !IS_A_BROWSER),
            offer_fallbacks,
        )
            .chain()
            .in_set(WriteTexts)
            .before(UiSystems::Prepare)
            .before(bevy::text::detect_text_needs_rerender),
    );
}

/// The systems that give each `Text` its words for this frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WriteTexts;

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    Small = 14,
    Snug = 16,
    Body = 18,
    Large = 22,
    Title = 28,
    Hero = 40,
    Huge = 56,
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

/// A text node's words, from which its `Text` is written.
#[derive(Component, PartialEq, Deref)]
#[component(immutable)]
pub struct Caption(pub Phrase);

/// The side that the language's lines start on, whichever way the text itself is written.
pub fn reading_side() -> Justify {
    if Language::in_use().is_right_to_left() { Justify::Right } else { Justify::Left }
}

/// One line of text that is not read out, because what it is on has a label of its own.
pub fn decorative(words: impl Into<Bound<Phrase>>, size: Size, tone: Tone) -> impl Bundle {
    (words.into().map(Caption), Text::default(), size.font(), Tint(tone), TextLayout::no_wrap())
}

/// One line of text.
pub fn label(words: impl Into<Bound<Phrase>>, size: Size, tone: Tone) -> impl Bundle {
    (decorative(words, size, tone), Label)
}

/// Text that wraps.
fn paragraph(words: Bound<Phrase>, size: Size, tone: Tone, justify: Justify) -> impl Bundle {
    let layout = TextLayout::new(justify, LineBreak::WordOrCharacter);
    (words.map(Caption), Text::default(), size.font(), Tint(tone), layout, Label)
}

pub fn centred_paragraph(words: Bound<Phrase>, size: Size, tone: Tone) -> impl Bundle {
    paragraph(words, size, tone, Justify::Center)
}

/// A paragraph that takes the rest of a row. Text that is itself stretchy gets no height.
pub fn rest_of_row(words: impl Into<Bound<Phrase>>, size: Size, tone: Tone) -> impl Bundle {
    let words = paragraph(words.into(), size, tone, Justify::Start);
    (Node { flex_grow: 1.0, ..column().wide(0.0) }, children![words])
}

/// One line of text that shrinks until it fits its parent, whose width must not depend on it.
pub fn fitted(words: impl Into<Bound<Phrase>>, size: Size, tone: Tone) -> impl Bundle {
    (fitted_caption(words, size, tone), Label)
}

/// Like [`fitted`], but not read out.
pub(crate) fn fitted_caption(
    words: impl Into<Bound<Phrase>>,
    size: Size,
    tone: Tone,
) -> impl Bundle {
    (decorative(words, size, tone), size.at_most(), block().rigid())
}

/// A paragraph that shrinks until it fits its parent, whose height must not depend on it.
pub fn fitted_paragraph(
    words: impl Into<Bound<Phrase>>,
    size: Size,
    tone: Tone,
    justify: Justify,
) -> impl Bundle {
    (paragraph(words.into(), size, tone, justify), size.at_most(), block().full_width().rigid())
}

/// A [`fitted_paragraph`] that takes the rest of a row, and is at most `height` high.
pub fn fitted_rest_of_row(
    words: impl Into<Bound<Phrase>>,
    size: Size,
    tone: Tone,
    height: f32,
) -> impl Bundle {
    (row().stretchy().high(height), children![fitted_paragraph(words, size, tone, Justify::Start)])
}

fn write_phrases(
    mut texts: Query<
        (&Caption, Option<&LongestName>, &TextLayout, &mut Text),
        Or<(Changed<Caption>, Changed<LongestName>)>,
    >,
) {
    for (phrase, longest, layout, mut text) in &mut texts {
        let words = match longest {
            Some(&LongestName(Some(letters))) => phrase.with_names_cut(letters).on_screen(),
            _ => phrase.on_screen(),
        };
        text.0 =
            if layout.linebreak == LineBreak::NoWrap { words } else { with_kana_joined(&words) };
    }
}

/// Stops lines breaking between kana. Japanese for children has spaces, and breaks only there.
fn with_kana_joined(words: &str) -> String {
    const WORD_JOINER: char = '\u{2060}';
    let is_kana = |letter| matches!(letter, 'ぁ'..='ヿ');
    let mut joined = String::with_capacity(words.len());
    for letter in words.chars() {
        let goes_on = joined.ends_with(|it: char| is_kana(it) || it.is_ascii_digit());
        joined.extend((goes_on && is_kana(letter)).then_some(WORD_JOINER));
        joined.push(letter);
    }
    joined
}
