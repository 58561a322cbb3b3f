//! The tiles, toggles and steppers that both pages of Settings are made of.

use std::ops::RangeInclusive;

use art::Illustration;
use store::Settings;

use crate::prelude::*;

pub(super) const ONE_LINE: f32 = 18.0;
pub(super) const TWO_LINES: f32 = 30.0;
const TICK: f32 = 18.0;

pub(super) type Field<T> = fn(&mut Settings) -> &mut T;

pub(super) fn of_field<T: Copy + 'static>(field: Field<T>) -> Bound<T> {
    bind(move |prefs: &Prefs| *field(&mut prefs.0.clone()))
}

pub(super) fn tile(
    id: Control,
    words: Phrase,
    subject: Picture,
    height: f32,
    caption: f32,
) -> ButtonPlan {
    button(id, words).tile(subject).size(Size::Small).wrapping(caption).high(height)
}

/// What a screen reader says of a toggle.
pub(super) fn on_or_off(label: Phrase, is_on: Bound<bool>) -> Bound<Spoken> {
    is_on.map(move |is_on| Spoken {
        label: label.clone(),
        setting: Some(if is_on { phrase!("settings-on") } else { phrase!("settings-off") }),
    })
}

/// A tile that is ticked while its setting is on.
pub(super) fn ticked_tile(
    id: &'static str,
    title: Phrase,
    subject: Illustration,
    height: f32,
    is_on: Bound<bool>,
) -> ButtonPlan {
    let tick = (
        Node { top: px(GAP), right: px(GAP), ..floating() },
        is_on.clone().map(visible_if),
        children![icon(Icon::Check, TICK, Tone::OnSelected)],
    );
    tile(id.into(), title.clone(), Picture::Illustration(subject), height, TWO_LINES)
        .spoken(on_or_off(title, is_on.clone()))
        .chosen(is_on)
        .holding(tick)
        .stretchy()
}

/// A [`ticked_tile`] that turns a flag on and off.
pub(super) fn toggle(
    id: &'static str,
    title: Phrase,
    subject: Illustration,
    height: f32,
    flag: Field<bool>,
) -> impl Bundle {
    ticked_tile(id, title, subject, height, of_field(flag))
        .on_press(move |_: On<Activate>, mut prefs: ResMut<Prefs>| *flag(&mut prefs) ^= true)
}

/// A minus and a plus, called `names`, on either side of `middle`. `change` is given -1 or 1.
pub(super) fn stepper(
    id: &'static str,
    [less, more]: [Phrase; 2],
    middle: impl Bundle,
    change: impl Fn(&mut Settings, i8) + Copy + Send + Sync + 'static,
) -> impl Bundle {
    let end = |index, name, sign, way| {
        let press = move |_: On<Activate>, mut prefs: ResMut<Prefs>| change(&mut prefs, way);
        button((id, index), name).only_icon(sign).on_press(press)
    };
    let middle = (column().stretchy().gap(0.0).centred(), middle);
    (
        Node { flex_grow: 1.0, min_width: px(0), ..row() },
        children![end(0, less, Icon::Minus, -1), middle, end(1, more, Icon::Plus, 1)],
    )
}

pub(super) fn less_and_more(what: Phrase) -> [Phrase; 2] {
    [phrase!("access-less", what = what.clone()), phrase!("access-more", what = what)]
}

pub(super) fn stepped(value: u8, by: i8, range: RangeInclusive<u8>) -> u8 {
    value.saturating_add_signed(by).clamp(*range.start(), *range.end())
}
