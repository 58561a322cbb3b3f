//! The colours of the board and the window, read from `assets/themes`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use text::{Phrase, phrase};

use super::Rgb;

static THEMES: LazyLock<[Theme; 7]> = LazyLock::new(|| {
    [
        include_str!("../../../assets/themes/garden.toml"),
        include_str!("../../../assets/themes/night.toml"),
        include_str!("../../../assets/themes/meadow.toml"),
        include_str!("../../../assets/themes/jungle.toml"),
        include_str!("../../../assets/themes/sea.toml"),
        include_str!("../../../assets/themes/space.toml"),
        include_str!("../../../assets/themes/contrast.toml"),
    ]
    .map(|source| toml::from_str(source).expect("embedded themes are valid"))
});

/// One look for the whole game.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    /// Its name in flags and settings.
    pub id: String,
    pub ui: Ui,
    pub scenery: Scenery,
    pub(crate) board: BoardColours,
    pub(crate) pieces: Pieces,
    pub(crate) logo: LogoColours,
}

impl Theme {
    /// Every theme, the default first.
    pub fn all() -> &'static [Self] {
        &*THEMES
    }

    /// The theme for printing: outlines on white paper. It is not offered for play.
    pub fn low_ink() -> &'static Self {
        static LOW_INK: LazyLock<Theme> = LazyLock::new(|| {
            toml::from_str(include_str!("../../../assets/themes/low-ink.toml"))
                .expect("a test prints with it")
        });
        &LOW_INK
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|theme| theme.id == id)
    }

    /// Its name on the screen.
    pub fn name(&self) -> Phrase {
        phrase!("theme-name", id = Phrase::keyword(&self.id))
    }
}

/// The window's colours. Each `on_` colour is for text on the one it names.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ui {
    /// The scenery's average colour.
    pub backdrop: Rgb,
    /// Cards and dialogs.
    pub panel: Rgb,
    pub panel_edge: Rgb,
    /// Inset areas, idle cards and the tracks of bars.
    pub well: Rgb,
    /// The fill of a text field.
    pub field: Rgb,
    /// Text on a panel, well or field.
    pub ink: Rgb,
    pub ink_soft: Rgb,
    /// The one obvious button.
    pub primary: Rgb,
    pub primary_edge: Rgb,
    pub on_primary: Rgb,
    pub button: Rgb,
    pub button_edge: Rgb,
    pub on_button: Rgb,
    /// A chosen option.
    pub selected: Rgb,
    pub on_selected: Rgb,
    /// The focus ring, on a panel or the backdrop.
    pub focus: Rgb,
    /// Text about a ladder, on a panel.
    pub ladder: Rgb,
    /// Text about a snake, on a panel.
    pub snake: Rgb,
}

/// What surrounds the board and decorates it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scenery {
    Garden,
    Night,
    Meadow,
    Jungle,
    Sea,
    Space,
    Plain,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardColours {
    pub frame: Rgb,
    pub frame_edge: Rgb,
    /// What shows between the rows.
    pub ground: Rgb,
    /// Every second tile.
    pub tile: Rgb,
    /// The other tiles, which shade through these from the bottom row to the top.
    pub tints: Vec<Rgb>,
    /// A line round every tile, for boards whose tiles are too alike without.
    pub tile_line: Option<Rgb>,
    pub start: Rgb,
    pub finish: Rgb,
    /// The disc behind the trophy on the last cell.
    pub medal: Rgb,
    pub ladder_tile: Rgb,
    pub snake_tile: Rgb,
    pub number: Rgb,
    /// The tag that says where a ladder leads.
    pub ladder_tag: Rgb,
    pub snake_tag: Rgb,
    pub on_tag: Rgb,
    /// The halo of a jump that is pointed at or taken.
    pub halo: Rgb,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pieces {
    /// The outline of every piece. Without it, each has a dark shade of its own colour.
    pub outline: Option<Rgb>,
    /// The ladders' colours. The first is the usual one; the others tell neighbours apart.
    pub ladders: [Rgb; Self::LADDERS],
    pub snakes: [Skin; Self::SNAKES],
}

impl Pieces {
    pub const LADDERS: usize = 5;
    pub const SNAKES: usize = 8;

    pub fn outline_of(&self, colour: Rgb) -> Rgb {
        self.outline.unwrap_or(colour.darker(0.7))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Skin {
    pub body: Rgb,
    pub belly: Rgb,
    pub marks: Rgb,
    pub pattern: Pattern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pattern {
    Diamonds,
    Bands,
    Spots,
    Chevrons,
    Stripes,
    Saddles,
    Checks,
    Flowers,
    Rosettes,
    Rings,
    Scales,
    Stars,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LogoColours {
    pub snakes: Rgb,
    pub ladders: Rgb,
    pub outline: Rgb,
}
