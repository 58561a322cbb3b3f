//! How much a question file may hold.

pub(super) const MAX_MEGABYTES: u64 = 5;
pub(super) const MAX_BYTES: u64 = MAX_MEGABYTES * 1_000_000;
pub(super) const MAX_QUESTIONS: usize = 10_000;
pub(super) const MAX_COLUMNS: usize = 100;
/// A heading is looked for among this many rows.
pub(super) const TOP_ROWS: usize = 20;
/// A sheet with as many rows as this has too many, wherever its heading is.
pub(super) const ROWS_READ: usize = TOP_ROWS + MAX_QUESTIONS + 1;
/// In letters (graphemes): what a phone's screen has room for.
pub(super) const LONGEST_QUESTION: usize = 1_000;
pub(super) const LONGEST_ANSWER: usize = 200;
/// A longer one is cut short.
pub(super) const LONGEST_EXPLANATION: usize = 300;
