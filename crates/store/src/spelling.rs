//! Guessing what a typed word was meant to be.

use art::Theme;

/// A name in small letters with dashes: "Bunny Hop" becomes "bunny-hop".
pub(crate) fn keyword(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '_'], "-")
}

/// The id of the theme that has this id, or this name in the window. No name gives an empty id.
pub(crate) fn theme_id(typed: &str) -> Option<String> {
    let typed = keyword(typed);
    let answers = |it: &&Theme| it.id == typed || keyword(&it.name().in_english()) == typed;
    let id = Theme::all().iter().find(answers).map(|theme| theme.id.clone());
    id.or_else(|| typed.is_empty().then(String::new))
}

/// The candidate that `typed` is most likely a misspelling of.
pub(crate) fn closest<'a>(
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let scored = candidates.into_iter().map(|word| (strsim::jaro_winkler(typed, word), word));
    scored
        .filter(|&(score, _)| score > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, word)| word)
}
