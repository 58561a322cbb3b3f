//! Where the system says that it is.

#[cfg(not(target_family = "wasm"))]
use sys_locale::get_locales;

#[cfg(target_family = "wasm")]
use super::web::get_locales;

/// Such as `en-US` or `fr_CA.UTF-8`. Unix has a setting for paper alone.
pub fn paper_locale() -> Option<String> {
    let set = |name| std::env::var(name).ok().filter(|it| !it.is_empty());
    let from_unix = ["LC_ALL", "LC_PAPER", "LANG"].into_iter().find_map(set);
    from_unix.or_else(|| get_locales().next())
}

/// Those of the languages that its user reads, the best first.
#[cfg(feature = "gui")]
pub fn reading_locales() -> Vec<String> {
    get_locales().collect()
}
