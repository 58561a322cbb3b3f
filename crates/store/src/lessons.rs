//! Lessons: a board, rules and questions, kept to use again or sent home as a link.

use std::path::PathBuf;

use rules::{Ask, Board, Mode, OwnQuestion, QuestionSet, Rules, player_key};
use serde::{Deserialize, Serialize};
use text::phrase;

use super::Store;
use super::board_link::Site;
use super::folder::Folder;
use super::format::{FileKind, Format, Unreadable, decode, encode, fingerprint};
use super::named_board::NamedBoard;
use super::notices::Outcome;
use super::packed_link::{BadLink, LONGEST_FILE, pack, unpack};

pub(crate) const LESSONS: &str = "lessons";
const MARK: &str = "#lesson=";
/// The longest link that is made, in bytes. Longer ones are often cut short on their way.
const LONGEST_LINK: usize = 8000;

/// It holds its whole board and every question, so it outlives their files. It has no photo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub name: String,
    pub mode: Mode,
    pub rules: Rules,
    /// Without one, each game is played on the mode's board.
    pub board: Option<LessonBoard>,
    pub hop_by_hand: bool,
    pub questions: QuestionSet,
    pub ask: Ask,
    /// For [`QuestionSet::OWN`].
    pub own_questions: Vec<OwnQuestion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonBoard {
    pub name: String,
    pub board: Board,
    pub theme: Option<String>,
}

impl Format for Lesson {
    const KIND: FileKind = FileKind::Lesson;
    const VERSION: u64 = 1;
}

/// Whether it is meant as a lesson's link, sound or not.
pub fn is_lesson_link(text: &str) -> bool {
    text.contains(MARK)
}

impl Lesson {
    pub fn named_board(&self) -> Option<NamedBoard> {
        let LessonBoard { name, board, theme } = self.board.as_ref()?;
        Some(NamedBoard::from_elsewhere(name, board, theme.clone()))
    }

    /// A link that carries the whole lesson, and so needs no class and reports to nobody.
    pub fn link_at(&self, site: &Site) -> Outcome<String> {
        let link_to = |lesson: &Self| {
            let file = encode(lesson).ok().filter(|file| file.len() <= LONGEST_FILE)?;
            Some(site.link(MARK, &pack(&file))).filter(|link| link.len() <= LONGEST_LINK)
        };
        link_to(self).ok_or_else(|| {
            let rows = &self.own_questions;
            let fits = |count: &usize| {
                link_to(&Self { own_questions: rows[..*count].to_vec(), ..self.clone() }).is_some()
            };
            match Vec::from_iter(1..rows.len()).partition_point(fits) {
                0 => phrase!("lesson-too-large"),
                most => phrase!("lesson-too-many-questions", count = rows.len(), most = most),
            }
        })
    }

    pub fn from_link(text: &str) -> Outcome<Self> {
        let file = unpack(text, MARK).map_err(|fault| match fault {
            BadLink::Missing | BadLink::Damaged => phrase!("lesson-link-damaged"),
            BadLink::TooLong => phrase!("lesson-too-large"),
        })?;
        let lesson: Self = decode(&file).map_err(|fault| match fault {
            Unreadable::Damaged(_) => phrase!("lesson-link-damaged"),
            Unreadable::Newer => phrase!("lesson-newer"),
        })?;
        Some(lesson).filter(Self::can_be_played).ok_or_else(|| phrase!("lesson-unplayable"))
    }

    fn can_be_played(&self) -> bool {
        self.rules.clash().is_none()
            && self.named_board().is_none_or(|board| board.check_playable(&self.rules).is_ok())
            && (self.questions != QuestionSet::OWN || !self.own_questions.is_empty())
    }
}

impl Store {
    /// The lessons that are kept, by name.
    pub fn lessons(&self) -> Vec<Lesson> {
        let mut lessons = Vec::from_iter(self.lock().lessons().into_iter().map(|(_, it)| it));
        lessons.sort_by_cached_key(|lesson| player_key(&lesson.name));
        lessons
    }

    /// Keeps a lesson, and returns it as it is kept: under its old name if it was here already, and
    /// with a number if another has its name. If it cannot be kept there is a notice.
    pub fn keep_lesson(&self, lesson: Lesson) -> Lesson {
        let kept = self.lessons();
        let named = |name: String| Lesson { name, ..lesson.clone() };
        if let Some(same) = kept.iter().find(|old| **old == named(old.name.clone())) {
            return same.clone();
        }
        let numbered = (2..).map(|number| format!("{} ({number})", lesson.name));
        let mut names = [lesson.name.clone()].into_iter().chain(numbered);
        let new =
            named(names.find(|name| kept.iter().all(|old| old.name != *name)).unwrap_or_default());
        self.or_warn(self.lock_alone().and_then(|folder| folder.add_lesson(&new)));
        new
    }

    pub fn delete_lesson(&self, lesson: &Lesson) -> Outcome<()> {
        let folder = self.lock_alone()?;
        let mut same = folder.lessons().into_iter().filter(|(_, kept)| kept == lesson);
        same.try_for_each(|(path, _)| folder.remove(&path))
    }
}

impl Folder<'_> {
    /// Writes a lesson unless the very same one is here, and tells whether it did. Its file is
    /// named after a hash of it, so no name can be a path.
    pub(crate) fn add_lesson(&self, lesson: &Lesson) -> Outcome<bool> {
        if self.lessons().iter().any(|(_, kept)| kept == lesson) {
            return Ok(false);
        }
        let bytes = self.encode(lesson)?;
        let path = self.path(LESSONS).join(format!("{:016x}.json", fingerprint(&bytes)));
        self.replace(&path, &bytes).map(|()| true)
    }

    fn lessons(&self) -> Vec<(PathBuf, Lesson)> {
        self.read_all(LESSONS)
    }
}
