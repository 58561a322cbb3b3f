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

/// The layers of one snake's head, in board units.
pub(crate) struct Head<'a> {
    snake: &'a Snake<'a>,
    character: &'static Character,
}

impl<'a> Head<'a> {
    /// A snake's head, with the face and costume of its world's `turn`th character.
    pub fn of(snake: &'a Snake<'a>, turn: usize) -> Self {
        let characters = snake.world.characters;
        Self { snake, character: &characters[turn % characters.len()] }
    }

    pub fn nape(&self) -> Drawing {
        self.drawing(SKULL, &[features(&["skull-outline"])])
    }

    pub fn neck(&self) -> Drawing {
        let mut svg = String::new();
        self.snake.draw_neck(&mut svg);
        Drawing::new(self.snake.neck_bounds(), svg)
    }

    pub fn face(&self) -> Drawing {
        let Character { behind, face, worn } = *self.character;
        self.drawing(
            DRESSED,
            &[costume(behind), features(&["skull"]), features(face), costume(worn)],
        )
    }

    pub fn tongue(&self) -> Drawing {
        self.drawing(TONGUE, &[features(&["tongue"])])
    }

    pub fn lids(&self) -> Drawing {
        self.drawing(DRESSED, &[features(&["lids"]), costume(self.character.worn)])
    }

    /// The whole snake, with its head on a pile of coils.
    pub fn coiled(&self) -> Drawing {
        let Character { behind, face, worn } = *self.character;
        let body = features(&["coils", "skull-outline"]);
        self.drawing(
            COILED,
            &[body, costume(behind), features(&["skull"]), features(face), costume(worn)],
        )
    }

    pub fn acting(&self, expression: Expression) -> Drawing {
        let (Character { behind, worn, .. }, (under, over)) = (*self.character, expression.parts());
        let parts = [
            features(&["skull-outline"]),
            costume(behind),
            features(&["skull", under]),
            costume(worn),
            features(over),
        ];
        self.drawing(ACTING, &parts)
    }

    fn drawing(&self, area: Rect, parts: &[String]) -> Drawing {
        let Snake { skin, outline, pose, .. } = *self.snake;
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
