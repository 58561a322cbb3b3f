//! What is wrong with a question file, and where.

use crate::store::sheet::OpenQuote;
use crate::text::{Phrase, phrase};

#[derive(Debug, PartialEq)]
pub(super) struct Mistake {
    pub line: Option<usize>,
    pub cause: Phrase,
}

impl Mistake {
    pub fn on(line: usize, cause: Phrase) -> Self {
        Self { line: Some(line), cause }
    }

    pub fn of_the_whole(cause: Phrase) -> Self {
        Self { line: None, cause }
    }
}

impl From<OpenQuote> for Mistake {
    fn from(OpenQuote(line): OpenQuote) -> Self {
        Self::on(line, phrase!("questions-open-quote"))
    }
}
