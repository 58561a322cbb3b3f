//! Long lists come a page at a time, which works alike for fingers, keys and pads.

use std::marker::PhantomData;

use art::Icon;
use bevy::prelude::*;
use bevy::ui_widgets::Activate;
use text::phrase;

use super::binding::{Bound, bind, bind_some, each, when};
use super::button::button;
use super::labels::{Size, label};
use super::nodes::*;
use super::tone::Tone;
use crate::children;

const ARROW_GAP: f32 = 14.0;

/// A dialog's list, and which page of it is showing.
#[derive(Resource)]
pub struct Pages<T: Send + Sync + 'static> {
    pub items: Vec<T>,
    /// The index of an item on the page showing, which stays in view when pages hold more or fewer.
    in_view: usize,
}

impl<T: Send + Sync> Pages<T> {
    pub fn new(items: Vec<T>) -> Self {
        Self { items, in_view: 0 }
    }

    /// Shows the page with this item.
    pub fn turn_to(&mut self, index: usize) {
        self.in_view = index;
    }

    fn count(&self, per_page: usize) -> usize {
        self.items.len().div_ceil(per_page).max(1)
    }

    fn current(&self, per_page: usize) -> usize {
        (self.in_view / per_page).min(self.count(per_page) - 1)
    }

    pub fn showing(&self, per_page: usize) -> &[T] {
        self.items.chunks(per_page).nth(self.current(per_page)).unwrap_or_default()
    }
}

/// A place on the page. It holds another item when the page is turned.
pub struct Slot<T> {
    pub index: usize,
    per_page: usize,
    items: PhantomData<fn() -> T>,
}

impl<T> Copy for Slot<T> {}

impl<T> Clone for Slot<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync + 'static> Slot<T> {
    pub fn item(self, pages: &Pages<T>) -> Option<&T> {
        pages.showing(self.per_page).get(self.index)
    }

    /// Its item's index in the whole list.
    pub fn place(self, pages: &Pages<T>) -> usize {
        pages.current(self.per_page) * self.per_page + self.index
    }

    pub fn bind<U: 'static>(self, read: impl Fn(&T) -> U + Send + Sync + 'static) -> Bound<U> {
        bind_some(move |pages: &Pages<T>| self.item(pages).map(&read))
    }
}

/// Gives a node a child for each item of the page.
pub fn paged<T: Send + Sync + 'static, B: Bundle>(
    per_page: usize,
    child: impl Fn(Slot<T>) -> B + Send + Sync + 'static,
) -> impl Bundle {
    let slots = bind(move |pages: &Pages<T>| (0..pages.showing(per_page).len()).collect());
    each(slots, move |&index| child(Slot { index, per_page, items: PhantomData }))
}

/// The previous and next buttons, and the page number. Hidden while there is only one page.
pub fn page_arrows<T: Send + Sync + 'static>(per_page: usize) -> impl Bundle {
    let turn = move |by: isize| {
        move |_: On<Activate>, mut pages: ResMut<Pages<T>>| {
            let (page, count) = (pages.current(per_page), pages.count(per_page));
            pages.turn_to((page + count).saturating_add_signed(by) % count * per_page);
        }
    };
    let arrows = move || {
        let number = bind(move |pages: &Pages<T>| {
            phrase!("ui-page", page = pages.current(per_page) + 1, pages = pages.count(per_page))
        });
        (
            row().centred().gap(ARROW_GAP),
            children![
                button("previous-page", phrase!("ui-previous-page"))
                    .only_icon(Icon::Left)
                    .on_press(turn(-1)),
                label(number, Size::Body, Tone::InkSoft),
                button("next-page", phrase!("ui-next-page"))
                    .only_icon(Icon::Right)
                    .on_press(turn(1)),
            ],
        )
    };
    (column(), when(bind(move |pages: &Pages<T>| pages.count(per_page) > 1), arrows))
}
