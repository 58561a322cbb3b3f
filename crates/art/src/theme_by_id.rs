//! For `#[serde(with)]`: a theme is written as its id.

use serde::{Deserialize, Deserializer, Serializer, de};

use super::theme::Theme;

pub fn serialize<S: Serializer>(theme: &Theme, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&theme.id)
}

pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<&'static Theme, D::Error> {
    let id = String::deserialize(from)?;
    let for_paper = || Some(Theme::low_ink()).filter(|theme| theme.id == id);
    Theme::named(&id).or_else(for_paper).ok_or_else(|| de::Error::unknown_variant(&id, &[]))
}
