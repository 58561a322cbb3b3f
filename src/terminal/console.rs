//! Questions and their answers, from a person at a terminal or from a pipe.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::text::{Phrase, phrase};

/// Longer than any answer. The rest of such a line is passed over, not held in memory.
const MAX_LINE_BYTES: u64 = 4096;

pub(super) struct Console {
    prompts: Box<dyn Write>,
    input: Box<dyn BufRead>,
    is_typed: bool,
}

impl Console {
    /// With `json`, standard output is for events alone, and questions go to standard error.
    pub fn new(json: bool) -> Self {
        let prompts: Box<dyn Write> =
            if json { Box::new(anstream::stderr()) } else { Box::new(anstream::stdout()) };
        Self { prompts, input: Box::new(io::stdin().lock()), is_typed: io::stdin().is_terminal() }
    }

    /// Whether a person is typing the answers.
    pub fn is_typed(&self) -> bool {
        self.is_typed
    }

    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.prompts, "{text}")
    }

    /// The trimmed answer, or `None` when the input has ended.
    pub fn ask(&mut self, question: impl Display) -> io::Result<Option<String>> {
        write!(self.prompts, "{question} ")?;
        self.prompts.flush()?;
        let mut line = Vec::new();
        let length = self.input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
        let is_complete = line.ends_with(b"\n");
        if length as u64 == MAX_LINE_BYTES && !is_complete {
            self.input.skip_until(b'\n')?;
        }
        // A terminal echoes the Enter that ends the question's line; nothing else does.
        if !(self.is_typed && is_complete) {
            self.say("")?;
        }
        let answer = String::from_utf8_lossy(&line);
        Ok((length > 0).then(|| answer.trim_start_matches('\u{feff}').trim().to_owned()))
    }

    /// Asks until `read` accepts an answer, giving its reason each time that it does not.
    pub fn ask_for<T>(
        &mut self,
        question: &Phrase,
        read: impl Fn(&str) -> Result<T, Phrase>,
    ) -> io::Result<Option<T>> {
        while let Some(answer) = self.ask(question)? {
            match read(&answer) {
                Ok(value) => return Ok(Some(value)),
                Err(reason) => self.say(phrase!("ask-again", reason = reason))?,
            }
        }
        Ok(None)
    }
}
