//! Any bytes as text and back, for storage that holds only text.

/// Begins a value in which each character stands for one byte.
const BYTES_FOLLOW: char = '\u{1}';

/// Text stays as it is, so that it can be read and mended in the browser's own tools.
pub(super) fn encode(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) if !text.starts_with(BYTES_FOLLOW) => text.to_owned(),
        _ => [BYTES_FOLLOW].into_iter().chain(bytes.iter().copied().map(char::from)).collect(),
    }
}

/// A value that [`encode`] cannot have made is taken as text.
pub(super) fn decode(value: &str) -> Vec<u8> {
    let as_bytes = |rest: &str| rest.chars().map(|byte| u8::try_from(byte).ok()).collect();
    value.strip_prefix(BYTES_FOLLOW).and_then(as_bytes).unwrap_or_else(|| value.into())
}
