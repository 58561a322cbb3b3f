//! Guessing what a typed word was meant to be.

/// "Bunny Hop" as "bunny-hop".
pub(super) fn keyword(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '_'], "-")
}

/// The candidate that `typed` is most likely a misspelling of.
pub(super) fn closest<'a>(
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let scored = candidates.into_iter().map(|word| (strsim::jaro_winkler(typed, word), word));
    scored
        .filter(|&(score, _)| score > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, word)| word)
}
