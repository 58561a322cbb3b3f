//! Text from files, names and paths, made fit to show.

/// Whether a terminal would obey the character, or reorder its line, instead of showing it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line, with its control characters spelt out.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// The start of some text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const MAX_QUOTED_CHARS: usize = 72;
    let text = text.trim();
    let start: String = text.chars().take_while(|&c| c != '\n').take(MAX_QUOTED_CHARS).collect();
    if start.len() < text.len() { start + "..." } else { start }
}
