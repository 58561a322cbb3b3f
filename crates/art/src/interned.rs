//! Reads back a piece of text that was written in the code, such as the name of a part.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Deserializer};

/// A `&'static str` under an alias, so that serde does not try to borrow it from the input.
pub(crate) type Interned = &'static str;

/// Deserialises a string as `&'static str`. Each distinct string is leaked once.
pub(crate) fn interned<'de, D: Deserializer<'de>>(from: D) -> Result<Interned, D::Error> {
    static MET: Mutex<BTreeSet<Interned>> = Mutex::new(BTreeSet::new());
    let text = String::deserialize(from)?;
    let mut met = MET.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = met.get(text.as_str()).copied().unwrap_or_else(|| text.leak());
    met.insert(kept);
    Ok(kept)
}
