//! A copy of each question file that is in use. It is written once, and outlives the original.

use std::path::PathBuf;
use std::time::Duration;

use platform::storage;
use rules::OwnQuestion;
use serde::{Deserialize, Serialize};
use text::phrase;

use super::Store;
use super::csv_file::with_separator;
use super::folder::{Folder, replace};
use super::format::{FileKind, Format};
use super::notices::{Outcome, cannot_save};
use super::question_file::{Mistake, QuestionFile, QuestionFileError, QuestionSheet};

pub(crate) const QUESTIONS: &str = "questions";
/// How long a new copy is kept unused. The settings or a save name it moments after it is written.
const TIME_TO_BE_USED: Duration = Duration::from_mins(1);

#[derive(Serialize, Deserialize)]
pub(crate) struct Kept {
    questions: Vec<OwnQuestion>,
}

impl Format for Kept {
    const KIND: FileKind = FileKind::Questions;
    const VERSION: u64 = 2;
}

impl Store {
    pub fn keep_questions(&self, file: &QuestionFile) {
        self.change(|folder| folder.keep_questions(file));
    }

    /// Reads the file again, or keeps the old questions if it has gone or needs a person's check.
    pub fn refreshed_questions(&self, file: &QuestionFile) -> QuestionFile {
        let fresh = QuestionSheet::read(&file.path).and_then(|sheet| match file.checked {
            None => sheet.into_sure_file(),
            Some(source) if source == sheet.source => Ok(file.clone()),
            Some(_) => Err(QuestionFileError {
                file: file.path.clone(),
                mistake: Mistake::of_the_whole(phrase!("questions-changed")),
            }),
        });
        let fresh = fresh.unwrap_or_else(|mistake| {
            if storage::exists(&file.path) {
                self.notify(phrase!("notice-old-questions", mistake = &mistake));
            }
            file.clone()
        });
        // A room is sent the questions themselves, so they must be at hand.
        self.questions_of(&fresh);
        self.keep_questions(&fresh);
        fresh
    }

    /// Writes an example among the player's documents, unless one is there: it may be edited.
    pub fn example_questions(&self) -> Outcome<PathBuf> {
        let name = phrase!("questions-example-name").to_string().replace(['/', '\\', ':'], " ");
        let path = self.export_dir().join(format!("{name}.csv"));
        if !storage::exists(&path) {
            replace(&path, &example()).map_err(|error| cannot_save(self.export_dir(), &error))?;
        }
        Ok(path)
    }

    /// A file's questions, loaded from our copy if need be. Empty, with a notice, if that is lost.
    pub fn questions_of<'a>(&self, file: &'a QuestionFile) -> &'a [OwnQuestion] {
        file.rows.get_or_init(|| {
            let kept = self.or_warn(self.lock().read::<Kept>(&self.kept_path(file))).flatten();
            if kept.is_none() {
                self.notify(phrase!("notice-questions-lost", file = file.origin()));
            }
            kept.map_or_else(Vec::new, |kept| kept.questions)
        })
    }

    fn kept_path(&self, file: &QuestionFile) -> PathBuf {
        self.path(QUESTIONS).join(format!("{}.json", file.id))
    }
}

/// The example as UTF-16 with tabs. In UTF-8, Excel splits only at its region's own separator, and
/// a `sep=` line makes it misread the letters.
fn example() -> Vec<u8> {
    let rows = phrase!("questions-example").to_string();
    let text = with_separator(b'\t', rows.lines().map(|row| row.split('|').map(str::trim)));
    String::from_utf8_lossy(&text).encode_utf16().flat_map(u16::to_le_bytes).collect()
}

impl Folder<'_> {
    pub(crate) fn keep_questions(&self, file: &QuestionFile) -> Outcome<()> {
        let path = self.store.kept_path(file);
        match file.rows.get().filter(|rows| !rows.is_empty() && !storage::exists(&path)) {
            Some(rows) => {
                self.spare(&path, TIME_TO_BE_USED);
                self.write(&path, &Kept { questions: rows.clone() })
            }
            None => Ok(()),
        }
    }
}
