//! Questions and their answers, from a person at a terminal or from a pipe.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{Receiver, sync_channel};

use text::{Phrase, phrase};

pub(crate) const QUIT: [&str; 3] = ["q", "quit", "exit"];
pub(crate) const HELP: [&str; 3] = ["?", "help", "rules"];
/// Longer than any answer. The rest of such a line is passed over, not held in memory.
const MAX_LINE_BYTES: u64 = 4096;

pub(crate) struct Console {
    prompts: Box<dyn Write>,
    /// Lines from a thread that reads ahead, in place of standard input.
    keyboard: Option<Receiver<io::Result<Vec<u8>>>>,
    is_typed: bool,
}

impl Console {
    /// With `json`, standard output is for events alone, and questions go to standard error.
    pub fn new(json: bool) -> Self {
        let prompts: Box<dyn Write> =
            if json { Box::new(anstream::stderr()) } else { Box::new(anstream::stdout()) };
        Self { prompts, keyboard: None, is_typed: io::stdin().is_terminal() }
    }

    /// A console that also hears what a person types between questions.
    pub fn with_reader_thread(json: bool) -> io::Result<Self> {
        let mut console = Self::new(json);
        if console.is_typed {
            let (typed, keyboard) = sync_channel(0);
            std::thread::Builder::new().spawn(move || while typed.send(read_line()).is_ok() {})?;
            console.keyboard = Some(keyboard);
        }
        Ok(console)
    }

    /// A line typed while no question was open, if any. The inner `None` is the end of the input.
    pub fn try_read_line(&self) -> io::Result<Option<Option<String>>> {
        let line = self.keyboard.as_ref().and_then(|keyboard| keyboard.try_recv().ok());
        Ok(line.transpose()?.as_deref().map(answer_in))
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
        let line = match &self.keyboard {
            Some(keyboard) => keyboard.recv().map_err(io::Error::other)??,
            None => read_line()?,
        };
        // A terminal echoes the Enter that ends the question's line; nothing else does.
        if !(self.is_typed && line.ends_with(b"\n")) {
            self.say("")?;
        }
        Ok(answer_in(&line))
    }

    /// Asks for yes or no. Enter alone is no.
    pub fn agrees(&mut self, question: &Phrase) -> io::Result<bool> {
        let read = |typed: &str| match typed.to_lowercase().as_str() {
            "y" | "yes" => Ok(true),
            "" | "n" | "no" | "q" => Ok(false),
            _ => Err(phrase!("ask-yes-or-no-hint")),
        };
        Ok(self.ask_for(question, read)? == Some(true))
    }

    /// Asks until `read` accepts an answer, giving its reason each time that it does not.
    pub fn ask_for<T>(
        &mut self,
        question: &Phrase,
        read: impl Fn(&str) -> Result<T, Phrase>,
    ) -> io::Result<Option<T>> {
        self.ask_with_help(question, read, None)
    }

    /// [`Self::ask_for`], where a person at a terminal may also ask for any `help`, or leave.
    pub fn ask_with_help<T>(
        &mut self,
        question: &Phrase,
        read: impl Fn(&str) -> Result<T, Phrase>,
        help: Option<&dyn Fn() -> String>,
    ) -> io::Result<Option<T>> {
        let help = help.filter(|_| self.is_typed);
        while let Some(answer) = self.ask(question)? {
            let value = read(&answer).or_else(|_| read(&rules::with_plain_digits(&answer)));
            match (value, answer.to_lowercase().as_str(), help) {
                (Ok(value), ..) => return Ok(Some(value)),
                (_, word, Some(_)) if QUIT.contains(&word) => break,
                (_, word, Some(help)) if HELP.contains(&word) => self.say(help())?,
                (Err(reason), ..) => self.say(phrase!("ask-again", reason = reason))?,
            }
        }
        Ok(None)
    }
}

/// Makes Ctrl-C say farewell and exit. Files are replaced atomically, so any moment is safe.
/// Should the handler be refused, Ctrl-C still ends the program, only without the farewell.
pub(crate) fn leave_on_ctrl_c(farewell: fn() -> Phrase) {
    ctrlc::set_handler(move || {
        writeln!(io::stderr(), "\n{}", farewell()).ok();
        std::process::exit(0);
    })
    .ok();
}

fn read_line() -> io::Result<Vec<u8>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(line)
}

fn answer_in(line: &[u8]) -> Option<String> {
    let answer = String::from_utf8_lossy(line);
    (!line.is_empty()).then(|| answer.trim_start_matches(rules::is_stray).trim().to_owned())
}
