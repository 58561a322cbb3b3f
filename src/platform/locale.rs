//! Where the system says that it is.

/// Such as `en-US` or `fr_CA.UTF-8`. Unix has a setting for paper alone.
pub(crate) fn paper_locale() -> Option<String> {
    let set = |name| std::env::var(name).ok().filter(|it| !it.is_empty());
    let from_unix = ["LC_ALL", "LC_PAPER", "LANG"].into_iter().find_map(set);
    from_unix.or_else(sys_locale::get_locale)
}

/// Those of the languages that its user reads, the best first.
#[cfg(feature = "gui")]
pub(crate) fn reading_locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}
