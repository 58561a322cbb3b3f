//! `snl class`: a teacher's lesson, from opening its door to writing its report.

mod commands;
mod tables;

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::{Args, ValueHint};
use flags::{BadInput, LessonFlags, parse_address};
use net::{
    Answer, ClassCommand, ClassDetails, ClassStatus, Refusal, ServerAddress, Teacher,
    TeacherUpdate, at_once,
};
use platform::{Severity, say_on_stderr, storage};
use serde::Serialize;
use session::json;
use store::Store;
use text::{Phrase, file_fault, phrase, shown_name};

use self::commands::{Command, command};
use crate::console::{BETWEEN_LOOKS, Console, answer_in, leave_on_ctrl_c, lines_read_ahead};
use crate::{Failure, show_notices};

/// How long the last answers are waited for.
const TIME_TO_FINISH: Duration = Duration::from_secs(15);

#[derive(Args)]
pub(crate) struct Flags {
    /// The server to open the class on
    #[arg(long, value_name = "URL", value_parser = parse_address)]
    host: ServerAddress,

    /// Write the table for a spreadsheet when the input ends
    #[arg(long, value_name = "FILE.csv", value_hint = ValueHint::FilePath)]
    report: Option<PathBuf>,

    /// Print the link and each answer as JSON, one event a line
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    lesson: LessonFlags,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
enum JsonLine<'a> {
    Room { link: String, pin: String },
    Answered { name: &'a str, text: &'a str, right: bool, answer: &'a str, given: &'a str },
}

struct Lesson<'a> {
    teacher: Teacher,
    console: Console,
    flags: &'a Flags,
    /// The status that was last told of.
    said: Option<ClassStatus>,
    /// Whether the server has answered or failed to, so that the input can be read.
    has_begun: bool,
    finishes_by: Option<Instant>,
}

pub(crate) fn run(flags: &Flags, store: &Store) -> Result<(), Failure> {
    let setup = flags.lesson.setup(store)?;
    flags.report.as_deref().map(check_report_path).transpose()?;
    leave_on_ctrl_c(|| phrase!("class-way-back"));
    let lines = lines_read_ahead()?;
    let mut left_open = ClassDetails::left_open_with(&flags.host, &setup, store);
    let title = flags.lesson.questions.file_name().unwrap_or_default().to_string_lossy();
    'opening: loop {
        let is_old = left_open.is_some();
        let new = || ClassDetails::new(flags.host.clone(), &title, setup.clone(), store);
        let details = left_open.take().map_or_else(new, Ok).map_err(BadInput::from)?;
        let teacher = Teacher::connect(details, at_once(store), Box::new(|| ()))?;
        let (console, (said, has_begun, finishes_by)) =
            (Console::new(flags.json), Default::default());
        let mut lesson = Lesson { teacher, console, flags, said, has_begun, finishes_by };
        while !lesson.is_over() {
            match lesson.teacher.wait(BETWEEN_LOOKS) {
                Some(TeacherUpdate::Refused(Refusal::NoSuchRoom))
                    if is_old && lesson.said.is_none() =>
                {
                    continue 'opening;
                }
                Some(update) => lesson.take(update).inspect_err(|_| drop(lesson.write_report()))?,
                None => show_notices(store),
            }
            while let Some(line) = lesson.takes_input().then(|| lines.try_recv().ok()).flatten() {
                lesson.obey(answer_in(&line?))?;
            }
        }
        return lesson.end();
    }
}

/// Refuses a path that plainly cannot be written, before a lesson is spent on it.
fn check_report_path(path: &Path) -> Result<(), BadInput> {
    let folder = storage::absolute(path).parent().map(Path::to_owned).unwrap_or_default();
    match (folder.is_dir(), path.is_dir()) {
        (true, false) => Ok(()),
        (false, _) => Err(not_written(path, &io::ErrorKind::NotFound.into())),
        (_, true) => Err(not_written(path, &io::ErrorKind::IsADirectory.into())),
    }
}

fn not_written(path: &Path, error: &io::Error) -> BadInput {
    BadInput(phrase!("class-report-not-written", file = path, reason = file_fault(error)))
}

