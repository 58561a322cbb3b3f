//! Our JSON files: each has a `version`, and one that cannot be read says why.

use std::hash::Hasher;
use std::io;
use std::num::NonZeroU64;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use text::excerpt;

use super::encoding;

/// What one of our JSON files holds.
pub(crate) trait Format: Serialize + DeserializeOwned {
    const KIND: FileKind;
    /// The `version` that this release writes, and the newest that it reads.
    const VERSION: u64;

    fn version_of(text: &str) -> serde_json::Result<u64> {
        #[derive(Deserialize)]
        struct Header {
            version: NonZeroU64,
        }
        serde_json::from_str(text).map(|Header { version }| version.get())
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FileKind {
    Game,
    History,
    Players,
    Settings,
    Questions,
    Lesson,
    Draft,
    Answers,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Unreadable {
    /// With the cause, for somebody who would mend it.
    Damaged(String),
    Newer,
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

pub(crate) fn encode<T: Format>(contents: &T) -> io::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(&Versioned { version: T::VERSION, contents })?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub(crate) fn decode<T: Format>(bytes: &[u8]) -> Result<T, Unreadable> {
    let (text, _) = encoding::decode(bytes);
    let damaged = |error: serde_json::Error| Unreadable::Damaged(excerpt(&error.to_string()));
    if T::version_of(&text).map_err(damaged)? > T::VERSION {
        return Err(Unreadable::Newer);
    }
    serde_json::from_str(&text).map_err(damaged)
}

/// A stable hash: FNV-1a, because the standard library's may differ between two releases.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}
