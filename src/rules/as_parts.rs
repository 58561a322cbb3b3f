//! For `#[serde(with)]`: a board is written as its parts, and checked when it is read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Board, BoardParts};

pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    BoardParts::from(board).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
    BoardParts::deserialize(deserializer)?.try_into().map_err(de::Error::custom)
}
