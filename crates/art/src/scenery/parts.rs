//! Finds a part of the scenery's sheets by its name, `SHEET/ID`.

use crate::sheet::{Sheet, sheet};

pub(super) const COMMON: &str = "common";

static SHEETS: [(&str, Sheet); 10] = [
    (COMMON, sheet!("scenery")),
    ("day", sheet!("day")),
    ("plain", sheet!("worlds/plain")),
    ("plain-dark", sheet!("worlds/plain-dark")),
    ("garden", sheet!("worlds/garden")),
    ("night", sheet!("worlds/night")),
    ("meadow", sheet!("worlds/meadow")),
    ("jungle", sheet!("worlds/jungle")),
    ("sea", sheet!("worlds/sea")),
    ("space", sheet!("worlds/space")),
];

pub(super) fn part(name: &str) -> &'static str {
    let (sheet, id) = name.split_once('/').expect("a part is named with its sheet");
    named(sheet).part(id)
}

/// The gradients and shapes that a sheet's parts refer to.
pub(super) fn definitions(sheet: &str) -> &'static str {
    named(sheet).part("defs")
}

fn named(sheet: &str) -> &'static Sheet {
    &SHEETS.iter().find(|(name, _)| *name == sheet).expect("embedded art has that sheet").1
}
