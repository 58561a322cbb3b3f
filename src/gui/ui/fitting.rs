//! Text that makes itself fit its parent: it shrinks, and then cuts its names short.

use bevy::prelude::*;
use bevy::text::{EditableText, TextLayoutInfo};

use crate::text::Phrase;

/// Every size costs a glyph atlas, so shrinking text steps down through these.
const SIZES: [f32; 8] = [40.0, 28.0, 22.0, 18.0, 16.0, 14.0, 11.0, 8.0];
/// Names are cut short before text is made smaller than this.
const LEAST_READABLE: f32 = 11.0;
/// Growing needs a margin, or rounding could flip a line between two sizes for ever.
const GROWING_MARGIN: f32 = 1.06;
/// A name loses at least this share of its letters at each try.
const LEAST_CUT: f32 = 0.1;

/// For text whose parent's size does not depend on it. One line fits the parent's width, and
/// wrapped text its height.
#[derive(Component)]
#[require(LongestName)]
pub(crate) struct Fit {
    /// The size that it has when there is room.
    full_size: f32,
    room: Vec2,
}

impl Fit {
    pub fn new(full_size: f32) -> Self {
        Self { full_size, room: Vec2::ZERO }
    }
}

/// The most letters that are shown of any name in a text.
#[derive(Component, Default, PartialEq)]
pub(super) struct LongestName(pub Option<usize>);

#[derive(bevy::ecs::query::QueryData)]
#[query_data(mutable)]
pub(super) struct FittedText {
    fit: &'static mut Fit,
    font: &'static mut TextFont,
    longest_name: &'static mut LongestName,
    /// A field has none.
    words: Option<Ref<'static, Phrase>>,
    layout: &'static TextLayout,
    measured: &'static TextLayoutInfo,
    is_field: Has<EditableText>,
    child_of: &'static ChildOf,
}

pub(super) fn fit_texts(mut texts: Query<FittedText>, parents: Query<&ComputedNode>) {
    for mut text in &mut texts {
        let (Ok(parent), FontSize::Px(size)) =
            (parents.get(text.child_of.parent()), text.font.font_size)
        else {
            continue;
        };
        let room = parent.content_box().size();
        // Bevy measures a field in physical pixels, and other text in logical ones.
        let taken =
            text.measured.size / if text.is_field { 1.0 } else { parent.inverse_scale_factor };
        let is_wrapped = text.layout.linebreak != LineBreak::NoWrap;
        let has_new_words = text.words.as_ref().is_some_and(DetectChanges::is_changed);
        let has_new_room = std::mem::replace(&mut text.fit.room, room) != room;
        let is_adjusted = is_wrapped || text.longest_name.0.is_some();
        let new_size = if room.x <= 0.0 {
            size
        } else if has_new_words || (has_new_room && is_adjusted) {
            // What was measured no longer holds.
            text.longest_name.set_if_neq(LongestName(None));
            if is_wrapped { text.fit.full_size } else { size }
        } else if is_wrapped {
            text.squeeze(size, taken.y / (room.y + 1.0))
        } else {
            text.fit_line(size, taken.x / room.x)
        };
        if new_size != size {
            text.font.font_size = FontSize::Px(new_size);
        }
    }
}

/// `fullness` is the share of its room that a text takes at `size`. Each returns its next size.
impl FittedTextItem<'_, '_> {
    fn fit_line(&mut self, size: f32, fullness: f32) -> f32 {
        let fits = |other: f32| {
            fullness * other / size * if other > size { GROWING_MARGIN } else { 1.0 } <= 1.0
        };
        let sizes = LEAST_READABLE..=self.fit.full_size;
        match SIZES.into_iter().find(|&other| sizes.contains(&other) && fits(other)) {
            Some(best) if self.longest_name.0.is_none() => best,
            _ if size > LEAST_READABLE => LEAST_READABLE,
            _ => self.squeeze(size, fullness),
        }
    }

    /// One step smaller, if it does not fit.
    fn squeeze(&mut self, size: f32, fullness: f32) -> f32 {
        if fullness <= 1.0 {
            return size;
        }
        let letters = self.longest_name.0.or_else(|| Some(self.words.as_ref()?.longest_name()));
        match letters {
            Some(letters @ 2..) if size <= LEAST_READABLE => {
                let kept = letters as f32 * fullness.recip().min(1.0 - LEAST_CUT);
                self.longest_name.0 = Some((kept as usize).max(1));
                size
            }
            // A field scrolls.
            None if size <= LEAST_READABLE => size,
            _ => SIZES.into_iter().find(|&other| other < size).unwrap_or(size),
        }
    }
}
