//! The editor, where a board is made. [`Work`] is all that it knows.

mod cursor;
mod hand;
mod layout;
mod line_up;
mod marks;
mod panels;
mod photo;
mod pointer;
mod sketch;
mod texts;
mod tool_use;
mod tools;
mod verdict;
mod visit;
mod work;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use self::{marks::Mark, work::Work};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((visit::plugin, layout::plugin, tools::plugin, texts::plugin, photo::plugin))
        .add_plugins((pointer::plugin, cursor::plugin, marks::plugin, verdict::plugin));
}
