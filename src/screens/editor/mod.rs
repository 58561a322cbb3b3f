//! The editor, where a board is made. [`Document`] is all that it knows.

mod cursor;
mod document;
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

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use self::{document::Document, marks::Mark};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((visit::plugin, layout::plugin, tools::plugin, texts::plugin, photo::plugin))
        .add_plugins((pointer::plugin, cursor::plugin, marks::plugin, verdict::plugin));
}
