//! Long lists come a page at a time, which works alike for fingers, keys and pads.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::Menu;
use crate::art::Icon;
use crate::gui::Stage;
use crate::gui::widgets::*;
use crate::narration::window as words;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>().add_systems(
        Update,
        (|mut page: ResMut<Page>| page.0 = 0).before(Stage::Clear).run_if(state_changed::<Menu>),
    );
}

/// Which page of the open dialog is showing.
#[derive(Resource, Default)]
pub(super) struct Page(pub usize);

impl Page {
    /// Spawns this page's items, then arrows if there are other pages.
    pub fn spawn<T>(
        &self,
        parent: &mut Parent,
        items: &[T],
        per_page: usize,
        spawn: impl FnOnce(&mut Parent, &[T]),
    ) {
        let pages = items.len().div_ceil(per_page).max(1);
        let page = self.0 % pages;
        spawn(parent, items.chunks(per_page).nth(page).unwrap_or_default());
        if pages > 1 {
            let turn_to = |page| move |_: On<Activate>, mut current: ResMut<Self>| current.0 = page;
            parent.spawn(Node { column_gap: px(14), ..centred(row()) }).with_children(|arrows| {
                button(words::PREVIOUS_PAGE)
                    .icon(Icon::Left)
                    .wordless()
                    .spawn(arrows, turn_to(page + pages - 1));
                arrows.spawn(label(words::page(page, pages), Size::Body, Tone::InkSoft));
                button(words::NEXT_PAGE)
                    .icon(Icon::Right)
                    .wordless()
                    .spawn(arrows, turn_to(page + 1));
            });
        }
    }
}
