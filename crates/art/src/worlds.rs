//! What makes each world's board its own, beyond its colours.

use super::characters::{self, Character, Parts};
use super::props::ORNAMENTS;
use super::sheet::{Sheet, sheet};
use super::theme::{Scenery, Theme};

static MEADOW_PARTS: Sheet = sheet!("board-meadow");
static JUNGLE_PARTS: Sheet = sheet!("board-jungle");
static SEA_PARTS: Sheet = sheet!("board-sea");
static SPACE_PARTS: Sheet = sheet!("board-space");

pub(crate) struct World {
    /// Holds the parts of its frame and tiles.
    pub sheet: &'static Sheet,
    /// Laid end to end along the frame.
    pub trim: Option<&'static str>,
    /// Set along the frame in turn.
    pub ornaments: Parts,
    /// About how far apart the ornaments are.
    pub spacing: f32,
    pub corner: Option<&'static str>,
    /// Whether the lower corner pieces stand upright. Otherwise they mirror the upper.
    pub has_upright_corners: bool,
    /// The grain of a tile that has no picture.
    pub surfaces: Parts,
    /// Faint pictures on tiles.
    pub engravings: Parts,
    /// How far engravings and grain differ from their tile's colour, from 0 to 1.
    pub depth: f32,
    pub ladders: Material,
    pub characters: &'static [Character],
    pub has_fins: bool,
    /// In the dark snakes glow, and engravings are lighter than their tiles.
    pub is_dark: bool,
}

/// What ladders are made of.
#[derive(Clone, Copy)]
pub(crate) enum Material {
    Wood,
    Starry,
    Picket,
    Bamboo,
    Rope,
    Beam,
    Solid,
}

impl World {
    pub fn of(theme: &Theme) -> &'static Self {
        match theme.scenery {
            Scenery::Garden => &GARDEN,
            Scenery::Night => &NIGHT,
            Scenery::Meadow => &MEADOW,
            Scenery::Jungle => &JUNGLE,
            Scenery::Sea => &SEA,
            Scenery::Space => &SPACE,
            Scenery::Plain if theme.is_high_contrast() => &HIGH_CONTRAST,
            Scenery::Plain => &PLAIN,
        }
    }
}

const GARDEN: World = World {
    sheet: &ORNAMENTS,
    trim: None,
    ornaments: &["grain", "rail-vine", "knot", "rail-bloom", "grain", "rail-ladybird", "rail-vine"],
    spacing: 100.0,
    corner: Some("corner-posy"),
    has_upright_corners: false,
    surfaces: &[],
    engravings: &["tuft", "daisy", "sprig", "clover"],
    depth: 0.2,
    ladders: Material::Wood,
    characters: characters::GARDEN,
    has_fins: false,
    is_dark: false,
};

const NIGHT: World = World {
    ornaments: &["rail-stars", "rail-moon", "rail-stars", "rail-firefly", "rail-dust"],
    corner: Some("corner-star"),
    engravings: &["twinkle", "crescent", "stardust", "twinkle"],
    depth: 0.13,
    ladders: Material::Starry,
    characters: characters::NIGHT,
    is_dark: true,
    ..GARDEN
};

const MEADOW: World = World {
    sheet: &MEADOW_PARTS,
    trim: Some("fence"),
    ornaments: &["rail-carrot", "rail-tulips"],
    spacing: 190.0,
    corner: Some("corner"),
    engravings: &["paws", "carrot", "clover", "bunny"],
    depth: 0.34,
    ladders: Material::Picket,
    characters: characters::MEADOW,
    has_upright_corners: true,
    ..GARDEN
};

const JUNGLE: World = World {
    sheet: &JUNGLE_PARTS,
    trim: Some("bamboo"),
    ornaments: &["rail-leaves", "rail-lashing", "rail-hibiscus", "rail-leaves", "rail-lashing"],
    spacing: 130.0,
    corner: Some("corner"),
    surfaces: &["cracked", "pitted"],
    engravings: &["glyph", "fern", "paw"],
    ladders: Material::Bamboo,
    characters: characters::JUNGLE,
    ..GARDEN
};

const SEA: World = World {
    sheet: &SEA_PARTS,
    trim: Some("rope"),
    ornaments: &["rail-shell", "rail-coral", "rail-starfish"],
    spacing: 160.0,
    corner: Some("corner"),
    surfaces: &["ripples", "grains"],
    engravings: &["shell", "starfish", "fish", "bubbles"],
    depth: 0.25,
    ladders: Material::Rope,
    characters: characters::SEA,
    has_fins: true,
    ..GARDEN
};

const SPACE: World = World {
    sheet: &SPACE_PARTS,
    trim: Some("hull"),
    ornaments: &["rail-strip", "rail-lights", "rail-strip", "rail-stripes"],
    corner: Some("corner"),
    surfaces: &["riveted", "riveted", "vented"],
    engravings: &["planet", "rocket", "saucer"],
    depth: 0.16,
    ladders: Material::Beam,
    characters: characters::SPACE,
    is_dark: true,
    ..GARDEN
};

const PLAIN: World =
    World { ornaments: &[], corner: None, engravings: &[], ladders: Material::Solid, ..GARDEN };

const HIGH_CONTRAST: World = World { characters: characters::BARE, ..PLAIN };
