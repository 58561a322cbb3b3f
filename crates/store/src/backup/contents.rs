//! A backup's files, each read and found sound. They lie as they do in a data folder.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;

use text::{Phrase, phrase};

use super::Tally;
use super::archive::{Files, foreign};
use super::relink::BoardFile;
use crate::answers::ANSWERS;
use crate::board_file::{self, is_board_file};
use crate::boards::BOARDS;
use crate::deleted_boards::DELETED;
use crate::format::{Format, Unreadable, decode};
use crate::history::{HISTORY, History};
use crate::kept_questions::{Kept, QUESTIONS};
use crate::lessons::{LESSONS, Lesson};
use crate::own_boards::DRAFTS;
use crate::photos::PICTURES;
use crate::players_file::PLAYERS;
use crate::save_files::{EARLIER_GAMES, SAVE};
use crate::settings_file::{SETTINGS, SettingsFile};
use crate::translations::{self, LANGUAGES, tag_of};
use crate::{BoardDraft, GameAnswers, Players, SavedGame, pixels};

/// The folder among a backup's boards for pictures that lay anywhere else.
pub(super) const ELSEWHERE: &str = "elsewhere";
const MAX_JSON_MEGABYTES: u64 = 50;

/// Where there is a name, it is the file's path within its own folder, such as `boards`.
#[derive(Default)]
pub(super) struct Contents {
    pub pictures: Files,
    pub boards: BTreeMap<String, BoardFile>,
    pub drafts: Vec<BoardDraft>,
    pub deleted_boards: BTreeMap<String, BoardFile>,
    pub deleted_drafts: BTreeMap<String, BoardDraft>,
    pub saved_game: Option<SavedGame>,
    pub earlier_games: Vec<SavedGame>,
    pub history: History,
    pub players: Players,
    pub answers: Vec<GameAnswers>,
    pub questions: Files,
    pub lessons: Vec<Lesson>,
    pub translations: Files,
    pub settings: Option<SettingsFile>,
}

impl Contents {
    pub fn read(files: Files) -> Result<Self, Phrase> {
        let (mut contents, has_players) = (Self::default(), files.contains_key(PLAYERS));
        for (path, bytes) in files {
            contents.add(&path, bytes)?;
        }
        if !has_players {
            let seats = contents.settings.as_ref().map_or(&[][..], |file| &file.settings.seats);
            contents.players = Players::named_in(&contents.history.games, seats);
        }
        Ok(contents)
    }

    fn add(&mut self, path: &str, bytes: Vec<u8>) -> Result<(), Phrase> {
        let name = path.split_once('/').map_or(path, |(_, name)| name).to_owned();
        let is_board = is_board_file(path.as_ref());
        match Vec::from_iter(path.split('/'))[..] {
            [BOARDS, _] if is_board => _ = self.boards.insert(name, board(path, bytes)?),
            [BOARDS, _] | [BOARDS, PICTURES | ELSEWHERE, _] => {
                pixels::check_header(Cursor::new(&bytes)).map_err(|why| damaged(path, why))?;
                self.pictures.insert(name, bytes);
            }
            [DRAFTS, _] => self.drafts.push(json(path, &bytes)?),
            [DELETED, _] if is_board => _ = self.deleted_boards.insert(name, board(path, bytes)?),
            [DELETED, _] => _ = self.deleted_drafts.insert(name, json(path, &bytes)?),
            [SAVE] => self.saved_game = Some(json(path, &bytes)?),
            [EARLIER_GAMES, _] => self.earlier_games.push(json(path, &bytes)?),
            [HISTORY] => self.history = json(path, &bytes)?,
            [PLAYERS] => self.players = json(path, &bytes)?,
            [ANSWERS, _] => self.answers.push(json(path, &bytes)?),
            [QUESTIONS, _] if name.ends_with(".json") => {
                json::<Kept>(path, &bytes)?;
                self.questions.insert(name, bytes);
            }
            [LESSONS, _] => self.lessons.push(json(path, &bytes)?),
            [LANGUAGES, _] if tag_of(path.as_ref()).is_some() => {
                check_size(path, &bytes, translations::MAX_MEGABYTES)?;
                self.translations.insert(name, bytes);
            }
            [SETTINGS] => self.settings = Some(json(path, &bytes)?),
            _ => return Err(foreign(path)),
        }
        Ok(())
    }

    pub fn tally(&self) -> Tally {
        Tally {
            boards: self.boards.len() + self.drafts.len(),
            deleted_boards: self.deleted_boards.len() + self.deleted_drafts.len(),
            photos: self.pictures.len(),
            players: self.players.present().count(),
            games: self.saved_game.iter().chain(&self.earlier_games).count(),
            finished_games: self.history.games.len(),
            answers: self.answers.iter().map(GameAnswers::count).sum(),
            questions: self.questions.len(),
            lessons: self.lessons.len(),
            translations: self.translations.len(),
            settings: self.settings.is_some(),
        }
    }
}

fn json<T: Format>(path: &str, bytes: &[u8]) -> Result<T, Phrase> {
    check_size(path, bytes, MAX_JSON_MEGABYTES)?;
    decode(bytes).map_err(|fault| match fault {
        Unreadable::Damaged(detail) => damaged(path, detail.into()),
        Unreadable::Newer => phrase!("backup-newer"),
    })
}

fn board(path: &str, bytes: Vec<u8>) -> Result<BoardFile, Phrase> {
    check_size(path, &bytes, board_file::MAX_MEGABYTES)?;
    let read = board_file::parse(&bytes, Path::new(path));
    let mut board = read.map_err(|error| damaged(path, error.into_cause()))?;
    if let Some((picture, written)) = board.picture.as_mut().zip(board.notes.picture.as_ref()) {
        picture.path = written.into();
    }
    Ok(BoardFile { board, bytes })
}

fn check_size(path: &str, bytes: &[u8], megabytes: u64) -> Result<(), Phrase> {
    match bytes.len() as u64 > megabytes * 1_000_000 {
        true => Err(phrase!("backup-file-too-large", name = path, megabytes = megabytes)),
        false => Ok(()),
    }
}

fn damaged(path: &str, detail: Phrase) -> Phrase {
    phrase!("backup-file-damaged", name = path, detail = detail)
}
