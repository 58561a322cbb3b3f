//! A web address as people type or paste one.

use url::Url;

/// The address as `http` or `https`, with no query or fragment. Where it names no scheme,
/// `is_plain` tells from its host and port whether `http` is meant.
pub fn typed_address(text: &str, is_plain: impl FnOnce(&str) -> bool) -> Option<Url> {
    let address = text.trim().trim_start_matches(['<', '"', '(']).split(['#', '?']).next()?;
    let (scheme, rest) = address.split_once("://").unwrap_or(("", address));
    let scheme = match &*scheme.to_lowercase() {
        "http" | "ws" => "http",
        "" if is_plain(rest.split('/').next()?) => "http",
        "https" | "wss" | "" => "https",
        _ => return None,
    };
    let url = Url::parse(&format!("{scheme}://{rest}")).ok();
    // `Url` would drop or escape these, and so accept a sentence.
    let is_one_word = !rest.contains(|it: char| it.is_whitespace() || it.is_control());
    url.filter(|url| is_one_word && !url.authority().contains('@'))
}
