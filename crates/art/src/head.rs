//! A snake's head, put together from the parts in `heads.svg` and `costumes.svg`.

use serde::{Deserialize, Serialize};

use super::Drawing;
use super::characters::Character;
use super::geometry::{Rect, rect};
use super::sheet::{Sheet, painted, sheet};
use super::snake::Snake;

static HEADS: Sheet = sheet!("heads");
static COSTUMES: Sheet = sheet!("costumes");

// The bounds of each layer, in the sheets' units.
const SKULL: Rect = rect(-24.0, -33.0, 67.0, 57.0);
const DRESSED: Rect = rect(-48.0, -50.0, 98.0, 86.0);
const TONGUE: Rect = rect(19.0, 5.0, 33.0, 25.0);
const COILED: Rect = rect(-68.0, -50.0, 122.0, 114.0);
const ACTING: Rect = rect(-48.0, -52.0, 134.0, 90.0);

/// A snake's expression when a counter lands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Expression {
    Eyeing,
    Licking,
    Laughing,
}

impl Expression {
    pub const ALL: [Self; 3] = [Self::Eyeing, Self::Licking, Self::Laughing];

    /// Its parts that go under what the snake wears, and over.
    fn parts(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Eyeing => ("eyeing", &["brows"]),
            Self::Licking => ("licking", &["lick"]),
            Self::Laughing => ("laughing", &[]),
        }
    }
}

/// The layers of its head, in board units.
impl Snake<'_> {
    pub fn nape(&self) -> Drawing {
        self.posed(SKULL, &[features(&["skull-outline"])])
    }

    pub fn face(&self) -> Drawing {
        self.posed(DRESSED, &[self.dressed(self.character.face)])
    }

    pub fn tongue(&self) -> Drawing {
        self.posed(TONGUE, &[features(&["tongue"])])
    }

    pub fn lids(&self) -> Drawing {
        self.posed(DRESSED, &[features(&["lids"]), costume(self.character.worn)])
    }

    /// The whole snake, with its head on a pile of coils.
    pub fn coiled(&self) -> Drawing {
        let body = features(&["coils", "skull-outline"]);
        self.posed(COILED, &[body, self.dressed(self.character.face)])
    }

    pub fn acting(&self, expression: Expression) -> Drawing {
        let (under, over) = expression.parts();
        self.posed(ACTING, &[features(&["skull-outline"]), self.dressed(&[under]), features(over)])
    }

    /// The skull with this face, in the character's costume.
    fn dressed(&self, face: &[&str]) -> String {
        let Character { behind, worn, .. } = self.character;
        [costume(behind), features(&["skull"]), features(face), costume(worn)].concat()
    }

    fn posed(&self, area: Rect, parts: &[String]) -> Drawing {
        let Snake { skin, outline, pose, .. } = *self;
        let colours = [
            ("skin", skin.body),
            ("light", skin.body.lighter(0.4)),
            ("shade", skin.body.darker(0.18)),
            ("belly", skin.belly),
            ("marks", skin.marks),
            ("line", outline),
        ];
        Drawing::new(pose.bounds(area), pose.group(&painted(&parts.concat(), &colours)))
    }
}

fn features(ids: &[&str]) -> String {
    ids.iter().map(|id| HEADS.part(id)).collect()
}

fn costume(ids: &[&str]) -> String {
    ids.iter().map(|id| COSTUMES.part(id)).collect()
}
