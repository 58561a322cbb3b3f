//! Text that makes itself fit its parent: it shrinks, and then cuts its names short.

use bevy::prelude::*;
use bevy::text::{EditableText, TextLayoutInfo};

use crate::labels::{Caption, Size};

/// The font sizes that shrinking text steps down through. Few, because each costs a glyph atlas.
const SIZES: [f32; 14] =
    [80.0, 56.0, 44.0, 40.0, 36.0, 32.0, 28.0, 22.0, 18.0, 16.0, 14.0, 11.0, 9.5, 8.0];
/// Names are cut short before text is made smaller than this.
const LEAST_READABLE: f32 = 11.0;
/// Growing needs a margin, or rounding could flip a line between two sizes for ever.
const GROWING_MARGIN: f32 = 1.06;
/// What layout may take from a parent that is only as large as its text, in pixels.
const ROUNDING: f32 = 1.5;
/// A wrapped line is measured with the space at its end, which is this share of its size.
const HANGING_SPACE: f32 = 0.3;
/// A name loses at least this share of its letters at each try.
const LEAST_CUT: f32 = 0.1;

/// Makes text shrink to fit its parent, whose size must not depend on it. One line fits the
/// parent's width, and wrapped text its height.
#[derive(Component)]
#[require(LongestName)]
pub struct Fit {
    /// The size that it has when there is room.
    pub(crate) full_size: f32,
    /// The size at which names are cut short, rather than make it smaller.
    least_size: f32,
    /// How much of the width its neighbours take.
    shared: f32,
    room: Vec2,
}

impl Fit {
    pub fn new(full_size: f32) -> Self {
        Self { full_size, least_size: LEAST_READABLE, shared: 0.0, room: Vec2::ZERO }
    }

    pub fn at_least(self, size: Size) -> Self {
        Self { least_size: size.pixels(), ..self }
    }

    pub(crate) fn beside(self, shared: f32) -> Self {
        Self { shared, ..self }
    }
}

/// The most letters that are shown of any name in a text.
#[derive(Component, Default, PartialEq)]
pub(crate) struct LongestName(pub Option<usize>);

#[derive(bevy::ecs::query::QueryData)]
#[query_data(mutable)]
pub(crate) struct FittedText {
    fit: &'static mut Fit,
    font: &'static mut TextFont,
    longest_name: &'static mut LongestName,
    /// `None` for a text field.
    words: Option<Ref<'static, Caption>>,
    written: Option<&'static Text>,
    layout: &'static mut TextLayout,
    measured: &'static TextLayoutInfo,
    node: &'static ComputedNode,
    is_field: Has<EditableText>,
    child_of: &'static ChildOf,
}

pub(crate) fn fit_texts(mut texts: Query<FittedText>, parents: Query<&ComputedNode>) {
    for mut text in &mut texts {
        let (Ok(parent), FontSize::Px(size)) =
            (parents.get(text.child_of.parent()), text.font.font_size)
        else {
            continue;
        };
        let room =
            parent.content_box().size() - Vec2::X * text.fit.shared / parent.inverse_scale_factor;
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
            if is_wrapped {
                text.layout.linebreak = LineBreak::WordBoundary;
            }
            if is_wrapped { text.fit.full_size } else { size }
        } else if is_wrapped {
            let has_space = text.written.is_some_and(|it| it.contains(' '));
            let hanging = if has_space { HANGING_SPACE * size } else { ROUNDING };
            let width = (taken.x - hanging / parent.inverse_scale_factor) / room.x;
            // Layout, which does not round, may give it a line more or fewer than it is drawn with.
            let placed = text.node.size.y;
            let fullness = (placed / (room.y + ROUNDING)).max(taken.y / (placed + ROUNDING));
            text.fit_paragraph(size, fullness, width)
        } else {
            text.fit_line(size, taken.x / (room.x + ROUNDING))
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
        let least = self.fit.least_size;
        let sizes = least..=self.fit.full_size;
        match SIZES.into_iter().find(|&other| sizes.contains(&other) && fits(other)) {
            Some(best) if self.longest_name.0.is_none() => best,
            _ if size > least => least,
            _ => self.squeeze(size, fullness),
        }
    }

    /// Shrinks wrapped text. A word too long (`width` over 1) is broken only if shrinking fails.
    fn fit_paragraph(&mut self, size: f32, fullness: f32, width: f32) -> f32 {
        if width <= 1.0 || self.layout.linebreak == LineBreak::WordOrCharacter {
            self.squeeze(size, fullness)
        } else if size / width >= LEAST_READABLE {
            smaller_than(size)
        } else {
            self.layout.linebreak = LineBreak::WordOrCharacter;
            size
        }
    }

    /// If the text overflows, goes one size down, or at the least readable size cuts its names.
    fn squeeze(&mut self, size: f32, fullness: f32) -> f32 {
        if fullness <= 1.0 {
            return size;
        }
        let letters = self.longest_name.0.or_else(|| Some(self.words.as_ref()?.longest_name()));
        match letters {
            Some(letters @ 2..) if size <= self.fit.least_size => {
                let kept = letters as f32 * fullness.recip().min(1.0 - LEAST_CUT);
                self.longest_name.0 = Some((kept as usize).max(1));
                size
            }
            // A field scrolls.
            None if size <= LEAST_READABLE => size,
            _ => smaller_than(size),
        }
    }
}

pub(crate) fn nearest_size(size: f32) -> f32 {
    SIZES.into_iter().min_by(|a, b| (a - size).abs().total_cmp(&(b - size).abs())).unwrap_or(size)
}

fn smaller_than(size: f32) -> f32 {
    SIZES.into_iter().find(|&other| other < size).unwrap_or(size)
}