impl Lesson<'_> {
    fn takes_input(&self) -> bool {
        self.has_begun && self.finishes_by.is_none()
    }

    fn is_over(&self) -> bool {
        self.teacher.has_every_answer() || self.finishes_by.is_some_and(|it| it <= Instant::now())
    }

    fn take(&mut self, update: TeacherUpdate) -> Result<(), Failure> {
        match update {
            TeacherUpdate::Welcomed { is_first: true } => {}
            TeacherUpdate::Welcomed { .. } => say_on_stderr(Severity::Note, phrase!("room-back")),
            TeacherUpdate::Changed => self.say_what_has_changed()?,
            TeacherUpdate::Answered(answer) if self.flags.json => self.print_answer(&answer)?,
            TeacherUpdate::Answered(_) => {}
            TeacherUpdate::Declined(why) => say_on_stderr(Severity::Warning, (&why).into()),
            TeacherUpdate::Interrupted(why) => {
                self.has_begun = true;
                say_on_stderr(Severity::Warning, phrase!("room-interrupted", reason = why));
            }
            TeacherUpdate::Refused(why) => Err(BadInput::from(why))?,
            TeacherUpdate::Failed(why) => Err(BadInput(why))?,
        }
        Ok(())
    }

    fn print_answer(&self, Answer { child, question, answer, mistake }: &Answer) -> io::Result<()> {
        let name = self.teacher.table.child(*child).map_or("", |child| &child.name);
        let (right, given) = (mistake.is_none(), mistake.as_ref().unwrap_or(answer));
        json::print(&JsonLine::Answered { name, text: question, right, answer, given })
    }

    fn say_what_has_changed(&mut self) -> io::Result<()> {
        let Teacher { status, link: Some(link), .. } = &self.teacher else { return Ok(()) };
        let before = self.said.replace(status.clone()).unwrap_or_default();
        self.has_begun = true;
        if let Some(number) = status.number.as_ref().filter(|_| status.number != before.number) {
            let pin = number.to_string();
            if self.flags.json {
                json::print(&JsonLine::Room { link: link.to_string(), pin })?;
            } else {
                let (address, link) = (Phrase::uncut(&link.server), Phrase::uncut(link));
                let invitation =
                    phrase!("class-invitation", link = link, address = address, number = pin);
                self.console.say(invitation)?;
                self.console.say(phrase!("class-keys"))?;
            }
        }
        for child in status.children().filter(|it| before.children().all(|old| old.id != it.id)) {
            self.console.say(phrase!("class-joined", name = shown_name(&child.name)))?;
        }
        if status.is_finished {
            self.finishes_by.get_or_insert(Instant::now() + TIME_TO_FINISH);
        }
        Ok(())
    }

    /// `None` is the end of the input.
    fn obey(&mut self, typed: Option<String>) -> io::Result<()> {
        match typed.map_or(Command::Finish, |typed| command(&typed, &self.teacher.status)) {
            Command::Finish => {
                self.teacher.send(ClassCommand::Finish);
                self.finishes_by = Some(Instant::now() + TIME_TO_FINISH);
            }
            Command::Send(command, words) => {
                self.teacher.send(command);
                words.into_iter().try_for_each(|words| self.console.say(words))?;
            }
            Command::ShowTable => self.console.say(tables::both(&self.teacher.table))?,
            Command::Say(words) => self.console.say(words)?,
        }
        Ok(())
    }

    fn write_report(&self) -> Result<(), BadInput> {
        let Some(path) = self.flags.report.as_ref().filter(|_| self.has_begun) else {
            return Ok(());
        };
        storage::replace(path, &self.teacher.table.to_csv())
            .map_err(|error| not_written(path, &error))
    }

    fn end(mut self) -> Result<(), Failure> {
        while let Some(update) = self.teacher.poll() {
            self.take(update)?;
        }
        self.write_report()?;
        if !self.teacher.status.is_finished {
            say_on_stderr(Severity::Warning, phrase!("class-not-finished"));
        } else if !self.teacher.has_every_answer() {
            say_on_stderr(Severity::Warning, phrase!("class-answers-missing"));
        }
        let table = (!self.flags.json).then(|| tables::both(&self.teacher.table));
        self.teacher.leave();
        Ok(table.into_iter().try_for_each(|table| self.console.say(table))?)
    }
}
