//! `snl questions`: a question file as the game reads it.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use flags::BadInput;
use rules::OwnQuestion;
use session::json;
use store::{QuestionFile, Store};
use text::{comma_list, phrase, printable};

use super::Failure;
use super::style::{FAINT, STRONG, paint};

#[derive(Args)]
pub(crate) struct Flags {
    /// A sheet of questions: XLSX, ODS, CSV, TSV, Aiken or Anki's export
    file: PathBuf,

    /// Print one JSON object for each question
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(flags: &Flags, store: &Store) -> Result<(), Failure> {
    let file = QuestionFile::read(&flags.file).map_err(BadInput::from)?;
    let questions = store.questions_of(&file);
    if flags.json {
        return Ok(questions.iter().try_for_each(json::print)?);
    }
    let mut out = anstream::stdout().lock();
    for OwnQuestion { question, answer, wrong, explanation } in questions {
        write!(out, "{}\n    {}", printable(question), paint(STRONG, printable(answer)))?;
        if !wrong.is_empty() {
            let answers = comma_list(wrong.iter().map(|answer| answer.as_str().into()));
            write!(out, "   {}", paint(FAINT, phrase!("snl-wrong-answers", answers = answers)))?;
        }
        writeln!(out)?;
        if let Some(explanation) = explanation {
            writeln!(out, "    {}", paint(FAINT, printable(explanation)))?;
        }
    }
    Ok(writeln!(out, "\n{}", phrase!("snl-questions", count = questions.len()))?)
}
