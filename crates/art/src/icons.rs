//! White symbols for the window to tint, from `assets/art/icons.svg`.

use serde::{Deserialize, Serialize};

use super::Drawing;
use super::props::SQUARE;
use super::sheet::{Sheet, sheet};

static ICONS: Sheet = sheet!("icons");

/// Declares the enum together with a list of it, so that the tests miss none.
macro_rules! icons {
    ($($name:ident),* $(,)?) => {
        /// A symbol. Its part in the sheet has the same name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Icon { $($name),* }

        #[cfg(test)]
        pub(crate) const ALL: &[Icon] = &[$(Icon::$name),*];
    };
}

icons! {
    Backspace, Blob, Board, Chart, Check, Clock, Close, Computer, Flag, Help, Keyboard,
    Ladder, Left, Menu, Minus, Muted, Person, Play, Plus, Print, Quit, Replay, Right, Rules,
    Settings, Shift, Shuffle, Snake, Sound, Sparkle, Voice,
    Bin, Camera, Globe, Link, More, Pencil, Redo, Save, Share, Undo,
    Eye, Home, Invite, Smile, Book, Learn, Sun, Moon, Rows, SayAgain,
}

impl Icon {
    /// Whether it points along a line of writing, and so turns round where that does.
    pub fn follows_writing(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Undo | Self::Redo | Self::Backspace)
    }
}

/// A symbol in white, in a 100 by 100 box.
pub fn icon(icon: Icon) -> Drawing {
    let part = ICONS.part(&format!("{icon:?}"));
    let style = "fill='none' stroke='#fff' stroke-width='12' fill-rule='evenodd'";
    Drawing::new(SQUARE, format!("<g {style}>{part}</g>"))
}
