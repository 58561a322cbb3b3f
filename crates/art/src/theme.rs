//! The colours of the board and the window, read from `assets/themes`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use text::{Phrase, phrase};

use super::Rgb;

/// How many of the themes are worlds. The rest are of high contrast.
const WORLDS: usize = 6;
/// How far the colours of a piece at rest, and of the ground between the rows, move towards the tile's.
const SOFTER: f32 = 0.3;
const SOFTER_IN_THE_DARK: f32 = 0.27;
const SOFTER_GROUND: f32 = 0.2;
/// How much of its own colour a resting snake's tag keeps.
const TAG_TINT: f32 = 0.12;

static THEMES: LazyLock<[Theme; 8]> = LazyLock::new(|| {
    [
        include_str!("../../../assets/themes/garden.toml"),
        include_str!("../../../assets/themes/night.toml"),
        include_str!("../../../assets/themes/meadow.toml"),
        include_str!("../../../assets/themes/jungle.toml"),
        include_str!("../../../assets/themes/sea.toml"),
        include_str!("../../../assets/themes/space.toml"),
        include_str!("../../../assets/themes/contrast.toml"),
        include_str!("../../../assets/themes/contrast-dark.toml"),
    ]
    .map(|source| toml::from_str(source).expect("embedded themes are valid"))
});

/// One look for the whole game.
#[derive(Clone, Debug, PartialEq, Deserialize)]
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

    /// The six themes that are worlds, the default first.
    pub fn worlds() -> &'static [Self] {
        &THEMES[..WORLDS]
    }

    pub fn is_high_contrast(&self) -> bool {
        THEMES[WORLDS..].iter().any(|theme| theme.id == self.id)
    }

    /// Whether its board has light numbers on dark tiles.
    pub(crate) fn is_dark(&self) -> bool {
        self.board.number.0 > self.board.tile.0
    }

    /// The same with pieces and tags nearer to the tiles, for pieces that are not acting.
    pub(crate) fn at_rest(&self) -> Self {
        let mut theme = self.clone();
        if self.is_high_contrast() {
            return theme;
        }
        let Self { board, pieces, .. } = &mut theme;
        let share = if self.is_dark() { SOFTER_IN_THE_DARK } else { SOFTER };
        let soften = |colour: &mut Rgb| *colour = colour.mix(self.board.tile, share);
        pieces.is_at_rest = true;
        pieces.ladders.iter_mut().for_each(soften);
        for Skin { body, belly, marks, .. } in &mut pieces.snakes {
            *marks = marks.mix(*body, SOFTER);
            [body, belly, marks].into_iter().for_each(soften);
        }
        board.on_tag = board.number;
        board.ladder_tag = board.start.mix(board.tile, share);
        board.snake_tag = board.snake_tile.mix(board.snake_tag, TAG_TINT);
        [&mut board.ladder_tile, &mut board.snake_tile].into_iter().for_each(soften);
        board.ground = board.ground.mix(board.tile, SOFTER_GROUND);
        theme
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

#[derive(Clone, Debug, PartialEq, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pieces {
    /// The outline of every piece. Without it, each has a dark shade of its own colour.
    pub outline: Option<Rgb>,
    /// The ladders' colours. The first is the usual one; the others tell neighbours apart.
    pub ladders: [Rgb; Self::LADDERS],
    pub snakes: [Skin; Self::SNAKES],
    #[serde(skip)]
    is_at_rest: bool,
}

impl Pieces {
    pub const LADDERS: usize = 5;
    pub const SNAKES: usize = 8;

    pub fn outline_of(&self, colour: Rgb) -> Rgb {
        self.outline.unwrap_or(colour.darker(if self.is_at_rest { 0.5 } else { 0.7 }))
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

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LogoColours {
    pub snakes: Rgb,
    pub ladders: Rgb,
    pub outline: Rgb,
}
