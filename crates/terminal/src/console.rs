//! Questions and their answers, from a person at a terminal or from a pipe.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use text::{Phrase, phrase};

pub(crate) const QUIT: [&str; 3] = ["q", "quit", "exit"];
pub(crate) const HELP: [&str; 3] = ["?", "help", "rules"];
pub(crate) const FINISH: [&str; 2] = ["f", "finish"];
/// What a room's host can type at any time, and what can also be followed by a name.
const ROOM_WORDS: [&str; 4] = ["s", "c", "who", "door"];
const ROOM_WORDS_WITH_A_NAME: [&str; 2] = ["r", "g"];
pub(crate) const BETWEEN_LOOKS: Duration = Duration::from_millis(100);
/// Longer than any answer. The rest of such a line is passed over, not held in memory.
const MAX_LINE_BYTES: u64 = 4096;

pub(crate) struct Console {
    prompts: Box<dyn Write>,
    /// Lines from a thread that reads ahead, in place of standard input.
    keyboard: Option<Receiver<io::Result<Vec<u8>>>>,
    /// A command for the game loop, which was typed in place of an answer.
    command: Option<String>,
    /// Set when a room has news. A question that a person has yet to answer then gives way.
    pub has_news: Arc<AtomicBool>,
    /// Whether a person typing here may end the game early.
    pub may_finish: bool,
    /// Whether a person is typing the answers.
    pub is_typed: bool,
    is_in_class: bool,
}

impl Console {
    /// With `json`, standard output is for events alone, and questions go to standard error.
    pub fn new(json: bool) -> Self {
        let prompts: Box<dyn Write> =
            if json { Box::new(anstream::stderr()) } else { Box::new(anstream::stdout()) };
        Self {
            prompts,
            keyboard: None,
            command: None,
            has_news: Arc::default(),
            may_finish: false,
            is_typed: io::stdin().is_terminal(),
            is_in_class: false,
        }
    }

    /// For a room, where the console also hears what a person types between questions. A question
    /// fails with `Interrupted` when the room has news or a command is typed, to be asked again.
    pub fn enter_room(&mut self) -> io::Result<()> {
        self.keyboard = self.is_typed.then(lines_read_ahead).transpose()?;
        Ok(())
    }

    /// For a class, which has no commands. Its news interrupts a question even from a pipe.
    pub fn enter_class(&mut self) -> io::Result<()> {
        self.keyboard = Some(self.keyboard.take().map_or_else(lines_read_ahead, Ok)?);
        self.is_in_class = true;
        Ok(())
    }

    /// A line typed while no question was open, if any. The inner `None` is the end of the input.
    pub fn try_read_line(&mut self) -> io::Result<Option<Option<String>>> {
        if self.command.is_some() {
            return Ok(Some(self.command.take()));
        }
        let keyboard = self.keyboard.as_ref().filter(|_| self.is_typed);
        let line = keyboard.and_then(|keyboard| keyboard.try_recv().ok());
        Ok(line.transpose()?.as_deref().map(answer_in))
    }

    /// Whether a person is typing in a room, and so may give its commands.
    pub fn takes_commands(&self) -> bool {
        self.keyboard.is_some() && !self.is_in_class
    }

    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.prompts, "{text}")
    }

    /// The trimmed answer, or `None` when the input has ended.
    pub fn ask(&mut self, question: impl Display) -> io::Result<Option<String>> {
        write!(self.prompts, "{question} ")?;
        self.prompts.flush()?;
        let line = match &self.keyboard {
            Some(keyboard) => loop {
                match keyboard.recv_timeout(BETWEEN_LOOKS) {
                    Err(RecvTimeoutError::Timeout) if self.has_news.load(Ordering::Relaxed) => {
                        self.say("")?;
                        return Err(io::ErrorKind::Interrupted.into());
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    line => break line.map_err(io::Error::other)??,
                }
            },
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

    /// [`Self::ask_for`], where a person at a terminal may also ask for any `help`, leave or finish.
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
                (_, word, _)
                    if (help.is_some() && FINISH.contains(&word))
                        || (self.takes_commands() && is_room_command(word)) =>
                {
                    self.command = Some(answer);
                    return Err(io::ErrorKind::Interrupted.into());
                }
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

pub(crate) fn is_room_command(typed: &str) -> bool {
    let typed = typed.to_lowercase();
    let first = typed.split(' ').next().unwrap_or_default();
    ROOM_WORDS.contains(&typed.as_str()) || ROOM_WORDS_WITH_A_NAME.contains(&first)
}

/// The lines of standard input, from a thread of their own. An empty one is its end.
pub(crate) fn lines_read_ahead() -> io::Result<Receiver<io::Result<Vec<u8>>>> {
    let (typed, lines) = sync_channel(0);
    std::thread::Builder::new().spawn(move || while typed.send(read_line()).is_ok() {})?;
    Ok(lines)
}

fn read_line() -> io::Result<Vec<u8>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(line)
}

pub(crate) fn answer_in(line: &[u8]) -> Option<String> {
    let answer = String::from_utf8_lossy(line);
    (!line.is_empty()).then(|| answer.trim_start_matches(rules::is_stray).trim().to_owned())
}
