//! The system's locales, for choosing a paper size and a language.

#[cfg(not(target_family = "wasm"))]
use sys_locale::get_locales;

#[cfg(target_family = "wasm")]
use super::web::get_locales;

/// The locale for paper size, such as `en-US` or `fr_CA.UTF-8`. Unix has a setting just for it.
pub fn paper_locale() -> Option<String> {
    let set = |name| std::env::var(name).ok().filter(|it| !it.is_empty());
    let from_unix = ["LC_ALL", "LC_PAPER", "LANG"].into_iter().find_map(set);
    from_unix.or_else(|| get_locales().next())
}

/// The locales of the languages that the user reads, the preferred one first.
#[cfg(feature = "gui")]
pub fn reading_locales() -> Vec<String> {
    get_locales().collect()
}
