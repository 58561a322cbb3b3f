//! How much a terminal shows at once.

use anstream::adapter::strip_str;
use anstream::{AutoStream, ColorChoice};
use terminal_size::{Height, Width, terminal_size_of};
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub(crate) struct Screen {
    pub columns: usize,
    pub lines: usize,
    pub has_colour: bool,
}

impl Screen {
    /// The terminal's present size. A file or a pipe has room for anything.
    pub fn of_stdout() -> Self {
        let (columns, lines) = match terminal_size_of(std::io::stdout()) {
            Some((Width(columns), Height(lines))) => (columns.into(), lines.into()),
            None => (usize::MAX, usize::MAX),
        };
        let has_colour = AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
        Self { columns, lines, has_colour }
    }

    /// The same width with no limit on lines, for output that is read by scrolling.
    pub fn endless(self) -> Self {
        Self { lines: usize::MAX, ..self }
    }

    /// What is left above so many lines.
    pub fn above(self, lines: usize) -> Self {
        Self { lines: self.lines.saturating_sub(lines), ..self }
    }

    /// The lines that `text` takes once it has wrapped.
    pub fn lines_of(self, text: &str) -> usize {
        text.lines().map(|line| width(line).div_ceil(self.columns).max(1)).sum()
    }

    /// Whether all of `text` can be seen, with no line wrapped.
    pub fn holds(self, text: &str) -> bool {
        text.lines().count() <= self.lines && text.lines().all(|line| width(line) <= self.columns)
    }
}

fn width(line: &str) -> usize {
    strip_str(line).map(UnicodeWidthStr::width).sum()
}
