//! `snl questions`: a question file as the game reads it, or a built-in set.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use flags::Questions;
use rules::OwnQuestion;
use session::json;
use store::Store;
use text::{comma_list, phrase, printable};

use super::Failure;
use super::style::{FAINT, STRONG, paint};

#[derive(Args)]
pub(crate) struct Flags {
    /// A sheet of questions: XLSX, ODS, CSV, TSV, Aiken or Anki's export; or a name that --questions takes
    #[arg(value_name = "FILE|NAME")]
    file: PathBuf,

    /// Print one JSON object for each question
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(flags: &Flags, store: &Store) -> Result<(), Failure> {
    let Questions { set, file } = Questions::named(&flags.file)?;
    let built_in = set.as_rows();
    let questions = file.as_ref().map_or(&built_in[..], |file| store.questions_of(file));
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
