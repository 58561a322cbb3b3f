//! Joins phrases into lists and paragraphs. Each language supplies its own separators.

use crate::{Phrase, phrase};

fn joined(items: impl IntoIterator<Item = Phrase>, join: fn(Phrase, Phrase) -> Phrase) -> Phrase {
    items.into_iter().reduce(join).unwrap_or_default()
}

/// "Red, Blue, Gold".
pub fn comma_list(items: impl IntoIterator<Item = Phrase>) -> Phrase {
    joined(items, |list, next| phrase!("list-comma", list = list, next = next))
}

/// "Red, Blue and Gold".
pub fn and_list(items: impl IntoIterator<Item = Phrase>) -> Phrase {
    let mut items: Vec<Phrase> = items.into_iter().collect();
    match items.pop() {
        Some(last) if !items.is_empty() => {
            phrase!("list-and", list = comma_list(items), last = last)
        }
        only => only.unwrap_or_default(),
    }
}

/// Whole sentences, one after another. Each but the last is given a full stop if it lacks a mark.
pub fn sentences(items: impl IntoIterator<Item = Phrase>) -> Phrase {
    joined(items, |list, next| phrase!("list-sentences", list = list, next = next))
}

/// Closes the last of some [`sentences`].
pub fn with_full_stop(sentence: Phrase) -> Phrase {
    phrase!("list-full-stop", sentence = sentence)
}

/// Whole sentences that have their full stops already.
pub fn paragraph(items: impl IntoIterator<Item = Phrase>) -> Phrase {
    joined(items, |list, next| phrase!("list-paragraph", list = list, next = next))
}
