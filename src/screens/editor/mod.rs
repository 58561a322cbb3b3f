//! The editor, where a board is made. [`Document`] is all that it knows.

mod cursor;
mod document;
mod layout;
mod lifecycle;
mod line_up;
mod marks;
mod panels;
mod photo;
mod pointer;
mod sketch;
mod texts;
mod tool_state;
mod tool_use;
mod tools;
mod verdict;

use crate::prelude::*;

#[cfg(test)]
pub(crate) use self::{document::Document, marks::Mark};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        lifecycle::plugin,
        layout::plugin,
        tools::plugin,
        texts::plugin,
        photo::plugin,
    ))
    .add_plugins((pointer::plugin, cursor::plugin, marks::plugin, verdict::plugin));
}
